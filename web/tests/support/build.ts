import { execFileSync } from "node:child_process";
import path from "node:path";

const root = path.resolve(import.meta.dirname, "../../..");
const folder = path.join(root, ".tools", "browser-tests");

export const programs = {
  hindsight: path.join(folder, "hindsight"),
  sample: path.join(folder, "sample"),
  careful: path.join(folder, "careful"),
};

/** Builds the product, with the dashboard as it stands in web/dist, and the makers of sample matches. */
export default function build() {
  const packages = ["./cmd/hindsight", "./internal/matchtest/sample", "./web/tests/support/careful"];
  execFileSync("go", ["build", "-o", folder + path.sep, ...packages], {
    cwd: root,
    stdio: "inherit",
  });
}
