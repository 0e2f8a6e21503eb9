import type { Measure } from "../../api/client";
import { count, percent } from "../../ui/format";
import { honestCounts, standing } from "../model/honest";

const mostBars = 48;

/** How often honest players would show a signal in as many chances, and where this player stands. */
export function Distribution({ measure, against }: { measure: Measure; against: boolean }) {
  const { did, of, successes, chances, honest } = measure;
  const counts = honestCounts(measure);
  const likely = counts.findLastIndex((share) => share > 0.001);
  const top = Math.min(chances, Math.max(Math.ceil(1.15 * Math.max(successes, likely)), 4));
  const each = Math.ceil((top + 1) / mostBars);
  const bars = Array.from({ length: Math.ceil((top + 1) / each) }, (_, i) =>
    counts.slice(i * each, (i + 1) * each).reduce((a, b) => a + b, 0),
  );
  const tallest = Math.max(...bars);
  const place = (Math.floor(successes / each) + 0.5) / bars.length;

  return (
    <figure class={`analysis-part distribution small ${against ? "against" : ""}`}>
      <figcaption>
        <h3 class="eyebrow">Against honest players</h3>
        <p class="distribution-did">
          {did.replace(/,$/, "")}:{" "}
          <strong>
            {successes} of {count(chances, of, of)}
          </strong>
        </p>
      </figcaption>
      <div
        class="distribution-bars"
        role="img"
        aria-label={`This player: ${percent(successes / chances)}. The typical honest player: ${percent(honest.rate)}.`}
      >
        {bars.map((share, i) => (
          <span key={i} style={{ height: `${(100 * share) / tallest}%` }} />
        ))}
        <b class={place > 0.5 ? "late" : undefined} style={{ left: `${100 * place}%` }}>
          <span>this player, {percent(successes / chances)}</span>
        </b>
      </div>
      <p class="distribution-axis muted" aria-hidden="true">
        <span>0%</span>
        <span>bars: honest, median {percent(honest.rate)}</span>
        <span>{percent(top / chances)}</span>
      </p>
      <p class="muted">{standing(measure, counts)}</p>
    </figure>
  );
}
