import { readFile } from "node:fs/promises";
import path from "node:path";
import { expect } from "@playwright/test";
import { describe } from "../src/audit/actions";
import { markup } from "./support/forms";
import { expectAccessible, sharedTest as test } from "./support/test";

test("the log reads in words, and is filtered, paged and exported", async ({ page, stack, signInAs }) => {
  const { id } = await stack.publishCheater("m-audit", "p-audit");
  const senior = await stack.person("senior");
  await Promise.all(Array.from({ length: 51 }, () => senior.call("/me/tokens", { name: markup })));
  await senior.call(`POST /cases/${id}/claim`);
  await senior.call(`/cases/${id}/votes`, { verdict: "legitimate" });

  await signInAs("administrator");
  await page.goto("/audit");
  const rows = page.locator("tbody tr");
  await page.getByLabel("Actor").selectOption(senior.name);
  await expect(rows.first()).toContainText("Voted · legitimate");
  await expect(rows.first().getByRole("link", { name: /^Case/ })).toHaveAttribute("href", `/cases/${id}`);

  await page.getByLabel("Action").selectOption({ label: "Made a token" });
  await expect(page).toHaveURL(`/audit?actor=${senior.name}&action=token.issued`);
  await expect(rows.first()).toContainText(`Made a token · “${markup}”`);
  await page.getByRole("link", { name: "Next page" }).click();
  await expect(rows).toHaveCount(1);
  await page.reload();
  await expect(rows).toHaveCount(1);

  const download = page.waitForEvent("download");
  await page.getByRole("link", { name: "Download CSV" }).click();
  const csv = await readFile(await (await download).path(), "utf8");
  expect(csv.trim().split("\n"), "a head, and the rows of both pages").toHaveLength(52);

  await page.getByRole("link", { name: "Clear filters" }).click();
  await page.getByLabel("Subject").fill(id);
  await expect(rows.last()).toContainText(/Hindsight\s*Opened a case/);
  await expectAccessible(page);
  await page.getByLabel("To", { exact: true }).fill("2020-01-01");
  await expect(page.getByText("Nothing matches these filters")).toBeVisible();
});

test("a log that cannot be loaded says so, and comes back", async ({ page, signInAs, expectedFailures }) => {
  await signInAs("administrator");
  await page.goto("/admin/people");
  await expect(page.getByRole("table")).toBeVisible();
  expectedFailures.push(/ERR_INTERNET_DISCONNECTED/);
  await page.context().setOffline(true);
  await page.getByRole("link", { name: "Audit" }).click();
  await expect(page.getByRole("alert")).toContainText("Could not load the audit log");
  await page.context().setOffline(false);
  await page.getByRole("button", { name: "Try again" }).click();
  await expect(page.getByRole("table", { name: "Audit log" })).toContainText("Signed in");
});

test("every action in the manual has its words", async () => {
  const actions: string[] = [];
  for (const name of ["records", "access", "assets"]) {
    const manual = await readFile(path.join(import.meta.dirname, `../../docs/${name}.md`), "utf8");
    const section = manual.split(/## (?:The|In the) audit log/)[1]?.split("\n## ")[0] ?? "";
    actions.push(...(section.match(/(?<=`)[a-z_]+\.[a-z_]+(?=`)/g) ?? []));
  }
  expect(actions.length).toBeGreaterThan(40);
  const wordless = (action: string) =>
    describe({ id: 1, at: "", actor: null, action, subject: "", detail: {} }).did === action;
  expect([...actions, "made.up"].filter(wordless)).toEqual(["made.up"]);
});
