import { expect } from "@playwright/test";
import { choosePassword, confirm, copySecret, markup, press, statusFor } from "./support/forms";
import { expectAccessible, sharedTest as test } from "./support/test";

test("a person ends a session, and changes their password", async ({ page, request, signInAs, expectedFailures }) => {
  const { name, password } = await signInAs("reviewer");
  const signIn = (secret: string) =>
    request.post("/api/v1/session", { data: { name, password: secret }, headers: { "User-Agent": markup } });
  await signIn(password);
  await page.goto("/account");
  const other = page.getByRole("row").filter({ hasText: markup });
  await expect(page.getByRole("row", { name: /This browser/ })).toBeVisible();
  await expectAccessible(page);

  await other.getByRole("button", { name: "End" }).click();
  await confirm(page, "End session");
  await expect(other).toBeHidden();
  expect((await request.get("/api/v1/me")).status()).toBe(401);

  expectedFailures.push(/status of 422/);
  await press(page, "Change password");
  await page.getByLabel("Current password").fill("not the password");
  await choosePassword(page, "four quite unrelated words");
  await expect(page.getByRole("dialog").getByRole("alert")).toContainText(/current password/i);
  await expect(page.getByLabel("New password")).toHaveValue("four quite unrelated words");

  await page.getByLabel("Current password").fill(password);
  await confirm(page, "Save password");
  expect((await signIn(password)).status()).toBe(401);
  expect((await signIn("four quite unrelated words")).status()).toBe(201);
});

test("a personal token is shown once, and works until it is revoked", async ({ page, stack, signInAs }) => {
  await signInAs("reviewer");
  await page.goto("/account");
  await expect(page.getByText("No tokens")).toBeVisible();
  await press(page, "New token");
  await page.getByLabel("What it is for").fill(markup);
  await confirm(page, "Create token");
  const token = await copySecret(page);
  expect(await statusFor(token, `${stack.url}/api/v1/me`)).toBe(200);
  expect(await page.content()).not.toContain(token);

  await press(page, `Revoke ${markup}`);
  await expect(page.getByRole("button", { name: "Cancel" })).toBeFocused();
  await confirm(page, "Revoke token");
  await expect(page.getByText("No tokens")).toBeVisible();
  expect(await statusFor(token, `${stack.url}/api/v1/me`)).toBe(401);
});
