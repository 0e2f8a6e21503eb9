// A match small enough to reason about. The suspect stands at the origin and looks along +X, with a view of 90°.
// "Lefty" stands in the open towards +Y. "Righty" stands towards -Y, behind the only wall.
import type { Finding } from "../../src/api/client";
import type { OfflineMatch } from "../../src/offline/blocks";
import type { FrameWindow, Knowledge, MatchEvent, Track } from "../../src/viewer/source";
import type { Blocks } from "./offline";

export const tick = 1 / 32;
/** The suspect snaps onto Lefty here, and kills him half a second later. */
export const snapAt = 6;
const killAt = 6.5;
const kill: MatchEvent = { time: killAt, kind: "kill", player: 0, target: 1, weapon: "rifle", hitgroup: "head" };

/** Every length is multiplied by the scale. */
export function yard(scale = 1) {
  const track = (start: number, x: number, y: number, team: number, diesAt = Infinity): Track => {
    const time = Array.from({ length: 5 / tick }, (_, i) => start - 0.5 + i * tick);
    const all = (value: number) => time.map(() => value);
    return {
      time,
      state: time.map((t) => (t < diesAt ? 3 : 0)),
      ...{ x: all(x * scale), y: all(y * scale), z: all(0), eye: all(64 * scale) },
      ...{ yaw: all(180 * team), pitch: all(0), delay: all(0), team: all(team) },
    };
  };
  const windows = [0, 4, 8, 12].map((start, index): FrameWindow => {
    const suspect = track(start, 0, 0, 0);
    const { time } = suspect;
    const spell = (target: number, level: Knowledge) => ({ viewer: 0, target, start, end: start + 4, level });
    Object.assign(suspect, {
      yaw: time.map((t) => (t >= snapAt && t < 8 ? 26.565 : 0)),
      health: time.map(() => 87),
      weapon: time.map(() => "rifle"),
      ping: time.map(() => 140),
      buttons: time.map((t) => (t === killAt ? 129 : 0)),
      mouse_x: time.map((t) => (t === snapAt ? -400 : 0)),
      mouse_y: time.map(() => 0),
    });
    const shot: MatchEvent[] = [{ time: killAt, kind: "shot", player: 0 }, { ...kill, kind: "hit", amount: 100 }, kill];
    return {
      ...{ index, start, end: start + 4 },
      tracks: [suspect, track(start, 400, 200, 1, killAt + tick), track(start, 400, -200, 1)],
      events: index === 1 ? shot : index === 2 ? [{ time: 9, kind: "sound", player: 2, radius: 1000 * scale }] : [],
      effects: [],
      knowledge: [spell(1, "seen"), spell(2, index < 2 ? "unknown" : "heard")],
    };
  });

  const time = Array.from({ length: 49 }, (_, i) => 5 + i * tick);
  const findings: Finding[] = [
    { name: "mouse-grid", version: 1, abstained: "view angles are rounded" },
    {
      ...{ name: "wall-tracking", version: 1, score: 0.4 },
      evidence: [{ start: 2, at: 2, end: 3, signal: "track", summary: "Followed a hidden enemy.", target: "p2" }],
    },
    {
      ...{ name: "aim-snap", version: 1, score: 0.99, flagged: true, summary: "Snapped in 9 of 20 fights." },
      measures: [
        {
          signal: "snap",
          did: "snapped",
          of: "fights",
          chances: 20,
          successes: 9,
          honest: { rate: 0.01, spread: 0.5, sample: 60 },
        },
      ],
      evidence: [
        {
          ...{ start: 5, at: snapAt, end: 6.5, signal: "snap", summary: "The view jumped 26.6°.", target: "p1" },
          plot: { time, series: [{ name: "aim error", unit: "°", values: time.map((t) => (t < snapAt ? 26.6 : 0)) }] },
        },
      ],
    },
  ];

  const match: OfflineMatch = {
    ...{ match: "m-1", warnings: [], windows: [0, 1, 2] },
    suspects: [{ seat: 0, score: 0.99, flagged: true, findings }],
    overview: {
      ...{ game: "yard", map: "yard", start: 0, end: 16, tick_rate: 1 / tick, window_seconds: 4, windows: 4, fov: 90 },
      body: {
        ...{ width: 32 * scale, height: 72 * scale, eye: 64 * scale, head_width: 12 * scale, trunk_width: 24 * scale },
        ...{ crouched_height: 54 * scale, crouched_eye: 46 * scale },
      },
      columns: ["health", "weapon", "ping", "buttons", "mouse_x", "mouse_y"],
      knowledge: "walls",
      bounds: { min: [0, -200 * scale, 0], max: [400 * scale, 200 * scale, 0] },
      mesh: { sha256: "yard", triangles: 4, source_triangles: 4, fits: true },
      teams: ["a", "b"],
      players: ["Sam", "Lefty", "Righty"].map((name, i) => ({ id: `p${i}`, name, bot: false, team: Math.min(i, 1) })),
      rounds: [{ start: 0, end: 16 }],
      kills: [kill],
    },
  };

  const floor = [-900, -900, 0, 900, -900, 0, 900, 900, 0, -900, 900, 0];
  const wall = [300, -50, 0, 300, -300, 0, 300, -300, 150, 300, -50, 150];
  const parts = JSON.stringify([{ name: "door", start: 2, end: 4 }]);
  const mesh = Buffer.concat([
    Buffer.from("HSMS"),
    Buffer.from(new Uint32Array([1, 8, 4, parts.length]).buffer),
    Buffer.from(new Float32Array([...floor, ...wall].map((n) => n * scale)).buffer),
    Buffer.from(new Uint32Array([0, 1, 2, 0, 3, 2, 4, 5, 6, 4, 7, 6]).buffer),
    Buffer.from(parts),
  ]);

  const blocks: Blocks = { report: { matches: [match], detectors: [], notices: [] }, "mesh-yard": mesh };
  for (const window of windows) blocks[`window-0-${window.index}`] = window;
  return { match, windows, findings, blocks };
}
