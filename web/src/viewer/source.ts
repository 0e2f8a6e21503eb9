import type { components } from "../api/schema";

type Schemas = components["schemas"];
export type Body = Schemas["Body"];
export type FrameWindow = Schemas["FrameWindow"];
export type Knowledge = Schemas["Spell"]["level"];
export type MatchEvent = Schemas["MatchEvent"];
export type Overview = Schemas["Overview"];
export type Track = Schemas["Track"];

/** A match that is being streamed, as far as it may be watched. */
export interface Live {
  /** It grows, and seats are only ever added. */
  overview: Overview;
  /** Seconds by which its end usually moves at once. Undefined once it will move no more. */
  step?: number;
  /** Seconds by which the server keeps its end behind the game. */
  delay: number;
}

/** Where the viewer reads one match from. A failure's message is shown, so it is a sentence. */
export interface Source {
  overview: () => Promise<Overview>;
  window: (index: number) => Promise<FrameWindow>;
  mesh: (sha256: string) => Promise<ArrayBuffer>;
  /** The only windows that there are, for a source that holds part of a match. */
  holds?: number[];
}
