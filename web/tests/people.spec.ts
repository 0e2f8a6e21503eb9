import { expect } from "@playwright/test";
import { choosePassword, confirm, copySecret, markup, press, signInWith, statusFor } from "./support/forms";
import { expectAccessible, sharedTest as test } from "./support/test";

test("an invited person sets a password and signs in", async ({ page, signInAs, expectedFailures }) => {
  const name = "ann+cs2@studio.example";
  await signInAs("administrator");
  await page.goto("/admin/people");
  await expect(page.getByRole("table")).toBeVisible();
  await page.keyboard.press("a");
  expectedFailures.push(/status of (401|422)/);
  await page.getByRole("radio", { name: "Senior" }).check();
  await page.getByLabel("Name").fill(markup);
  await page.keyboard.press("Enter");
  await expect(page.getByRole("dialog").getByRole("alert")).toContainText("ASCII letters");
  await expect(page.getByLabel("Name")).toHaveValue(markup);
  await expectAccessible(page);

  await page.getByLabel("Name").fill(name);
  await confirm(page, "Create link");
  const link = await copySecret(page);
  await expect(page.getByRole("row").filter({ hasText: name })).toContainText(/Senior\s*Invited/);
  await expectAccessible(page);

  await page.context().clearCookies();
  await page.goto(link);
  await expect(page.getByLabel("Name")).toHaveValue(name);
  await choosePassword(page, "correct horse battery", "correct horse batery");
  await expect(page.getByRole("alert")).toHaveText("The two passwords differ.");
  await choosePassword(page, "aaaaaaaaaaaaaaaa");
  await expect(page.getByRole("alert")).toContainText("different characters");
  await expectAccessible(page);
  await choosePassword(page, "correct horse battery");
  await expect(page).toHaveURL("/");

  await page.context().clearCookies();
  await page.goto(link);
  await choosePassword(page, "someone else's choice");
  await expect(page.getByRole("alert")).toContainText("has been used");
  await page.goto("/admin/people");
  await signInWith(page, name, "correct horse battery");
  await expect(page.getByRole("heading", { name: "not open to your role" })).toBeVisible();
});

test("an administrator promotes, signs out, disables and readmits", async ({ page, stack, request, signInAs }) => {
  const person = await stack.person("reviewer");
  const signIn = async () =>
    (await request.post("/api/v1/session", { data: { name: person.name, password: person.password } })).status();
  await signInAs("administrator");
  await page.goto(`/admin/people?q=${person.name.toUpperCase()}`);
  await page.getByRole("link", { name: person.name, exact: true }).click();
  await expect(page.getByText("No answers yet")).toBeVisible();
  await expectAccessible(page);

  await press(page, "Change role");
  await page.getByRole("radio", { name: "Senior" }).check();
  await confirm(page, "Save role");
  expect(await person.call("/session")).toMatchObject({ role: "senior" });

  await press(page, "End all");
  await confirm(page, "End session");
  await expect(person.call("/session")).rejects.toThrow("401");

  await press(page, "Disable");
  await confirm(page, "Disable account");
  expect(await signIn()).toBe(401);
  await press(page, "Enable");
  await confirm(page, "Enable account");
  expect(await signIn()).toBe(201);

  await press(page, "Revoke everything");
  await confirm(page, "Revoke everything");
  await expect(page.getByText("Password: none")).toBeVisible();
  await press(page, "New link");
  await confirm(page, "Create link");
  await page.goto(await copySecret(page));
  await expect(page.getByLabel("Name")).toHaveValue(person.name);
});

test("a machine's token can do what was ticked, and no more", async ({ page, stack, signInAs }) => {
  const { name } = await signInAs("administrator");
  await page.goto("/admin/machines");
  await press(page, "Add a machine");
  await page.getByLabel("Name").fill(`bans.${name}`);
  await confirm(page, "Add machine");

  await press(page, "New token");
  await page.getByLabel("What it is for").fill(markup);
  await press(page, "Create token");
  await expect(page.getByRole("alert")).toHaveText("Tick at least one scope.");
  await page.getByLabel("Read verdict events").check();
  await confirm(page, "Create token");
  const token = await copySecret(page);
  await expect(page.getByRole("row").filter({ hasText: markup })).toContainText("verdicts:read");
  expect(await statusFor(token, `${stack.url}/api/v1/verdicts`)).toBe(200);
  expect(await statusFor(token, `${stack.url}/metrics`)).toBe(403);

  await page.getByRole("link", { name: "Machines" }).click();
  await expect(page.getByRole("link", { name: `bans.${name}` })).toBeVisible();
  await expectAccessible(page);
});

test("a link to an unknown account or webhook says so", async ({ page, signInAs, expectedFailures }) => {
  await signInAs("administrator");
  expectedFailures.push(/status of 404/);
  await page.goto(`/admin/people/${encodeURIComponent(markup)}`);
  await expect(page.getByRole("heading", { name: "No such account" })).toBeVisible();
  await page.goto("/admin/webhooks/gone");
  await expect(page.getByRole("heading", { name: "No such webhook" })).toBeVisible();
});
