// A player's track, read at any time.
import type { Track } from "../source";
import type { Span } from "./playback";
import { along, type Angles, minus, type Vec } from "./space";

export interface Pose extends Angles {
  feet: Vec;
  /** Above the feet. */
  eye: number;
  team: number;
  /** The last sample at or before the time, for the track's other columns. */
  sample: number;
}

/** Seconds within which two times are one: evidence and links round theirs. */
export const slack = 0.0006;

/** Seconds for which the last sample before a break still tells where a player is, as for the detectors. */
const hold = 0.13;

const [dead, joined] = [0, 2];

/** The last sample at or before a time, or -1. */
export function sampleAt(track: Track, time: number): number {
  return track.time.findLastIndex((t) => t <= time + slack);
}

/**
 * Gives nothing while the player is dead or unrecorded. The body glides between joined samples, but the view never
 * does: a snap that took one tick must look like one at any speed.
 */
export function poseAt(track: Track, time: number): Pose | undefined {
  const sample = sampleAt(track, time);
  if ((track.state[sample] ?? dead) === dead) return undefined;
  const feet = (i: number): Vec => [track.x[i] ?? 0, track.y[i] ?? 0, track.z[i] ?? 0];
  const [from = 0, to = 0] = track.time.slice(sample, sample + 2);
  const glides = (track.state[sample + 1] ?? dead) >= joined;
  if (!glides && time - from > hold) return undefined;
  return {
    feet: glides
      ? along(feet(sample), minus(feet(sample + 1), feet(sample)), (time - from) / (to - from))
      : feet(sample),
    yaw: track.yaw[sample] ?? 0,
    pitch: track.pitch[sample] ?? 0,
    eye: track.eye[sample] ?? 0,
    team: track.team[sample] ?? -1,
    sample,
  };
}

/** The pose of a player who may just have died, as one who is hit or killed has. */
export function lastPose(track: Track, time: number): Pose | undefined {
  return poseAt(track, time) ?? poseAt(track, track.time[sampleAt(track, time) - 1] ?? -Infinity);
}

/** The time of the next sample or of the one before, or a tick away where the track has none near. */
export function stepped(track: Track | undefined, time: number, by: 1 | -1, tick: number): number {
  const next = by > 0 ? track?.time.find((t) => t > time + slack) : track?.time.findLast((t) => t < time - slack);
  return next !== undefined && Math.abs(next - time) < 0.25 ? next : time + by * tick;
}

interface Quality {
  /** The lowest and highest ping in milliseconds, if recorded. */
  ping?: [number, number];
  /** Samples a second: one figure, or the lowest and the highest where the recording changes pace. */
  rates: number[];
  gaps: Span[];
}

/** Steps that differ by this factor are not jitter. */
const uneven = 2.5;
/** Seconds past which a step is a gap at any pace, as for the detectors. */
const longestStep = 0.26;

/** How well a player was recorded over a span, from their track in each window that touches it. */
export function qualityOf(tracks: Track[], { start, end }: Span): Quality | undefined {
  const times = [...new Set(tracks.flatMap((track) => track.time))].sort((a, b) => a - b);
  const steps = times.slice(1).map((to, i) => ({ start: times[i] ?? to, end: to }));
  const length = (step?: Span) => (step ? step.end - step.start : 0);
  const isInside = (step: Span) => step.end > start && step.start < end;
  // Some matches are sampled sparsely away from fights. A run of long steps is that, and has lost nothing.
  const isGap = (step: Span, i: number) =>
    length(step) > Math.min(longestStep, uneven * (Math.max(length(steps[i - 1]), length(steps[i + 1])) || Infinity));
  if (!steps.some(isInside)) return undefined;
  const paces = steps
    .filter((step, i) => isInside(step) && !isGap(step, i))
    .map(length)
    .sort((a, b) => a - b);
  const [quick = 0, slow = 0] = [paces[paces.length >> 2], paces.at(-1)];
  const intervals = slow > uneven * quick ? [slow, quick] : paces.slice(paces.length >> 1).slice(0, 1);
  const pings = tracks.flatMap(({ time, ping }) =>
    time.flatMap((t, i) => (t >= start && t <= end ? (ping?.[i] ?? []) : [])),
  );
  return {
    ping: pings.length > 0 ? [Math.min(...pings), Math.max(...pings)] : undefined,
    rates: intervals.map((interval) => Math.round(1 / interval)),
    gaps: steps.filter((step, i) => isInside(step) && isGap(step, i)),
  };
}
