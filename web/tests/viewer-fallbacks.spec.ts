import { expect } from "@playwright/test";
import { drawn, goTo, packed, test } from "./support/offline";
import { expectAccessible } from "./support/test";
import { yard } from "./support/yard";

test("without a mesh there is a 2D view, with the same controls and x-ray", async ({ page, open }) => {
  const { blocks, match } = yard();
  match.overview.mesh = null;
  await open(blocks);
  await expect(page.getByText("There is no mesh of this map.")).toBeVisible();
  await expect(page.getByRole("img", { name: "2D view" })).toBeVisible();
  await expect(page.getByRole("button", { name: "Eyes" })).toBeDisabled();
  await page.keyboard.press("j");
  const righty = page.getByRole("group", { name: "Players on the map" }).locator('[data-seat="2"]');
  await expect(righty).toContainText("Righty · Unknown");
  await expect(righty.locator("circle").last()).toHaveAttribute("fill", "#ff5c9d");
  await expectAccessible(page);
  await page.keyboard.press("x");
  await expect(righty).toHaveText("Righty");
});

test("without WebGL the 2D view shows the walls", async ({ page, open }) => {
  await page.addInitScript(() => {
    const real = Reflect.get(HTMLCanvasElement.prototype, "getContext") as (kind: string) => unknown;
    Reflect.set(HTMLCanvasElement.prototype, "getContext", function (this: HTMLCanvasElement, kind: string) {
      return kind === "2d" ? real.call(this, kind) : null;
    });
  });
  await open(yard().blocks);
  await expect(page.getByText("This browser cannot show WebGL 2.")).toBeVisible();
  const wall = await page.getByRole("img", { name: "2D view" }).evaluate((view: HTMLCanvasElement) => {
    const pixels = view.getContext("2d")?.getImageData(0, 0, view.width, view.height).data ?? [];
    const bright = Array.from({ length: pixels.length / 4 }, (_, i) => i).filter((i) => (pixels[4 * i] ?? 0) > 95);
    return {
      count: bright.length,
      southEast: bright.every((i) => i % view.width > view.width / 2 && i / view.width > view.height / 2),
    };
  });
  expect(wall.count).toBeGreaterThan(50);
  expect(wall.southEast).toBe(true);
});

test("a 3D view that the browser drops falls back, and can be started again", async ({ page, open }) => {
  await open(yard().blocks);
  await drawn(page);
  const view = page.getByRole("img", { name: "3D view" });
  await view.evaluate((canvas: HTMLCanvasElement) =>
    canvas.getContext("webgl2")?.getExtension("WEBGL_lose_context")?.loseContext(),
  );
  await expect(page.getByRole("img", { name: "2D view" })).toBeVisible();
  await page.getByRole("button", { name: "Try again" }).click();
  await expect(view).toBeVisible();
  await expect(page.getByRole("img", { name: "Crosshair" })).toBeVisible();
});

test("with events only there is a kill list beside the statistics", async ({ page, open }) => {
  const { blocks, match } = yard();
  Object.assign(match.overview, { windows: 0, mesh: null, bounds: null });
  await open(blocks);
  await expect(page.getByRole("region", { name: "Kills" })).toContainText(/Sam killed Lefty.*rifle · headshot/);
  await expect(page.getByRole("region", { name: "Charts" })).toContainText("9 of 20 fights");
  await expect(page.getByRole("button", { name: "Play" })).toHaveCount(0);
  await expectAccessible(page);
});

test("with no suspect, the kills lead into the match", async ({ page, open }) => {
  const { blocks, match } = yard();
  match.suspects = [];
  await open(blocks, "#seat=2");
  await page.getByRole("region", { name: "Kills" }).getByRole("button", { name: "Sam killed Lefty" }).click();
  await expect(page.getByLabel("Player followed")).toHaveValue("0");
  await expect(page.getByRole("textbox", { name: "Time" })).toHaveValue("0:04.500");
  await expect(page.getByRole("region", { name: "Charts" })).toHaveCount(0);
});

test("a window or a mesh that fails to load says so, and can be tried again", async ({ page, open }) => {
  const { "window-0-1": window = {}, "mesh-yard": mesh = {}, ...rest } = yard().blocks;
  const supply = (id: string, value: object) =>
    page.evaluate((block) => document.body.append(Object.assign(document.createElement("template"), block)), {
      id,
      textContent: packed(value),
    });
  await open(rest);
  await expect(page.getByRole("alert")).toContainText(/Could not load this part.*damaged or cut short/);
  await supply("window-0-1", window);
  await page.getByRole("button", { name: "Try again" }).click();
  await expect(page.getByRole("img", { name: "2D view" })).toBeVisible();
  await expect(page.getByRole("alert")).toHaveCount(0);
  await supply("mesh-yard", mesh);
  await page.getByRole("button", { name: "Try again" }).click();
  await expect(page.getByRole("img", { name: "Crosshair" })).toBeVisible();

  await page.getByRole("slider", { name: "Time in the match" }).click({ position: { x: 1100, y: 5 } });
  await expect(page.getByText("This part of the match is not in this file")).toBeVisible();
  await page.getByRole("button", { name: "Back to the moment" }).click();
  await drawn(page);
});

test("an empty or damaged report says so", async ({ page, open }) => {
  await open({ report: { matches: [], detectors: [], notices: ["No one was flagged."] } });
  await expect(page.getByRole("main")).toContainText("No one was flagged.");
  await open({});
  await expect(page.getByRole("main")).toContainText("damaged or cut short");
});

test("names with markup stay text, and a mangled link opens the strongest moment", async ({ page, open }) => {
  const { blocks, match } = yard();
  const name = "<img src=x onerror=alert(1)></script>\u202e" + "W".repeat(200);
  for (const player of match.overview.players) player.name = name;
  await open(blocks, "#moment=nope&t=%zz&camera=drone&seat=9&pose=1_2");
  await expect(page.getByRole("textbox", { name: "Time" })).toHaveValue("0:04.000");
  await goTo(page, 6.5);
  await expect(page.getByRole("list", { name: "Latest kills" })).toContainText("<img src=x");
  await expect(page.getByRole("group", { name: "Players in the view" })).toContainText("<img src=x");
  await expect(page.locator("img")).toHaveCount(0);
  expect(await page.locator("html").evaluate((root) => [root.scrollWidth, root.scrollHeight])).toEqual([1280, 720]);
});
