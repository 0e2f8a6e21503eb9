// A match as the review API serves it. Memoise a source: a new one starts the viewer afresh.
import { read } from "../api/client";
import { matchPath } from "../ui/links";
import type { FrameWindow, Overview, Source } from "./source";

/** One of a case's matches, with names hidden from a blinded reviewer. */
export function caseSource(id: string, handle: string): Source {
  return sourceAt(`/cases/${encodeURIComponent(id)}/matches/${encodeURIComponent(handle)}`);
}

export function matchSource(game: string, id: string): Source {
  return sourceAt(matchPath("/matches", game, id));
}

/** `pass` holds the credentials of someone who has no session. */
export function sourceAt(path: string, pass?: RequestInit): Source {
  return {
    overview: async () => (await (await read(`${path}/overview`, pass)).json()) as Overview,
    window: async (index) => (await (await read(`${path}/windows/${index}`, pass)).json()) as FrameWindow,
    mesh: async (sha256) => (await read(`/meshes/${sha256}`, pass)).arrayBuffer(),
  };
}
