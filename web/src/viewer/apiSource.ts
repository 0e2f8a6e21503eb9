// A match as the review API serves it. Memoise a source: a new one starts the viewer afresh.
import { read } from "../api/client";
import type { FrameWindow, Overview, Source } from "./source";

/** One of a case's matches, with names hidden from a blinded reviewer. */
export function caseSource(id: string, handle: string): Source {
  return sourceAt(`/cases/${encodeURIComponent(id)}/matches/${encodeURIComponent(handle)}`);
}

export function matchSource(game: string, id: string): Source {
  return sourceAt(`/matches/${encodeURIComponent(game)}/${encodeURIComponent(id)}`);
}

function sourceAt(path: string): Source {
  return {
    overview: async () => (await (await read(`${path}/overview`)).json()) as Overview,
    window: async (index) => (await (await read(`${path}/windows/${index}`)).json()) as FrameWindow,
    mesh: async (sha256) => (await read(`/meshes/${sha256}`)).arrayBuffer(),
  };
}
