// What the cameras look at until a moderator moves them.
import type { FrameWindow, Overview } from "../source";
import type { Area, Viewpoint } from "./camera";
import { type Mesh, reach } from "./mesh";
import { lastPose, type Pose, poseAt } from "./sampling";
import { above, along, axes, minus, vec, type Vec } from "./space";

/** A player's pose, or for a second after their death the last that they had. */
export function anchorOf(window: FrameWindow, seat: number, time: number): Pose | undefined {
  const track = window.tracks[seat];
  const alive = track?.time.findLast((t, i) => t <= time && t > time - 1 && track.state[i]);
  return track && (poseAt(track, time) ?? poseAt(track, alive ?? -Infinity));
}

/** The way from a player to an enemy at a time. */
export function wayBetween(
  window: FrameWindow | undefined,
  seat: number,
  enemy: number,
  time: number,
): Vec | undefined {
  const [from, to] = [seat, enemy].map((s) => window?.tracks[s] && lastPose(window.tracks[s], time));
  return from && to && minus(to.feet, from.feet);
}

/** The least that a map shows around a player, in bodies. */
const leastSpan = 22;

/** The player and their enemy, or else the whole field. */
export function areaOf(overview: Overview, anchor?: Pose, [east, north]: Vec = [0, 0, 0]): Area {
  if (!anchor) return fieldOf(overview, overview.bounds?.max[2] ?? 0);
  const span = Math.max(leastSpan * overview.body.height, 1.5 * Math.abs(east), 1.5 * Math.abs(north));
  return { centre: along(anchor.feet, [east, north, 0], 0.5), span };
}

/** Everywhere that anyone went, on the floor at a height. */
export function fieldOf({ body, bounds }: Overview, floor: number): Area {
  const [[west, south], [east, north]] = [vec(bounds?.min ?? []), vec(bounds?.max ?? [])];
  return {
    centre: [(west + east) / 2, (south + north) / 2, floor],
    span: Math.max(leastSpan * body.height, 1.1 * (east - west), 1.1 * (north - south)),
  };
}

export function eyesOf({ feet, eye, yaw, pitch }: Pose): Viewpoint {
  return { at: above(feet, eye), yaw, pitch };
}

/** Behind and above a player's shoulder, and short of any wall there. */
export function behind(pose: Pose, mesh: Mesh, body: number): Viewpoint {
  const { at, yaw, pitch } = eyesOf(pose);
  const back = axes({ yaw: yaw + 195, pitch: -18 }).forward;
  return { at: along(at, back, 0.85 * reach(mesh, at, back, 3 * body)), yaw: yaw + 4, pitch: 5 + pitch / 2 };
}
