// A match's evidence as one list of moments, and which of them the page is on.
import { useLocation } from "preact-iso/router";
import type { CaseDetail, Evidence, Finding, MatchEvidence, Sum } from "../api/client";
import { address } from "../ui/address";

export interface Weighed extends Finding {
  /** It flagged the player, or it has moments that count in a sum which did. */
  against: boolean;
}

export interface Moment extends Evidence {
  /** Names the moment in the page's address. */
  id: string;
  /** Its place in the list, from 1. */
  number: number;
  finding: Weighed;
}

/** Those against the player come first, each group by falling score. */
function weigh(match: MatchEvidence, sum?: Sum): Weighed[] {
  const summed = sum?.matches.includes(match.id ?? match.handle) ? (sum.findings ?? []).filter((f) => f.flagged) : [];
  const inSum = (f: Finding) => f.evidence !== undefined && summed.some((s) => s.name === f.name);
  return match.findings
    .map((f) => ({ ...f, against: (f.flagged ?? false) || inSum(f) }))
    .sort((a, b) => Number(b.against) - Number(a.against) || (b.score ?? 0) - (a.score ?? 0));
}

function momentsOf(findings: Weighed[]): Moment[] {
  return findings
    .flatMap((finding) =>
      (finding.evidence ?? []).map((evidence, i) => ({ ...evidence, finding, id: `${finding.name}.${i + 1}` })),
    )
    .map((moment, i) => ({ ...moment, number: i + 1 }));
}

export interface Selection {
  match: MatchEvidence;
  findings: Weighed[];
  moments: Moment[];
  /** Undefined when the match has no timed evidence. */
  moment?: Moment;
  showMatch: (match: MatchEvidence) => void;
  showMoment: (moment: Moment) => void;
}

/** The address holds the selection, so a link opens an exact moment. Without one, it is the strongest. */
export function useSelection({ matches = [], sum }: CaseDetail): Selection | undefined {
  const { path, query, route } = useLocation();
  const match = matches.find((m) => m.id === query.match) ?? matches[0];
  if (!match) return undefined;
  const findings = weigh(match, sum);
  const moments = momentsOf(findings);
  return {
    match,
    findings,
    moments,
    moment: moments.find((m) => m.id === query.moment) ?? moments[0],
    showMatch: ({ id }) => route(address(path, { match: id }), true),
    showMoment: ({ id }) => route(address(path, { match: match.id, moment: id }), true),
  };
}
