package replay

import (
	"fmt"

	"github.com/hindsight-anticheat/hindsight/match"
)

// The columns of the events section come in this order: the time, the kind,
// whether it is placed, and then these.
var (
	eventInts = []func(*match.Event) *int{
		func(e *match.Event) *int { return &e.Player },
		func(e *match.Event) *int { return &e.Target },
		func(e *match.Event) *int { return &e.Walls },
	}
	eventTexts = []func(*match.Event) *string{
		func(e *match.Event) *string { return &e.Weapon },
		func(e *match.Event) *string { return &e.Hitgroup },
		func(e *match.Event) *string { return &e.Part },
	}
	eventNumbers = []func(*match.Event) *float32{
		func(e *match.Event) *float32 { return &e.Amount },
		func(e *match.Event) *float32 { return &e.Radius },
		func(e *match.Event) *float32 { return &e.Duration },
		func(e *match.Event) *float32 { return &e.At[0] },
		func(e *match.Event) *float32 { return &e.At[1] },
		func(e *match.Event) *float32 { return &e.At[2] },
	}
)

func encodeEvents(events []match.Event, tickRate float64) []byte {
	var (
		c       column
		texts   []string
		numbers = map[string]int64{}
		times   = make([]float64, len(events))
	)
	for i := range events {
		times[i] = events[i].Time
	}
	c.times(times, tickRate)
	c.ints(gather(events, func(e *match.Event) int64 { return int64(e.Kind) }))
	c.ints(gather(events, func(e *match.Event) int64 { return bit(e.Placed) }))
	for _, field := range eventInts {
		c.ints(gather(events, func(e *match.Event) int64 { return int64(*field(e)) }))
	}
	for _, field := range eventTexts {
		c.ints(gather(events, func(e *match.Event) int64 {
			if text := *field(e); text != "" && numbers[text] == 0 {
				texts = append(texts, text)
				numbers[text] = int64(len(texts))
			}
			return numbers[*field(e)]
		}))
	}
	values := make([]float32, len(events))
	for _, field := range eventNumbers {
		for i := range events {
			values[i] = *field(&events[i])
		}
		c.numbers(values)
	}

	var e encoder
	e.count(len(events))
	e.texts(texts)
	e.column(&c)
	return e.packed()
}

// decodeEvents adds a chunk's events to the end of the match's.
func (a *Assembly) decodeEvents(packed []byte) error {
	d := unpack(packed)
	events := make([]match.Event, d.count("events", min(maxRows, match.MaxEvents-len(a.match.Events))))
	texts, c := append([]string{""}, d.texts()...), d.column()

	times := make([]float64, len(events))
	c.times(times, a.match.TickRate)
	for i, kind := range c.ints(len(events)) {
		events[i].Time, events[i].Kind = times[i], match.Kind(max(0, min(kind, 255)))
	}
	for i, placed := range c.ints(len(events)) {
		events[i].Placed = placed != 0
	}
	for _, field := range eventInts {
		for i, v := range c.ints(len(events)) {
			*field(&events[i]) = int(int32(v))
		}
	}
	for _, field := range eventTexts {
		for i, v := range c.ints(len(events)) {
			if v < 0 || v >= int64(len(texts)) {
				return fmt.Errorf("an event has text %d of %d", v, len(texts)-1)
			}
			*field(&events[i]) = texts[v]
		}
	}
	values := make([]float32, len(events))
	for _, field := range eventNumbers {
		c.numbers(values)
		for i, v := range values {
			*field(&events[i]) = v
		}
	}
	for _, e := range events {
		if e.Kind == 0 || e.Kind.String() != "" { // else it is a later version's
			d.fail(a.addEvent(e))
		}
	}
	return d.err
}
