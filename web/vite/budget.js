// Fails the build when the dashboard's scripts together, or the offline page, outgrow their budget.
import { gzipSync } from "node:zlib";

/** Bytes, after gzip. */
const budget = 350_000;

export const scriptBudget = () => ({
  name: "script-budget",
  apply: "build",
  enforce: "post",
  generateBundle(_, bundle) {
    const scripts = Object.values(bundle).flatMap((file) => file.code ?? []);
    const pages = { "the dashboard's scripts": scripts, "the offline page": [bundle["offline.html"].source] };
    for (const [name, texts] of Object.entries(pages)) {
      const size = texts.reduce((sum, text) => sum + gzipSync(text).length, 0);
      this[size > budget ? "error" : "info"](`${name}: ${size} bytes compressed, of ${budget} allowed`);
    }
  },
});
