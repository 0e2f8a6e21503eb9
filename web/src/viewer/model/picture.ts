// Everything that there is to draw at one time, for whichever view draws it.
import type { FrameWindow, Knowledge, MatchEvent, Overview } from "../source";
import { type Mesh, reach } from "./mesh";
import { lastPose, type Pose, poseAt, sampleAt, slack } from "./sampling";
import { above, along, axes, distance, vec, type Vec } from "./space";

export interface Figure extends Pose {
  seat: number;
  name: string;
  height: number;
  /** To the player followed. */
  side: "self" | "friend" | "enemy";
  /** What the player followed could know of an enemy. */
  knowledge?: Knowledge;
  /** From 1 as a flash goes off to 0 when it has worn off. */
  blindness: number;
}

export interface Mark {
  kind: "hit" | "kill" | "sound";
  at: Vec;
  /** The player followed did it. */
  own: boolean;
  /** From 1 when it happens to 0 when it is gone. */
  fresh: number;
  event: MatchEvent;
}

/** Whether a mark stays with x-ray off. The replay is silent, and a turn towards a noise would look like a wallhack. */
export function noticed({ own, kind }: Mark): boolean {
  return own || kind === "sound";
}

interface Tracer {
  from: Vec;
  to: Vec;
  own: boolean;
  fresh: number;
}

export interface Picture {
  self?: Figure;
  /** Seconds by which everyone else is drawn late. */
  delay: number;
  figures: Figure[];
  tracers: Tracer[];
  marks: Mark[];
  smokes: { at: Vec; radius: number }[];
}

export interface Watching {
  time: number;
  seat: number;
  /** Whether to draw the others where this player's screen had them, rather than where the server did. */
  asSeen: boolean;
}

/** Seconds for which each is drawn. A window holds the events of one second before it. */
const lives = { shot: 0.3, hit: 0.4, kill: 1, sound: 0.7 };

/** The length of a shot that meets nothing, in bodies. */
const longestShot = 60;

export function pictureOf(
  overview: Overview,
  window: FrameWindow,
  mesh: Mesh | undefined,
  watching: Watching,
): Picture {
  const { time, seat: followed } = watching;
  const { body } = overview;
  const own = window.tracks[followed];
  const ownSample = own ? sampleAt(own, time) : -1;
  const [team, delay] = [own?.team[ownSample] ?? -1, watching.asSeen ? (own?.delay[ownSample] ?? 0) : 0];
  const effects = window.effects.filter((e) => e.start <= time + slack && time < e.end);
  const spells = window.knowledge.filter(
    (s) => s.viewer === followed && s.start <= time + slack && time < s.end + delay,
  );

  const figures = window.tracks.flatMap((track, seat): Figure[] => {
    const pose = poseAt(track, seat === followed ? time : time - delay);
    if (!pose) return [];
    return [
      {
        ...pose,
        seat,
        name: overview.players[seat]?.name ?? "",
        height: pose.eye + body.height - body.eye,
        side: seat === followed ? "self" : team >= 0 && pose.team === team ? "friend" : "enemy",
        knowledge: spells.findLast((s) => s.target === seat)?.level,
        blindness: Math.max(
          0,
          ...effects.map((e) => (e.kind === "blind" && e.player === seat ? (e.end - time) / (e.end - e.start) : 0)),
        ),
      },
    ];
  });

  const self = figures.find((f) => f.side === "self");
  const tracers: Tracer[] = [];
  const marks: Mark[] = [];
  for (const event of window.events) {
    const { kind } = event;
    if (kind === "spawn" || kind === "teleport") continue;
    const fresh = 1 - (time + slack - event.time) / lives[kind];
    if (fresh <= 0 || fresh > 1) continue;
    const own = event.player === followed;
    if (kind === "shot") {
      const path = pathOf(event, window, mesh, longestShot * body.height);
      if (path) tracers.push({ ...path, own, fresh });
    } else {
      const seat = kind === "sound" ? event.player : event.target;
      const track = window.tracks[seat ?? -1];
      const pose = track && lastPose(track, event.time - (seat === followed ? 0 : delay));
      const share = kind === "sound" ? 0 : event.hitgroup === "head" ? 1 : 0.7;
      const at = pose ? above(pose.feet, share * pose.eye) : event.at && vec(event.at);
      // Only an enemy's noise within earshot tells the player anything.
      const friendly = own || (team >= 0 && pose?.team === team);
      const audible =
        kind !== "sound" || (!friendly && self && at && distance(at, self.feet) <= (event.radius ?? Infinity));
      if (at && audible) marks.push({ kind, at, own, fresh, event });
    }
  }

  const smokes = effects.flatMap(({ kind, at, radius }) =>
    kind === "smoke" && at && radius ? [{ at: vec(at), radius }] : [],
  );
  return { self, delay, figures, tracers, marks, smokes };
}

const paths = new WeakMap<MatchEvent, { mesh?: Mesh; from: Vec; to: Vec }>();

/** A shot goes where the view pointed, even if it hit someone elsewhere: that difference is evidence. */
function pathOf(shot: MatchEvent, window: FrameWindow, mesh: Mesh | undefined, longest: number) {
  const known = paths.get(shot);
  if (known && known.mesh === mesh) return known;
  const poseOf = (seat = -1) => window.tracks[seat] && lastPose(window.tracks[seat], shot.time);
  const shooter = poseOf(shot.player);
  if (!shooter || shot.class === "melee" || shot.class === "thrown") return undefined;
  const [from, { forward }] = [above(shooter.feet, shooter.eye), axes(shooter)];
  const hit = window.events.find((e) => e.kind === "hit" && e.player === shot.player && e.time === shot.time);
  const victim = poseOf(hit?.target);
  const unhindered = () => (mesh ? reach(mesh, from, forward, longest) : longest / 3);
  const path = { mesh, from, to: along(from, forward, victim ? distance(shooter.feet, victim.feet) : unhindered()) };
  paths.set(shot, path);
  return path;
}

/** The parts of the mesh that are gone at a time. */
export function openParts(window: FrameWindow, time: number): string[] {
  return window.effects.flatMap((e) => (e.kind === "open" && e.start <= time && time < e.end ? (e.part ?? []) : []));
}
