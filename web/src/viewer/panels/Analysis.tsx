import "./analysis.css";
import type { ComponentChildren } from "preact";
import { useMemo } from "preact/hooks";
import { count } from "../../ui/format";
import type { Span } from "../model/playback";
import { qualityOf } from "../model/sampling";
import { type Windows, windowsOver } from "../model/windows";
import type { Session } from "../session";
import type { Overview } from "../source";
import { Distribution } from "./Distribution";
import { MomentPlot } from "./MomentPlot";

interface Props {
  overview: Overview;
  session: Session;
  windows?: Windows;
  suspect?: number;
  children: ComponentChildren;
}

/** The selected moment in figures, for the player and against. */
export function Analysis({ overview, session: { state, moment, span, change }, windows, suspect, children }: Props) {
  const measure = moment?.finding.measures?.find(({ signal }) => signal === moment.signal);
  const against = moment?.against ?? false;
  const distribution = useMemo(
    () => measure && measure.chances > 0 && <Distribution measure={measure} against={against} />,
    [measure, against],
  );
  if (!moment && !children) return null;
  return (
    <section class="viewer-analysis" aria-label="Charts" tabIndex={0}>
      {moment?.plot && (
        <MomentPlot
          key={[moment.id, moment.at].join()}
          plot={moment.plot}
          at={moment.at}
          time={state.time}
          onSeek={(time) => change({ time, playing: false })}
        />
      )}
      {distribution}
      {span && windows && suspect !== undefined && (
        <Doubts overview={overview} windows={windows} seat={suspect} span={span} />
      )}
      {children}
    </section>
  );
}

/** From this ping, in milliseconds, what a player saw is well apart from what the server recorded. */
const highPing = 100;
/** With fewer samples a second than this, a quick turn by hand looks like a snap. */
const coarse = 20;

function Doubts({ overview, windows, seat, span }: { overview: Overview; windows: Windows; seat: number; span: Span }) {
  const needed = windowsOver(overview, span).filter((index) => windows.exists(index));
  const tracks = needed.flatMap((index) => windows.get(index)?.tracks[seat] ?? []);
  const whole = tracks.length === needed.length;
  // eslint-disable-next-line react-hooks/exhaustive-deps -- A span's tracks never change once all have come.
  const quality = useMemo(() => (whole ? qualityOf(tracks, span) : undefined), [whole, span, seat]);
  if (!quality) return null;

  const { ping, gaps, rates } = quality;
  const [low, high] = (ping ?? [0, 0]).map(Math.round);
  const longest = Math.round(1000 * Math.max(0, ...gaps.map(({ start, end }) => end - start)));
  const rows: [name: string, value: string, doubt: string | false][] = [
    [
      "Ping",
      ping ? `${low === high ? low : `${low} to ${high}`} ms` : "not recorded",
      (high ?? 0) >= highPing && "At this ping, their screen may have differed from the replay.",
    ],
    [
      "Gaps in the data",
      gaps.length > 0 ? `${count(gaps.length, "gap")}, up to ${longest} ms` : "none",
      gaps.length > 0 && "A turn during a gap looks like a snap.",
    ],
    [
      "Samples a second",
      rates.join(" to ") || "too few",
      (rates[0] ?? 0) < coarse && "Where samples are this sparse, honest aim jumps too.",
    ],
  ];
  const doubts = rows.flatMap(([, , doubt]) => doubt || []);
  return (
    <div class="analysis-part" role="group" aria-label="For the player">
      <h3 class="eyebrow">For the player, in this moment</h3>
      <dl class="doubts small">
        {rows.map(([name, value, doubt]) => (
          <div key={name}>
            <dt class="muted">{name}</dt>
            <dd class={doubt ? "badge good" : undefined}>{value}</dd>
          </div>
        ))}
      </dl>
      {doubts.length > 0 && <p class="muted small">{doubts.join(" ")}</p>}
    </div>
  );
}
