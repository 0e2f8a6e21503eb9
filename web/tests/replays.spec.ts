import { expect } from "@playwright/test";
import { expectAccessible, test } from "./support/test";

test("a rejected replay shows its reason and can be retried", async ({ desk, stack }) => {
  await desk.getByRole("link", { name: "Replays" }).click();
  await expect(desk.getByText("hindsight publish match.zip")).toBeVisible();
  await stack.publishFiles({ "notes.zip": "This is not a match." });
  await stack.publishCheater("m-1", "p-1");

  const rejected = desk.getByRole("row", { name: /notes\.zip/ });
  await expect(rejected).toContainText("Rejected");
  const { items } = await stack.call<{ items: { reason: string }[] }>("/replays?status=rejected");
  expect(items).toMatchObject([{ reason: expect.stringMatching(/\w/) }]);
  await expect(rejected).toContainText(items[0]?.reason ?? "");
  await expect(desk.getByRole("row", { name: /Match m-1/ })).toContainText("Analysed");
  await expectAccessible(desk);

  const retried = desk.waitForResponse(/\/retry$/);
  await rejected.getByRole("button", { name: "Retry" }).click();
  expect((await retried).status()).toBe(202);
  await expect(desk.getByText("Queued notes.zip again.")).toBeVisible();

  await desk.getByRole("link", { name: "Rejected" }).click();
  await expect(desk.getByRole("row")).toHaveText([/File/, /notes\.zip.*Rejected/]);
});

test("a long list comes in pages, and recovers from a lost connection", async ({ desk, stack, expectedFailures }) => {
  const names = Array.from({ length: 51 }, (_, i) => `file-${i}.zip`);
  await stack.publishFiles(Object.fromEntries(names.map((name) => [name, name])));

  expectedFailures.push(/ERR_INTERNET_DISCONNECTED/);
  await desk.context().setOffline(true);
  await desk.getByRole("link", { name: "Replays" }).click();
  await expect(desk.getByRole("alert")).toContainText("Could not load the replays");
  await desk.context().setOffline(false);

  const files = desk.getByText(/^file-\d+\.zip$/);
  await expect(desk.getByRole("link", { name: "Next page" })).toBeVisible();
  const firstPage = await files.allTextContents();
  await desk.getByRole("link", { name: "Next page" }).click();
  await expect(files).toHaveCount(1);
  expect([...firstPage, ...(await files.allTextContents())].sort()).toEqual(names.sort());
  await desk.getByRole("link", { name: "Previous page" }).click();
  await expect(files).toHaveText(firstPage);
});
