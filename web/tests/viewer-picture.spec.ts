// What the view shows, read from its pixels.
import { execFileSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { pathToFileURL } from "node:url";
import { expect } from "@playwright/test";
import type { Report } from "../src/offline/blocks";
import { programs } from "./support/build";
import { blockOf, drawn, goTo, painted, test } from "./support/offline";
import { snapAt, tick, yard } from "./support/yard";

const left = { left: -1, right: 0, radius: 9 };
const right = { left: 0, right: 1, radius: 9 };
/** About two pixels. */
const crosshair = { left: -1, right: 1, radius: 0.006 };

test("at each of an arena aimbot's kills, the victim is under the crosshair", async ({ page }, info) => {
  const [replay, file] = [info.outputPath("match.hsr"), info.outputPath("report.html")];
  execFileSync(programs.hindsight, ["simulate", "--out", replay, "--seed", "3", "--minutes", "4", "--cheat", "snap"]);
  execFileSync(programs.hindsight, ["scan", "--html", file, replay], { stdio: "pipe" });
  const match = (blockOf(readFileSync(file, "utf8"), "report") as Report).matches[0];
  if (!match) throw new Error("the scan flagged no one");
  const { kills, start, window_seconds } = match.overview;
  const held = kills.filter(
    ({ player, time }) =>
      player === match.suspects[0]?.seat && match.windows.includes(Math.floor((time - start) / window_seconds)),
  );
  expect(held.length).toBeGreaterThan(3);

  await page.goto(`${pathToFileURL(file).href}#xray=off&magnify=on`);
  for (const { time } of held.slice(0, 6)) {
    await goTo(page, time);
    expect((await painted(page, "body", crosshair)).count, `the kill at ${time} s`).toBeGreaterThan(4);
  }
});

for (const [game, scale] of Object.entries({ "72 units": 1, "5.2 units": 5.2 / 72 })) {
  test(`the picture is not mirrored, and has the game's field of view, with bodies of ${game}`, async ({
    page,
    open,
  }) => {
    await open(yard(scale).blocks, "#t=1&xray=off");
    await drawn(page);
    // Lefty is at half the distance to the left, and a view of 90° spans that distance to each side.
    const lefty = await painted(page, "body");
    expect(lefty.x).toBeCloseTo(-0.5, 1);
    expect(lefty.y, "a body is below the eyes").toBeGreaterThan(0.03);
    expect((await painted(page, "body", right)).count, "the wall is on the right too").toBe(0);

    await page.keyboard.press("x");
    expect((await painted(page, "unknown")).x).toBeCloseTo(0.5, 1);
    await page.keyboard.press("o");
    const pawn = (seat: number) =>
      page
        .getByRole("group", { name: "Players on the map" })
        .locator(`[data-seat="${seat}"] > circle`)
        .last()
        .boundingBox();
    const [sam, north, south] = [await pawn(0), await pawn(1), await pawn(2)];
    expect(north?.x, "+X is to the right").toBeGreaterThan(sam?.x ?? NaN);
    expect(north?.y, "+Y is up").toBeLessThan(south?.y ?? NaN);
  });
}

test("slow motion keeps a snap to one tick", async ({ page, open }) => {
  await open(yard().blocks, "#xray=off");
  await goTo(page, snapAt - tick / 10);
  expect((await painted(page, "body")).x).toBeCloseTo(-0.5, 1);
  await goTo(page, snapAt);
  expect((await painted(page, "body", crosshair)).count).toBeGreaterThan(4);
});

test("a player's eyes show an enemy where that player saw them, and the map where they were", async ({
  page,
  open,
}) => {
  const { blocks, windows } = yard();
  const [sam, lefty] = windows[0]?.tracks ?? [];
  if (!sam || !lefty) throw new Error("the yard has no tracks");
  sam.delay.fill(0.25);
  lefty.y = lefty.time.map((t) => 400 * (t - 1));
  await open(blocks, "#t=1.25&xray=off");
  await drawn(page);
  expect((await painted(page, "body")).x).toBeCloseTo(0, 1);
  await expect(page.getByText("Others drawn 250 ms late")).toBeVisible();

  await page.keyboard.press("o");
  const top = async (seat: number) =>
    (await page.locator(`.screen-surface [data-seat="${seat}"] > circle`).last().boundingBox())?.y ?? NaN;
  expect(await top(1)).toBeLessThan((await top(0)) - 20);
});

test("x-ray outlines a hidden enemy, and says in colour and words what the suspect could know", async ({
  page,
  open,
}) => {
  await open(yard().blocks, "#moment=wall-tracking.1&t=2");
  await drawn(page);
  const view = page.getByRole("group", { name: "Players in the view" });
  await expect(view.locator('[data-seat="2"]')).toHaveText("Righty · Unknown");
  await expect(view.locator('[data-seat="1"]')).toHaveText("S");
  await expect(page.getByRole("list", { name: "What Sam could know" })).toContainText("Teammate saw");
  expect((await painted(page, "unknown", right)).count).toBeGreaterThan(100);
  expect((await painted(page, "body", right)).count, "hidden is hollow").toBe(0);

  await goTo(page, 9.1);
  await expect(view.locator('[data-seat="2"]')).toHaveText("Righty · Heard");
  await expect(view.locator(".sound")).toHaveCount(1);
  expect((await painted(page, "heard", right)).count).toBeGreaterThan(100);

  await page.getByRole("button", { name: "X-ray" }).click();
  await expect(view.locator("[data-seat]")).toHaveCount(0);
  await expect(view.locator(".sound"), "the player heard it without x-ray too").toHaveCount(1);
  await expect(page.getByText("An enemy can be heard.")).toBeVisible();
  await expect(page.locator('.minimap [data-seat="2"]')).toHaveCount(0);
  expect((await painted(page, "heard")).count).toBe(0);
});

test("smoke hides, a flash whitens, an open door shows, and a kill is marked", async ({ page, open }) => {
  const { blocks, windows } = yard();
  windows[0]?.effects.push(
    { kind: "smoke", start: 1, end: 2, at: [200, 100, 50], radius: 70 },
    { kind: "open", start: 2, end: 3, part: "door" },
    { kind: "blind", start: 3, end: 4, player: 0 },
  );
  await open(blocks, "#t=1.5&xray=off");
  await drawn(page);
  expect((await painted(page, "body", left)).count).toBe(0);
  await expect(page.locator(".minimap .smoke")).toHaveCount(1);
  await goTo(page, 2.5);
  expect((await painted(page, "body", left)).count).toBeGreaterThan(300);
  expect((await painted(page, "body", right)).count).toBeGreaterThan(300);
  await goTo(page, 3);
  await expect(page.locator(".blindness")).toHaveCSS("opacity", "1");

  await goTo(page, 6.5);
  await expect(page.getByRole("group", { name: "Health and weapon" })).toContainText("87 health rifle");
  await expect(page.getByRole("img", { name: "Keys down: forward, fire" })).toBeVisible();
  await expect(page.getByRole("img", { name: "Crosshair, firing" })).toBeVisible();
  await expect(page.getByRole("list", { name: "Latest kills" })).toHaveText("Sam killed Lefty · headshot");
  await expect(page.locator(".screen-surface .hit")).toHaveText("−100");
  await expect(page.locator(".screen-surface .kill")).toHaveCount(1);
  await expect(page.locator(".minimap .tracer")).toHaveCount(1);
  await goTo(page, snapAt);
  await expect(page.getByRole("img", { name: "Mouse counts in this tick: -400, 0" })).toBeVisible();
});
