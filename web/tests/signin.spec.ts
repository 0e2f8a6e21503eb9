import { expect } from "@playwright/test";
import { expectAccessible, test } from "./support/test";

test("the printed link signs in once, and a token does after that", async ({ page, stack, expectedFailures }) => {
  const response = await page.goto(stack.signInLink);
  const policy = response?.headers()["content-security-policy"];
  expect(policy).toContain("default-src");
  expect(policy).not.toContain("unsafe-");
  await expect(page.getByRole("heading", { name: "Send your first replay" })).toBeVisible();
  await expect(page).toHaveURL("/");
  await expectAccessible(page);

  expectedFailures.push(/status of 401/);
  await page.goto(stack.signInLink);
  await expect(page, "a spent link does not hide a session that stands").toHaveURL("/");

  await page.getByRole("button", { name: "Sign out" }).click();
  await expect(page.getByLabel("Personal token")).toBeVisible();
  await page.goto(stack.signInLink);
  await expect(page.getByRole("alert")).toContainText("has been used or has expired");
  await expect(page).toHaveURL("/signin");
  await expectAccessible(page);

  await page.getByLabel("Personal token").fill("not-a-token");
  await page.keyboard.press("Enter");
  await expect(page.getByRole("alert")).toContainText("not known here");

  await page.getByLabel("Personal token").fill(` "${stack.token}", `);
  await page.keyboard.press("Enter");
  await expect(page.getByRole("heading", { name: "Queue" })).toBeVisible();
});

test("an ended session costs neither the case nor the note", async ({ desk, stack, expectedFailures }) => {
  const { id } = await stack.publishCheater("m-1", "p-1");
  await desk.goto(`/cases/${id}`);
  await desk.getByLabel("Note").fill("Half a thought");

  expectedFailures.push(/status of 401/);
  await desk.context().clearCookies();
  await desk.getByLabel("Personal token").fill(stack.token);
  await desk.getByRole("button", { name: "Sign in" }).click();

  await expect(desk.getByLabel("Note")).toHaveValue("Half a thought");
  await expect(desk).toHaveURL(`/cases/${id}`);
});
