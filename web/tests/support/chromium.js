// Finds the browser for the tests. Run as a program, it proves that the browser starts.
import { existsSync } from "node:fs";
import path from "node:path";
import { chromium } from "@playwright/test";

// The headless shell draws no browser window around each page, which saves the tests much of their time.
const names = ["chromium-headless-shell", "chromium", "chromium-browser", "google-chrome", "google-chrome-stable"];
const applications = ["Chromium", "Google Chrome"].map((name) => `/Applications/${name}.app/Contents/MacOS/${name}`);

// Ubuntu's Chromium is a snap, which cannot open a profile in the temporary folder.
const isSnap = (file) =>
  file.startsWith("/snap/") || (file.endsWith("/chromium-browser") && existsSync("/usr/bin/snap"));

function installed() {
  const folders = (process.env.PATH ?? "").split(path.delimiter).filter(Boolean);
  const onPath = names.flatMap((name) => folders.map((folder) => path.join(folder, name)));
  return [...onPath, ...applications].find((file) => existsSync(file) && !isSnap(file));
}

/** Without an executablePath, Playwright starts the copy that it downloaded. */
export const launchOptions = { executablePath: process.env.HINDSIGHT_CHROMIUM || installed() };

if (process.argv[1] === import.meta.filename) {
  try {
    await (await chromium.launch(launchOptions)).close();
  } catch (error) {
    console.error(`Chromium does not start: ${error.message}`);
    process.exitCode = 1;
  }
}
