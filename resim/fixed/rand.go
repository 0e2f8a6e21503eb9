package fixed

import "math/bits"

// A Rand is the SplitMix64 generator. Its value is its whole state, so any
// number is a seed, and a snapshot stores it as it is.
type Rand uint64

// Uint64 returns the next 64 bits.
func (r *Rand) Uint64() uint64 {
	*r += 0x9e3779b97f4a7c15
	z := uint64(*r)
	z = (z ^ z>>30) * 0xbf58476d1ce4e5b9
	z = (z ^ z>>27) * 0x94d049bb133111eb
	return z ^ z>>31
}

// Between returns a number from low to high, both included.
func (r *Rand) Between(low, high int64) int64 {
	n, _ := bits.Mul64(r.Uint64(), uint64(high-low+1))
	return low + int64(n)
}

// Index returns a number from 0 to n-1.
func (r *Rand) Index(n int) int { return int(r.Between(0, int64(n)-1)) }

// Chance is true in a given percentage of calls.
func (r *Rand) Chance(percent int64) bool { return r.Between(0, 99) < percent }

// Normal returns a bell-shaped number around zero, with a given standard
// deviation. It is a sum of four even draws, so it stays within 3.5 deviations.
func (r *Rand) Normal(deviation int64) int64 {
	const draw, sumDeviation = 0xffff, 37837 // 2^16 × √(4/12)
	z := r.Uint64()
	sum := int64(z&draw + z>>16&draw + z>>32&draw + z>>48)
	return Div((sum-2*draw)*deviation, sumDeviation)
}
