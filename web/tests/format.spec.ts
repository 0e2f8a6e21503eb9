import { expect, test } from "@playwright/test";
import type { Plot } from "../src/api/client";
import { chartsOf } from "../src/viewer/model/charts";
import { bytes, clock, percent, scoreDigits } from "../src/ui/format";

test("a score never rounds up to 1, nor a rate down to 0", () => {
  expect([0, 0.5, 0.99912345, 0.999999949].map(scoreDigits)).toEqual(["0.000", "0.500", "0.999123", "0.9999999490"]);
  expect([0, 0.0002, 0.0044, 0.35, 1].map(percent)).toEqual(["0%", "<0.1%", "0.4%", "35%", "100%"]);
});

test("a plot is one chart for each unit, without the curves that cannot be drawn", () => {
  const curve = (name: string, unit: string, values: number[]) => ({ name, unit, values });
  const [a, b, c] = [curve("a", "°", [1, 2, 3]), curve("b", "m", [4, 5, 6]), curve("c", "°", [7, 8, 9])];
  expect(chartsOf({ time: [10, 11, 12], series: [a, b, c, curve("short", "s", [1])] }, 11.25)).toEqual([
    { unit: "°", time: [-1.25, -0.25, 0.75], series: [a, c] },
    { unit: "m", time: [-1.25, -0.25, 0.75], series: [b] },
  ]);
  // This is how Go writes an empty plot.
  expect(chartsOf(JSON.parse(`{"time": null, "series": null}`) as Plot, 0)).toEqual([]);
});

test("times and sizes carry over when they round", () => {
  expect([clock(0), clock(59.96, 1), clock(812.4, 1), clock(3725), clock(-1.5, 1)]).toEqual([
    "0:00",
    "1:00.0",
    "13:32.4",
    "1:02:05",
    "-0:01.5",
  ]);
  expect([0, 999, 999_499, 999_500, 2.5e9].map(bytes)).toEqual(["0 B", "999 B", "999 kB", "1.0 MB", "2.5 GB"]);
});
