// What seniors can do about a conviction from its case's page.
import { expect } from "@playwright/test";
import type { CaseDetail } from "../src/api/client";
import { note, press, rulingBar, submit } from "./support/review";
import { expectAccessible, test as onNewInstall, sharedTest as test } from "./support/test";

test("an appeal is filed, and decided by someone else beside the evidence", async ({ page, stack, signInAs }) => {
  const { id } = await stack.publishCheater("pleaded-1", "appellant");
  const effects = () => stack.verdicts().flatMap(({ data }) => (data.case_id === id ? data.effect : []));
  const voter = await signInAs("senior");
  await voter.call(`/cases/${id}/votes`, { verdict: "cheating" });
  await page.goto(`/cases/${id}`);
  await page.getByRole("button", { name: "File an appeal" }).click();
  await page.getByLabel("The player's statement").fill("<i>I</i> have a good mouse");
  await page.getByRole("button", { name: "File the appeal" }).click();
  await expect(rulingBar(page)).toContainText("its appeal waits for another senior");

  await signInAs("senior");
  await page.goto(`/cases/${id}`);
  await expect(rulingBar(page)).toContainText("<i>I</i> have a good mouse");
  await expect(page.locator(".viewer-controls")).toBeInViewport({ ratio: 0.99 });
  await press(page, "2");
  await expect(page.getByRole("button", { name: "Submit" }), "it needs a reason").toBeDisabled();
  await expectAccessible(page);
  await note(page).fill("A hand can do this.");
  await note(page).blur();
  await submit(page, "2");
  await expect(rulingBar(page)).toContainText("conviction was overturned");
  await expect.poll(effects).toEqual(["convict", "overturn"]);
});

test("an overturn leads to the case of the match that came after the conviction", async ({ page, stack, signInAs }) => {
  const { id } = await stack.publishCheater("before-1", "relapsed");
  await stack.call(`/cases/${id}/votes`, { verdict: "cheating" });
  await stack.publishSample("after-1", "relapsed");
  await expect.poll(async () => (await stack.call<CaseDetail>(`/cases/${id}`)).attached).toHaveLength(1);

  await signInAs("senior");
  await page.goto(`/cases/${id}`);
  await page.getByRole("button", { name: "after-1 attached" }).click();
  await expect(page.getByText("No one has ruled on it.")).toBeVisible();
  await page.getByRole("button", { name: "Overturn" }).click();
  await page.getByLabel("Your reason").fill("A bad demo.");
  await page.getByRole("dialog").getByRole("button", { name: "Overturn" }).click();

  await expect(rulingBar(page).getByRole("button", { name: "Release" })).toBeVisible();
  await expect(page.getByRole("group", { name: "Matches" })).toContainText("after-1");
  expect(await stack.call(`/cases/${id}`)).toMatchObject({ state: "overturned" });
});

onNewInstall(
  "a senior is led from the queue, and from a decided appeal, to those that wait",
  async ({ page, stack, signInAs }) => {
    const me = await signInAs("senior");
    for (const [player, voter] of [
      ["first", stack],
      ["second", stack],
      ["own", me],
    ] as const) {
      const { id } = await stack.publishCheater(`${player}-1`, player);
      await voter.call(`/cases/${id}/votes`, { verdict: "cheating" });
      await stack.call(`/cases/${id}/appeals`, {});
    }
    await page.goto("/");
    await page.getByRole("link", { name: "2 appeals wait for you" }).click();
    await page.getByRole("link", { name: "first" }).click();
    await note(page).fill("Thirty snaps.");
    await note(page).blur();
    await submit(page, "1");
    await rulingBar(page).getByRole("link", { name: "1 appeal waits for you" }).click();
    await expect(page.getByRole("link", { name: "second" })).toBeVisible();
  },
);
