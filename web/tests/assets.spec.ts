import { expect, type Page } from "@playwright/test";
import { confirm, press } from "./support/forms";
import { download, markup, rowsOf } from "./support/records";
import { expectAccessible, test } from "./support/test";

const profile = (eye: number) => `game = "mygame"
body = { width = 1, height = 2, eye = ${eye}, crouched_height = 1.2, crouched_eye = 1, top_speed = 10 }
view = { fov = 90, widest_fov = 110 }
`;

async function upload(page: Page, files: Record<string, string>, game = "") {
  await press(page, "Upload assets");
  const chosen = Object.entries(files).map(([name, text]) => ({ name, mimeType: "", buffer: Buffer.from(text) }));
  await page.getByLabel("Files").setInputFiles(chosen);
  await page.getByLabel("Game").fill(game);
  await press(page, "Upload");
}

const asset = (page: Page, file: string) => rowsOf(page, "Assets").filter({ hasText: file });

async function choose(page: Page, file: string, action: string) {
  await asset(page, file).getByRole("button", { name: "Actions" }).click();
  await asset(page, file).getByText(action).click();
}

test("a profile that is uploaded late revives its game's replay", async ({ page, stack, signInAs }) => {
  const header = { id: "m-1", game: "mygame", tick_rate: 64, players: [{ id: "p1" }] };
  await stack.publishEvents(header, "tick,kind,player\n1,shot,p1\n");
  await signInAs("administrator");
  await page.goto("/replays");
  await expect(rowsOf(page, "Replays")).toContainText("has no profile");

  await page.goto("/admin/assets");
  await expect(page.getByText("Nothing has been uploaded")).toBeVisible();
  await upload(page, { "mygame.toml": profile(1.8), [`${markup}.toml`]: profile(3) });
  await expect(asset(page, markup)).toContainText(/Refused.*body\.eye must lie/);
  await expect(asset(page, "mygame.toml")).toContainText("In use");
  const version = await asset(page, "mygame.toml").locator("code").innerText();
  await expectAccessible(page);

  await page.getByRole("link", { name: "Reanalyses" }).click();
  await press(page, "Reanalyse");
  await page.getByLabel("Game").fill("another");
  await press(page, "Count them");
  await expect(page.getByRole("alert")).toHaveText("No stored replay fits.");
  await page.getByLabel("Rejected replays").check();
  await press(page, "Count them");
  await expect(page.getByRole("heading", { name: "Reanalyse 1 replay?" })).toBeVisible();
  await confirm(page, "Reanalyse");
  await expect(rowsOf(page, "Reanalyses")).toContainText(/Rejected replays\s*Done\s*1 changed/);
  await expectAccessible(page);

  await page.goto("/matches/mygame/m-1");
  await expect(page.getByRole("region", { name: "Analysed with" })).toContainText(`Profile ${version}`);
  await page.goto("/audit");
  await expect(page.getByRole("main")).toContainText("Uploaded an asset");
  await expect(page.getByRole("main")).not.toContainText(/(asset|reanalysis)\.[a-z]+/);
});

test("a map needs its game, and an older version can come back", async ({ page, signInAs, expectedFailures }) => {
  const wall = (height: number) => `v 0 0 0\nv 1 0 0\nv 0 0 ${height}\nf 1 2 3\n`;
  await signInAs("administrator");
  await page.goto("/admin/assets");
  expectedFailures.push(/status of 422/);
  await upload(page, { "yard.obj": wall(1) });
  await expect(page.getByRole("alert")).toContainText(/yard\.obj: .*game/);
  await page.getByLabel("Game").fill("cs2");
  await confirm(page, "Upload");
  await expect(asset(page, "yard.obj")).toContainText("In use");
  await upload(page, { "yard.OBJ": wall(2) }, "cs2");
  const [newer, older] = [rowsOf(page, "Assets").nth(0), rowsOf(page, "Assets").nth(1)];
  await expect(older).toContainText("Not in use");

  await older.getByRole("button", { name: "Actions" }).click();
  expect(String(await download(older.getByRole("link", { name: "Download" })))).toBe(wall(1));
  await older.getByRole("button", { name: "Actions" }).click();
  await older.getByText("Use this version").click();
  await confirm(page, "Use this version");
  await expect(newer).toContainText("Not in use");

  await page.getByRole("link", { name: "In use" }).click();
  await expect(rowsOf(page, "Assets")).toHaveCount(1);
  await choose(page, "yard", "Reanalyse its matches");
  await expect(page.getByLabel("Map")).toHaveValue("yard");
  await page.goBack();
  await choose(page, "yard", "Stop using");
  await confirm(page, "Stop using");
  await expect(page.getByText("None is in use")).toBeVisible();
});
