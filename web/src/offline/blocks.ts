// The data that "hindsight scan --html" puts into the page: blocks of gzip in base64, each under an id.
import type { components } from "../api/schema";
import type { FrameWindow, Source } from "../viewer/source";

export type Report = components["schemas"]["OfflineReport"];
export type OfflineMatch = components["schemas"]["OfflineMatch"];

async function block(id: string): Promise<ArrayBuffer> {
  try {
    const text = atob(document.getElementById(id)?.textContent ?? "");
    const packed = new Uint8Array(text.length).map((_, i) => text.charCodeAt(i));
    return await new Response(new Blob([packed]).stream().pipeThrough(new DecompressionStream("gzip"))).arrayBuffer();
  } catch (cause) {
    throw new Error("This file is damaged or cut short. Write it again with hindsight scan --html.", { cause });
  }
}

async function json<T>(id: string): Promise<T> {
  return JSON.parse(new TextDecoder().decode(await block(id))) as T;
}

export const readReport = () => json<Report>("report");

/** The match at an index of the report. */
export function embeddedSource({ overview, windows }: OfflineMatch, match: number): Source {
  return {
    overview: () => Promise.resolve(overview),
    window: (index) => json<FrameWindow>(`window-${match}-${index}`),
    mesh: (sha256) => block(`mesh-${sha256}`),
    holds: windows,
  };
}
