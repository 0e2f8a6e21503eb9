// Builds offline.html: the viewer in one file, into which "hindsight scan --html" puts its data.
import { createHash } from "node:crypto";
import path from "node:path";
import { build } from "vite";

export const offlinePage = () => ({
  name: "offline-page",
  apply: "build",
  async generateBundle() {
    const root = path.resolve(import.meta.dirname, "..");
    const { output } = await build({
      root,
      configFile: false,
      logLevel: "warn",
      build: {
        write: false,
        cssCodeSplit: false,
        chunkSizeWarningLimit: Infinity,
        license: { fileName: "licences.md" },
        rolldownOptions: { input: path.join(root, "src/offline/main.tsx"), output: { codeSplitting: false } },
      },
    });
    const part = (ending) => output.find(({ fileName }) => fileName.endsWith(ending));
    // Either would end or derail the element that holds the script.
    const script = part(".js").code.replace(/<(?=\/script|!--)/gi, "\\x3C");
    const source = page(script, part(".css").source, part(".md").source.replaceAll("--", "- -"));
    this.emitFile({ type: "asset", fileName: "offline.html", source });
  },
});

const allowed = (text) => `'sha256-${createHash("sha256").update(text).digest("base64")}'`;

// The script comes before the data, so that a file that was cut short can still say so.
const page = (script, style, licences) => `<!doctype html>
<html lang="en-GB">
<head>
<meta charset="utf-8">
<meta http-equiv="Content-Security-Policy" content="default-src 'none'; script-src ${allowed(script)}; style-src ${allowed(style)}; img-src data:; base-uri 'none'; form-action 'none'">
<meta name="viewport" content="width=device-width, initial-scale=1">
<meta name="color-scheme" content="dark light">
<title>Hindsight report</title>
<link rel="icon" href="data:,">
<style>${style}</style>
<script type="module">${script}</script>
</head>
<body>
<div id="app"></div>
<noscript>This report needs JavaScript.</noscript>
<!--data-->
<!--
${licences}
-->
</body>
</html>
`;
