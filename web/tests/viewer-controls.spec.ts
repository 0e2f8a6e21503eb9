import { expect, type Page } from "@playwright/test";
import { drawn, goTo, painted, test } from "./support/offline";
import { expectAccessible } from "./support/test";
import { yard } from "./support/yard";

const time = (page: Page) => page.getByRole("textbox", { name: "Time" });
const button = (page: Page, name: string) => page.getByRole("button", { name, exact: true });
const current = (page: Page) => page.getByRole("region", { name: "Moments" }).locator("[aria-current=true]");

test.beforeEach(async ({ page, open }) => {
  await open(yard().blocks);
  await drawn(page);
});

test("it opens on the strongest moment, with its charts and what speaks for the player", async ({ page }) => {
  await expect(current(page)).toContainText("The view jumped 26.6°.");
  await expect(time(page)).toHaveValue("0:04.000");
  await expect(button(page, "Play")).toBeVisible();
  const charts = page.getByRole("region", { name: "Charts" });
  await expect(charts).toContainText("9 of 20 fights");
  await expect(charts).toContainText("High for an honest player, but a sample of 60 cannot say how rare.");
  await expect(charts.getByRole("group", { name: "For the player" })).toContainText(/140 ms.*none.*At this ping/);
  expect(await page.evaluate(() => document.documentElement.scrollHeight)).toBe(720);
  await expectAccessible(page);

  await goTo(page, 5.75);
  await expect(charts).toContainText("aim error 26.6°at -0.25 s");
  const [plot, playhead] = [
    await charts.locator(".u-over").boundingBox(),
    await charts.locator(".plot-playhead").boundingBox(),
  ];
  if (!plot || !playhead) throw new Error("the chart is not drawn");
  expect((playhead.x + playhead.width / 2 - plot.x) / plot.width).toBeCloseTo(0.5, 1);
  await charts.locator(".u-over").click({ position: { x: (plot.width * 5) / 6, y: 20 } });
  await expect(time(page)).toHaveValue("0:06.250");
});

test("keys and buttons step through ticks, seconds and moments", async ({ page }) => {
  const steps: [key: string, time: string][] = [
    ["m", "0:06.000"],
    [".", "0:06.031"],
    [",", "0:06.000"],
    ["ArrowRight", "0:07.000"],
    ["ArrowLeft", "0:06.000"],
    ["j", "0:01.000"],
    ["k", "0:04.000"],
  ];
  for (const [key, shown] of steps) {
    await page.keyboard.press(key);
    await expect(time(page), `after ${key}`).toHaveValue(shown);
  }
  const clicks: [name: string, time: string][] = [
    ["One tick back", "0:03.969"],
    ["One tick forward", "0:04.000"],
    ["Next moment", "0:01.000"],
    ["Key instant", "0:02.000"],
    ["Previous moment", "0:04.000"],
    ["Wall tracking at 0:02.0", "0:01.000"],
  ];
  for (const [name, shown] of clicks) {
    await button(page, name).click();
    await expect(time(page), `after ${name}`).toHaveValue(shown);
  }
  await expect(current(page)).toContainText("Followed a hidden enemy.");

  await page.getByRole("slider", { name: "Time in the match" }).click();
  await expect(time(page)).toHaveValue(/^0:0(8\.0|7\.9)/);
  await page.getByRole("slider", { name: "Time in the moment" }).fill("2.5");
  await expect(time(page)).toHaveValue("0:02.500");
  await button(page, "Kills").click();
  await page.getByRole("button", { name: "Sam killed Lefty" }).click();
  await expect(time(page)).toHaveValue("0:04.500");
});

test("it plays at the chosen speed, and loops the moment until told not to", async ({ page }) => {
  await page.clock.install();
  await page.clock.pauseAt(Date.now() + 60_000);
  const slider = page.getByRole("slider", { name: "Time in the match" });
  const playUntil = (reached: (time: number) => boolean) =>
    expect
      .poll(
        async () => {
          await page.clock.runFor(50);
          return reached(Number(await slider.getAttribute("aria-valuenow")));
        },
        { intervals: [0] },
      )
      .toBe(true);

  await page.getByLabel("Speed").selectOption("0.25");
  await page.keyboard.press("-");
  await expect(page.getByLabel("Speed")).toHaveValue("0.1");
  await goTo(page, 7.24);
  await page.keyboard.press("Space");
  await playUntil((t) => t > 4 && t < 4.02);
  await button(page, "Pause").click();

  await button(page, "Loop").click();
  for (let i = 0; i < 6; i++) await page.keyboard.press("=");
  await expect(page.getByLabel("Speed")).toHaveValue("4");
  await goTo(page, 7.2);
  await button(page, "Play").click();
  await playUntil((t) => t > 7.5);
  await page.keyboard.press("Space");
  await expect(button(page, "Play")).toBeVisible();
});

test("keys are listed, and stay quiet while a time is typed", async ({ page }) => {
  await page.keyboard.press("g");
  await page.keyboard.type("x o");
  await page.keyboard.press("Enter");
  expect(await time(page).evaluate((input: HTMLInputElement) => input.validationMessage)).toContain("such as 1:23.5");
  await expect(button(page, "X-ray")).toHaveAttribute("aria-pressed", "true");
  await expect(button(page, "Eyes")).toHaveAttribute("aria-pressed", "true");
  await expect(button(page, "Play")).toBeVisible();
  await page.keyboard.press("Escape");
  await expect(time(page)).toHaveValue("0:04.000");

  await page.keyboard.press("?");
  await expect(page.getByRole("dialog")).toContainText("One tick forward");
  await expectAccessible(page);
  await page.keyboard.press("Escape");
  await page.keyboard.press("i");
  await expect(page.getByRole("dialog")).toContainText(/Snapped in 9 of 20 fights.*Could not judge/);
});

test("the free camera flies and turns, and a copied link brings back the very same picture", async ({
  page,
  context,
}) => {
  const picture = () =>
    page.getByRole("img", { name: "3D view" }).evaluate((view: HTMLCanvasElement) => view.toDataURL());
  await page.keyboard.press("j");
  await page.keyboard.press("f");
  await expect(page.getByRole("img", { name: "3D view, free camera" })).toBeVisible();
  const before = await painted(page, "body");
  await page.keyboard.down("d");
  await expect.poll(async () => (await painted(page, "body")).x, { intervals: [0] }).not.toBeCloseTo(before.x, 2);
  await page.keyboard.up("d");
  await expect(page).toHaveURL(/camera=free.*pose=/);

  await page.evaluate(() => (location.hash = "#moment=wall-tracking.1&t=2.5&camera=free&pose=0_0_64_0_0"));
  await expect.poll(async () => (await painted(page, "body")).x).toBeCloseTo(-0.5, 1);
  await page.mouse.move(700, 300);
  await page.mouse.down();
  await page.mouse.move(594, 300);
  await page.mouse.up();
  expect((await painted(page, "body")).x).toBeCloseTo(0, 1);

  await context.grantPermissions(["clipboard-read", "clipboard-write"]);
  await button(page, "Copy link").click();
  await expect(button(page, "Copied")).toBeVisible();
  const [link, shown] = [await page.evaluate(() => navigator.clipboard.readText()), await picture()];
  await expect(page).toHaveURL(link);
  await page.goto("about:blank");
  await page.goto(link);
  await drawn(page);
  await expect(time(page)).toHaveValue("0:02.500");
  await expect(current(page)).toContainText("Followed a hidden enemy.");
  expect((await picture()) === shown).toBe(true);
});

test("without a clipboard, the link is shown to be copied by hand", async ({ page }) => {
  await page.evaluate(() => Object.defineProperty(navigator, "clipboard", { value: undefined }));
  await page.keyboard.press("y");
  await expect(page.getByRole("textbox", { name: "Link" })).toHaveValue(/#moment=aim-snap\.1&t=4&camera=eyes&seat=0/);
});

test("any player can be followed, and the map stands in while they are dead", async ({ page }) => {
  await expect(page.getByLabel("Player followed"), "no case, so no suspect").toHaveText("SamLeftyRighty");
  await page.getByLabel("Player followed").selectOption("Lefty");
  // Lefty looks along -X, so Sam is on his left.
  expect((await painted(page, "body")).x).toBeCloseTo(-0.5, 1);
  await expect(page).toHaveURL(/seat=1/);
  await goTo(page, 9);
  await expect(page.getByText("Lefty is dead or not recorded.")).toBeVisible();
  await expect(page.getByRole("group", { name: "Players on the map" })).toContainText("Righty");
  await page.keyboard.press("p");
  await expect(page.getByLabel("Player followed")).toHaveValue("2");
  await button(page, "Back to Sam").click();
  await expect(page.getByLabel("Player followed")).toHaveValue("0");
});

test("the overhead camera pans, zooms and changes floor, and the address keeps that", async ({ page }) => {
  await button(page, "Overhead").click();
  const map = page.getByRole("group", { name: "Players on the map" });
  const apart = async () => {
    const [a, b] = await Promise.all(
      [1, 2].map((seat) => map.locator(`[data-seat="${seat}"] > circle`).last().boundingBox()),
    );
    return (b?.y ?? NaN) - (a?.y ?? NaN);
  };
  const before = await apart();
  await button(page, "Zoom in").click();
  expect((await apart()) / before).toBeCloseTo(1.4, 1);
  await expect(map).not.toContainText("▼");
  await page.keyboard.press("ArrowUp");
  await button(page, "Higher floor").click();
  await expect(map.locator('[data-seat="0"]')).toContainText("▼");
  await page.mouse.move(700, 300);
  await page.mouse.down();
  await page.mouse.move(650, 300);
  await page.mouse.up();
  await expect(page).toHaveURL(/camera=overhead.*map=[1-9][\d.]*_0_2_1\.4/);
  await expect(page.getByRole("img", { name: "Minimap" })).toBeVisible();
  await expectAccessible(page);
  await button(page, "Reset").click();
  expect(await apart()).toBeCloseTo(before);
});
