import "./stage.css";
import { clock } from "../ui/format";
import { detectorName } from "../ui/labels";
import { MomentPlot } from "../viewer/panels/MomentPlot";
import type { Moment, Selection } from "./moments";
import { Timeline } from "./Timeline";

/** The selected moment, its curves, and its place in the match. */
export function Stage({ selection }: { selection: Selection }) {
  const { match, moment, moments } = selection;
  if (!moment) {
    return <p class="panel stage-moment muted">No detector points to a single moment of this match.</p>;
  }
  return (
    <div class="panel">
      <div class="stage-moment" role="group" aria-label="Selected moment" aria-live="polite">
        <p class="muted small">
          Moment {moment.number} of {moments.length} · {detectorName(moment.finding.name)} · {span(moment)}
          {match.tick_rate ? ` (tick ${Math.round(moment.start * match.tick_rate)})` : ""}
          {moment.round ? ` · round ${moment.round}` : ""}
          {moment.target && (
            <>
              {" "}
              · enemy: <bdi>{moment.target}</bdi>
            </>
          )}
        </p>
        <p class="stage-summary">{moment.summary}</p>
      </div>
      {moment.plot && (
        <MomentPlot key={[match.replay_sha256, moment.id, moment.at].join()} plot={moment.plot} at={moment.at} />
      )}
      <Timeline selection={selection} />
    </div>
  );
}

function span({ start, end }: Moment): string {
  const [from, to] = [clock(start, 1), clock(end, 1)];
  return from === to ? from : `${from} to ${to}`;
}
