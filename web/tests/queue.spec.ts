import { readFile } from "node:fs/promises";
import { expect } from "@playwright/test";
import type { Case } from "../src/api/client";
import { holding, press, refresh } from "./support/review";
import { expectAccessible, test } from "./support/test";

test("the queue fills, holds still under the pointer and the focus, and keeps its filters", async ({ desk, stack }) => {
  const names = desk.getByRole("table").getByRole("link");
  const row = (name: string) => desk.getByRole("row", { name: new RegExp(name) });
  const inOrder = async () =>
    (await stack.call<{ items: Case[] }>("/cases")).items.filter((c) => !c.decided_at).map((c) => c.player_name ?? "");

  await test.step("an empty install tells how to begin", async () => {
    await expect(desk.getByRole("heading", { name: "Send your first replay" })).toBeVisible();
    await expect(desk.getByText(`${stack.url.replace(/\/$/, "")}/api/v1/replays`)).toBeVisible();
    await expect(desk.getByRole("link", { name: "Upload a match" })).toHaveAttribute("href", "/replays");
    await expectAccessible(desk);
    const bar = desk.getByRole("banner");
    await expect(bar.getByRole("link", { name: "Administration" })).toBeVisible();
    expect(await bar.evaluate((e) => e.scrollWidth - e.clientWidth), "the bar's overflow").toBe(0);
  });

  const ash = await stack.publishCheater("m-1", "p-1", "Ash");
  await stack.publishCheater("m-2", "p-2", "Birch");
  await expect(names, "it refreshes by itself").toHaveText(["Ash", "Birch"]);

  await test.step("rows stay where they are", async () => {
    await row("Birch").hover();
    const place = await row("Birch").boundingBox();
    const cedar = await stack.publishCheater("m-3", "p-3", "Cedar");
    await stack.call(`/cases/${cedar.id}/escalation`, { note: "Odd." });
    await stack.call(`/cases/${ash.id}/votes`, { verdict: "legitimate" });
    await refresh(desk);
    await expect(row("Ash")).toContainText("No longer in this list");
    await expect(desk.getByRole("button", { name: "Show 1 new case" })).toBeVisible();
    expect(await row("Birch").boundingBox()).toEqual(place);

    await press(desk, "j", "j");
    await desk.mouse.move(0, 0);
    await Promise.all([desk.waitForResponse(/cases\?/), refresh(desk)]);
    await expect(names).toHaveText(["Ash", "Birch"]);
    await press(desk, "u");
    await expect(names).toHaveText(["Cedar", "Birch"]);
    await expect(row("Birch").getByRole("link")).toBeFocused();
    await row("Birch").getByRole("link").blur();
  });

  await test.step("what sets a case apart is plain", async () => {
    await stack.call("PATCH /games/cs2/settings", { reporters_to_open: 2, shadow_detectors: ["aim-snap"] });
    for (const reporter_id of ["a", "b"])
      await stack.call("/reports", { game: "cs2", match: "m-1", player_id: "honest", reporter_id });
    await stack.publishCheater("m-4", "p-4", "Dogwood").then(async ({ id }) => {
      await (await stack.person("reviewer", "rita")).call(`POST /cases/${id}/claim`);
    });
    await refresh(desk);
    await expect(row("honest")).toContainText(/Report-only\s*2 reporters/);
    await expect(row("Cedar")).toContainText("Escalated");
    await expect(row("Birch")).toContainText("Shadow");
    await expect(row("Dogwood")).toContainText("Held by rita");
    await expect(names).toHaveText((await inOrder()).map((name) => name || "honest"));
    await expectAccessible(desk);
  });

  await test.step("the address keeps the filters", async () => {
    await press(desk, "/");
    await desk.keyboard.type("as");
    await expect(names, "a search finds closed cases too").toHaveText(["Ash"]);
    await desk.getByLabel("State").selectOption("Open");
    await desk.getByRole("link", { name: "Clear the filters" }).click();
    await expect(desk.getByRole("searchbox")).toHaveValue("");
    await desk.getByLabel("Detector").selectOption("Aim snap");
    await desk.getByLabel("State").selectOption("Open");
    await desk.reload();
    await expect(desk).toHaveURL("/?detector=aim-snap&state=open");
    await expect(names).toHaveText(["Birch", "Dogwood"]);

    await desk.getByRole("button", { name: "Export" }).click();
    const [download] = await Promise.all([
      desk.waitForEvent("download"),
      desk.getByRole("link", { name: "Cases", exact: true }).click(),
    ]);
    const csv = await readFile(await download.path(), "utf8");
    expect(csv).toContain("Birch");
    expect(csv).not.toContain("Cedar");
  });

  await test.step("skipping releases a case, and ends at the queue as it was left", async () => {
    await press(desk, "n");
    await expect(desk.getByRole("heading", { level: 1 })).toHaveText("Birch");
    await holding(desk);
    await press(desk, "n");
    await expect(desk.getByText("No other case is free for you under these filters.")).toBeVisible();
    await expect(desk).toHaveURL("/?state=open&detector=aim-snap");
    await expect(row("Birch")).not.toContainText("Held");
  });
});
