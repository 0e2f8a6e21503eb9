import { expect } from "@playwright/test";
import type { CaseDetail } from "../src/api/client";
import { expectAccessible, test } from "./support/test";

test("a published match becomes a case, and a conviction arrives on NATS", async ({ desk, stack }) => {
  expect(stack.verdicts()).toEqual([]);
  const { id } = await stack.publishCheater("m-1", "76561198000000001", "Marlow");

  // The queue was open all along, so it has refreshed by itself.
  await expect(desk.getByRole("row", { name: /Marlow/ })).toContainText(/0\.9\d\d/);
  await expectAccessible(desk);
  await desk.getByRole("link", { name: "Marlow" }).click();
  await expect(desk.getByRole("button", { name: "Submit ruling" })).toBeDisabled();
  await desk.getByRole("radio", { name: /^Cheating/ }).check();
  await desk.getByLabel("Note").fill("Snaps to every head.");
  await expectAccessible(desk);

  await desk.getByRole("button", { name: "Submit ruling" }).click();
  const dialog = desk.getByRole("dialog", { name: "Convict Marlow?" });
  await expect(dialog.getByRole("button", { name: "Cancel" })).toBeFocused();
  await expectAccessible(desk);
  await desk.keyboard.press("Enter");
  await expect(dialog).toBeHidden();
  expect(await stack.call(`/cases/${id}`)).toMatchObject({ state: "open", votes: [] });

  await desk.getByRole("button", { name: "Submit ruling" }).click();
  await dialog.getByLabel("Triggerbot").check();
  await dialog.getByRole("button", { name: "Confirm cheating" }).click();
  await expect
    .poll(() => stack.verdicts())
    .toMatchObject([
      {
        type: "hindsight.verdict.v1",
        data: {
          case_id: id,
          player_id: "76561198000000001",
          verdict: "cheating",
          effect: "convict",
          categories: ["triggerbot"],
          player_convicted: true,
        },
      },
    ]);

  await expect(desk.getByRole("heading", { name: "No open cases" })).toBeVisible();
  await desk.getByRole("link", { name: "Decided" }).click();
  await expect(desk.getByRole("row", { name: /Marlow/ })).toContainText("Cheating");
  await desk.getByRole("link", { name: "Marlow" }).click();
  await expect(desk.getByRole("region", { name: "Votes so far" })).toContainText("Snaps to every head.");
  await expect(desk.getByRole("radio")).toHaveCount(0);
  await expect(desk.getByText("Your unsent note")).toBeHidden();
});

test("the keyboard alone rules legitimate, then inconclusive on the next case", async ({ desk, stack }) => {
  await Promise.all([stack.publishCheater("m-1", "ash"), stack.publishCheater("m-2", "birch")]);
  await expect(desk.getByRole("row")).toHaveCount(3);
  const [first, second] = await desk.getByRole("table").getByRole("link").allTextContents();
  const heading = desk.getByRole("heading", { level: 1 });
  const press = async (...keys: string[]) => {
    for (const key of keys) await desk.keyboard.press(key);
  };

  await press("j", "j", "k", "Enter");
  await expect(heading).toHaveText(first ?? "");
  await press("?");
  await expect(desk.getByRole("dialog")).toContainText("Choose legitimate");
  await press("Escape");
  await expect(desk.getByRole("dialog")).toHaveCount(0);

  // The note is made of shortcuts, which must not fire while it is typed.
  await press("2", "n");
  await desk.keyboard.type("1 s q r 3?");
  await expect(desk.getByLabel("Note")).toHaveValue("1 s q r 3?");
  await press("Control+Enter");

  await expect(heading).toHaveText(second ?? "");
  await expect(desk.getByLabel("Note")).toHaveValue("");
  await expect(desk.getByRole("radio", { checked: true })).toHaveCount(0);
  await press("3");
  await expect(desk.getByRole("radio", { name: /^Inconclusive/ })).toBeChecked();
  await press("Control+Enter");

  await expect
    .poll(() => stack.verdicts())
    .toMatchObject([
      { data: { player_id: first, verdict: "legitimate", effect: "none", player_convicted: false } },
      { data: { player_id: second, verdict: "inconclusive", effect: "none", player_convicted: false } },
    ]);
  await expect(desk.getByRole("heading", { name: "No open cases" })).toBeVisible();
  await desk.getByRole("link", { name: "Further review" }).click();
  await expect(desk.getByRole("table").getByRole("link")).toHaveText([second ?? ""]);
});

test("a vote on stale evidence is refused, and goes through once the new evidence is shown", async ({
  desk,
  stack,
  expectedFailures,
}) => {
  const { id } = await stack.publishCheater("m-1", "p-1");
  await desk.goto(`/cases/${id}`);
  await desk.getByLabel("Note").fill("One match is thin.");
  await desk.getByRole("radio", { name: /^Legitimate/ }).check();

  const { evidence_revision } = await stack.publishCheater("m-2", "p-1");
  await expect(desk.getByText("The evidence has changed since you opened this case.")).toBeVisible();
  expectedFailures.push(/status of 409/);
  await desk.getByRole("button", { name: "Submit ruling" }).click();
  await expect(desk.getByRole("alert")).toContainText("Your ruling was not recorded.");
  expect(await stack.call(`/cases/${id}`)).toMatchObject({ state: "open", votes: [] });
  await expectAccessible(desk);

  await desk.getByRole("button", { name: "Show the new evidence" }).click();
  for (const match of ["m-2", "m-1"]) {
    await desk.getByRole("button", { name: match }).click();
    await expect(desk.getByRole("heading", { name: `Match ${match}` })).toBeVisible();
  }
  await desk.getByRole("radio", { name: /^Inconclusive/ }).check();
  await desk.getByRole("button", { name: "Submit ruling" }).click();
  await expect(desk).toHaveURL("/");
  const { votes } = await stack.call<CaseDetail>(`/cases/${id}`);
  expect(votes).toMatchObject([{ verdict: "inconclusive", note: "One match is thin.", evidence_revision }]);
});

test("a note outlasts a reload, a lost connection and someone else's ruling", async ({
  desk,
  stack,
  expectedFailures,
}) => {
  const { id } = await stack.publishCheater("m-1", "p-1");
  await desk.goto(`/cases/${id}`);
  await desk.getByRole("radio", { name: /^Legitimate/ }).check();
  await desk.getByLabel("Note").fill("x".repeat(4001));
  await expect(desk.getByRole("alert")).toContainText("1 too many");
  await expect(desk.getByRole("button", { name: "Submit ruling" })).toBeDisabled();

  await desk.getByLabel("Note").fill("Look again at the second");
  await desk.reload();
  await expect(desk.getByLabel("Note")).toHaveValue("Look again at the second");

  expectedFailures.push(/ERR_INTERNET_DISCONNECTED/);
  await desk.context().setOffline(true);
  await desk.getByRole("radio", { name: /^Legitimate/ }).check();
  await desk.getByRole("button", { name: "Submit ruling" }).click();
  await expect(desk.getByText("Your ruling may not have been recorded.")).toBeVisible();
  await expect(desk.getByText("What you see may be out of date.")).toBeVisible();

  await stack.call(`/cases/${id}/votes`, { verdict: "cheating" });
  await desk.context().setOffline(false);
  await expect(desk.getByText("This case is decided: cheating.")).toBeVisible();
  await expect(desk.getByText("Look again at the second")).toBeVisible();
  await expect(desk.getByText("What you see may be out of date.")).toBeHidden();
});
