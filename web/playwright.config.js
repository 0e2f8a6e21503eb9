import { defineConfig } from "@playwright/test";
import { launchOptions } from "./tests/support/chromium.js";

export default defineConfig({
  testDir: "tests",
  globalSetup: "./tests/support/build.ts",
  fullyParallel: true,
  forbidOnly: Boolean(process.env.CI),
  // Each worker runs a browser, Postgres and the whole product.
  workers: 2,
  timeout: 120_000,
  expect: { timeout: 30_000 },
  reporter: "list",
  use: { viewport: { width: 1280, height: 720 }, launchOptions, screenshot: "only-on-failure" },
});
