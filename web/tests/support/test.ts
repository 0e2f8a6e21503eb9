import { AxeBuilder } from "@axe-core/playwright";
import { test as base, expect, type Page } from "@playwright/test";
import type { Role } from "../../src/api/client";
import { type Person, Stack } from "./stack";

interface Fixtures {
  /** A new install, for this test alone. */
  stack: Stack;
  /** A page that is signed in as the first administrator, on the queue. */
  desk: Page;
  /** A page in another browser, in which no one is signed in. */
  stranger: Page;
  /** Makes the page that of a person, or of a new one with this role. The test then goes where it likes. */
  signInAs: (who: Role | Person) => Promise<Person>;
  /** Chromium logs every failed request as an error. A test adds here the failures that it causes on purpose. */
  expectedFailures: RegExp[];
}

/** Gives a list that grows as things go wrong in the page. */
function problemsOf(page: Page, stack: Stack, expectedFailures: RegExp[]): string[] {
  const problems: string[] = [];
  page.on("pageerror", (error) => problems.push(String(error)));
  page.on("console", (message) => {
    const text = `${message.text()} at ${message.location().url}`;
    if (message.type() === "error" && !expectedFailures.some((failure) => failure.test(text))) problems.push(text);
  });
  page.on("request", (request) => {
    if (new URL(request.url()).origin !== new URL(stack.url).origin) problems.push(`request to ${request.url()}`);
  });
  return problems;
}

/** Every test also fails on a console error, a breach of the content security policy or a request to another host. */
export const test = base.extend<Fixtures>({
  // eslint-disable-next-line no-empty-pattern -- Playwright reads a fixture's needs from this pattern.
  expectedFailures: ({}, use) => use([]),

  // eslint-disable-next-line no-empty-pattern -- As above.
  stack: async ({}, use, info) => {
    const stack = new Stack();
    try {
      await stack.start();
      await use(stack);
    } finally {
      await stack.stop();
      if (info.status !== info.expectedStatus) await info.attach("hindsight.log", { body: stack.log });
    }
  },

  baseURL: ({ stack }, use) => use(stack.url),

  page: async ({ page, stack, expectedFailures }, use) => {
    const problems = problemsOf(page, stack, expectedFailures);
    await use(page);
    expect(problems).toEqual([]);
  },

  stranger: async ({ browser, stack, expectedFailures }, use) => {
    const page = await browser.newPage();
    const problems = problemsOf(page, stack, expectedFailures);
    await use(page);
    await page.close();
    expect(problems).toEqual([]);
  },

  desk: async ({ page, stack }, use) => {
    await page.request.post("/api/v1/session", { data: { token: stack.token }, failOnStatusCode: true });
    await page.goto("/");
    await expect(page.getByRole("heading", { name: "Queue", level: 1 })).toBeVisible();
    await use(page);
  },

  signInAs: ({ page, stack }, use) =>
    use(async (who) => {
      const person = typeof who === "string" ? await stack.person(who) : who;
      await page.goto("about:blank");
      await page.context().clearCookies();
      await page.context().addCookies([{ ...person.cookie, url: stack.url }]);
      return person;
    }),
});

/**
 * As `test`, on one install that lasts as long as the worker. Such a test uses players and matches of its own, changes
 * no setting, and assumes nothing about what else a list holds.
 */
export const sharedTest = test.extend<object, { install: Stack }>({
  install: [
    // eslint-disable-next-line no-empty-pattern -- As above.
    async ({}, use) => {
      const stack = new Stack();
      try {
        await stack.start();
        await use(stack);
      } finally {
        await stack.stop();
      }
    },
    { scope: "worker" },
  ],
  stack: ({ install }, use) => use(install),
});

/** Fails on a serious or critical axe finding in either theme. */
export async function expectAccessible(page: Page) {
  for (const colorScheme of ["dark", "light"] as const) {
    await page.emulateMedia({ colorScheme });
    // The legacy mode differs only in skipping other origins' frames, and spares a second page.
    const { violations } = await new AxeBuilder({ page }).setLegacyMode().analyze();
    const serious = violations
      .filter(({ impact }) => impact === "serious" || impact === "critical")
      .flatMap(({ id, nodes }) => nodes.map((node) => `${id}: ${node.html}: ${node.failureSummary ?? ""}`));
    expect(serious, `axe, in the ${colorScheme} theme`).toEqual([]);
  }
}
