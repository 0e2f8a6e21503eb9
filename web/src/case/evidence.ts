// The evidence on screen, and which of its matches the page is on.
import { useLocation } from "preact-iso/router";
import { useMemo, useState } from "preact/hooks";
import type { CaseDetail, MatchEvidence, Sum } from "../api/client";
import { awaitsRuling } from "../queue/order";
import { address } from "../ui/address";
import { byScore } from "../ui/findings";
import type { Weighed } from "../viewer/Viewer";

export interface Shown {
  /** The revision that a vote names. */
  revision: number;
  /** The case has newer evidence than this. */
  behind: boolean;
  showLatest: () => void;
  /** Empty for a blinded reviewer who does not hold the case. */
  matches: MatchEvidence[];
  /** Came after the conviction, and were never ruled on. */
  attached: MatchEvidence[];
  sum?: Sum;
  match?: MatchEvidence;
  /** The selected match's, those against the player first. */
  findings: Weighed[];
  /** `fragment` is a place in the viewer. */
  showMatch: (handle: string, fragment?: string) => void;
}

const matchesOf = (detail: CaseDetail) => detail.matches ?? detail.evidence ?? [];

/**
 * A vote vouches for the evidence on screen, so newer evidence waits until the moderator asks for it. The address names
 * the match; without one it is the strongest.
 */
export function useShown(latest: CaseDetail): Shown {
  const { path, query, route } = useLocation();
  const [kept, keep] = useState(latest);
  const visible = matchesOf(latest).length > 0;
  const changed = latest.evidence_revision !== kept.evidence_revision;
  const adopt = matchesOf(kept).length === 0 ? visible : changed && visible && !awaitsRuling(latest.state);
  if (adopt) keep(latest);
  const seen = adopt ? latest : kept;

  const matches = visible ? matchesOf(seen) : [];
  const attached = latest.attached ?? [];
  const match = [...matches, ...attached].find((m) => m.handle === query.match) ?? matches[0];
  // eslint-disable-next-line react-hooks/exhaustive-deps -- Each refresh brings equal attached matches as new objects.
  const findings = useMemo(() => (match ? weigh(match, seen.sum) : []), [match?.handle, seen]);

  const showMatch = (handle: string, fragment = "") => {
    // A pin's fragment is whatever its author sent, and must never be taken for an address.
    const place = fragment && `#${fragment.replace(/^#/, "")}`;
    if (handle !== match?.handle) route(address(path, { match: handle }) + place, true);
    else if (place) location.replace(place);
  };
  const showLatest = () => {
    const arrival = matchesOf(latest).find(({ handle }) => !matches.some((m) => m.handle === handle));
    keep(latest);
    if (arrival) showMatch(arrival.handle);
  };
  const behind = visible && seen.evidence_revision !== latest.evidence_revision;
  const sum = visible ? seen.sum : undefined;
  return { revision: seen.evidence_revision, behind, showLatest, matches, attached, sum, match, findings, showMatch };
}

/** A finding is against the player if it flagged them, or has moments that count in a sum which did. */
function weigh(match: MatchEvidence, sum?: Sum): Weighed[] {
  const summed = sum?.matches.includes(match.id ?? match.handle) ? (sum.findings ?? []).filter((f) => f.flagged) : [];
  return match.findings
    .map((f) => ({
      ...f,
      against: (f.flagged ?? false) || (f.evidence !== undefined && summed.some((s) => s.name === f.name)),
    }))
    .sort((a, b) => Number(b.against) - Number(a.against) || byScore(a, b));
}

/** A blinded reviewer is given no id, and knows a match by its place in the case. */
export function matchName(match: MatchEvidence, { matches }: Pick<Shown, "matches">): string {
  return match.id ?? `Match ${matches.indexOf(match) + 1}`;
}
