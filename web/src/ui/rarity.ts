// A score stands for how rare such play is among honest players. Scores crowd near 1, so the dashboard
// shows that rarity, as "1 in N". It never shows a percentage, which would be read as the chance that
// the player cheats.

/** One in a trillion. There are too few honest players for a longer number to mean more. */
const mostNines = 12;

// In en-GB, some browsers shorten these to "bn" and "tn".
const large = new Intl.NumberFormat("en", { notation: "compact", compactDisplay: "long", maximumSignificantDigits: 2 });
const small = new Intl.NumberFormat("en", { maximumSignificantDigits: 2 });

/** The rarity as a power of ten: 0.5 is one in 10¹, and 0.9 one in 10³. It inverts rarity.score in detectors/score.go. */
export function nines(score: number): number {
  return Math.min(Math.sqrt(score / (1 - score)), mostNines);
}

export function rarity(score: number): string {
  if (nines(score) < 1) return "Ordinary";
  if (nines(score) === mostNines) return "Beyond 1 in 1 trillion";
  const n = Number((10 ** nines(score)).toPrecision(2));
  return `1 in ${(n < 1e6 ? small : large).format(n)}`;
}

/** The score itself, to three digits past its leading nines, so that it is never rounded up to 1. */
export function digits(score: number): string {
  return score < 1 ? score.toFixed(Math.floor(-Math.log10(1 - score)) + 3) : "1";
}
