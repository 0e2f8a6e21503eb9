import { defineConfig } from "vite";
import { scriptBudget } from "./vite/budget.js";
import { offlinePage } from "./vite/offline.js";

export default defineConfig({
  plugins: [offlinePage(), scriptBudget()],
  build: {
    // The budget, which counts compressed bytes, takes the place of this warning.
    chunkSizeWarningLimit: Infinity,
    // The content security policy allows no data: address.
    assetsInlineLimit: 0,
    modulePreload: { polyfill: false },
    // The bundled libraries' licences ask for their notices to travel with them.
    license: { fileName: "licences.md" },
  },
  server: {
    // The Host header stays as it is, because the API compares it with Origin.
    proxy: { "/api": { target: process.env.HINDSIGHT_URL ?? "http://127.0.0.1:8080", changeOrigin: false } },
  },
});
