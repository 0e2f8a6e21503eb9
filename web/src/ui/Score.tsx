import "./score.css";
import { digits, nines, rarity } from "./rarity";

export const scoreCaption =
  "Rarity is an estimate of how seldom an honest player plays like this. It is not the chance of cheating.";

/** Each bar is a factor of ten. */
const bars = [0, 1, 2, 3, 4, 5, 6, 7, 8];

export function Score({ value, quiet }: { value: number; quiet?: boolean }) {
  const filled = nines(value);
  return (
    <span class={quiet ? "score quiet" : "score"} title={`Score ${digits(value)}. ${scoreCaption}`}>
      <svg width={bars.length * 6 - 2} height="12" aria-hidden="true">
        {bars.map((bar) => (
          <g key={bar}>
            <rect class="track" x={bar * 6} width="4" height="12" rx="1" />
            <rect x={bar * 6} width={4 * Math.max(0, Math.min(1, filled - bar))} height="12" rx="1" />
          </g>
        ))}
      </svg>
      {rarity(value)}
    </span>
  );
}
