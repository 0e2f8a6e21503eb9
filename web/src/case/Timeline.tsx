import { clock } from "../ui/format";
import { detectorName } from "../ui/labels";
import type { Selection } from "./moments";

const mostMarks = 7;
const roundSeconds = [1, 2, 5, 10, 15, 30, 60, 120, 300, 600, 900, 1800];

/** Round times at which to label a match of this many seconds. */
function marks(start: number, duration: number): number[] {
  const least = duration / mostMarks;
  const step = roundSeconds.find((s) => s >= least) ?? Math.ceil(least / 3600) * 3600;
  const first = Math.ceil(start / step);
  return Array.from({ length: Math.floor((start + duration) / step) - first + 1 }, (_, i) => (first + i) * step);
}

/** The whole match from left to right, with a lane for each detector that has moments. */
export function Timeline({ selection: { match, moments, moment: current, showMoment } }: { selection: Selection }) {
  const duration = Math.max(match.duration, 1, ...moments.map((m) => m.end - match.start));
  const share = (seconds: number) => `${(100 * Math.max(seconds, 0)) / duration}%`;
  const place = (second: number) => share(second - match.start);
  const lanes = [...new Set(moments.map((m) => m.finding))];

  return (
    <div class="timeline" role="group" aria-label="Match timeline">
      {lanes.map((finding) => (
        <div class="lane" key={finding.name}>
          <span class="clip muted small">{detectorName(finding.name)}</span>
          <div class="lane-track">
            {current && <span class="playhead" style={{ left: place(current.start) }} />}
            {moments
              .filter((m) => m.finding === finding)
              .map((moment) => (
                <button
                  key={moment.id}
                  class={finding.against ? "marker flagged" : "marker"}
                  style={{ left: place(moment.start), width: share(moment.end - moment.start) }}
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
          {marks(match.start, duration).map((second) => (
            <span key={second} style={{ left: place(second) }}>
              {clock(second)}
            </span>
          ))}
        </div>
      </div>
    </div>
  );
}
