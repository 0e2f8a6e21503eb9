// What the tests of players, matches, replays, statistics and appeals share.
import { readFile } from "node:fs/promises";
import type { Locator, Page } from "@playwright/test";

/** It would log an error, and so fail the test, if a page took it for markup. */
export const markup = `<img src=x onerror=console.error("markup")>`;

export async function download(link: Locator): Promise<Buffer> {
  const [file] = await Promise.all([link.page().waitForEvent("download"), link.click()]);
  return readFile(await file.path());
}

/** A table's rows, less its head. */
export const rowsOf = (page: Page, table: string) =>
  page.getByRole("table", { name: table, exact: true }).locator("tbody").getByRole("row");
