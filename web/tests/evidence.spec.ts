import { expect, type Locator } from "@playwright/test";
import type { CaseDetail, Detector } from "../src/api/client";
import { expectAccessible, test } from "./support/test";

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

test("a finding shows its counts, its detector's doc and a plot in either theme", async ({ desk, stack }) => {
  const { id } = await stack.publishCheater("m-1", "p-1");
  const finding = (await stack.call<CaseDetail>(`/cases/${id}`)).matches[0]?.findings.find(
    (f) => f.name === "aim-snap",
  );
  const { items } = await stack.call<{ items: Detector[] }>("/detectors");
  const [measure, plot] = [finding?.measures?.find((m) => m.successes === m.chances), finding?.evidence?.[0]?.plot];
  const doc = items.find((d) => d.name === "aim-snap")?.doc;
  if (!measure || !plot || !doc) throw new Error("aim-snap lacks a full count, a plot or a doc");
  await desk.goto(`/cases/${id}`);

  const against = desk.getByRole("region", { name: "Against the player" });
  const cells = against.getByRole("row", { name: measure.did }).getByRole("cell");
  await expect(cells.first()).toHaveText(`100% (${measure.successes} of ${measure.chances} fights)`);
  await expect(cells.last()).toContainText(`% (${measure.honest.sample.toLocaleString("en-GB")} player-matches)`);
  await expect(against.getByText(doc)).toBeVisible();
  const evidence = desk.getByRole("region", { name: "Evidence" });
  expect(await evidence.evaluate((column) => column.scrollWidth - column.clientWidth), "hidden to the right").toBe(0);
  await expect(desk.locator("body")).not.toContainText(/\b1 in \d|rarity/i);
  await expect(desk.getByRole("region", { name: "The sum" })).toHaveCount(0);

  const figure = desk.getByRole("figure").filter({ hasText: "aim error" });
  const errors = plot.series[0]?.values ?? [];
  await expect(figure.getByRole("img")).toHaveAccessibleName(new RegExp(`highest ${Math.max(...errors)}°`));
  await expect.poll(() => pixelsOfCurve(figure)).toBeGreaterThan(100);
  await desk.emulateMedia({ colorScheme: "dark" });
  await expect.poll(() => pixelsOfCurve(figure)).toBeGreaterThan(100);
  await desk.getByRole("button", { name: "Switch theme" }).click();
  await expect.poll(() => pixelsOfCurve(figure)).toBeGreaterThan(100);

  await figure.locator(".u-over").hover({ position: { x: 2, y: 20 } });
  await expect(figure).toContainText(`aim error ${errors[0]}°`);
  const first = await figure.getByRole("img").getAttribute("aria-label");
  await desk.getByRole("region", { name: "Moments" }).getByRole("button").nth(9).click();
  await expect(figure.getByRole("img")).not.toHaveAttribute("aria-label", first ?? "");
});

test("a case that only the sum opened says so, and leads to each match's moments", async ({ desk, stack }) => {
  const { id, sum } = await stack.publishCarefulCheater(["m-1", "m-2", "m-3", "m-4"]);
  await expect(desk.getByRole("row", { name: /careful/ })).toContainText("4 matches, added up");
  await desk.goto(`/cases/${id}`);

  const panel = desk.getByRole("region", { name: "The sum" });
  await expect(panel).toContainText("No match is enough alone");
  await expect(panel).toContainText(sum?.summary ?? "a summary");
  await panel.getByText("Totals by detector").click();
  await expect(panel.getByRole("cell", { name: "33% (8 of 24 fights)" }).first()).toBeVisible();
  await expectAccessible(desk);

  await desk.getByRole("button", { name: "m-3" }).click();
  const against = desk.getByRole("region", { name: "Against the player" });
  await expect(against).toContainText("Counts only in the sum");
  await expect(against).toContainText("2 of 6 fights");
  await expect(desk.getByRole("group", { name: "Selected moment" })).toContainText("Aim snap");
});

test("a detector that the server does not know, or cannot describe, is still shown", async ({
  desk,
  stack,
  expectedFailures,
}) => {
  const { id } = await stack.publishCheater("m-1", "p-1");
  const against = desk.getByRole("region", { name: "Against the player" });
  await desk.route("**/detectors", (route) => route.fulfill({ json: { items: [], next: null } }));
  await desk.goto(`/cases/${id}`);
  await expect(against).toContainText("This detector is not built in.");

  expectedFailures.push(/status of 503/);
  await desk.route("**/detectors", (route) => route.fulfill({ status: 503 }));
  await Promise.all([desk.waitForResponse("**/detectors"), desk.reload()]);
  await expect(against.getByRole("table").first()).toBeVisible();
  await expect(against).not.toContainText("not built in");
});
