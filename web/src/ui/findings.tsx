// A detector's finding, as every list of them puts it.
import type { Finding } from "../api/client";
import { Score } from "./Score";

/** Orders findings by falling score, with those that abstained last. */
export function byScore(a: Finding, b: Finding): number {
  const rank = ({ abstained, score = 0 }: Finding) => (abstained ? -1 : score);
  return rank(b) - rank(a);
}

export function FindingScore({ finding: { abstained, score = 0, flagged } }: { finding: Finding }) {
  return abstained ? <span class="badge neutral">Could not judge</span> : <Score value={score} quiet={!flagged} />;
}

export function findingText({ abstained, summary, flagged }: Finding, against = flagged): string {
  return abstained ?? summary ?? (against ? "" : "Found nothing to flag.");
}
