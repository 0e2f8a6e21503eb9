import "./score.css";
import { scoreDigits } from "./format";

export const scoreCaption = "The score orders players by suspicion, from 0 to 1. It is not the chance of cheating.";

const bars = [0, 1, 2, 3, 4, 5, 6, 7, 8];

/**
 * A score is never shown as a percentage, which would be read as the chance that the player cheats, nor as
 * "1 in N", which would claim more than a baseline's sample can.
 */
export function Score({ value, quiet }: { value: number; quiet?: boolean }) {
  // Scores crowd near 1, so the bars spread them out: 0.5 fills one, 0.9 three and 0.99 all.
  const filled = Math.sqrt(value / (1 - value));
  return (
    <span class={quiet ? "score quiet" : "score"} title={scoreCaption}>
      <svg width={bars.length * 6 - 2} height="12" aria-hidden="true">
        {bars.map((bar) => (
          <g key={bar}>
            <rect class="track" x={bar * 6} width="4" height="12" rx="1" />
            <rect x={bar * 6} width={4 * Math.max(0, Math.min(1, filled - bar))} height="12" rx="1" />
          </g>
        ))}
      </svg>
      {scoreDigits(value)}
    </span>
  );
}
