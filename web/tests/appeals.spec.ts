import { expect } from "@playwright/test";
import type { Case } from "../src/api/client";
import { markup, rowsOf } from "./support/records";
import { expectAccessible, sharedTest as test } from "./support/test";

test("pending appeals come first, say who may decide, and lead to their case", async ({ page, stack, signInAs }) => {
  const me = await signInAs("senior");
  const [mine, other] = await Promise.all([
    stack.publishCheater("appealed-1", "appellant-1"),
    stack.publishCheater("appealed-2", "appellant-2", markup),
  ]);
  await me.call(`/cases/${mine.id}/votes`, { verdict: "cheating" });
  await stack.call(`/cases/${other.id}/votes`, { verdict: "cheating" });
  const { id } = await stack.call<{ id: number }>(`/cases/${mine.id}/appeals`, {});
  await stack.call(`/cases/${other.id}/appeals`, { statement: `I never did ${markup}` });

  await page.goto("/appeals");
  const appeals = rowsOf(page, "Appeals").filter({ hasText: /appellant-\d/ });
  await expect(appeals).toHaveText([/appellant-1.*gave none.*Another senior/, /<img.*I never did <img.*You may/]);
  await expectAccessible(page);

  await stack.call(`/appeals/${id}/decision`, { decision: "upheld", note: "It stands" });
  await expect(appeals).toHaveText([/appellant-2/]);
  await page.getByRole("link", { name: "Conviction upheld" }).click();
  await expect(appeals).toHaveText([/appellant-1/]);
  await appeals.getByRole("link").click();
  await expect(page).toHaveURL(new RegExp(`/cases/${mine.id}`));
});

test("a reviewer's convictions are overturned only as counted", async ({ desk, stack, expectedFailures }) => {
  const rogue = await stack.person("senior");
  const cases = await Promise.all([1, 2, 3].map((n) => stack.publishCheater(`recalled-${n}`, `recalled-${n}`)));
  const [first, late, spared] = cases.map(({ id }) => `/cases/${id}`) as [string, string, string];
  const states = () => Promise.all([first, late, spared].map(async (path) => (await stack.call<Case>(path)).state));
  await rogue.call(`${first}/votes`, { verdict: "cheating" });
  await stack.call(`${spared}/votes`, { verdict: "cheating" });

  await desk.goto("/appeals?state=granted");
  await desk.getByRole("link", { name: "Overturn in bulk…" }).click();
  await desk.getByLabel("One reviewer's votes").check();
  const count = async (name: string) => {
    await desk.getByLabel("Reviewer", { exact: true }).fill(name);
    await expect(desk.getByRole("heading", { name: "Count first" })).toBeVisible();
    await desk.keyboard.press("Enter");
  };
  await count(rogue.name);
  await expect(desk.getByRole("heading", { name: "1 conviction would be overturned" })).toBeVisible();
  expectedFailures.push(/status of 422/);
  await count("<b>nobody</b>");
  await expect(desk.getByRole("alert")).toHaveText('No account is named "<b>nobody</b>".');
  await count(rogue.name);
  await desk.getByRole("button", { name: "Overturn 1 conviction…" }).click();
  await desk.getByLabel("Why").fill("Sold their account");
  await expectAccessible(desk);

  await rogue.call(`${late}/votes`, { verdict: "cheating" });
  const confirm = desk.getByRole("dialog").getByRole("button", { name: "Overturn" });
  await confirm.click();
  await expect(desk.getByRole("alert")).toContainText("The count has risen to 2 convictions");
  expect(await states()).toEqual(["decided", "decided", "decided"]);
  await confirm.click();
  await expect(desk.getByRole("heading", { name: "Overturned 2 convictions" })).toBeVisible();
  await expect(desk.getByRole("dialog")).toBeHidden();
  expect(await states()).toEqual(["overturned", "overturned", "decided"]);
});

test("overturning goes on past the hundred of one call", async ({ desk, stack }) => {
  const rogue = await stack.person("senior");
  const players = Array.from({ length: 101 }, (_, n) => ({ id: `crowd-${n}` }));
  await stack.publishEvents({ id: "crowd", game: "cs2", players }, "time,kind,player,target\n1,kill,crowd-0,crowd-1\n");
  await expect(() => stack.call("/matches/cs2/crowd")).toPass();
  for (const { id: player_id } of players) {
    const { id } = await rogue.call<Case>("/cases", { game: "cs2", player_id, note: "A grudge" });
    await rogue.call(`/cases/${id}/votes`, { verdict: "cheating" });
  }

  await desk.goto(`/appeals/bulk?reviewer=${rogue.name}`);
  await desk.getByRole("button", { name: "Count the convictions" }).click();
  await desk.getByRole("button", { name: "Overturn 101 convictions…" }).click();
  await desk.getByLabel("Why").fill("They convicted a whole server");
  await desk.getByRole("dialog").getByRole("button", { name: "Overturn" }).click();
  await expect(desk.getByRole("heading", { name: "Overturned 101 convictions" })).toBeVisible();
  expect(await stack.call("/overturns", { reviewer: rogue.name, dry_run: true })).toMatchObject({ remaining: 0 });
});
