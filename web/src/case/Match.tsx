import type { MatchEvidence } from "../api/client";
import { clock, dateAndTime } from "../ui/format";
import { Score } from "../ui/Score";
import { useShortcuts } from "../ui/shortcuts";
import type { Selection } from "./moments";

export function MatchPicker({ matches, selection }: { matches: MatchEvidence[]; selection: Selection }) {
  const step = (by: number) => {
    const match = matches[matches.indexOf(selection.match) + by];
    if (match) selection.showMatch(match);
  };
  const several = matches.length > 1;
  useShortcuts(
    several
      ? [
          { key: "]", does: "Next match", run: () => step(1) },
          { key: "[", does: "Previous match", run: () => step(-1) },
        ]
      : [],
  );
  if (!several) return null;

  return (
    <div class="match-picker">
      <h2 class="eyebrow">{matches.length} matches</h2>
      <ul>
        {matches.map((match) => (
          <li key={match.id}>
            <button class="choice" aria-current={match === selection.match} onClick={() => selection.showMatch(match)}>
              <bdi class="clip" title={match.id}>
                {match.id}
              </bdi>
              <Score value={match.score} quiet={!match.flagged} />
            </button>
          </li>
        ))}
      </ul>
    </div>
  );
}

export function MatchFacts({ match }: { match: MatchEvidence }) {
  const counts = { Kills: match.kills, Deaths: match.deaths, Shots: match.shots, Hits: match.hits };
  return (
    <div class="match-facts">
      <div>
        <h2 title={`Replay ${match.replay_sha256}`}>
          Match <bdi>{match.id}</bdi>
        </h2>
        <p class="muted small">
          {match.map && (
            <>
              <bdi>{match.map}</bdi> ·{" "}
            </>
          )}
          {dateAndTime(new Date(match.started_at ?? ""))} · {clock(match.duration)} long
        </p>
      </div>
      <dl>
        {Object.entries(counts).map(([name, n]) => (
          <div key={name}>
            <dt class="muted small">{name}</dt>
            <dd>{n}</dd>
          </div>
        ))}
      </dl>
    </div>
  );
}
