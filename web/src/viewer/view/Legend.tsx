import { knowledgeStyles } from "../palette";
import type { Overview } from "../source";

/** What the x-ray's colours and letters mean. */
export function Legend({ overview, seat, xray }: { overview: Overview; seat: number; xray: boolean }) {
  if (!xray || overview.knowledge === "none") {
    return (
      <p class="legend muted">
        {xray
          ? "What each player could know was not kept for this match."
          : "X-ray is off: walls and smoke hide what is behind them."}
      </p>
    );
  }
  const walls = overview.knowledge === "walls";
  return (
    <ul class="legend" aria-label={`What ${overview.players[seat]?.name ?? "the player"} could know of each enemy`}>
      {Object.entries(knowledgeStyles)
        .filter(([level]) => walls || level !== "seen")
        .map(([level, { colour, letter, name, means }]) => (
          <li key={level} title={means}>
            <b style={{ background: colour }}>{letter}</b>{" "}
            {walls || level !== "glimpsed" ? name : "In view, walls unknown"}
          </li>
        ))}
      <li class="legend-rule muted">Hollow is behind a wall</li>
    </ul>
  );
}
