import { clock } from "../ui/format";
import { detectorName } from "../ui/labels";
import type { Selection } from "./moments";

const mostMarks = 7;
const roundSeconds = [1, 2, 5, 10, 15, 30, 60, 120, 300, 600, 900, 1800];

/** Round times at which to label a match of this many seconds. */
function marks(duration: number): number[] {
  const least = duration / mostMarks;
  const step = roundSeconds.find((s) => s >= least) ?? Math.ceil(least / 3600) * 3600;
  return Array.from({ length: Math.floor(duration / step) + 1 }, (_, i) => i * step);
}

/** The whole match from left to right, with a lane for each detector that has moments. */
export function Timeline({ selection: { match, moments, moment: current, showMoment } }: { selection: Selection }) {
  const duration = Math.max(match.duration, 1, ...moments.map((m) => m.end));
  const share = (seconds: number) => `${(100 * Math.max(seconds, 0)) / duration}%`;
  const lanes = [...new Set(moments.map((m) => m.finding))];

  return (
    <div class="timeline" role="group" aria-label="Match timeline">
      {lanes.map((finding) => (
        <div class="lane" key={finding.name}>
          <span class="clip muted small">{detectorName(finding.name)}</span>
          <div class="lane-track">
            {current && <span class="playhead" style={{ left: share(current.start) }} />}
            {moments
              .filter((m) => m.finding === finding)
              .map((moment) => (
                <button
                  key={moment.id}
                  class={finding.flagged ? "marker flagged" : "marker"}
                  style={{ left: share(moment.start), width: share(moment.end - moment.start) }}
                  // The list beside the timeline is the keyboard's way to the same moments.
                  tabIndex={-1}
                  aria-current={moment === current}
                  aria-label={`${detectorName(finding.name)} at ${clock(moment.start, 1)}`}
                  title={`${clock(moment.start, 1)} ${moment.summary}`}
                  onClick={() => showMoment(moment)}
                />
              ))}
          </div>
        </div>
      ))}
      <div class="lane" aria-hidden="true">
        <div class="axis muted">
          {marks(duration).map((second) => (
            <span key={second} style={{ left: share(second) }}>
              {clock(second)}
            </span>
          ))}
        </div>
      </div>
    </div>
  );
}
