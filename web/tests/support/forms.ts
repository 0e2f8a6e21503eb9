import { expect, type Page } from "@playwright/test";

/** A name that does harm wherever it is not treated as text. */
export const markup = `<img src=x onerror="alert(1)"> & co`;

export async function press(page: Page, name: string) {
  const scope = (await page.getByRole("dialog").count()) > 0 ? page.getByRole("dialog") : page;
  await scope.getByRole("button", { name, exact: true }).click();
}

/** Submits the open dialog, and waits for it to go. */
export async function confirm(page: Page, name: string) {
  const button = page.getByRole("dialog").getByRole("button", { name, exact: true });
  await button.click();
  await expect(button).toBeHidden();
}

/** Copies the secret that a dialog shows, closes the dialog, and gives what the clipboard then holds. */
export async function copySecret(page: Page): Promise<string> {
  await page.context().grantPermissions(["clipboard-read", "clipboard-write"]);
  const dialog = page.getByRole("dialog");
  await dialog.getByRole("button", { name: "Copy" }).click();
  await expect(dialog.getByRole("status")).toHaveText("Copied.");
  const secret = await page.evaluate(() => navigator.clipboard.readText());
  await confirm(page, "Done");
  return secret;
}

export async function signInWith(page: Page, name: string, password: string) {
  await page.getByLabel("Name").fill(name);
  await page.getByLabel("Password", { exact: true }).fill(password);
  await page.keyboard.press("Enter");
}

export async function choosePassword(page: Page, password: string, again = password) {
  await page.getByLabel("New password").fill(password);
  await page.getByLabel("Repeat it").fill(again);
  await page.keyboard.press("Enter");
}

/** The status with which the API answers a token. */
export async function statusFor(token: string, url: string): Promise<number> {
  return (await fetch(url, { headers: { Authorization: `Bearer ${token}` } })).status;
}
