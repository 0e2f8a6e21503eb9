import { createHmac } from "node:crypto";
import type { IncomingHttpHeaders } from "node:http";
import { expect, type Page } from "@playwright/test";
import { confirm, copySecret, markup, press } from "./support/forms";
import { listen } from "./support/listen";
import { expectAccessible, sharedTest } from "./support/test";

interface Receiver {
  url: string;
  /** What it answers. */
  status: number;
  requests: { headers: IncomingHttpHeaders; body: string }[];
}

const test = sharedTest.extend<{ receiver: Receiver }>({
  // eslint-disable-next-line no-empty-pattern -- Playwright reads a fixture's needs from this pattern.
  receiver: async ({}, use) => {
    const receiver: Receiver = { url: "", status: 204, requests: [] };
    const { port, close } = await listen(({ headers }, body, response) => {
      receiver.requests.push({ headers, body });
      response.writeHead(receiver.status).end();
    });
    receiver.url = `http://127.0.0.1:${port}/private-path`;
    await use(receiver);
    await close();
  },
});

/** Whether the latest request is signed with the secret. */
function signedWith({ requests }: Receiver, secret: string): boolean {
  const { headers = {}, body } = requests.at(-1) ?? {};
  const mac = createHmac("sha256", Buffer.from(secret.replace("whsec_", ""), "base64"));
  mac.update([headers["webhook-id"], headers["webhook-timestamp"], body].join("."));
  return String(headers["webhook-signature"]).includes(`v1,${mac.digest("base64")}`);
}

async function remove(page: Page) {
  await press(page, "Delete");
  await confirm(page, "Delete webhook");
  await expect(page).toHaveURL("/admin/webhooks");
  await expect(page.getByText("No webhooks yet")).toBeVisible();
}

test("a webhook is added, tested, paused, rotated and deleted", async ({
  page,
  stack,
  receiver,
  signInAs,
  expectedFailures,
}) => {
  await signInAs("administrator");
  await page.goto("/admin/webhooks");
  await press(page, "Add a webhook");
  expectedFailures.push(/status of 422/);
  await page.getByLabel("Name").fill(markup);
  await page.getByLabel("URL").fill(receiver.url.replace("http", "ftp"));
  await press(page, "Add webhook");
  await expect(page.getByRole("dialog").getByRole("alert")).toContainText("https");
  await page.getByLabel("URL").fill(receiver.url);
  await confirm(page, "Add webhook");
  const secret = await copySecret(page);
  await expect(page.getByRole("heading", { name: markup })).toBeVisible();
  await expect(page.getByRole("main")).not.toContainText("private-path");

  const latest = page.getByRole("row").nth(1);
  receiver.status = 400;
  await press(page, "Send a test");
  await expect(latest).toContainText(/Failed\s*HTTP 400/);
  expect(signedWith(receiver, secret)).toBe(true);

  await press(page, "Rotate secret");
  await confirm(page, "Replace secret");
  const rotated = await copySecret(page);
  expect(signedWith(receiver, rotated)).toBe(false);
  receiver.status = 204;
  await press(page, "Send again");
  await confirm(page, "Send");
  await expect(latest).toContainText(/Delivered\s*HTTP 204.*2 attempts/);
  expect(signedWith(receiver, rotated)).toBe(true);

  await press(page, "Pause");
  await expect(page.getByText("Paused", { exact: true })).toBeVisible();
  const { id } = await stack.publishCheater("m-webhook", "p-webhook");
  await stack.call(`POST /cases/${id}/claim`);
  await stack.call(`/cases/${id}/votes`, { verdict: "cheating" });
  await expect(latest).toContainText(/Verdict.*Waiting/);
  await expectAccessible(page);
  await press(page, "Resume");
  await expect(latest).toContainText(/Verdict.*Delivered/);
  const copies = () => receiver.requests.filter(({ body }) => body.includes("p-webhook")).length;
  expect(copies()).toBe(1);

  await press(page, "Resend verdicts");
  await page.getByLabel("Every verdict since").fill("2020-01-01T00:00");
  await confirm(page, "Resend");
  await expect.poll(copies).toBe(2);
  await remove(page);
});

test("a Discord webhook has no secret, and can be renamed", async ({ page, receiver, signInAs }) => {
  await signInAs("administrator");
  await page.goto("/admin/webhooks");
  await press(page, "Add a webhook");
  await page.getByRole("radio", { name: "Discord" }).check();
  await page.getByLabel("URL").fill(receiver.url);
  await confirm(page, "Add webhook");
  await press(page, "Edit");
  await expect(page.getByRole("button", { name: "Rotate secret" })).toBeHidden();
  await page.getByLabel("Name").fill("Moderators' channel");
  await confirm(page, "Save");
  await press(page, "Send a test");
  await expect.poll(() => receiver.requests[0]?.body).toContain("allowed_mentions");

  await page.getByRole("link", { name: "Webhooks" }).click();
  await expect(page.getByRole("row").nth(1)).toContainText("Discord notices of every game");
  await expectAccessible(page);
  await page.getByRole("link", { name: "Moderators' channel" }).click();
  await remove(page);
});
