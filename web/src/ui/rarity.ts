// One minus a score is roughly the share of honest players who play like this. Scores crowd near 1,
// so the dashboard shows that share, as "1 in N". It never shows a percentage, which would be read
// as the chance that the player cheats.

/** Past a trillion, a float's last digits would pass for a measurement. */
const mostNines = 12;

// In en-GB, some browsers shorten these to "bn" and "tn".
const large = new Intl.NumberFormat("en", { notation: "compact", compactDisplay: "long", maximumSignificantDigits: 2 });
const small = new Intl.NumberFormat("en", { maximumSignificantDigits: 2 });

/** The score on a logarithmic scale: 0.9 is 1, and 0.999 is 3. */
export function nines(score: number): number {
  return Math.min(-Math.log10(1 - score), mostNines);
}

export function rarity(score: number): string {
  if (score < 0.9) return "Ordinary";
  if (nines(score) === mostNines) return "Beyond 1 in 1 trillion";
  const n = Number((1 / (1 - score)).toPrecision(2));
  return `1 in ${(n < 1e6 ? small : large).format(n)}`;
}

/** The score itself, to two digits past its nines, so that it is never rounded up to 1. */
export function digits(score: number): string {
  return nines(score) === mostNines ? String(score) : score.toFixed(Math.floor(nines(score)) + 2);
}
