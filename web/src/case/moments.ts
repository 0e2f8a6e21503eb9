// A match's evidence as one list of moments, and which of them the page is on.
import { useLocation } from "preact-iso/router";
import type { Evidence, Finding, MatchEvidence } from "../api/client";
import { address } from "../ui/address";

export interface Moment extends Evidence {
  /** Names the moment in the page's address. */
  id: string;
  /** Its place in the list, from 1. */
  number: number;
  finding: Finding;
}

/** Those that flagged the player come first, each group by falling score. */
export function strongestFirst(findings: Finding[]): Finding[] {
  return findings.toSorted(
    (a, b) => Number(b.flagged ?? false) - Number(a.flagged ?? false) || (b.score ?? 0) - (a.score ?? 0),
  );
}

function momentsOf(match: MatchEvidence): Moment[] {
  return strongestFirst(match.findings)
    .flatMap((finding) =>
      (finding.evidence ?? []).map((evidence, i) => ({ ...evidence, finding, id: `${finding.name}.${i + 1}` })),
    )
    .map((moment, i) => ({ ...moment, number: i + 1 }));
}

export interface Selection {
  match: MatchEvidence;
  moments: Moment[];
  /** Undefined when the match has no timed evidence. */
  moment?: Moment;
  showMatch: (match: MatchEvidence) => void;
  showMoment: (moment: Moment) => void;
}

/** The address holds the selection, so a link opens an exact moment. Without one, it is the strongest. */
export function useSelection(matches: MatchEvidence[]): Selection | undefined {
  const { path, query, route } = useLocation();
  const match = matches.find((m) => m.id === query.match) ?? matches[0];
  if (!match) return undefined;
  const moments = momentsOf(match);
  return {
    match,
    moments,
    moment: moments.find((m) => m.id === query.moment) ?? moments[0],
    showMatch: ({ id }) => route(address(path, { match: id }), true),
    showMoment: ({ id }) => route(address(path, { match: match.id, moment: id }), true),
  };
}
