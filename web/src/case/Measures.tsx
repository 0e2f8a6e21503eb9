import type { Measure } from "../api/client";
import { count, percent } from "../ui/format";

/** The counts behind a score: the player's, beside what they were compared with. */
export function Measures({ measures }: { measures: Measure[] }) {
  return (
    <table class="measures">
      <thead>
        <tr>
          <th>Counted</th>
          <th>This player</th>
          <th>Honest players</th>
        </tr>
      </thead>
      <tbody>
        {measures.map(({ signal, did, of, successes, chances, honest }) => (
          <tr key={signal} class={successes === 0 ? "muted" : undefined}>
            <th scope="row">{did.replace(/,$/, "")}</th>
            <td>
              <strong>{percent(successes / chances)}</strong>{" "}
              <span class="muted">
                {successes} of {count(chances, of, of)}
              </span>
            </td>
            <td>
              <strong>{percent(honest.rate)}</strong>{" "}
              <span class="muted">
                {honest.sample > 0 ? count(honest.sample, "player-match", "player-matches") : "assumed, not measured"}
              </span>
            </td>
          </tr>
        ))}
      </tbody>
    </table>
  );
}
