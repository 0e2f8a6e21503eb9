import { expect } from "@playwright/test";
import type { CaseDetail } from "../src/api/client";
import { markup, rowsOf } from "./support/records";
import { expectAccessible, sharedTest as test } from "./support/test";

test("a match is watched player by player, and a case opened on one", async ({ desk, stack }) => {
  const { id: held } = await stack.publishCheater("watch-1", "watched", markup);
  await desk.goto("/matches?q=watch-");
  await expect(rowsOf(desk, "Matches")).toHaveText([/watch-1.*1 of 2 players/]);
  await expectAccessible(desk);
  await desk.keyboard.press("j");
  await desk.keyboard.press("Enter");

  const roster = desk.getByRole("navigation", { name: "Players" }).getByRole("link");
  await expect(roster).toHaveText([/Everyone/, /<img src=x.*flagged/, /honest/]);
  await expect(desk.getByRole("region", { name: "Kills" }).getByRole("listitem")).toHaveCount(30);
  await expect(desk.getByRole("region", { name: "Replays" })).toContainText("watch-1.zip");

  await desk.keyboard.press("]");
  await expect(desk.getByRole("region", { name: "Moments" })).toContainText("Aim snap");
  await expect(desk.getByRole("link", { name: "Go to the case" })).toHaveAttribute("href", `/cases/${held}`);
  await expectAccessible(desk);

  await roster.last().click();
  await expect(desk.getByRole("region", { name: "In this match" })).toContainText("Not flagged does not mean clean");
  await expect(desk.getByRole("region", { name: "Findings" })).toContainText("Could not judge");
  await expect(desk.getByRole("button", { name: "Open a case…" })).toBeVisible();
});

test("a match without a case shows its warnings, and can be given one", async ({ desk, stack, expectedFailures }) => {
  const id = `quiet/${markup}`;
  const players = [{ id: "quiet-a", name: markup }, { id: "quiet-b" }];
  await stack.publishEvents(
    { id, game: "cs2", map: "de_quiet", started_at: "2024-03-10T12:00:00Z", odd_key: 1, players },
    "time,kind,player,target\n1,kill,quiet-a,quiet-b\n",
  );
  await desk.goto("/matches?map=de_quiet");
  const found = rowsOf(desk, "Matches");
  await expect(found).toHaveText([/quiet\/<img.*0 of 2 players.*warning/]);
  for (const [field, value, rows] of [
    ["To", "2024-03-08", 0],
    ["To", "2024-03-11", 1],
    ["From", "2024-03-10", 1],
  ] as const) {
    await desk.getByLabel(field, { exact: true }).fill(value);
    await expect(rows ? found : desk.getByRole("heading", { name: "No match fits" })).toHaveCount(1);
  }
  await desk.getByLabel("Flagged", { exact: true }).selectOption("Flagged only");
  await expect(desk.getByRole("heading", { name: "No match fits" })).toBeVisible();
  await desk.getByLabel("Flagged", { exact: true }).selectOption("Flagged or not");
  await found.getByRole("link").click();

  await expect(desk.getByRole("heading", { level: 1 })).toHaveText(id);
  await expect(desk.getByRole("region", { name: "Warnings" })).toContainText("odd_key");
  await desk.getByRole("navigation", { name: "Players" }).getByRole("link", { name: markup }).click();
  await desk.getByRole("button", { name: "Open a case…" }).click();
  await desk.getByLabel("Why").fill("  ");
  await desk.getByRole("button", { name: "Open the case" }).click();
  await expect(desk.getByRole("alert")).toHaveText("Say why the case should be opened.");
  await desk.getByLabel("Why").fill("Seen on a stream");
  await desk.getByRole("button", { name: "Open the case" }).click();
  await expect(desk).toHaveURL(/\/cases\//);
  const opened = await stack.call<CaseDetail>(new URL(desk.url()).pathname);
  expect(opened).toMatchObject({ origin: "manual", player_id: "quiet-a", matches: [{ id }] });

  expectedFailures.push(/status of 404/);
  await desk.goto("/matches/cs2/never-played");
  await expect(desk.getByRole("heading", { name: "No such match" })).toBeVisible();
});

test("a match that gives no start is not shown as played when it arrived", async ({ desk, stack }) => {
  const players = [{ id: "timeless-a" }, { id: "timeless-b" }];
  const events = "time,kind,player,target\n1,kill,timeless-a,timeless-b\n";
  await stack.publishEvents({ id: "timeless-1", game: "cs2", started_at: "2024-03-10T12:00:00Z", players }, events);
  await expect(() => stack.call("/matches/cs2/timeless-1")).toPass();
  await stack.publishEvents({ id: "timeless-2", game: "cs2", players }, events);
  for (const list of ["/matches?q=timeless-", "/live/finished?q=timeless-", "/players/cs2/timeless-a"]) {
    await desk.goto(list);
    const rows = desk.getByRole("row", { name: /timeless-\d/ });
    await expect(rows, list).toHaveText([/timeless-2.*undated/, /timeless-1.*Mar 2024/]);
  }

  await desk.goto("/matches/cs2/timeless-2");
  await expect(desk.getByText(/^undated, arrived \d/)).toBeVisible();
  const wish = { game: "cs2", player_id: "timeless-a", matches: ["timeless-2"], note: "A look" };
  await desk.goto(`/cases/${(await stack.call<CaseDetail>("/cases", wish)).id}`);
  await expect(desk.getByRole("group", { name: "Matches" })).toContainText("undated");
});
