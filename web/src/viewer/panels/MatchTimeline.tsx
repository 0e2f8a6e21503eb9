import "./timeline.css";
import { useMemo } from "preact/hooks";
import { clock } from "../../ui/format";
import { detectorName } from "../../ui/labels";
import { placeOf } from "../model/link";
import type { Moment } from "../model/moments";
import type { Span } from "../model/playback";
import type { Session } from "../session";
import type { Overview } from "../source";

export interface Note {
  /** Seconds on the match's clock. */
  time: number;
  text: string;
  /** The one that came with the pin, to bring back its camera too. */
  fragment?: string;
}

interface Props {
  overview: Overview;
  session: Session;
  moments: Moment[];
  suspect?: number;
  notes?: Note[];
  holds?: number[];
}

/** The whole match from left to right: evidence and notes above, rounds and kills below. */
export function MatchTimeline({ overview, session, moments, suspect, notes, holds }: Props) {
  const { state, moment: current, showMoment, seek } = session;
  const { start, end } = overview;
  const focus = suspect ?? state.seat;

  // The viewer renders on every frame, and only the playhead moves.
  const match = useMemo(() => <Course overview={overview} focus={focus} holds={holds} />, [overview, focus, holds]);
  const evidence = useMemo(
    () =>
      moments.toReversed().map((moment) => (
        <button
          key={moment.id}
          class={moment.against ? "reel-moment against" : "reel-moment"}
          style={stretch(overview, moment)}
          // The list beside the view is the keyboard's way to the same moments.
          tabIndex={-1}
          aria-current={moment === current}
          aria-label={`${detectorName(moment.finding.name)} at ${clock(moment.at, 1)}`}
          title={`${clock(moment.at, 1)} ${moment.summary}`}
          onClick={() => showMoment(moment)}
        />
      )),
    [overview, moments, current, showMoment],
  );

  const scrub = (event: PointerEvent & { currentTarget: HTMLElement }) => {
    if (event.type === "pointerdown") event.currentTarget.setPointerCapture(event.pointerId);
    if (!event.currentTarget.hasPointerCapture(event.pointerId)) return;
    const { left, width } = event.currentTarget.getBoundingClientRect();
    seek(start + ((event.clientX - left) / width) * (end - start));
  };

  return (
    <div class="reel" role="group" aria-label="Match timeline">
      <time class="muted small">{clock(start)}</time>
      <div class="reel-lanes">
        <div class="reel-evidence">
          {evidence}
          {notes?.map(({ time, text, fragment }, i) => (
            <button
              key={i}
              class="reel-note"
              style={{ left: place(overview, time) }}
              aria-label={`Note at ${clock(time, 1)}: ${text}`}
              title={`${clock(time, 1)} ${text}`}
              onClick={() => (fragment ? session.open({ ...placeOf(fragment), time }) : seek(time))}
            />
          ))}
        </div>
        <div
          class="reel-course"
          role="slider"
          tabIndex={0}
          aria-label="Time in the match"
          aria-valuemin={start}
          aria-valuemax={end}
          aria-valuenow={state.time}
          aria-valuetext={clock(state.time, 1)}
          onPointerDown={scrub}
          onPointerMove={scrub}
        >
          {match}
        </div>
        <span class="reel-playhead" style={{ left: place(overview, state.time) }} />
      </div>
      <time class="muted small">{clock(end)}</time>
    </div>
  );
}

function Course({ overview, focus, holds }: { overview: Overview; focus: number; holds?: number[] }) {
  const { rounds, kills, players, start, end, window_seconds: length } = overview;
  const name = (seat = -1) => players[seat]?.name ?? "The world";
  return (
    <>
      {rounds.map((round, i) => (
        <span key={i} class="reel-round" style={stretch(overview, round)} title={`Round ${i + 1}`}>
          {i + 1}
        </span>
      ))}
      {kills.map(({ time, player, target }, i) => (
        <span
          key={i}
          class={`reel-kill ${target === focus ? "death" : player === focus ? "own" : ""}`}
          style={{ left: place(overview, time) }}
          title={`${clock(time, 1)} ${name(player)} killed ${name(target)}`}
        />
      ))}
      {holds?.map((i) => (
        <span
          key={i}
          class="reel-held"
          style={stretch(overview, { start: start + i * length, end: Math.min(start + (i + 1) * length, end) })}
        />
      ))}
    </>
  );
}

const place = (match: Span, time: number) => `${(100 * (time - match.start)) / (match.end - match.start || 1)}%`;

function stretch(match: Span, { start, end }: Span) {
  return { left: place(match, start), width: place(match, match.start + end - start) };
}
