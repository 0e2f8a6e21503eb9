import { randomUUID } from "node:crypto";
import { expect } from "@playwright/test";
import type { CaseDetail } from "../src/api/client";
import { test } from "./support/test";

test("the case page shows what every detector said, and a link opens an exact moment", async ({ desk, stack }) => {
  const { id } = await stack.publishCheater("m-1", "p-1");
  const [match] = (await stack.call<CaseDetail>(`/cases/${id}`)).matches;
  if (!match) throw new Error("the case has no match");
  await desk.goto(`/cases/${id}`);

  await expect(desk.getByRole("definition")).toHaveText(
    [match.kills, match.deaths, match.shots, match.hits].map(String),
  );
  expect(
    match.findings.some((f) => f.abstained),
    "without a mesh, some detector abstains",
  ).toBe(true);
  for (const finding of match.findings) {
    const side = desk.getByRole("region", { name: finding.flagged ? "Against the player" : "For the player" });
    await expect(side).toContainText(finding.abstained ?? finding.summary ?? "Found nothing");
  }
  for (const warning of match.warnings) await expect(desk.getByText(warning)).toBeVisible();

  const [strongest] = match.findings.filter((f) => f.flagged).toSorted((a, b) => (b.score ?? 0) - (a.score ?? 0));
  const [first, second] = strongest?.evidence ?? [];
  if (!first || !second) throw new Error("the sample has fewer than two moments");
  const selected = desk.getByRole("group", { name: "Selected moment" });
  await expect(selected).toContainText(first.summary);
  await desk.keyboard.press("j");
  await expect(selected).toContainText("Moment 2 of");
  await desk.reload();
  await expect(selected).toContainText("Moment 2 of");
  await expect(selected).toContainText(second.summary);

  const marker = desk.getByRole("group", { name: "Match timeline" }).getByRole("button").first();
  const place = await marker.evaluate((m: HTMLElement) => m.offsetLeft / (m.parentElement?.clientWidth ?? 0));
  expect(place).toBeCloseTo(first.start / match.duration, 2);
  await marker.click();
  await expect(selected).toContainText("Moment 1 of");
});

test("markup in a name and a note stays text", async ({ desk, stack }) => {
  const name = `<img src=x onerror=alert(1)><b>"Al" & co</b>`;
  const note = `</textarea><script>alert(2)</script>\n<b>bold</b> &amp;`;
  const planted = desk.locator("body").locator("b, script, img[src=x]");
  const { id } = await stack.publishCheater("m-1", "p-1", name);

  await desk.getByRole("link", { name }).click();
  await expect(desk.getByRole("heading", { level: 1 })).toHaveText(name);
  await expect(desk).toHaveTitle(`${name} · Hindsight`);
  await desk.getByLabel("Note").fill(note);
  await desk.getByRole("radio", { name: /^Cheating/ }).check();
  await desk.getByRole("button", { name: "Submit ruling" }).click();
  await expect(desk.getByRole("dialog")).toContainText(name);
  await expect(planted).toHaveCount(0);
  await desk.getByRole("button", { name: "Confirm cheating" }).click();
  await expect(desk.getByText(`Ruled cheating on ${name}.`)).toBeVisible();

  await desk.goto(`/cases/${id}`);
  await expect(desk.getByRole("region", { name: "Votes so far" })).toContainText(note);
  await expect(planted).toHaveCount(0);
});

test("a wrong address says so, and a chosen theme is remembered", async ({ desk, expectedFailures }) => {
  expectedFailures.push(/status of 404/);
  await desk.goto(`/cases/${randomUUID()}`);
  await expect(desk.getByRole("heading", { name: "No such case" })).toBeVisible();
  await desk.goto("/nowhere");
  await expect(desk.getByRole("heading", { name: "No such page" })).toBeVisible();

  const background = () => desk.evaluate(() => getComputedStyle(document.body).backgroundColor);
  const light = await background();
  await desk.getByRole("button", { name: "Switch theme" }).click();
  const dark = await background();
  expect(dark).not.toBe(light);
  await desk.reload();
  await expect.poll(background).toBe(dark);
});
