import { expect, test } from "@playwright/test";
import { bytes, clock } from "../src/ui/format";
import { digits, rarity } from "../src/ui/rarity";

test("a score reads as a rarity, and never rounds up to 1", () => {
  const scores = [0, 0.5, 0.9, 0.916, 36 / 37, 0.989, 0.9991, 1];
  expect(scores.map(rarity)).toEqual([
    "Ordinary",
    "1 in 10",
    "1 in 1,000",
    "1 in 2,000",
    "1 in 1 million",
    "1 in 3 billion",
    "Beyond 1 in 1 trillion",
    "Beyond 1 in 1 trillion",
  ]);
  expect([0.99912345, 0.999999949].map(digits)).toEqual(["0.999123", "0.9999999490"]);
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
