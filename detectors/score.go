package detectors

import (
	"math"
	"slices"
)

// defaultFalseAlarms is the budget of a profile that sets none.
const defaultFalseAlarms = 1.0 / 1000

// A rarity is the natural logarithm of the share of honest players who look at
// least as suspicious. It is zero or less.
type rarity float64

// combine returns the rarity of several together, which is their harmonic
// mean. It keeps the budget of false alarms however much they overlap: the
// same fight seen by two detectors is as rare as seen by one, and one rare
// result among many is discounted for the many tries.
func combine(rarities []rarity) rarity {
	if len(rarities) == 0 {
		return 0
	}
	// Sums are taken around the rarest, so that neither end loses its digits.
	rarest, sum := slices.Min(rarities), 0.0
	for _, r := range rarities {
		sum += math.Expm1(float64(rarest - r))
	}
	return min(0, rarest-rarity(math.Log1p(sum/float64(len(rarities)))))
}

// within reports whether the rarity is inside a budget of false alarms.
func (r rarity) within(budget float64) bool { return float64(r) <= math.Log(budget) }

// score puts a rarity on the scale from 0 to 1: one in 10 is 0.5, one in 1,000
// is 0.9 and one in a million 0.97. It nears 1 so slowly that even the most
// blatant cheats keep their order.
func (r rarity) score() float64 {
	nines := float64(r) / math.Ln10
	return nines * nines / (nines*nines + 1)
}
