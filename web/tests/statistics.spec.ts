import { expect } from "@playwright/test";
import { lasting, rate } from "../src/statistics/measures";
import { download, markup, rowsOf } from "./support/records";
import { expectAccessible, test } from "./support/test";

test("rates come with their counts, follow the filters, and export", async ({ desk, stack }) => {
  const rulings = ["cheating", "cheating", "legitimate", undefined, "in shadow"];
  const cases = await Promise.all(rulings.map((_, n) => stack.publishCheater(`m-${n}`, `p-${n}`, markup)));
  for (const [n, { id }] of cases.entries()) {
    const shadow = rulings[n] === "in shadow";
    if (shadow) await stack.call("PATCH /games/cs2/settings", { shadow });
    if (rulings[n]) await stack.call(`/cases/${id}/votes`, { verdict: shadow ? "legitimate" : rulings[n] });
  }
  await stack.call("PATCH /games/arena/settings", { quorum: 2 });

  await desk.goto("/statistics");
  const live = desk.getByRole("region", { name: "Rulings", exact: true });
  const snaps = live.getByRole("row", { name: /Aim snap/ });
  await expect(desk.getByRole("region", { name: "Backlog" })).toContainText(/Open1The oldest has waited/);
  await expect(live).toContainText(/5 cases opened.*Conviction rate67%2 of 3 cases.*Median time to verdict\d+ (s|min)/);
  await expect(snaps).toContainText("67%2 of 3, too few to go by");
  await expect(desk.getByRole("region", { name: "Rulings in shadow" })).toContainText("0%0 of 1 case");
  await expect(desk.getByText("Pick a game first")).toBeVisible();
  await expectAccessible(desk);

  await desk.getByLabel("Game").selectOption("arena");
  await expect(live).toContainText("No ruling fell in this period");
  await desk.getByLabel("Game").selectOption("cs2");
  await desk.getByRole("link", { name: "7 days" }).click();
  await expect(snaps).toBeVisible();
  const lines = async (name: string) =>
    (await download(desk.getByRole("link", { name }))).toString().trim().split("\n");
  expect(await lines("cases.csv")).toHaveLength(1 + 5);
  expect(await lines("verdicts.csv")).toHaveLength(1 + 4);
  expect((await lines("labels.csv")).filter((line) => line.includes("cheater"))).toHaveLength(2);

  await snaps.getByRole("link", { name: "Overturn…" }).click();
  await desk.getByLabel("Only where it was the sole reason").uncheck();
  await desk.getByRole("button", { name: "Count the convictions" }).click();
  await desk.getByRole("button", { name: "Overturn 2 convictions…" }).click();
  await desk.getByLabel("Why").fill("It mistook a flick for a snap");
  await desk.getByRole("dialog").getByRole("button", { name: "Overturn" }).click();
  await expect(desk.getByRole("heading", { name: "Overturned 2 convictions" })).toBeVisible();
  await desk.goBack();
  await expect(live).toContainText("0%0 of 3 cases settled, after 2 overturns");

  await desk.goto("/statistics?from=2020-01-01&to=2020-01-31");
  await expect(live).toContainText("0 cases opened");
  await expect(rowsOf(desk, "By detector")).toHaveCount(0);
  expect(await lines("cases.csv")).toHaveLength(1);
});

test("times and rates are rounded without misleading", () => {
  const times = [-1, 59.4, 59.6, 3599, 5400, 36_000, 259_200].map(lasting);
  expect(times).toEqual(["0 s", "59 s", "1 min", "1 h 0 min", "1 h 30 min", "10 h", "3 days"]);
  const tally = { convicted: 0, overturned: 0, legitimate: 0, inconclusive: 0 };
  const rates = [null, 0, 0.999, 1].map((conviction_rate) => rate({ ...tally, conviction_rate }));
  expect(rates).toEqual(["–", "0%", ">99%", "100%"]);
});
