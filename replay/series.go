package replay

import (
	"cmp"
	"math"
	"math/bits"
)

// A series is a run of integers whose length the reader knows. It is stored as
// its first value, the step that all its differences are multiples of, and
// then in whichever of these forms is smallest.
type form byte

const (
	constant form = iota // nothing more
	runs                 // for each change, the values until it and its size
	levels               // each value
	slopes               // each value less the one before
	curves               // each slope less the one before
	formCount
)

// A column gathers the series of one field, one for each player. Their heads
// come first and their bodies after, since bodies compress best together.
type column struct{ heads, bodies encoder }

func (e *encoder) column(c *column) {
	e.count(len(c.heads.bytes))
	e.bytes = append(e.bytes, c.heads.bytes...)
	e.count(len(c.bodies.bytes))
	e.block(c.bodies.bytes)
}

// A plan is the best way found to store a series.
type plan struct {
	form form
	step int64
	// bits estimates the size once compressed.
	bits int
}

func planSeries(values []int64) plan {
	p := plan{step: commonStep(values)}
	if p.step == 0 {
		return p
	}
	// A number costs about twice its width: for its digits, and for saying how many.
	cost := func(v int64) int { return 1 + 2*bits.Len64(uint64(max(v, -v))) }
	var costs [formCount]int
	var slope, run int64
	for i := 1; i < len(values); i++ {
		next := (values[i] - values[i-1]) / p.step
		if run++; next != 0 {
			costs[runs] += cost(next) + cost(run)
			run = 0
		}
		costs[levels] += cost(values[i] / p.step)
		costs[slopes] += cost(next)
		costs[curves] += cost(next - slope)
		slope = next
	}
	p.form = runs
	for f := levels; f < formCount; f++ {
		if costs[f] < costs[p.form] && (f != levels || values[0]%p.step == 0) {
			p.form = f
		}
	}
	p.bits = costs[p.form]
	return p
}

// commonStep returns the greatest divisor of all differences, or zero if there are none.
func commonStep(values []int64) int64 {
	var step int64
	for i := 1; i < len(values) && step != 1; i++ {
		d := values[i] - values[i-1]
		if d != 0 && max(bits.Len64(uint64(max(values[i], ^values[i]))), bits.Len64(uint64(max(values[i-1], ^values[i-1])))) > 61 {
			return 1 // the difference may have wrapped round
		}
		for d = max(d, -d); d != 0; {
			step, d = d, step%d
		}
	}
	return step
}

func (c *column) ints(values []int64) { c.planned(values, planSeries(values)) }

func (c *column) planned(values []int64, p plan) {
	if len(values) == 0 {
		return
	}
	c.heads.uint(uint64(p.form))
	c.heads.int(values[0])
	if p.form == constant {
		return
	}
	c.heads.int(p.step)
	var slope int64
	run := 0
	for i := 1; i < len(values); i++ {
		next := (values[i] - values[i-1]) / p.step
		switch run++; {
		case p.form == levels:
			c.bodies.int(values[i] / p.step)
		case p.form == slopes:
			c.bodies.int(next)
		case p.form == curves:
			c.bodies.int(next - slope)
		case next != 0:
			c.bodies.count(run)
			c.bodies.int(next)
			run = 0
		}
		slope = next
	}
	if p.form == runs {
		c.bodies.count(0)
	}
}

// A columnReader reads the series of one column in turn.
type columnReader struct {
	heads, bodies decoder
	section       *decoder
	scratch       []int64
}

func (d *decoder) column() *columnReader {
	c := &columnReader{section: d}
	c.heads.bytes = d.take(d.count("bytes", len(d.bytes)))
	c.bodies.bytes = d.take(d.count("bytes", len(d.bytes)))
	return c
}

// ints returns the next series, which is good until the next call.
func (c *columnReader) ints(n int) []int64 {
	if cap(c.scratch) < n {
		c.scratch = make([]int64, n)
	}
	values := c.scratch[:n]
	if n == 0 {
		return values
	}
	f, value, step := form(c.heads.count("as its form", int(formCount-1))), c.heads.int(), int64(0)
	if f != constant {
		step = c.heads.int()
	}
	var slope int64
	wait := 0
	if f == runs {
		wait = c.bodies.count("values in a run", n)
	}
	for i := range values {
		switch {
		case i == 0 || f == constant:
		case f == levels:
			value = c.bodies.int() * step
		case f == slopes:
			value += c.bodies.int() * step
		case f == curves:
			slope += c.bodies.int()
			value += slope * step
		default:
			if wait--; wait == 0 {
				value += c.bodies.int() * step
				wait = c.bodies.count("values in a run", n)
			}
		}
		values[i] = value
	}
	c.section.fail(cmp.Or(c.heads.err, c.bodies.err))
	return values
}

// decimalDivisors and binaryDivisor are tried for turning numbers into integers.
// Logs have a few decimals, and simulations fixed point.
var decimalDivisors = [...]float64{1, 10, 100, 1e3, 1e4, 1e5, 1e6}

const binaryDivisor = 1 << 20

// divided returns the integers that give the values back exactly when divided
// by a divisor, or nil if there are none.
func divided[F float32 | float64](values []F, divisor float64) []int64 {
	var ints []int64
	for i, v := range values {
		q := math.Round(float64(v) * divisor)
		if !(math.Abs(q) < 1<<53) || F(q/divisor) != v {
			return nil
		}
		if i == 0 {
			ints = make([]int64, len(values))
		}
		ints[i] = int64(q)
	}
	return ints
}

// numbers adds a series of quantities: which of them are unknown, a divisor, and
// the known ones as integers. A divisor of zero means their IEEE 754 bits.
func (c *column) numbers(values []float32) {
	unknown, known := make([]int64, len(values)), make([]float32, 0, len(values))
	for i, v := range values {
		if math.IsNaN(float64(v)) {
			unknown[i] = 1
		} else {
			known = append(known, v)
		}
	}
	if c.ints(unknown); len(known) == 0 {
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
	for _, d := range decimalDivisors {
		if try(d) {
			break
		}
	}
	try(binaryDivisor)
	c.heads.uint(uint64(divisor))
	c.planned(best, bestPlan)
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

// gather returns one field of each row as a series.
func gather[R any](rows []R, field func(*R) int64) []int64 {
	values := make([]int64, len(rows))
	for i := range rows {
		values[i] = field(&rows[i])
	}
	return values
}
