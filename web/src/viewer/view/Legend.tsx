import { knowledgeStyles } from "../palette";
import type { Overview } from "../source";

interface Props {
  overview: Overview;
  seat: number;
  xray: boolean;
  /** The view is from above. */
  map: boolean;
  /** Someone is being judged, and not only watched. */
  judging: boolean;
}

/** What the x-ray's colours and letters mean. */
export function Legend({ overview, seat, xray, map, judging }: Props) {
  const rule = map ? "▲▼ on another floor" : "Hollow is behind a wall";
  if (xray && overview.knowledge === "none" && !judging) return <p class="legend muted">{rule}</p>;
  if (!xray || overview.knowledge === "none") {
    return (
      <p class="legend muted">
        {xray
          ? "What each player could know was not kept for this match."
          : "X-ray is off. The replay is silent, and the player's game was not."}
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
            <b style={{ background: colour }}>{letter}</b> {name}
            {!walls && level === "glimpsed" && " (walls unknown)"}
          </li>
        ))}
      <li class="legend-rule muted">{rule}</li>
    </ul>
  );
}
