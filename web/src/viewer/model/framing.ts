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
export function areaOf({ body, bounds }: Overview, anchor?: Pose, [east, north]: Vec = [0, 0, 0]): Area {
  const least = leastSpan * body.height;
  if (anchor) {
    const span = Math.max(least, 1.5 * Math.abs(east), 1.5 * Math.abs(north));
    return { centre: along(anchor.feet, [east, north, 0], 0.5), span };
  }
  const [min, max] = [vec(bounds?.min ?? []), vec(bounds?.max ?? [])];
  const size = minus(max, min);
  return { centre: along(max, [size[0], size[1], 0], -0.5), span: Math.max(least, 1.1 * size[0], 1.1 * size[1]) };
}

/** Behind and above a player's shoulder, and short of any wall there. */
export function behind(pose: Pose, mesh: Mesh, body: number): Viewpoint {
  const eye = above(pose.feet, pose.eye);
  const way = axes({ yaw: pose.yaw + 20, pitch: 25 }).forward;
  const room = reach(mesh, eye, along([0, 0, 0], way, -1), 3 * body);
  return { at: along(eye, way, -0.85 * room), yaw: pose.yaw + 5, pitch: 14 };
}
