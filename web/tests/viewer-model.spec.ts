// The viewer's parts that need no browser.
import { expect, test } from "@playwright/test";
import { honestCounts, standing } from "../src/viewer/model/honest";
import { fragmentOf, type Place, placeOf } from "../src/viewer/model/link";
import { advance, exactTime, parseTime } from "../src/viewer/model/playback";
import { poseAt, qualityOf, stepped } from "../src/viewer/model/sampling";
import { Windows } from "../src/viewer/model/windows";
import type { FrameWindow, Track } from "../src/viewer/source";

function track(time: number[], state: number[], x: number[]): Track {
  const zeros = time.map(() => 0);
  return { time, state, x, yaw: x, y: zeros, z: zeros, pitch: zeros, eye: zeros, delay: zeros, team: zeros };
}

test("a body glides between samples, but not the view, and not across a teleport or a death", () => {
  const walk = track([0, 0.1, 0.2, 0.3], [1, 3, 1, 0], [0, 10, 170, 0]);
  expect(poseAt(walk, 0.05)).toMatchObject({ feet: [5, 0, 0], yaw: 0 });
  expect(poseAt(walk, 0.19)).toMatchObject({ feet: [10, 0, 0], yaw: 10 });
  expect(poseAt(walk, 0.25)).toMatchObject({ feet: [170, 0, 0] });
  expect([poseAt(walk, -0.1), poseAt(walk, 0.3)]).toEqual([undefined, undefined]);
  expect(poseAt(track([0, 5], [1, 1], [0, 0]), 1), "in a gap").toBeUndefined();
});

test("steps follow uneven samples, and gaps are counted once across windows", () => {
  const times = [0, 0.02, 0.04, 0.06, 0.2, 0.22];
  const uneven = track(times, times, times);
  expect([stepped(uneven, 0.06, 1, 0.01), stepped(uneven, 0.1, -1, 0.01), stepped(uneven, 0, -1, 0.01)]).toEqual([
    0.2, 0.06, -0.01,
  ]);
  expect(qualityOf([uneven, uneven], { start: 0, end: 1 })?.gaps).toEqual([{ start: 0.06, end: 0.2 }]);
  expect(qualityOf([uneven], { start: 0, end: 0.05 })?.gaps).toEqual([]);
});

test("a recording that changes pace has no gaps, and its rates are those of the moment", () => {
  const times = [...Array(200).keys()].map((i) => (i < 16 ? i / 8 : 2 + (i - 16) / 64));
  const over = (start: number, end: number, time = times) => qualityOf([track(time, time, time)], { start, end });
  expect(over(0, 1.5)).toMatchObject({ rates: [8], gaps: [] });
  expect(over(1, 3)).toMatchObject({ rates: [8, 64], gaps: [] });
  expect(over(2, 3)).toMatchObject({ rates: [64], gaps: [] });
  expect(over(0, 2, [0, 1, 2])).toMatchObject({ rates: [], gaps: [{ end: 1 }, { end: 2 }] });
});

test("the clock keeps its speed, loops only from inside the moment, and stops at the end", () => {
  const [match, moment] = [
    { start: 0, end: 10 },
    { start: 2, end: 4 },
  ];
  const after = (time: number, looping = true) =>
    advance({ time, playing: true, speed: 0.25, looping }, 1, match, moment);
  expect([after(3), after(3.9), after(4, false), after(5)].map(({ time }) => time)).toEqual([3.25, 2, 4.25, 5.25]);
  expect(after(9.9)).toMatchObject({ time: 10, playing: false });
});

test("times read back as they are written", () => {
  for (const seconds of [0, 59.9996, 83.516, 3725.25, -1.5])
    expect(parseTime(exactTime(seconds))).toBeCloseTo(seconds, 2);
  expect([" 1:01:02 ", "83,5", "", "1::2", "soon"].map(parseTime)).toEqual([
    3662,
    83.5,
    undefined,
    undefined,
    undefined,
  ]);
});

test("a link keeps a place", () => {
  const place: Place = {
    ...{ moment: "a&b #.1", time: 812.40625, camera: "free", seat: 3, xray: false, magnified: true },
    free: { at: [-1.5, 2, 3], yaw: -90, pitch: 12.5 },
  };
  expect(placeOf(fragmentOf(place))).toEqual(place);
  expect(placeOf("#t=Infinity&pose=1_2_3_4_&map=0_0_0_0")).toEqual({
    magnified: false,
    survey: { east: 0, north: 0, rise: 0, zoom: 0.1 },
  });
});

test("the honest distribution allows for luck, and claims no more than its sample", () => {
  const measure = (successes: number, chances: number, rate: number, spread: number, sample: number) => ({
    ...{ signal: "", did: "", of: "", successes, chances },
    honest: { rate, spread, sample },
  });
  const words = (...figures: Parameters<typeof measure>) =>
    standing(measure(...figures), honestCounts(measure(...figures)));
  expect(honestCounts(measure(0, 2, 0.5, 0, 9)).map((share) => share.toFixed(6))).toEqual([
    "0.250000",
    "0.500000",
    "0.250000",
  ]);
  // With so many chances only the spread is left, and one deviation up leaves 16% above.
  expect(words(3655, 5000, 0.5, 1, 400)).toContain("About 16%");
  expect(words(5, 5, 0.5, 0, 400)).toContain("About 3%");
  expect(words(5, 5, 0.5, 0, 20)).toContain("cannot say how rare");
  expect(words(5, 5, 0.5, 0, 0)).toContain("assumed");
});

test("windows are fetched once, few at a time, and only so many are kept", async () => {
  const asked: number[] = [];
  const window = (index: number) => (asked.push(index), Promise.resolve({ index } as FrameWindow));
  const windows = new Windows({ window }, () => undefined);
  const loaded = (index: number) => expect.poll(() => windows.get(index), { intervals: [0] }).toBeDefined();

  for (let index = 0; index < 100; index++) windows.want([index]);
  await loaded(99);
  expect(asked, "a drag along the timeline").toEqual([0, 1, 2, 99]);

  for (let index = 100; index < 200; index++) {
    windows.want([index, 99]);
    await loaded(index);
  }
  expect(asked).toHaveLength(104);
  expect(asked.filter((index) => windows.get(index))).toHaveLength(32);
});
