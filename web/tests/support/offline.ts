// Offline pages for the viewer's tests, written from data or read back into it.
import { readFile, writeFile } from "node:fs/promises";
import path from "node:path";
import { pathToFileURL } from "node:url";
import { gunzipSync, gzipSync } from "node:zlib";
import { test as base, expect, type Page } from "@playwright/test";

/** By id: bytes, or a value for JSON. */
export type Blocks = Record<string, object>;

export const packed = (value: object) =>
  gzipSync(value instanceof Buffer ? value : JSON.stringify(value)).toString("base64");

export function blockOf(html: string, id: string): unknown {
  const text = new RegExp(`id="${id}">([^<]*)<`).exec(html)?.[1];
  return text && JSON.parse(gunzipSync(Buffer.from(text, "base64")).toString());
}

interface Fixtures {
  /** Opens the built offline page with these blocks in it. */
  open: (blocks: Blocks, fragment?: string) => Promise<void>;
}

/** Every test also fails on a console error, a breach of the content security policy or any use of the network. */
export const test = base.extend<Fixtures>({
  page: async ({ page }, use) => {
    const problems: string[] = [];
    page.on("pageerror", (error) => problems.push(String(error)));
    page.on("console", (message) => message.type() === "error" && problems.push(message.text()));
    page.on("request", (request) => request.url().startsWith("file:") || problems.push(`request to ${request.url()}`));
    await use(page);
    expect(problems).toEqual([]);
  },

  open: async ({ page }, use, info) => {
    const template = await readFile(path.resolve(import.meta.dirname, "../../dist/offline.html"), "utf8");
    let pages = 0;
    await use(async (blocks, fragment = "") => {
      const file = info.outputPath(`report-${++pages}.html`);
      const data = Object.entries(blocks).map(
        ([id, value]) => `<script type="text/plain" id="${id}">${packed(value)}</script>`,
      );
      await writeFile(file, template.replace("<!--data-->", data.join("")));
      await page.goto(pathToFileURL(file).href + fragment);
    });
  },
});

/** Waits until the view has drawn the time that it is on. */
export async function drawn(page: Page) {
  await expect(page.locator(".screen")).toHaveAttribute("aria-busy", "false");
}

export async function goTo(page: Page, time: number) {
  const field = page.getByRole("textbox", { name: "Time" });
  await field.fill(String(time));
  await field.press("Enter");
  await drawn(page);
}

/** Colours as the 3D view paints them: an enemy's body at any shade, and two of the outlines. */
type Paint = "body" | "unknown" | "heard";

/** The pixels of one paint in the 3D view, measured from its middle in half-widths, to the right and downwards. */
export function painted(page: Page, paint: Paint, within = { left: -1, right: 1, radius: 9 }) {
  return page.getByRole("img", { name: "3D view" }).evaluate(
    (view: HTMLCanvasElement, { paint, within }) => {
      const { width, height } = view;
      const pen = new OffscreenCanvas(width, height).getContext("2d");
      pen?.drawImage(view, 0, 0);
      const pixels = pen?.getImageData(0, 0, width, height).data ?? [];
      const matches = {
        body: (r: number, g: number, b: number) => r > 15 && r > 1.6 * g && g > 1.5 * b,
        unknown: (r: number, g: number, b: number) => Math.hypot(r - 255, g - 92, b - 157) < 12,
        heard: (r: number, g: number, b: number) => Math.hypot(r - 253, g - 224, b - 71) < 12,
      }[paint];
      const found = { count: 0, x: 0, y: 0 };
      for (let i = 0; i < width * height; i++) {
        if (!matches(pixels[4 * i] ?? 0, pixels[4 * i + 1] ?? 0, pixels[4 * i + 2] ?? 0)) continue;
        const [x, y] = [(2 * (i % width) + 1 - width) / width, (2 * Math.floor(i / width) + 1 - height) / width];
        if (x < within.left || x > within.right || Math.hypot(x, y) > within.radius) continue;
        found.count++;
        found.x += (x - found.x) / found.count;
        found.y += (y - found.y) / found.count;
      }
      return found;
    },
    { paint, within },
  );
}
