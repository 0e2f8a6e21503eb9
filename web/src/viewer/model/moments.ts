// A player's evidence in one match, as one list of moments.
import type { Evidence, Finding } from "../../api/client";
import { type Span } from "./playback";

export interface Weighed extends Finding {
  /** It counts against the player. Unless given, that is whether it flagged them. */
  against?: boolean;
}

export interface Moment extends Evidence {
  /** Names the moment in a link. */
  id: string;
  finding: Finding;
  against: boolean;
}

/** Strongest first: findings against the player, then by falling score, each in its detector's own order. */
export function momentsOf(findings: Weighed[]): Moment[] {
  return findings
    .map((finding) => ({ finding, against: finding.against ?? finding.flagged ?? false }))
    .sort((a, b) => Number(b.against) - Number(a.against) || (b.finding.score ?? 0) - (a.finding.score ?? 0))
    .flatMap((weighed) =>
      (weighed.finding.evidence ?? []).map((e, i) => ({ ...e, ...weighed, id: `${weighed.finding.name}.${i + 1}` })),
    );
}

/** Seconds shown around a moment: before it to find one's bearings, and after it to see what came of it. */
const [leadIn, leadOut] = [1, 0.75];

export function playedSpan(moment: Moment, match: Span): Span {
  return { start: Math.max(moment.start - leadIn, match.start), end: Math.min(moment.end + leadOut, match.end) };
}
