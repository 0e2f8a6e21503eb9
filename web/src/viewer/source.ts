import type { components } from "../api/schema";

type Schemas = components["schemas"];
export type Body = Schemas["Body"];
export type FrameWindow = Schemas["FrameWindow"];
export type Knowledge = Schemas["Spell"]["level"];
export type MatchEvent = Schemas["MatchEvent"];
export type Overview = Schemas["Overview"];
export type Track = Schemas["Track"];

/** Where the viewer reads one match from. A failure's message is shown, so it is a sentence. */
export interface Source {
  overview: () => Promise<Overview>;
  window: (index: number) => Promise<FrameWindow>;
  mesh: (sha256: string) => Promise<ArrayBuffer>;
  /** The only windows that there are, for a source that holds part of a match. */
  holds?: number[];
}
