package replay

import (
	"cmp"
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
	var (
		ofRuns, ofLevels, ofSlopes, ofCurves int
		slope, run                           int64
	)
	steps, level := newDivider(p.step), values[0]/p.step
	for i := 1; i < len(values); i++ {
		next := steps.in(values[i] - values[i-1])
		level += next
		if run++; next != 0 {
			ofRuns += cost(next) + cost(run)
			run = 0
		}
		ofLevels, ofSlopes, ofCurves = ofLevels+cost(level), ofSlopes+cost(next), ofCurves+cost(next-slope)
		slope = next
	}
	costs := [formCount]int{runs: ofRuns, levels: ofLevels, slopes: ofSlopes, curves: ofCurves}
	p.form = runs
	for f := levels; f < formCount; f++ {
		if costs[f] < costs[p.form] && (f != levels || values[0]%p.step == 0) {
			p.form = f
		}
	}
	p.bits = costs[p.form]
	return p
}

// A divider divides the multiples of one positive number by it. Multiplying by the
// inverse of its odd part, modulo 2⁶⁴, does that ten times faster than a division.
type divider struct {
	shift   int
	inverse int64
}

func newDivider(step int64) divider {
	shift := bits.TrailingZeros64(uint64(step))
	odd := step >> shift
	inverse := odd // which is right in its last three bits; each round doubles them
	for range 5 {
		inverse *= 2 - odd*inverse
	}
	return divider{shift, inverse}
}

func (d divider) in(multiple int64) int64 { return multiple >> (d.shift & 63) * d.inverse }

// commonStep returns the greatest divisor of all differences, or zero if there are none.
func commonStep(values []int64) int64 {
	var step int64
	for i := 1; i < len(values) && step != 1; i++ {
		d := values[i] - values[i-1]
		if d == 0 {
			continue
		}
		if max(bits.Len64(uint64(max(values[i], ^values[i]))), bits.Len64(uint64(max(values[i-1], ^values[i-1])))) > 61 {
			return 1 // the difference may have wrapped round
		}
		if step != 0 && step&(step-1) == 0 { // a power of two, as in fixed point
			step = min(step, d&-d)
			continue
		}
		for step, d = max(d, -d), step; d != 0; {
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
	run, steps := 0, newDivider(p.step)
	for i := 1; i < len(values); i++ {
		next := steps.in(values[i] - values[i-1])
		switch run++; {
		case p.form == levels:
			c.bodies.int(steps.in(values[i]))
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

// gather returns one field of each row as a series.
func gather[R any](rows []R, field func(*R) int64) []int64 {
	values := make([]int64, len(rows))
	for i := range rows {
		values[i] = field(&rows[i])
	}
	return values
}
