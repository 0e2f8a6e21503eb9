package tables

import (
	"math"

	"github.com/hindsight-anticheat/hindsight/match"
)

// A clock reads a row's time from whichever column the table has for it.
type clock struct {
	column
	// perSecond is the tick rate, or 1 for a column of seconds.
	perSecond float64
}

// A span is the first and last second of a table's rows so far.
type span struct {
	start, end float64
	begun      bool
}

func (t *table) clock(tickRate float64) clock {
	tick, time := t.column("tick"), t.column("time")
	switch {
	case tick.present() && tickRate > 0:
		return clock{tick, tickRate}
	case !time.present():
		t.failf("the table counts ticks, but %s has no tick_rate", HeaderFile)
	}
	return clock{time, 1}
}

func (t *table) time(c clock) float64 {
	v, ok := t.number(c.column)
	if !ok {
		t.failf("%s is empty", c.name)
	} else if c.name == "tick" && v != math.Trunc(v) {
		t.failf("tick %s is not a whole number; seconds go in a column named time, and thousands take no separator", quote(t.text(c.column)))
	}
	v /= c.perSecond
	if !t.span.begun {
		t.span = span{v, v, true}
	}
	t.span.start, t.span.end = min(t.span.start, v), max(t.span.end, v)
	if t.span.end-t.span.start > match.MaxSeconds {
		t.failf("with %s %s the match runs from second %.0f to second %.0f, over the limit of %d hours; are its tick rate and its times right?",
			c.name, quote(t.text(c.column)), t.span.start, t.span.end, match.MaxSeconds/3600)
	}
	return v
}
