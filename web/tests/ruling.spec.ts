// Working through a queue. Each test needs the whole of one, so it has an install of its own.
import { expect, type Route } from "@playwright/test";
import type { CaseDetail } from "../src/api/client";
import { drawn } from "./support/offline";
import { convict, holding, lateFrames, note, openAndHold, press, rulingBar, submit } from "./support/review";
import { expectAccessible, test } from "./support/test";

test("the keyboard alone gives each ruling in turn, and each arrives on NATS", async ({ page, stack }) => {
  expect(stack.verdicts()).toEqual([]);
  const ash = await stack.publishCheater("m-1", "ash");
  await stack.publishCheater("m-2", "birch");
  await stack.publishCheater("m-3", "cedar");
  const heading = page.getByRole("heading", { level: 1 });

  await page.goto(stack.signInLink);
  await expect(page.getByRole("row")).toHaveCount(4);
  await press(page, "n");
  await expect(heading).toHaveText("ash");
  await holding(page);
  expect(await stack.call(`/cases/${ash.id}`)).toMatchObject({ claim: { holder: "admin" } });

  await submit(page, "1");
  await expect(page.getByRole("dialog").getByRole("button", { name: "Cancel" })).toBeFocused();
  await expectAccessible(page);
  await press(page, "Enter");
  await expect(page.getByRole("dialog")).toHaveCount(0);
  expect(await stack.call(`/cases/${ash.id}`)).toMatchObject({ state: "open", votes: [] });
  await convict(page, "t");
  await expect(page.getByText("ash: ruled cheating. The verdict is on its way")).toBeVisible();

  await expect(heading).toHaveText("birch");
  await holding(page);
  // The note is made of shortcuts, which must not fire while it is typed.
  await press(page, "2", "t");
  await page.keyboard.type("1 n q R 3?");
  await expect(note(page)).toHaveValue("1 n q R 3?");
  await press(page, "Control+Enter");

  await expect(heading).toHaveText("cedar");
  await expect(note(page)).toHaveValue("");
  await expect(rulingBar(page).getByRole("button", { pressed: true })).toHaveCount(0);
  await submit(page, "3");
  await expect(page.getByText("It goes to further review. No other case is free for you.")).toBeVisible();
  await expect(page.getByRole("row", { name: /cedar/ })).toContainText("Further review");

  await expect
    .poll(() => stack.verdicts().map((event) => event.data))
    .toMatchObject([
      { case_id: ash.id, verdict: "cheating", effect: "convict", categories: ["triggerbot"], player_convicted: true },
      { player_id: "birch", verdict: "legitimate", effect: "none", player_convicted: false },
      { player_id: "cedar", verdict: "inconclusive", effect: "none", player_convicted: false },
    ]);

  await test.step("a ruling in shadow says that it sends nothing", async () => {
    await stack.call(`PATCH /games/${ash.game}/settings`, { shadow: true });
    await openAndHold(page, (await stack.publishCheater("m-4", "dogwood")).id);
    await convict(page);
    await expect(page.getByText("dogwood: ruled cheating in shadow.")).toBeVisible();
  });
});

test("a held key acts once, and a late answer to a vote leaves the voter where they went", async ({
  desk,
  stack,
  expectedFailures,
}) => {
  expectedFailures.push(/ERR_FAILED.*\/votes/);
  await stack.publishCheater("m-1", "ash");
  await stack.publishCheater("m-2", "birch");
  const heading = desk.getByRole("heading", { level: 1 });
  let asked = 0;
  desk.on("request", (request) => (asked += Number(request.url().endsWith("/cases/next"))));

  await desk.keyboard.down("n");
  await holding(desk);
  await desk.keyboard.down("n");
  await desk.keyboard.up("n");
  await expect(heading).toHaveText("ash");

  const voteAndLeave = async () => {
    const held = new Promise<Route>((resolve) => void desk.route("**/votes", resolve, { times: 1 }));
    await holding(desk);
    await submit(desk, "2");
    await press(desk, "q");
    await expect(heading).toHaveText("Queue");
    return held;
  };
  await (await voteAndLeave()).abort();
  await expect(desk.getByText("ash: This may not have been recorded.")).toBeVisible();

  await desk.getByRole("link", { name: "birch" }).click();
  await (await voteAndLeave()).continue();
  await expect(desk.getByText("birch: ruled legitimate.")).toBeVisible();
  await expect(heading).toHaveText("Queue");
  expect(asked).toBe(1);
});

test("blinded reviewers learn no name, make a quorum, and cannot tell a known answer", async ({
  page,
  stack,
  signInAs,
  expectedFailures,
}) => {
  expectedFailures.push(lateFrames);
  const { id, player_id = "", player_name = "", matches } = await stack.publishArena(8);
  await stack.call("PATCH /games/arena/settings", { quorum: 2 });
  const secrets = new RegExp([player_id, player_name, matches?.[0]?.id, "first opinion"].join("|"));
  const frame = async () => {
    const text = await page.locator(".case-header, .case-ruling").allInnerTexts();
    return text.join().replace(/Case \w{8}/, "Case");
  };

  await signInAs("reviewer");
  await page.goto("/");
  await expect(page.getByRole("table").getByRole("link")).toHaveText([`Case ${id.slice(0, 8)}`]);
  await expect(page.getByRole("navigation", { name: "Main" }).getByRole("link")).toHaveText(["Queue"]);
  await expect(page.getByRole("searchbox")).toHaveCount(0);
  await expectAccessible(page);
  await page.getByRole("table").getByRole("link").click();
  await holding(page);
  await note(page).fill("first opinion");
  await note(page).blur();
  await convict(page);
  await expect(page.getByText("you voted cheating. It needs more votes")).toBeVisible();
  await expect(page.getByRole("heading", { name: "No case is waiting" })).toBeVisible();
  await page.goto(`/cases/${id}`);
  await expect(page.getByRole("heading", { name: "The evidence is hidden" })).toBeVisible();
  await expect(rulingBar(page)).toContainText("You have voted on this evidence.");
  expect(stack.verdicts()).toEqual([]);

  await signInAs("reviewer");
  await page.goto("/");
  await page.getByRole("button", { name: "Next case" }).click();
  await holding(page);
  await drawn(page);
  await expect(page.getByRole("region", { name: "Moments" })).toContainText(/Enemy: Player \d/);
  await expect(page.getByLabel("Player followed").locator(":checked")).toHaveText("Suspect");
  const real = await frame();
  for (const key of ["i", "h"]) {
    await press(page, key);
    await expect(page.getByRole("region", { name: key === "i" ? "Findings" : "History" })).toBeVisible();
    expect(await page.content()).not.toMatch(secrets);
  }
  await convict(page);
  await expect(page.getByText(/^Case \w+: ruled cheating\. No other/)).toBeVisible();
  await expect.poll(() => stack.verdicts()).toMatchObject([{ data: { case_id: id, effect: "convict" } }]);

  await test.step("an administrator makes it a known answer", async () => {
    await signInAs("administrator");
    await page.goto(`/cases/${id}`);
    await page.getByRole("button", { name: "More" }).click();
    await page.getByRole("button", { name: "Use as a known answer" }).click();
    await expect(page.getByText("This case is now a known answer.")).toBeVisible();
    await stack.call("PATCH /games/arena/settings", { known_answer_share: 1 });
  });

  await test.step("its copy looks and answers like the real one", async () => {
    const other = await stack.publishArena(10);
    const third = await signInAs("reviewer");
    await third.call(`/cases/${other.id}/votes`, { verdict: "legitimate" });
    await page.goto("/");
    await page.getByRole("button", { name: "Next case" }).click();
    await holding(page);
    await drawn(page);
    expect(page.url()).not.toMatch(new RegExp(`${id}|${other.id}`));
    expect(await frame()).toBe(real);
    await convict(page);
    await expect(page.getByText("you voted cheating. It needs more votes")).toBeVisible();

    await signInAs("reviewer");
    await openAndHold(page, other.id);
    await convict(page);
    await expect(page.getByText("The votes differ, so it goes to a senior.")).toBeVisible();
    expect((await stack.call<CaseDetail>(`/cases/${other.id}`)).state).toBe("escalated");
  });
});
