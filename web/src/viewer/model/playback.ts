// The viewer's clock. Times are seconds on the match's own.
import { clamp } from "./space";

export interface Span {
  start: number;
  end: number;
}

export interface Playback {
  time: number;
  playing: boolean;
  speed: number;
  looping: boolean;
  /** It keeps up with the end of a match that grows. */
  live?: boolean;
}

export const speeds = [0.1, 0.25, 0.5, 1, 2, 4];

export const within = (time: number, { start, end }: Span) => start <= time && time <= end;

/** A loop only catches a clock that is inside it, so the rest of the match plays straight on. */
export function advance(now: Playback, elapsed: number, match: Span, moment?: Span): Playback {
  const time = now.time + elapsed * now.speed;
  if (now.looping && moment && within(now.time, moment) && time > moment.end) return { ...now, time: moment.start };
  return time < match.end ? { ...now, time } : { ...now, time: match.end, playing: false };
}

/** Seconds that are kept in hand for a step that comes late. */
const spare = 1;
/** Seconds of lag that are made up by hurrying. More, as after a spell in the background, are skipped. */
const mostLag = 4;
/** A pace that no one notices. */
const hurry = 1.05;

/** The latest time from which a match that grows in steps of so many seconds plays on without a halt. */
export function edgeOf({ start, end }: Span, step: number): number {
  return Math.max(start, end - step - spare);
}

/** As advance, in a match that grows. A clock that reaches the edge is live from then on, and at the end it waits. */
export function keepUp(now: Playback, elapsed: number, match: Span, step: number): Playback {
  const lag = edgeOf(match, step) - now.time;
  const live = now.speed >= 1 && (now.live === true || lag <= 0);
  const speed = live ? 1 : now.speed;
  const moved = live && lag > mostLag ? lag : elapsed * (live && lag > 0 ? hurry : speed);
  return { ...now, time: Math.min(now.time + moved, match.end), speed, live };
}

export function nextSpeed(speed: number, by: 1 | -1): number {
  return speeds[clamp(speeds.indexOf(speed) + by, 0, speeds.length - 1)] ?? 1;
}

/** Reads 83.5, 1:23.5 or 1:01:23 as seconds, with a decimal comma too. */
export function parseTime(text: string): number | undefined {
  const written = text.trim().replace(",", ".");
  if (!/^-?(\d+:){0,2}\d+(\.\d*)?$/.test(written)) return undefined;
  const seconds = written.split(":").reduce((sum, part) => sum * 60 + Math.abs(Number(part)), 0);
  return written.startsWith("-") ? -seconds : seconds;
}

/** A time to the millisecond, which tells one tick from the next. */
export function exactTime(seconds: number): string {
  const ms = Math.round(Math.abs(seconds) * 1000);
  return `${seconds < 0 ? "-" : ""}${Math.floor(ms / 60_000)}:${((ms % 60_000) / 1000).toFixed(3).padStart(6, "0")}`;
}
