import { expect } from "@playwright/test";
import type { CaseDetail } from "../src/api/client";
import { download, markup, rowsOf } from "./support/records";
import { expectAccessible, sharedTest, test } from "./support/test";

sharedTest("a search leads to a player's record, and to a case by hand", async ({ desk, stack }) => {
  const id = "rec/ord ?#%2F+ë";
  const { id: first } = await stack.publishCheater("record-1", id, markup);
  await stack.call(`/cases/${first}/votes`, { verdict: "cheating" });
  await stack.publishEvents(
    { id: "record-2", game: "cs2", players: [{ id, name: markup }, { id: "record-other" }] },
    `time,kind,player,target\n1,kill,record-other,${id}\n`,
  );
  await expect.poll(() => stack.call(`/players/cs2/${encodeURIComponent(id)}`)).toMatchObject({ matches: 2 });

  await desk.getByRole("link", { name: "Players" }).click();
  await expect(rowsOf(desk, "Players").first()).toBeVisible();
  await desk.keyboard.press("/");
  await desk.keyboard.type("REC/ord ?x");
  await expect(desk.getByText("No id or latest name starts with “REC/ord ?x”")).toBeVisible();
  await desk.keyboard.press("Backspace");
  await expect(rowsOf(desk, "Players")).toHaveText([/<img src=x.*Convicted/]);
  await expectAccessible(desk);
  await desk.keyboard.press("ArrowDown");
  await desk.keyboard.press("Enter");

  await expect(desk.getByRole("heading", { level: 1 })).toHaveText(markup);
  await expect(rowsOf(desk, "Cases")).toHaveText([/Ruled cheating/]);
  await expect(rowsOf(desk, "Verdicts")).toHaveText([/Conviction.*Stands.*aimbot/]);
  await expect(rowsOf(desk, "Matches")).toHaveText([/record-2.*Not flagged/, /record-1.*Aim snap/]);
  const chart = desk.getByRole("region", { name: "Scores over time" });
  await expect(chart).toContainText("Flagged in 1 of 2 matches");
  await expect(chart).toContainText("Not flagged does not mean clean");
  const [older, newer] = await Promise.all([0, 1].map((i) => chart.locator("a i").nth(i).boundingBox()));
  expect(older?.x).toBeLessThan(newer?.x ?? 0);
  expect(older?.y).toBeLessThan((newer?.y ?? 0) - 40);
  await expectAccessible(desk);

  const csv = await download(desk.getByRole("link", { name: "Matches as CSV" }));
  expect(csv.toString().match(/record-\d/g)).toEqual(["record-2", "record-1"]);

  await desk.keyboard.press("Shift+O");
  await desk.getByLabel("Why").fill(markup);
  await desk.getByLabel("record-2").check();
  await expectAccessible(desk);
  await desk.getByRole("button", { name: "Open the case" }).click();
  await expect(desk).toHaveURL(/\/cases\//);
  const opened = await stack.call<CaseDetail>(new URL(desk.url()).pathname);
  expect(opened).toMatchObject({
    origin: "manual",
    player_id: id,
    matches: [{ id: "record-2" }],
    notes: [{ text: markup }],
  });
});

sharedTest("an id that holds for one match names a player in each, even a dot", async ({ desk, stack }) => {
  for (const [id, kills] of [
    ["lan/1 #a", 1],
    ["lan/1 #b", 3],
  ] as const) {
    const events = Array.from({ length: kills }, (_, i) => `${10 * i + 1},kill,..,foe\n`).join("");
    const players = [{ id: ".." }, { id: "foe" }];
    await stack.publishEvents({ id, game: "cs2", id_scope: "match", players }, `time,kind,player,target\n${events}`);
  }
  await desk.goto("/players?q=..");
  await expect(rowsOf(desk, "Players")).toHaveCount(2);
  await rowsOf(desk, "Players").filter({ hasText: "lan/1 #b" }).getByRole("link").click();
  await expect(rowsOf(desk, "Matches")).toHaveText([/lan\/1 #b.*3 \/ 0/]);

  await desk.getByRole("link", { name: "lan/1 #b" }).click();
  await expect(desk.getByRole("region", { name: "In this match" })).toContainText("3 kills");
  await desk.getByRole("link", { name: "Player's page" }).click();
  await expect(desk.getByText("this id holds in match lan/1 #b only")).toBeVisible();
});

sharedTest(
  "an administrator erases a player, having read what stays",
  async ({ desk, stack, signInAs, expectedFailures }) => {
    const { id } = await stack.publishCheater("erased-1", "to-erase", markup);
    await stack.call(`/cases/${id}/votes`, { verdict: "cheating" });
    await desk.goto("/players/cs2/to-erase");
    await desk.getByRole("button", { name: "Erase…" }).click();
    const dialog = desk.getByRole("dialog", { name: `Erase ${markup} for good?` });
    await expect(dialog).toContainText(/Stays.*votes and verdicts.*lifts no ban.*never be appealed/);
    await expect(dialog.getByRole("button", { name: "Cancel" })).toBeFocused();
    await expectAccessible(desk);

    await dialog.getByRole("button", { name: "Erase the player" }).click();
    await expect(dialog.getByLabel("Erase them all the same")).toBeFocused();
    await desk.keyboard.press("Space");
    expectedFailures.push(/status of 404/);
    await dialog.getByRole("button", { name: "Erase the player" }).click();
    await expect(desk.getByText("The player is erased")).toBeVisible();
    await expect(desk.getByRole("heading", { level: 1 })).toHaveText(/^erased-/);
    await expect(desk.getByRole("button", { name: /Erase|Open a case/ })).toHaveCount(0);

    await desk.getByRole("link", { name: "erased-1" }).click();
    await expect(desk.getByText(/erasure removed the file.*sealed/)).toBeVisible();
    await expect(desk.getByRole("region", { name: "Findings", exact: true })).toContainText("Aim snap");
    await expect(desk.getByRole("link", { name: "Download" })).toHaveCount(0);
    await expectAccessible(desk);
    await desk.goto("/replays");
    await expect(desk.getByRole("row", { name: /Match erased-1/ })).toContainText("erasure removed the file");

    await signInAs("senior");
    await desk.goto("/players/cs2/to-erase");
    await expect(desk.getByRole("heading", { name: "No such player" })).toBeVisible();
    await desk.goto("/players/cs2/honest");
    await expect(desk.getByRole("link", { name: "Matches as CSV" })).toBeVisible();
    await expect(desk.getByRole("button", { name: "Erase…" })).toHaveCount(0);
  },
);

test("a reviewer sees records only in a game that is not blind", async ({
  desk,
  stack,
  signInAs,
  expectedFailures,
}) => {
  const empty = {
    "/players": "No players yet",
    "/matches": "No matches yet",
    "/replays": "No replay has arrived yet",
    "/appeals": "No appeal is waiting",
    "/statistics": "No ruling fell in this period",
  };
  for (const [path, name] of Object.entries(empty)) {
    await desk.goto(path);
    await expect(desk.getByRole("heading", { name })).toBeVisible();
  }

  await stack.publishCheater("m-1", "p-1");
  await signInAs("reviewer");
  for (const path of [...Object.keys(empty), "/appeals/bulk", "/players/cs2/p-1", "/matches/cs2/m-1"]) {
    await desk.goto(path);
    await expect(desk.getByRole("heading", { name: /not open to your role/ })).toBeVisible();
  }

  await stack.call("PATCH /games/cs2/settings", { blind: false });
  await desk.goto("/players");
  await desk.getByRole("link", { name: "p-1" }).click();
  await expect(rowsOf(desk, "Matches")).toHaveText([/m-1/]);
  await expect(desk.getByRole("link", { name: "Matches as CSV" })).toHaveCount(0);

  expectedFailures.push(/status of 403/);
  for (const path of ["/matches?game=arena", "/players/arena/anyone"]) {
    await desk.goto(path);
    await expect(desk.getByRole("main")).toContainText(/You may not see.*reviewed blind/);
  }
});
