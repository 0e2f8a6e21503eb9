// A game's settings as an administrator reads them: each one's name, its unit and what a value leads to.
import type { Schemas } from "../../api/client";
import { count } from "../../ui/format";

export type Settings = Schemas["GameSettings"];

export const settingNames: Record<keyof Settings, string> = {
  quorum: "Quorum",
  blind: "Blind review",
  shadow: "Whole game in shadow",
  shadow_detectors: "Detectors in shadow",
  known_answer_share: "Known-answer share",
  min_accuracy: "Accuracy required",
  reporters_to_open: "Reports to open a case",
  expire_after_days: "Expire weak cases after",
  expire_below_score: "Weak below a score of",
  keep_replays_days: "Keep replays for",
  live_delay_seconds: "Live delay",
};

export type Quantity = { [K in keyof Settings]: Settings[K] extends number ? K : never }[keyof Settings];

/** A share as a percentage, without the dust of binary fractions. */
export function inPercent(share: number): number {
  return Number((share * 100).toPrecision(12));
}

interface Scale {
  min: number;
  max: number;
  /** With "%", the field shows a hundred times the setting. */
  unit: string;
  fractions?: boolean;
  /** What 0 stands for. */
  zero?: string;
  leadsTo: (value: number) => string;
}

export const scales: Record<Quantity, Scale> = {
  quorum: {
    min: 1,
    max: 9,
    unit: "votes",
    leadsTo: (n) =>
      n === 1 ? "One vote makes a verdict." : `${n} votes must agree for a verdict. Disagreement goes to a senior.`,
  },
  known_answer_share: {
    min: 0,
    max: 100,
    unit: "%",
    fractions: true,
    leadsTo: (share) =>
      share === 0
        ? "Reviewers are not tested."
        : `After ${inPercent(share)}% of their votes, a reviewer is dealt a case whose answer is known.`,
  },
  min_accuracy: {
    min: 0,
    max: 100,
    unit: "%",
    fractions: true,
    leadsTo: (share) =>
      share === 0
        ? "Every reviewer's vote counts."
        : `A reviewer's vote counts only once they have given five known answers, ${inPercent(share)}% of them right.`,
  },
  reporters_to_open: {
    min: 0,
    max: 1000,
    unit: "reporters",
    zero: "never",
    leadsTo: (n) =>
      n === 0
        ? "Players' reports never open a case."
        : `Reports by ${count(n, "player", "different players")} open a case, even if no detector agrees. 0 is never.`,
  },
  expire_after_days: {
    min: 0,
    max: 36500,
    unit: "days",
    zero: "never",
    leadsTo: (days) =>
      days === 0
        ? "Cases never expire."
        : `A weak case with no vote closes without a verdict ${count(days, "day")} after its last evidence. 0 is never.`,
  },
  expire_below_score: {
    min: 0,
    max: 1,
    unit: "",
    fractions: true,
    leadsTo: (score) => `A case that scores ${score} or more never expires.`,
  },
  keep_replays_days: {
    min: 0,
    max: 36500,
    unit: "days",
    zero: "ever",
    leadsTo: (days) =>
      days === 0
        ? "At 0, replays are kept for ever."
        : `Replays are deleted after ${count(days, "day")}, unless a case or a conviction holds them. 0 keeps them for ever.`,
  },
  live_delay_seconds: {
    min: 5,
    max: 3600,
    unit: "seconds",
    leadsTo: (seconds) =>
      `No one sees any part of a streamed match until ${count(seconds, "second")} after it arrived. Too short a delay lets a spectator help a player.`,
  },
};

/** A setting's value as its field shows it, with its unit. */
export function withUnit(name: Quantity, value: number): string {
  const { unit, zero } = scales[name];
  if (value === 0 && zero) return zero;
  if (unit === "seconds") return count(value, "second");
  return unit === "%" ? `${inPercent(value)}%` : unit === "days" ? count(value, "day") : String(value);
}

/** Why the settings do not fit together, in the page's own words. */
export function flaw(s: Settings): string | undefined {
  if (s.reporters_to_open === 1) return "One report is too few to open a case. Ask for at least 2, or 0 for never.";
  if (s.min_accuracy > 0 && s.known_answer_share === 0)
    return "Reviewers can earn an accuracy only on known answers. Set a known-answer share too.";
  return undefined;
}

/** What a change does that changing back does not undo. */
export function lastingEffects(before: Settings, after: Settings): string[] {
  const sooner = (days: Quantity) => after[days] > 0 && (before[days] === 0 || after[days] < before[days]);
  const wider = after.expire_after_days > 0 && after.expire_below_score > before.expire_below_score;
  const live = before.shadow_detectors.filter((name) => !after.shadow_detectors.includes(name));
  return [
    sooner("keep_replays_days") &&
      `Replays older than ${count(after.keep_replays_days, "day")} that no case holds are deleted for good, starting within ten minutes. Their scores and findings stay.`,
    (sooner("expire_after_days") || wider) &&
      `Cases with no vote, a score under ${after.expire_below_score} and no new evidence for ${count(after.expire_after_days, "day")} close without a verdict.`,
    before.shadow && !after.shadow && "Rulings leave shadow: from now on, a conviction goes to the ban service.",
    !before.shadow &&
      !after.shadow &&
      live.length > 0 &&
      `Convictions that rest on ${live.join(", ")} go to the ban service.`,
    after.live_delay_seconds < before.live_delay_seconds &&
      `Spectators come within ${count(after.live_delay_seconds, "second")} of the game, also in the matches that are live now.`,
    before.blind && !after.blind && "Reviewers see who players are, and how others voted.",
  ].filter((effect) => effect !== false);
}
