package replay

import (
	"math"
	"slices"
)

// decimalDivisors and binaryDivisor are tried for turning numbers into integers.
// Logs have a few decimals, and simulations fixed point.
var decimalDivisors = [...]float64{1, 10, 100, 1e3, 1e4, 1e5, 1e6}

const binaryDivisor = 1 << 20

// divided returns the integers that give the values back exactly when divided
// by a divisor, or nil if there are none.
func divided[F float32 | float64](values []F, divisor float64) []int64 {
	var ints []int64
	for i, v := range values {
		scaled := float64(float64(v) * divisor)
		q := int64(scaled + math.Copysign(0.5, scaled)) // math.Round is slower
		if !(math.Abs(scaled) < 1<<53) || F(float64(q)/divisor) != v {
			return nil
		}
		if i == 0 {
			ints = make([]int64, len(values))
		}
		ints[i] = q
	}
	return ints
}

// numbers adds a series of quantities: which of them are unknown, a divisor, and
// the known ones as integers. A divisor of zero means their IEEE 754 bits.
func (c *column) numbers(values []float32) {
	if !slices.ContainsFunc(values, func(v float32) bool { return math.Float32bits(v) != math.Float32bits(values[0]) }) {
		values = values[:min(len(values), 1)] // a constant is stored alike at any length
	}
	known := c.unknowns(values)
	if len(known) == 0 {
		return
	}
	best, divisor := make([]int64, len(known)), 0.0
	for i, v := range known {
		best[i] = int64(int32(math.Float32bits(v)))
	}
	bestPlan := planSeries(best)
	try := func(d float64) (fits bool) {
		ints := divided(known, d)
		if ints != nil {
			if p := planSeries(ints); p.bits < bestPlan.bits || divisor == 0 && p.bits == bestPlan.bits {
				best, bestPlan, divisor = ints, p, d
			}
		}
		return ints != nil
	}
	// Whole numbers would come out the same in fixed point.
	if slices.IndexFunc(decimalDivisors[:], try) != 0 {
		try(binaryDivisor)
	}
	c.heads.uint(uint64(divisor))
	c.planned(best, bestPlan)
}

// unknowns adds the series of which values are unknown, and returns the others.
func (c *column) unknowns(values []float32) (known []float32) {
	isUnknown := func(v float32) bool { return math.IsNaN(float64(v)) }
	if !slices.ContainsFunc(values, isUnknown) {
		c.ints(make([]int64, min(len(values), 1)))
		return values
	}
	c.ints(gather(values, func(v *float32) int64 { return bit(isUnknown(*v)) }))
	return slices.DeleteFunc(slices.Clone(values), isUnknown)
}

func (c *columnReader) numbers(into []float32) {
	known := 0
	for i, unknown := range c.ints(len(into)) {
		if into[i] = float32(math.NaN()); unknown == 0 {
			into[i] = 0
			known++
		}
	}
	if known == 0 {
		return
	}
	divisor := float64(c.heads.uint())
	ints := c.ints(known)
	for i := range into {
		switch {
		case into[i] != 0:
			continue
		case divisor == 0:
			into[i] = math.Float32frombits(uint32(ints[0]))
		default:
			into[i] = float32(float64(ints[0]) / divisor)
		}
		ints = ints[1:]
	}
}

// times adds a series of seconds, as ticks where they all fall on one. Its
// divisor is 1 for the tick rate, 0 for IEEE 754 bits, and otherwise itself.
func (c *column) times(seconds []float64, tickRate float64) {
	if len(seconds) == 0 {
		return
	}
	for _, code := range [...]uint64{1, 1e3, 1e6} {
		if ints := divided(seconds, timeDivisor(code, tickRate)); ints != nil {
			c.heads.uint(code)
			c.ints(ints)
			return
		}
	}
	ints := make([]int64, len(seconds))
	for i, s := range seconds {
		ints[i] = int64(math.Float64bits(s))
	}
	c.heads.uint(0)
	c.ints(ints)
}

func (c *columnReader) times(into []float64, tickRate float64) {
	if len(into) == 0 {
		return
	}
	code := c.heads.uint()
	for i, v := range c.ints(len(into)) {
		if into[i] = float64(v) / timeDivisor(code, tickRate); code == 0 {
			into[i] = math.Float64frombits(uint64(v))
		}
	}
}

func timeDivisor(code uint64, tickRate float64) float64 {
	if code == 1 {
		return tickRate
	}
	return float64(code)
}
