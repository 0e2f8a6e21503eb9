import { expect } from "@playwright/test";
import type { Case } from "../src/api/client";
import { confirm, markup, press } from "./support/forms";
import { expectAccessible, test } from "./support/test";

test("a game's settings are explained, checked and confirmed", async ({ desk: page, stack, expectedFailures }) => {
  const game = `a/${markup}`;
  const route = `/games/${encodeURIComponent(game)}/settings`;
  await page.goto("/admin/games");
  await expect(page.getByText("No game has sent a match yet")).toBeVisible();
  await press(page, "Set up a new game");
  await page.getByRole("textbox", { name: "Game" }).fill(game);
  await confirm(page, "Continue");

  await page.getByLabel("Quorum").fill("3");
  await expect(page.getByLabel("Quorum")).toHaveAccessibleDescription(/^3 votes must agree/);
  await page.getByLabel("Aim snap").check();
  await page.getByLabel("Another detector").fill("our-own");
  await page.getByLabel("Accuracy required").fill("57");
  await press(page, "Save settings");
  await expect(page.getByRole("alert")).toContainText("Set a known-answer share too");
  await expectAccessible(page);
  await page.getByLabel("Known-answer share").fill("7");

  // Neither a look at another page, a colleague's change nor an outage costs an edit.
  await page.getByRole("link", { name: "People" }).click();
  await stack.call(`PATCH ${route}`, { reporters_to_open: 9 });
  await page.goBack();
  await expect(page.getByLabel("Reports to open")).toHaveValue("9");
  expectedFailures.push(/ERR_INTERNET_DISCONNECTED/);
  await page.context().setOffline(true);
  await press(page, "Save settings");
  await expect(page.locator("form").getByRole("alert")).toHaveText("The server did not answer.");
  await page.context().setOffline(false);
  await press(page, "Save settings");
  await expect(page.getByText("No changes")).toBeVisible();
  expect(await stack.call(route)).toMatchObject({
    quorum: 3,
    shadow_detectors: ["aim-snap", "our-own"],
    min_accuracy: 0.57,
    known_answer_share: 0.07,
    reporters_to_open: 9,
  });

  await page.getByLabel("Keep replays").fill("30");
  await page.getByLabel("Live delay").fill("10");
  await page.keyboard.press("Enter");
  await expect(page.getByRole("dialog")).toContainText("Spectators come within 10 seconds of the game");
  await expect(page.getByRole("dialog")).toContainText("older than 30 days that no case holds are deleted for good");
  await confirm(page, "Cancel");
  expect(await stack.call(route)).toMatchObject({ keep_replays_days: 0 });
  await press(page, "Save settings");
  await confirm(page, "Save anyway");
  expect(await stack.call(route)).toMatchObject({ keep_replays_days: 30, live_delay_seconds: 10 });

  await page.goto(`/audit?action=settings.changed`);
  await expect(page.getByRole("row").nth(1)).toContainText("Keep replays for: ever → 30 days");
  await expect(page.getByRole("row").nth(1)).toContainText("Live delay: 30 seconds → 10 seconds");
  await expect(page.getByRole("row").nth(2)).toContainText("Accuracy required: 0% → 57%");
});

test("a known answer is picked, tests a reviewer, and is removed", async ({ desk: page, stack }) => {
  const [known, real] = await Promise.all([
    stack.publishCheater("m-1", "p-1", markup),
    stack.publishCheater("m-2", "p-2"),
  ]);
  await stack.call(`POST /cases/${known.id}/claim`);
  await stack.call(`/cases/${known.id}/votes`, { verdict: "legitimate" });
  await page.goto("/admin/known-answers");
  await expect(page.getByText("No case is in use")).toBeVisible();
  await press(page, "Pick cases");
  await expect(page.getByRole("link", { name: markup })).toBeVisible();
  await press(page, "Use as known answer");
  await expect(page.getByText("In use")).toBeVisible();
  await expectAccessible(page);

  await stack.call(`PATCH /games/${real.game}/settings`, { known_answer_share: 1 });
  const reviewer = await stack.person("reviewer");
  for (const turn of ["the real case", "the copy"]) {
    const { id } = (await reviewer.call<{ case: Case }>("POST /cases/next")).case;
    expect(id === real.id).toBe(turn === "the real case");
    await reviewer.call(`/cases/${id}/votes`, { verdict: "cheating" });
  }
  await page.goto("/audit?action=vote.cast");
  await expect(page.getByRole("link", { name: "Test copy of case" })).toHaveAttribute("href", `/cases/${known.id}`);
  await page.goto("/admin/people");
  await expect(page.getByRole("row", { name: reviewer.name })).toContainText(/0 of 1 right.*1 wrong conviction/);

  await page.getByRole("link", { name: "Known answers" }).click();
  await expect(page.getByRole("row").nth(1)).toContainText(/Legitimate\s*0 of 1/);
  await expectAccessible(page);
  await press(page, "Remove");
  await confirm(page, "Stop using it");
  await expect(page.getByText("No case is in use")).toBeVisible();
});
