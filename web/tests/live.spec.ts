import { expect, type Page } from "@playwright/test";
import type { Schemas } from "../src/api/client";
import { parseTime } from "../src/viewer/model/playback";
import { copySecret, markup, press } from "./support/forms";
import { rowsOf } from "./support/records";
import { expectAccessible, sharedTest, test } from "./support/test";

const timeOf = async (page: Page) => parseTime(await page.getByLabel("Time", { exact: true }).inputValue()) ?? NaN;
const view = (page: Page, camera: string) => page.getByRole("img", { name: `3D view, ${camera} camera` });
const liveButton = (page: Page) => page.getByRole("button", { name: "LIVE", exact: true });

// Software draws the 3D view, at a cost for each pixel.
test.use({ viewport: { width: 480, height: 640 } });

test("a spectator and a guest watch one stream, each in their own way, to its end", async ({
  page,
  stranger: guest,
  stack,
  signInAs,
  expectedFailures,
}) => {
  await stack.call("PATCH /games/arena/settings", { live_delay_seconds: 5 });
  await test.step("a spectator lands on Live, and has nothing else", async () => {
    stack.streamArena();
    await signInAs("spectator");
    await page.goto("/matches");
    await expect(page.getByRole("heading", { name: "This page is not open to your role" })).toBeVisible();
    await page.goto("/");
    await expect(page).toHaveURL("/live");
    await expect(page.getByRole("navigation", { name: "Main" }).getByRole("link")).toHaveText(["Live"]);
    await expect(rowsOf(page, "Live matches")).toHaveCount(1);
    await expectAccessible(page);
  });

  const [{ game, match }] = (await stack.call<{ items: [Schemas["LiveMatch"]] }>("/live")).items;
  const now = () => stack.call<Schemas["LiveMatch"]>(`/live/${game}/${match}`);
  const edge = async () => (await now()).edge ?? NaN;

  await test.step("a guest's page mends a failed connection, and starts by itself", async () => {
    const { path } = await stack.call<Schemas["IssuedMatchLink"]>("/links", { game, match });
    expectedFailures.push(/ERR_CONNECTION_RESET/);
    await guest.route("**/stream", (route) => route.abort("connectionreset"));
    await guest.goto(path);
    await expect(guest.getByText("No connection. Trying again…")).toBeVisible();
    await guest.unrouteAll();
    await expect(liveButton(guest)).toBeVisible();
    await guest.keyboard.press("o");
    await expect(guest).toHaveURL(new RegExp(`${path}&camera=overhead`));
  });

  await test.step("the spectator finds a player, and follows them while the guest has the map", async () => {
    const name = (await now()).players[2] ?? "";
    await page.getByRole("searchbox").fill(name.toUpperCase());
    await expect(page.locator("mark")).toHaveText([name]);
    await page.getByRole("link", { name: match }).click();
    await expect(page.getByLabel("Player followed")).toHaveValue("2");
    await expect(page.getByRole("group", { name: "Health and weapon" })).toBeVisible();
    await expect(view(page, "eyes")).toBeVisible();
    await expect(view(guest, "overhead")).toBeVisible();
    await expect(guest.getByLabel("Player followed")).toHaveValue("0");
  });

  await test.step("one pauses, rewinds and catches up while the other plays on", async () => {
    await press(page, "Pause");
    await page.keyboard.press("ArrowLeft");
    await expect(page.getByText(/behind live · 5 s delay/)).toBeVisible();
    const paused = await timeOf(page);
    await expectAccessible(page);
    await expect.poll(() => timeOf(guest)).toBeGreaterThan(paused + 2);
    expect(await timeOf(page)).toBe(paused);
    await page.keyboard.press("l");
    await expect(liveButton(page)).toBeVisible();
    await expect.poll(() => timeOf(page)).toBeGreaterThan(paused + 2);
    expect(await timeOf(page)).toBeLessThanOrEqual((await edge()) + 0.001);
  });

  await test.step("the end is told, and leads on to the finished match", async () => {
    await press(page, "Pause");
    await stack.endStream();
    await guest.goto("about:blank");
    await expect(page.getByText("The match has ended.")).toBeVisible();
    const whole = page.waitForResponse(/\/watch\/.*\/windows\//);
    await press(page, "Watch the finished match");
    expect((await whole).ok()).toBe(true);
    await expect(page.getByRole("button", { name: /live/i })).toBeHidden();
    await page.goto("/live/finished");
    await expect(rowsOf(page, "Finished matches")).toContainText([match]);
  });
});

test("a spectator moves to a match's new recording when its server starts it again", async ({
  page,
  stack,
  signInAs,
}) => {
  await stack.call("PATCH /games/arena/settings", { live_delay_seconds: 5 });
  stack.streamArena("--seed", "5");
  await signInAs("spectator");
  await page.goto("/live");
  await rowsOf(page, "Live matches").getByRole("link").click();
  await expect(liveButton(page)).toBeVisible();
  await expect.poll(() => timeOf(page)).toBeGreaterThan(2);
  const [first] = (await stack.call<{ items: [Schemas["LiveMatch"]] }>("/live")).items;

  stack.streamArena("--seed", "5");
  const now = () => stack.call<Schemas["LiveMatch"]>(`/live/${first.game}/${first.match}`);
  await expect.poll(async () => (await now()).recording).not.toBe(first.recording);
  // The first recording plays on, always ahead of the second.
  await expect.poll(async () => (await timeOf(page)) - ((await now()).edge ?? NaN)).toBeLessThanOrEqual(0);
  await expect(liveButton(page)).toBeVisible();
});

sharedTest(
  "a link shows a finished match with no suspicions, until it is revoked",
  async ({ desk, stranger: guest, stack, expectedFailures }) => {
    await stack.publishCheater("shared-1", "shared-cheater", markup);
    await desk.goto("/matches?q=shared-1");
    await desk.getByRole("link", { name: "shared-1" }).click();
    await press(desk, "Share…");
    await desk.getByLabel("Whom it is for").fill(markup);
    await press(desk, "Create link");
    await expect(desk.getByRole("textbox", { name: "Link" })).toBeVisible();
    const link = await copySecret(desk);

    // The match was never streamed.
    expectedFailures.push(/status of 404.*\/stream$/);
    await guest.goto(link);
    await expect(guest.getByRole("region", { name: "Kills" })).toContainText(markup);
    await expect(guest.getByRole("link")).toHaveCount(0);
    await expect(guest.locator("body")).not.toContainText(/flagged|suspect|moment|score|snap|shared-cheater/i);

    await press(desk, "Share…");
    await expect(desk.getByRole("list", { name: "Links that work" })).toContainText(markup);
    await expectAccessible(desk);
    await desk.goto("/admin/links");
    await press(desk, `Revoke ${markup}`);
    await expect(desk.getByRole("heading", { name: "No link works at present" })).toBeVisible();
    expectedFailures.push(/status of 401/);
    await guest.reload();
    await expect(guest.getByRole("heading", { name: "This link does not work" })).toBeVisible();

    await desk.goto("/audit?subject=shared-1");
    await expect(rowsOf(desk, "Audit log")).toContainText([
      `Revoked a link to a match · for “${markup}”`,
      "Shared a match",
    ]);
  },
);
