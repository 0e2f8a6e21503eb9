import { useEffect, useRef } from "preact/hooks";
import type { MatchEvidence } from "../api/client";
import { clock, count, scoreDigits } from "../ui/format";
import { Started } from "../ui/labels";
import { useShortcuts } from "../ui/shortcuts";
import { matchName, type Shown } from "./evidence";

interface Props {
  shown: Shown;
  match: MatchEvidence;
  onFindings?: () => void;
}

/** The case's matches, and the plain facts of the selected one. */
export function MatchPicker({ shown, match, onFindings }: Props) {
  const { matches, attached, sum, showMatch } = shown;
  const all = [...matches, ...attached];
  const at = all.findIndex(({ handle }) => handle === match.handle);
  const step = (by: number) => {
    const next = all[at + by];
    if (next) showMatch(next.handle);
  };
  const keys = [
    { key: "]", does: "Next match", run: () => step(1) },
    { key: "[", does: "Previous match", run: () => step(-1) },
  ];
  useShortcuts(all.length > 1 ? keys : []);

  const list = useRef<HTMLUListElement>(null);
  useEffect(() => {
    list.current?.querySelector("[aria-current=true]")?.scrollIntoView({ block: "nearest" });
  }, []);

  const row = (each: MatchEvidence, i: number) => (
    <li key={each.handle}>
      <button class="picker-row" aria-current={i === at} onClick={() => showMatch(each.handle)}>
        <bdi class="clip">{matchName(each, shown)}</bdi>
        <span class="muted">{i >= matches.length ? "attached" : part(each)}</span>
        <span class={each.flagged ? "picker-score flagged" : "picker-score"}>{scoreDigits(each.score)}</span>
      </button>
    </li>
  );

  return (
    <div class="match-picker small" role="group" aria-label="Matches">
      {sum && onFindings && (
        <button class="picker-row sum-row" onClick={onFindings}>
          <strong>Sum of {count(sum.added, "match", "matches")}</strong>
          <span class="picker-score flagged">{scoreDigits(sum.score)}</span>
        </button>
      )}
      {all.length > 1 && <ul ref={list}>{all.map(row)}</ul>}
      <div class="picked-match">
        <p class="clip">
          <strong>
            <bdi>{match.map || matchName(match, shown)}</bdi>
          </strong>
          <span class="muted">
            {` · ${clock(match.duration)}`}
            {match.started_at && [" · ", <Started key="played" match={match} />]}
          </span>
        </p>
        <p class="clip muted">
          {count(match.kills, "kill")}, {count(match.deaths, "death")}, {match.hits}/{match.shots} hits
        </p>
        {match.warnings.length > 0 && onFindings && (
          <button class="badge good" onClick={onFindings}>
            {count(match.warnings.length, "warning")} about the data
          </button>
        )}
        {!match.flagged && !shown.findings.some((f) => f.against) && (
          <p class="callout good">Nothing flagged the player here. Honest players have moments like these.</p>
        )}
        {at >= matches.length && (
          <p class="callout warn">This match came after the conviction. No one has ruled on it.</p>
        )}
      </div>
    </div>
  );
}

/** Why a match that would open no case by itself is here. */
function part({ flagged, cited }: MatchEvidence): string {
  if (flagged) return "";
  return cited ? "cited" : "in the sum";
}
