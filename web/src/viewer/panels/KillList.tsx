import "./lists.css";
import { clock, count } from "../../ui/format";
import type { MatchEvent, Overview } from "../source";

interface Props {
  overview: Overview;
  /** Keeps the list to this player's kills and deaths. */
  suspect?: number;
  onPick?: (kill: MatchEvent) => void;
}

export function KillList({ overview, suspect, onPick }: Props) {
  const kills = overview.kills.filter(
    ({ player, target }) => suspect === undefined || player === suspect || target === suspect,
  );
  if (kills.length === 0) return <p class="list-note muted small">No kill is on record.</p>;
  return (
    <ol>
      {kills.map((kill, i) => {
        const round = overview.rounds.findLastIndex(({ start }) => start <= kill.time) + 1;
        const facts = [
          clock(kill.time, 1),
          round > 0 && `round ${round}`,
          kill.weapon,
          kill.hitgroup === "head" && "headshot",
          kill.walls && `through ${count(kill.walls, "wall")}`,
        ];
        const row = (
          <>
            <span class="clip">
              <Killing kill={kill} overview={overview} stress={suspect} />
            </span>
            <span class="muted small">{facts.filter(Boolean).join(" · ")}</span>
          </>
        );
        return (
          <li key={i}>
            {onPick ? (
              <button class="list-row" onClick={() => onPick(kill)}>
                {row}
              </button>
            ) : (
              <div class="list-row">{row}</div>
            )}
          </li>
        );
      })}
    </ol>
  );
}

/** Who killed whom, with one seat's name in bold. */
export function Killing({ kill, overview, stress }: { kill: MatchEvent; overview: Overview; stress?: number }) {
  const name = (seat = -1) => (
    <bdi class={seat === stress ? "stressed" : undefined}>{overview.players[seat]?.name ?? "someone"}</bdi>
  );
  return kill.player === undefined || kill.player === kill.target ? (
    <>{name(kill.target)} died</>
  ) : (
    <>
      {name(kill.player)} killed {name(kill.target)}
    </>
  );
}
