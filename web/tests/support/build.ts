import { execFileSync } from "node:child_process";
import path from "node:path";

const root = path.resolve(import.meta.dirname, "../../..");
const folder = path.join(root, ".tools", "browser-tests");

export const programs = { hindsight: path.join(folder, "hindsight"), sample: path.join(folder, "sample") };

/** Builds the product, with the dashboard as it stands in web/dist, and the maker of sample matches. */
export default function build() {
  execFileSync("go", ["build", "-o", folder + path.sep, "./cmd/hindsight", "./internal/matchtest/sample"], {
    cwd: root,
    stdio: "inherit",
  });
}
