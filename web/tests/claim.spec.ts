// Holding a case while others, and new evidence, move around it.
import { expect } from "@playwright/test";
import type { CaseDetail } from "../src/api/client";
import { holding, lateFrames, note, openAndHold, press, refresh, rulingBar, submit } from "./support/review";
import { expectAccessible, sharedTest as test } from "./support/test";

test("a claim is renewed while someone is at work, not while they are away, and ends on release", async ({
  desk,
  stack,
}) => {
  const { id } = await stack.publishCheater("lease-1", "leased");
  const claim = async () => (await stack.call<CaseDetail>(`/cases/${id}`)).claim;
  await desk.clock.install();
  await openAndHold(desk, id);
  const first = await claim();
  let renewals = 0;
  desk.on("request", (request) => (renewals += Number(request.method() === "POST")));

  await desk.clock.fastForward("01:01");
  await expect.poll(async () => (await claim())?.expires_at).not.toBe(first?.expires_at);
  await desk.clock.fastForward("11:00");
  await Promise.all([desk.waitForResponse(`**/cases/${id}`), refresh(desk)]);
  expect(renewals).toBe(1);

  await press(desk, "Shift+R");
  await expect(desk).toHaveURL("/");
  expect(await claim()).toBeNull();
});

test("a note outlasts a reload and a lost claim, and is not left for the next person", async ({
  page,
  stack,
  signInAs,
  expectedFailures,
}) => {
  expectedFailures.push(lateFrames);
  const { id } = await stack.publishCheater("lost-1", "contested");
  const stored = () => page.evaluate(() => JSON.stringify(localStorage));
  await signInAs("reviewer");
  await openAndHold(page, id);
  await note(page).fill("x".repeat(4001));
  await expect(rulingBar(page).getByRole("alert")).toContainText("1 too many");
  await note(page).fill("Look again");
  await page.reload();
  await holding(page);
  await note(page).click();
  await expect(note(page)).toHaveValue("Look again");

  await stack.call(`DELETE /cases/${id}/claim?force=true`);
  await stack.call(`POST /cases/${id}/claim`);
  await refresh(page);
  await expect(rulingBar(page)).toContainText("Someone else holds this case");
  await expect(page.getByRole("heading", { name: "The evidence is hidden" })).toBeVisible();
  await page.keyboard.type(" in round 2");
  await expect(note(page), "the typing goes on, and runs no shortcut").toHaveValue("Look again in round 2");
  await expectAccessible(page);

  await stack.call(`DELETE /cases/${id}/claim`);
  await refresh(page);
  await page.getByRole("button", { name: "Claim the case" }).click();
  await holding(page);
  await expect(note(page)).toHaveValue("Look again in round 2");
  expect(await stored()).toContain("Look again");

  await signInAs("senior");
  await page.goto(`/cases/${id}`);
  await expect(rulingBar(page)).toContainText(/reviewer-\d+ holds this case/);
  await page.getByRole("button", { name: "Take it over" }).click();
  await expect(note(page)).toHaveValue("");
  expect(await stored()).not.toContain("Look again");

  await note(page).fill("Mine now");
  await page.getByRole("button", { name: /^Account:/ }).click();
  await page.getByRole("button", { name: "Sign out" }).click();
  await expect.poll(stored).not.toContain("Mine now");
  expect(await stack.call(`/cases/${id}`)).toMatchObject({ claim: null });
});

test("a senior who leaves a case that has passed to someone else leaves it with them", async ({ desk, stack }) => {
  const { id } = await stack.publishCheater("passed-1", "passed");
  const successor = await stack.person("senior");
  await openAndHold(desk, id);
  // The page hears of nothing more.
  const unaware = await stack.call(`/cases/${id}`);
  await desk.route(`**/api/v1/cases/${id}`, (route) => route.fulfill({ json: unaware }));
  await successor.call(`DELETE /cases/${id}/claim?force=true`);
  await successor.call(`POST /cases/${id}/claim`);

  await Promise.all([desk.waitForResponse((answer) => answer.request().method() === "DELETE"), press(desk, "q")]);
  expect(await stack.call(`/cases/${id}`)).toMatchObject({ claim: { holder: successor.name } });
});

test("no vote covers evidence that was not shown", async ({ desk, stack, expectedFailures }) => {
  const { id } = await stack.publishCheater("grow-1", "growing");
  await stack.call(`POST /cases/${id}/claim`);
  const unaware = await stack.call(`/cases/${id}`);
  // The page hears of nothing new until it has voted.
  await desk.route(`**/api/v1/cases/${id}`, (route) => route.fulfill({ json: unaware }));
  await openAndHold(desk, id);
  await note(desk).fill("One match is thin.");
  await note(desk).blur();
  const { evidence_revision } = await stack.publishCheater("grow-2", "growing");

  expectedFailures.push(/status of 409/);
  await submit(desk, "2");
  await expect(desk.getByText("This was not recorded.")).toBeVisible();
  await desk.unrouteAll();
  await refresh(desk);
  await expect(rulingBar(desk)).toContainText("The evidence has changed");
  await expect(desk.getByRole("button", { name: "Submit" })).toBeDisabled();
  await expect(desk.getByRole("button", { name: "grow-2" })).toHaveCount(0);
  expect(await stack.call(`/cases/${id}`)).toMatchObject({ state: "open", votes: [] });

  await press(desk, "u");
  await expect(desk.getByRole("button", { name: "grow-2" })).toHaveAttribute("aria-current", "true");
  await expect(rulingBar(desk).getByRole("button", { pressed: true })).toHaveCount(0);
  await submit(desk, "2");
  await expect
    .poll(() => stack.call(`/cases/${id}`))
    .toMatchObject({ votes: [{ verdict: "legitimate", note: "One match is thin.", evidence_revision }] });
});

test("a ruling that got no answer says so, and keeps its note", async ({ desk, stack, expectedFailures }) => {
  const { id } = await stack.publishCheater("offline-1", "unheard");
  await openAndHold(desk, id);
  await note(desk).fill("Fine by me");
  await note(desk).blur();
  expectedFailures.push(/ERR_INTERNET_DISCONNECTED/);
  await desk.context().setOffline(true);
  await submit(desk, "2");
  await expect(rulingBar(desk)).toContainText("This may not have been recorded.");
  await expect(desk.getByText("What you see may be out of date.")).toBeVisible();

  await stack.call(`/cases/${id}/votes`, { verdict: "cheating" });
  await desk.context().setOffline(false);
  await refresh(desk);
  await expect(rulingBar(desk)).toContainText("This case is decided: cheating.");
  await expect(note(desk)).toHaveValue("Fine by me");
});

test("an escalated case reaches a senior with its reason", async ({ page, stack, signInAs, expectedFailures }) => {
  expectedFailures.push(lateFrames);
  const { id } = await stack.publishCheater("up-1", "escalated");
  const reviewer = await signInAs("reviewer");
  await openAndHold(page, id);
  await press(page, "Shift+E");
  const dialog = page.getByRole("dialog", { name: "Escalate to a senior" });
  await expect(dialog.getByRole("button", { name: "Escalate" })).toBeDisabled();
  await page.keyboard.type("The ping looks odd");
  await press(page, "Control+Enter");
  await expect(page.getByText("escalated to a senior.")).toBeVisible();
  await page.goto(`/cases/${id}`);
  await expect(rulingBar(page)).toContainText("waits for a senior");

  await signInAs("senior");
  await openAndHold(page, id);
  const history = page.getByRole("region", { name: "History" });
  await expect(history.getByRole("listitem")).toContainText([new RegExp(`${reviewer.name}.*The ping looks odd`)]);
  await submit(page, "2");
  await expect.poll(() => stack.call(`/cases/${id}`)).toMatchObject({ state: "decided", verdict: "legitimate" });
});

test("a case in further review opens on the doubt of whoever passed it on", async ({ desk, stack }) => {
  const { id } = await stack.publishCheater("doubted-1", "doubted");
  const first = await stack.person("reviewer");
  await first.call(`/cases/${id}/votes`, { verdict: "inconclusive", note: "Footsteps at 0:40?" });
  await openAndHold(desk, id);
  await expect(desk.getByRole("region", { name: "History" })).toContainText("Footsteps at 0:40?");
});
