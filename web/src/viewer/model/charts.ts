// A moment's plot as charts, one for each unit, and the words that stand in for them.
import type { Plot } from "../../api/client";

export interface Chart {
  unit: string;
  /** Seconds from the instant that matters. */
  time: number[];
  series: Plot["series"];
  /** The lowest and highest values to show, where that is less than all. */
  range?: [number, number];
}

/** A studio's own detector may hand in anything, so what cannot be drawn is left out. */
export function chartsOf(plot: Plot, at: number): Chart[] {
  if (!Array.isArray(plot.time) || !Array.isArray(plot.series) || plot.time.length < 2) return [];
  const time = plot.time.map((t) => t - at);
  const whole = plot.series.filter((s) => Array.isArray(s.values) && s.values.length === time.length);
  return [...new Set(whole.map((s) => s.unit))].map((unit) => {
    const series = whole.filter((s) => s.unit === unit);
    return { unit, time, series, range: aroundEnemy(series) };
  });
}

/** Degrees shown on either side of an enemy's path. */
const bearingMargin = 10;

/** Turning away afterwards would flatten the few degrees in which a view followed an enemy, so it runs off the chart. */
function aroundEnemy(series: Plot["series"]): [number, number] | undefined {
  const enemy = series.find(({ name }) => name === "enemy bearing")?.values;
  if (!enemy) return undefined;
  const all = series.flatMap(({ values }) => values);
  return [
    Math.max(Math.min(...all) - 1, Math.min(...enemy) - bearingMargin),
    Math.min(Math.max(...all) + 1, Math.max(...enemy) + bearingMargin),
  ];
}

const number = new Intl.NumberFormat("en-GB", { maximumSignificantDigits: 4, signDisplay: "negative" });
const signed = new Intl.NumberFormat("en-GB", { maximumFractionDigits: 2, signDisplay: "exceptZero" });

export function reading(value: number | undefined, unit: string): string {
  return `${number.format(value ?? 0)}${/^[°%]|^$/.test(unit) ? "" : " "}${unit}`;
}

export function offset(seconds: number): string {
  return `${signed.format(seconds)} s`;
}

export function describeChart({ unit, time, series }: Chart): string {
  const curves = series.map(({ name, values }) => {
    const at = (i: number) => `${reading(values[i], unit)} at ${offset(time[i] ?? 0)}`;
    const [lowest, highest] = [values.reduce((a, b) => Math.min(a, b)), values.reduce((a, b) => Math.max(a, b))];
    return `${name}: starts with ${at(0)}; lowest ${at(values.indexOf(lowest))}; highest ${at(values.indexOf(highest))}; ends with ${at(values.length - 1)}.`;
  });
  return `Chart of ${curves.join(" ")}`;
}
