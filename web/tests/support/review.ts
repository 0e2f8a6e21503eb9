// What the tests of the queue and the case page do again and again.
import { expect, type Page } from "@playwright/test";

/** A blinded reviewer's frames that are still on their way when the claim ends are refused, as they should be. */
export const lateFrames = /status of 403.*\/cases\/[^/]+\/matches\//;

export async function press(page: Page, ...keys: string[]) {
  for (const key of keys) await page.keyboard.press(key);
}

export const rulingBar = (page: Page) => page.getByRole("region", { name: "Ruling" });
export const note = (page: Page) => rulingBar(page).getByRole("textbox", { name: "Note" });

/** Waits until the page holds its case. */
export async function holding(page: Page) {
  await expect(rulingBar(page).getByRole("button", { name: "Release" })).toBeVisible();
}

export async function openAndHold(page: Page, id: string) {
  await page.goto(`/cases/${id}`);
  await holding(page);
}

/** Has the page ask the server now, as it does when its tab comes back, and not at its next turn. */
export async function refresh(page: Page) {
  await page.evaluate(() => document.dispatchEvent(new Event("visibilitychange")));
}

export async function convict(page: Page, ...categoryKeys: string[]) {
  await submit(page, "1");
  await expect(page.getByRole("dialog", { name: /^Convict/ })).toBeVisible();
  await press(page, ...categoryKeys, "Control+Enter");
}

/** Chooses by key, and submits. */
export async function submit(page: Page, key: string) {
  await press(page, key);
  await expect(page.getByRole("button", { name: "Submit" })).toBeEnabled();
  await press(page, "Control+Enter");
}
