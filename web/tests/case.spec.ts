// What the case page shows.
import { randomUUID } from "node:crypto";
import { expect, type Locator } from "@playwright/test";
import type { CaseDetail, Detector } from "../src/api/client";
import { drawn, goTo } from "./support/offline";
import { convict, note, openAndHold, press, rulingBar, submit } from "./support/review";
import { expectAccessible, sharedTest as test } from "./support/test";

/** How many of a chart's pixels have exactly the colour of its first curve's swatch. */
function pixelsOfCurve(figure: Locator): Promise<number> {
  return figure.evaluate((root) => {
    const [canvas, swatch] = [root.querySelector("canvas"), root.querySelector(".swatch")];
    const pixels = canvas?.getContext("2d")?.getImageData(0, 0, canvas.width, canvas.height).data;
    if (!pixels || !swatch) return 0;
    const wanted = getComputedStyle(swatch).color;
    let found = 0;
    for (let i = 0; i < pixels.length; i += 4) if (`rgb(${pixels.slice(i, i + 3).join(", ")})` === wanted) found++;
    return found;
  });
}

test("an arena case opens on its strongest moment, fits the screen, and takes a pinned note", async ({
  desk,
  stack,
}) => {
  const { id } = await stack.publishArena(7);
  const [match] = (await stack.call<CaseDetail>(`/cases/${id}`)).matches ?? [];
  const finding = match?.findings.find((f) => f.flagged);
  const [strongest] = finding?.evidence ?? [];
  const [measure] = finding?.measures ?? [];
  if (!match || !finding || !strongest || !measure) throw new Error("the case has no counted moment");
  await openAndHold(desk, id);
  await drawn(desk);

  await expect(desk.getByRole("region", { name: "Moments" }).locator("[aria-current=true]")).toContainText(
    strongest.summary,
  );
  const parts = [
    desk.getByRole("img", { name: "3D view" }),
    desk.getByRole("figure").first(),
    desk.locator(".viewer-controls"),
    rulingBar(desk),
  ];
  for (const part of parts) await expect(part).toBeInViewport({ ratio: 0.99 });
  const overflow = () => [document.body.scrollWidth - innerWidth, document.body.scrollHeight - innerHeight];
  expect(await desk.evaluate(overflow)).toEqual([0, 0]);

  await test.step("the findings give the counts, the doc, and what speaks for the player", async () => {
    await press(desk, "i");
    const against = desk.getByRole("region", { name: "Against the player" });
    const cells = against.getByRole("row", { name: measure.did }).getByRole("cell");
    await expect(cells.first()).toContainText(`${measure.successes} of ${measure.chances} ${measure.of}`);
    await expect(cells.last()).toContainText(`${measure.honest.sample} player-matches`);
    const { items } = await stack.call<{ items: Detector[] }>("/detectors");
    await expect(against).toContainText(items.find((d) => d.name === finding.name)?.doc ?? "a doc");
    for (const other of match.findings.filter((f) => !f.flagged)) {
      await expect(desk.getByRole("region", { name: "For the player" })).toContainText(
        other.abstained ?? other.summary ?? "Found nothing",
      );
    }
    await expectAccessible(desk);
    await press(desk, "Escape");
  });

  await test.step("no key has two uses", async () => {
    await press(desk, "?");
    const list = desk.getByRole("dialog");
    await expect(list).toContainText("X-ray");
    await expect(list).toContainText("Choose: cheating");
    const keys = await list.locator("kbd").allTextContents();
    expect(keys).toEqual([...new Set(keys)]);
    await list.getByRole("button", { name: "Close" }).click();
  });

  await test.step("a pinned note brings back its time", async () => {
    await goTo(desk, 30);
    await desk.getByRole("button", { name: "Pin a note" }).click();
    await desk.getByRole("dialog").getByRole("textbox").fill("Looks at a wall");
    await press(desk, "Control+Enter");
    await expect(desk.getByRole("button", { name: "Note at 0:30.0: Looks at a wall" })).toBeVisible();
    await goTo(desk, 50);
    await desk.getByRole("button", { name: "History" }).click();
    await desk.getByRole("button", { name: "Watch at 0:30.0" }).click();
    await expect(desk.getByRole("textbox", { name: "Time" })).toHaveValue("0:30.000");
  });

  await test.step("a copied link names the match", async () => {
    await desk.context().grantPermissions(["clipboard-read", "clipboard-write"]);
    await press(desk, "y");
    const copied = () => desk.evaluate(() => navigator.clipboard.readText());
    await expect.poll(copied).toContain(`/cases/${id}?match=${match.handle}#`);
  });

  await test.step("a pin's camera cannot lead off the page", async () => {
    await stack.call(`/cases/${id}/notes`, {
      text: "Odd",
      pin: { match: match.handle, second: 40, camera: "\n/account" },
    });
    await desk.getByRole("button", { name: "Watch at 0:40.0" }).click();
    await expect(desk).toHaveURL(new RegExp(`/cases/${id}#`));
    await expect(desk.getByRole("textbox", { name: "Time" })).not.toHaveValue("0:30.000");
  });
});

test("a case that only the sum opened says so, draws its chart in either theme, and leads to each match", async ({
  desk,
  stack,
}) => {
  const { id, sum } = await stack.publishCarefulCheater(["sum-1", "sum-2", "sum-3", "sum-4"]);
  await openAndHold(desk, id);

  for (const colorScheme of ["dark", "light"] as const) {
    await desk.emulateMedia({ colorScheme });
    await expect.poll(() => pixelsOfCurve(desk.getByRole("figure").first()), colorScheme).toBeGreaterThan(100);
  }

  await desk.getByRole("button", { name: "Sum of 4 matches" }).click();
  const panel = desk.getByRole("region", { name: "The sum" });
  await expect(panel).toContainText("No match is enough alone");
  await expect(panel).toContainText(sum?.summary ?? "a summary");
  await panel.getByText("Totals by detector").click();
  await expect(panel.getByRole("cell", { name: "33% 8 of 24 fights" }).first()).toBeVisible();

  await desk.getByRole("button", { name: "sum-3" }).click();
  await desk.reload();
  await expect(desk.getByRole("button", { name: "sum-3" })).toHaveAttribute("aria-current", "true");
  await press(desk, "i");
  const against = desk.getByRole("region", { name: "Against the player" });
  await expect(against).toContainText("in sum-3");
  await expect(against).toContainText("Counts only in the sum");
  await expect(against).toContainText("2 of 6 fights");
});

test("what speaks against a conviction comes first in the findings, and again before one", async ({ desk, stack }) => {
  const { id } = await stack.publishCheater("faulty-data-1", "faulty-data");
  await stack.call(`POST /cases/${id}/claim`);
  const cautions = desk.getByRole("dialog").locator(".callout");
  await openAndHold(desk, id);
  await submit(desk, "1");
  await expect(desk.getByRole("dialog", { name: /^Convict/ })).toBeVisible();
  await expect(cautions).toHaveCount(0);

  // No sample match gives a warning or is flagged for its outcomes alone, so both are staged.
  const real = await stack.call<CaseDetail>(`/cases/${id}`);
  const matches = real.matches?.map((match) => ({ ...match, warnings: ["the clock ran backwards"] }));
  const json = { ...real, matches, detectors: ["outcomes"] };
  await desk.route(`**/api/v1/cases/${id}`, (route) => route.fulfill({ json }));
  await openAndHold(desk, id);
  await desk.getByRole("button", { name: "1 warning about the data" }).click();
  await expect(desk.getByText("the clock ran backwards")).toBeInViewport({ ratio: 1 });
  await expect(desk.locator(".findings > section").first()).toContainText("the clock ran backwards");
  await submit(desk, "1");
  await expect(cautions).toHaveText([/Only their results/, /a warning about the data/]);
});

test("markup in a name, a report and a note stays text", async ({ desk, stack }) => {
  const name = `<img src=x onerror=alert(1)><i>"Al" & co</i>`;
  const text = `</textarea><script>alert(2)</script>\n<i>slanted</i> &amp;`;
  const planted = desk.locator("#app").locator("script, img[src=x], i:has-text('Al'), i:has-text('slanted')");
  const { id, game } = await stack.publishCheater("markup-1", "marked", name);
  await stack.call("/reports", { game, match: "markup-1", player_id: "marked", reporter_id: "r", text });

  await desk.goto("/?q=marked");
  await desk.getByRole("link", { name }).click();
  await expect(desk.getByRole("heading", { level: 1 })).toHaveText(name);
  await expect(desk).toHaveTitle(`${name} · Hindsight`);
  await note(desk).fill(text);
  await note(desk).blur();
  await convict(desk);
  await expect(desk.getByText(`${name}: ruled cheating.`)).toBeVisible();
  await expect(planted).toHaveCount(0);

  await desk.goto(`/cases/${id}`);
  await desk.getByRole("button", { name: "History" }).click();
  await expect(desk.getByRole("region", { name: "History" }).getByText(text)).toHaveCount(2);
  await expect(planted).toHaveCount(0);
});

test("without footage or a detector's doc, the findings and the ruling still work", async ({
  desk,
  stack,
  expectedFailures,
}) => {
  const { id } = await stack.publishCheater("gone-1", "unfilmed");
  const [match] = (await stack.call<CaseDetail>(`/cases/${id}`)).matches ?? [];
  // Retention spares an open case's footage, so the answer for removed files is staged.
  expectedFailures.push(/status of 410/);
  await desk.route("**/overview", (route) => route.fulfill({ status: 410, json: { detail: "it was removed" } }));
  await desk.route("**/detectors", (route) => route.fulfill({ json: { items: [], next: null } }));
  await openAndHold(desk, id);

  await expect(desk.getByText("There is nothing to watch. It was removed.")).toBeVisible();
  const against = desk.getByRole("region", { name: "Against the player" });
  await expect(against).toContainText(match?.findings.find((f) => f.flagged)?.evidence?.[0]?.summary ?? "a moment");
  await expect(against).toContainText("This detector is not built in.");
  await expectAccessible(desk);
  await submit(desk, "2");
  await expect.poll(() => stack.call(`/cases/${id}`)).toMatchObject({ verdict: "legitimate" });
});

test("a wrong address or role says so, and a chosen theme is remembered", async ({
  page,
  signInAs,
  expectedFailures,
}) => {
  await signInAs("reviewer");
  expectedFailures.push(/status of 404/);
  await page.goto(`/cases/${randomUUID()}`);
  await expect(page.getByRole("heading", { name: "No such case" })).toBeVisible();
  await page.goto("/replays");
  await expect(page.getByRole("heading", { name: "This page is not open to your role" })).toBeVisible();
  await page.goto("/nowhere");
  await expect(page.getByRole("heading", { name: "No such page" })).toBeVisible();

  const background = () => page.evaluate(() => getComputedStyle(document.body).backgroundColor);
  const light = await background();
  await page.getByRole("button", { name: "Switch theme" }).click();
  const dark = await background();
  expect(dark).not.toBe(light);
  await page.reload();
  await expect.poll(background).toBe(dark);
});
