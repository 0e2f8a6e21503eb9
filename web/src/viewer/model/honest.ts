// Where a player's count stands among honest players'.
import type { Measure } from "../../api/client";

const logit = (share: number) => Math.log(share / (1 - share));
const logistic = (odds: number) => 1 / (1 + Math.exp(-odds));

/** Standard normal scores, close enough together to integrate over. */
const scores = Array.from({ length: 201 }, (_, i) => (i - 100) / 20);

/**
 * The share of honest players who would have each count of successes, from none to all, in as many chances as this
 * player had. Their rates are logit-normal, and luck is added to that: two of three is no rarity at any rate.
 */
export function honestCounts({ chances, honest: { rate, spread } }: Measure): number[] {
  const shares = new Array<number>(chances + 1).fill(0);
  for (const z of scores) {
    const own = Math.min(Math.max(logistic(logit(rate) + z * spread), 1e-12), 1 - 1e-12);
    const odds = logit(own);
    let logShare = chances * Math.log1p(-own) - (z * z) / 2;
    for (let k = 0; k <= chances; k++) {
      shares[k] = (shares[k] ?? 0) + Math.exp(logShare);
      logShare += odds + Math.log((chances - k) / (k + 1));
    }
  }
  const total = shares.reduce((a, b) => a + b);
  return shares.map((share) => share / total);
}

/** The player's place in words. A sample of N cannot vouch for anything rarer than one in N, so no figure is given. */
export function standing({ successes, honest: { sample } }: Measure, counts: number[]): string {
  if (sample === 0) return "The honest rate is assumed, not measured.";
  const tail = counts.slice(successes).reduce((a, b) => a + b, 0);
  const size = sample.toLocaleString("en-GB");
  if (tail < 1 / sample) return `High for an honest player, but a sample of ${size} cannot say how rare.`;
  const share = tail < 0.01 ? "Under 1%" : `About ${Math.round(100 * tail)}%`;
  return `${share} of honest players would reach this, going by ${size} honest player-matches.`;
}
