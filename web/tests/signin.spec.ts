import { expect, type Page } from "@playwright/test";
import { choosePassword, press, signInWith } from "./support/forms";
import { listen } from "./support/listen";
import { startProvider } from "./support/provider";
import { Stack } from "./support/stack";
import { expectAccessible, sharedTest, test } from "./support/test";

const signedIn = (page: Page) => page.getByRole("button", { name: /^Account:/ });

async function signOut(page: Page) {
  await signedIn(page).click();
  await page.getByText("Sign out").click();
  await expect(page.getByLabel("Name")).toBeFocused();
}

test("the first administrator comes by link, then token, then password", async ({ page, stack, expectedFailures }) => {
  const response = await page.goto(stack.signInLink);
  const policy = response?.headers()["content-security-policy"];
  expect(policy).toContain("default-src");
  expect(policy).not.toContain("unsafe-");
  await expect(signedIn(page)).toBeVisible();
  await expect(page).toHaveURL("/");

  expectedFailures.push(/status of 401/);
  await page.goto(stack.signInLink);
  await expect(page, "a spent link does not hide a session that stands").toHaveURL("/");

  await signOut(page);
  await page.goto(stack.signInLink);
  await expect(page.getByRole("alert")).toContainText("has been used or has expired");
  await expect(page).toHaveURL("/signin");
  await expectAccessible(page);

  await press(page, "Use a token or a link");
  for (const [pasted, refusal] of [
    ["not-a-token", "not known here"],
    [stack.signInLink, "has been used"],
  ] as const) {
    await page.getByLabel("Personal token").fill(pasted);
    await page.keyboard.press("Enter");
    await expect(page.locator("form").getByRole("alert")).toContainText(refusal);
  }
  await page.getByLabel("Personal token").fill(` "${stack.token}", `);
  await page.keyboard.press("Enter");
  await expect(signedIn(page)).toBeVisible();

  expectedFailures.push(/status of 409/);
  await page.goto("/admin/people/admin");
  await press(page, "Disable");
  await press(page, "Disable account");
  await expect(page.getByRole("dialog").getByRole("alert")).toContainText("last administrator");

  await page.goto("/admin/people");
  await page.getByRole("link", { name: "Set one" }).click();
  await expect(page.getByText("You have no password yet. Until")).toBeVisible();
  await press(page, "Set password");
  await choosePassword(page, "the first of its kind");
  await expect(page.getByRole("button", { name: "Change password" })).toBeVisible();
  await signOut(page);
  await signInWith(page, "Admin ", "the first of its kind");
  await expect(page.getByRole("heading", { name: "My account" })).toBeVisible();
});

sharedTest("a password leads to the page that was asked for", async ({ page, stack, expectedFailures }) => {
  const { name, password } = await stack.person("reviewer");
  expectedFailures.push(/status of 401/);
  await page.goto("/account?a=1#t=83.5&seat=3");
  await expect(page.getByLabel("Name")).toHaveAttribute("autocomplete", "username");
  await expect(page.getByLabel("Password")).toHaveAttribute("autocomplete", "current-password");

  await signInWith(page, name, "not the password");
  await expect(page.getByRole("alert")).toHaveText("The name or the password is wrong.");
  await expect(page.getByLabel("Name")).toHaveValue(name);
  await signInWith(page, name, password);
  await expect(page.getByRole("heading", { name: "My account" })).toBeVisible();
  await expect(page).toHaveURL("/account?a=1#t=83.5&seat=3");
});

sharedTest("too many wrong passwords say how long to wait", async ({ page, stack, expectedFailures }) => {
  const { name, password } = await stack.person("reviewer");
  for (let i = 0; i < 10; i++) await page.request.post("/api/v1/session", { data: { name, password: "wrong" } });
  expectedFailures.push(/status of 429/);
  await page.goto("/signin");
  await signInWith(page, name, password);
  await expect(page.getByRole("alert")).toContainText("Too many attempts. Try again in 5 minutes");
});

sharedTest("each of the provider's failures has its words, and a cut link too", async ({ page }) => {
  const causes = {
    denied: "no role",
    refused: "did not sign you in",
    expired: "ten minutes",
    unavailable: "not working",
  };
  for (const [word, cause] of Object.entries(causes)) {
    await page.goto(`/signin?error=${word}`);
    await expect(page.getByRole("alert")).toContainText(cause);
  }
  await page.goto("/welcome");
  await expect(page.getByRole("alert")).toContainText("This link is incomplete");
});

sharedTest(
  "an ended session costs neither the case nor the note",
  async ({ page, stack, signInAs, expectedFailures }) => {
    const { id } = await stack.publishCheater("m-session", "p-session");
    const { name, password } = await signInAs("senior");
    await page.goto(`/cases/${id}`);
    const note = page.getByRole("textbox", { name: "Note" });
    await note.fill("Half a thought");

    expectedFailures.push(/status of 401/);
    await page.context().clearCookies();
    await expect(page.getByRole("heading", { name: "Sign in" })).toBeVisible();
    await signInWith(page, name, password);
    await expect(note).toHaveValue("Half a thought");
    await expect(page).toHaveURL(new RegExp(`/cases/${id}`));
  },
);

const federatedTest = test.extend({
  // eslint-disable-next-line no-empty-pattern -- Playwright reads a fixture's needs from this pattern.
  stack: async ({}, use) => {
    const provider = await startProvider();
    // The public address must be known before the install starts.
    const probe = await listen(() => undefined);
    await probe.close();
    const host = `127.0.0.1:${probe.port}`;
    const stack = new Stack();
    try {
      await stack.start(
        ...[`--listen=${host}`, `--public-url=http://${host}`, `--oidc-issuer=${provider.issuer}`],
        ...["--oidc-client-id=hindsight", "--oidc-reviewers=moderators", "--oidc-name=<b>Studio</b>"],
      );
      await use(stack);
    } finally {
      await stack.stop();
      await provider.close();
    }
  },
});

federatedTest("a provider's sign-in keeps the page asked for, even through a refusal", async ({ context }) => {
  // The usual page may not leave the install's origin.
  const page = await context.newPage();
  await page.goto("/account#t=83.5&seat=3");
  const provider = page.getByRole("link", { name: "Sign in with <b>Studio</b>" });
  await provider.click();
  await page.getByRole("link", { name: "players" }).click();
  await expect(page.getByRole("alert")).toContainText("no role");
  await expect(provider).toBeVisible();
  await expectAccessible(page);

  await provider.click();
  await page.getByRole("link", { name: "moderators" }).click();
  await expect(page.getByText("have no password here")).toBeVisible();
  await expect(page).toHaveURL("/account#t=83.5&seat=3");
});
