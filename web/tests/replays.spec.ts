import { execFileSync } from "node:child_process";
import { mkdir, readFile, truncate, writeFile } from "node:fs/promises";
import { expect } from "@playwright/test";
import { programs } from "./support/build";
import { download, markup, rowsOf } from "./support/records";
import { expectAccessible, sharedTest, test } from "./support/test";

sharedTest("picked files are each followed to their end", async ({ desk, stack }, info) => {
  await mkdir(info.outputDir, { recursive: true });
  const [match, huge, empty] = [info.outputPath("up.zip"), info.outputPath("huge.dem"), info.outputPath("empty.dem")];
  execFileSync(programs.sample, ["-id", "uploaded-1", "-cheater", "uploader", match]);
  await Promise.all([writeFile(huge, ""), writeFile(empty, "")]);
  await truncate(huge, 2 ** 30 + 1); // It is sparse, and takes no room.

  const picker = desk.waitForEvent("filechooser");
  await desk.goto("/replays");
  await expect(desk.getByRole("button", { name: "Upload replays" })).toBeVisible();
  await desk.keyboard.press("u");
  await (await picker).setFiles([match, huge, empty]);
  const uploads = rowsOf(desk, "Your uploads");
  await expect(uploads).toHaveText([
    /Analysed.*Match uploaded-1/,
    /Not sent.*over the limit of 1 GiB/,
    /Not sent.*empty/,
  ]);
  await expectAccessible(desk);

  const stored = rowsOf(desk, "Replays").filter({ hasText: "uploaded-1" });
  expect((await download(stored.getByRole("link", { name: "Download" }))).equals(await readFile(match))).toBe(true);
  expect(JSON.stringify(await stack.call("/replays"))).not.toMatch(/huge|empty\.dem/);
  await uploads.getByRole("link", { name: "Match uploaded-1" }).click();
  await expect(desk.getByRole("heading", { level: 1 })).toHaveText("uploaded-1");
  await desk.goBack();
  await desk.getByRole("button", { name: "Clear finished" }).click();
  await expect(uploads).toHaveCount(0);
});

sharedTest("a dropped file that is no match shows its reason, and can be retried", async ({ desk, stack }) => {
  await desk.goto("/replays?status=rejected");
  await expect(desk.getByRole("button", { name: "Upload replays" })).toBeVisible();
  const dataTransfer = await desk.evaluateHandle((name) => {
    const dragged = new DataTransfer();
    dragged.items.add(new File(["This was dropped, and is not a match."], name));
    return dragged;
  }, markup);
  await desk.dispatchEvent("main", "dragenter", { dataTransfer });
  await expect(desk.getByText("Drop to upload")).toBeVisible();
  await desk.dispatchEvent("main", "drop", { dataTransfer });
  await expect(desk.getByText("Drop to upload")).toBeHidden();

  await expect(rowsOf(desk, "Your uploads")).toContainText("Rejected");
  const { items } = await stack.call<{ items: { name: string; reason: string }[] }>("/replays?status=rejected");
  const reason = items.find(({ name }) => name === markup)?.reason ?? "";
  expect(reason).toMatch(/\w/);
  await expect(rowsOf(desk, "Your uploads")).toContainText(reason);
  const rejected = rowsOf(desk, "Replays").filter({ hasText: markup });
  await expect(rejected).toContainText(reason);

  const retried = desk.waitForResponse(/\/retry$/);
  await rejected.getByRole("button", { name: "Retry" }).click();
  expect((await retried).status()).toBe(202);
  await expect(desk.getByText(`Queued ${markup} again.`)).toBeVisible();
});

sharedTest(
  "an upload shows its progress, and is sent again after a cancel or a failure",
  async ({ desk, stack, expectedFailures }) => {
    await desk.goto("/replays");
    const network = await desk.context().newCDPSession(desk);
    const emulate = (uploadThroughput: number, offline = false) =>
      network.send("Network.emulateNetworkConditions", {
        offline,
        latency: 0,
        downloadThroughput: -1,
        uploadThroughput,
      });
    await network.send("Network.enable");
    await emulate(50_000);
    const buffer = Buffer.alloc(4_000_000, "slow");
    await desk.locator("input[type=file]").setInputFiles({ name: "slow.dem", mimeType: "text/plain", buffer });

    const upload = rowsOf(desk, "Your uploads");
    await expect(upload.getByRole("progressbar")).toHaveAttribute("value", /^[1-9]/);
    await desk.getByRole("link", { name: "Matches", exact: true }).click();
    await desk.getByRole("link", { name: "Replays", exact: true }).click();
    await upload.getByRole("button", { name: "Cancel" }).click();
    await expect(upload).toContainText("Cancelled");
    expect(JSON.stringify(await stack.call("/replays"))).not.toContain("slow.dem");

    expectedFailures.push(/ERR_INTERNET_DISCONNECTED/);
    await emulate(-1, true);
    await upload.getByRole("button", { name: "Send again" }).click();
    await expect(upload).toContainText(/Not sent.*did not answer/);
    await emulate(-1);
    await upload.getByRole("button", { name: "Send again" }).click();
    await expect(upload).toContainText("Rejected");
  },
);

sharedTest("an analysed replay shows its warnings", async ({ desk, stack }) => {
  const header = { id: "warned-1", game: "cs2", strange_key: 1, players: [{ id: "warned-a" }, { id: "warned-b" }] };
  await stack.publishEvents(header, "time,kind,player,target\n1,kill,warned-a,warned-b\n");
  await desk.goto("/replays?status=analysed");
  await expect(desk.getByRole("row", { name: /Match warned-1/ })).toContainText(/Warning: .*strange_key/);
});

test("a long list comes in pages, and recovers from a lost connection", async ({ desk, stack, expectedFailures }) => {
  const names = Array.from({ length: 51 }, (_, i) => `file-${i}.zip`);
  await stack.publishFiles(Object.fromEntries(names.map((name) => [name, name])));

  expectedFailures.push(/ERR_INTERNET_DISCONNECTED/);
  await desk.context().setOffline(true);
  await desk.getByRole("link", { name: "Replays" }).click();
  await expect(desk.getByRole("alert")).toContainText("Could not load the replays");
  await desk.context().setOffline(false);

  const files = desk.getByText(/^file-\d+\.zip$/);
  await expect(desk.getByRole("link", { name: "Next page" })).toBeVisible();
  const firstPage = await files.allTextContents();
  await desk.getByRole("link", { name: "Next page" }).click();
  await expect(files).toHaveCount(1);
  expect([...firstPage, ...(await files.allTextContents())].sort()).toEqual(names.sort());
  await desk.getByRole("link", { name: "Previous page" }).click();
  await expect(files).toHaveText(firstPage);
});
