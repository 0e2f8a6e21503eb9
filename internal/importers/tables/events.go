package tables

import (
	"cmp"
	"io"
	"slices"
	"strings"
	"unique"

	"github.com/hindsight-anticheat/hindsight/match"
)

// eventColumns are the columns of events.csv. A table may lack all but the first two.
type eventColumns struct {
	clock                           clock
	kind, player, target            column
	weapon, amount, hitgroup, walls column
	x, y, z, radius, duration       column
}

func (in *importer) readEvents(r io.Reader) error {
	t, err := openTable(r, clockColumn, oneOf{"kind"})
	if err != nil {
		return err
	}
	c := eventColumns{
		clock: t.clock(in.match.TickRate), kind: t.column("kind"), player: t.column("player"), target: t.column("target"),
		weapon: t.column("weapon"), amount: t.column("amount"), hitgroup: t.column("hitgroup"), walls: t.column("walls"),
		x: t.column("x"), y: t.column("y"), z: t.column("z"), radius: t.column("radius"), duration: t.column("duration"),
	}
	for _, name := range t.unwanted() {
		in.ignore(EventsFile+": unknown columns were left out", name)
	}

	m := &in.match
	for t.next() {
		kind, known := match.ParseKind(canonical(t.text(c.kind)))
		switch {
		case t.text(c.kind) == "":
			t.failf("kind is empty")
		case !known:
			in.ignore(EventsFile+": events of unknown kinds were left out", t.text(c.kind))
		case len(m.Events) == match.MaxEvents:
			t.failf("the match is over the limit of %d events", match.MaxEvents)
		default:
			m.Events = append(m.Events, in.event(t, &c, kind))
		}
	}
	slices.SortStableFunc(m.Events, func(a, b match.Event) int { return cmp.Compare(a.Time, b.Time) })
	return t.err
}

func (in *importer) event(t *table, c *eventColumns, kind match.Kind) match.Event {
	e := match.Event{
		Time: t.time(c.clock), Kind: kind, Target: match.Nobody,
		Weapon: shared(t.word(c.weapon)), Hitgroup: shared(strings.ToLower(t.word(c.hitgroup))),
	}
	var listed bool
	if e.Player, listed = in.player(t, c.player); !listed {
		t.failf("player %s is not in %s", quote(t.text(c.player)), HeaderFile)
	}
	if kind == match.Open || kind == match.Close {
		e.Part = shared(t.name(c.target))
	} else if e.Target, listed = in.player(t, c.target); !listed {
		in.ignore(EventsFile+": targets that are not players were taken as unknown", t.text(c.target))
	}

	quantity := func(c column) float32 { v, _ := t.quantity(c); return float32(v) }
	e.Walls, e.Radius, e.Duration = int(quantity(c.walls)), quantity(c.radius), quantity(c.duration)
	// Any amount is legal, and games write huge ones for a certain death.
	amount, _ := t.number(c.amount)
	e.Amount = float32(max(-match.MaxMagnitude, min(amount, match.MaxMagnitude)))

	given := 0
	for axis, c := range [...]column{c.x, c.y, c.z} {
		if v, ok := t.quantity(c); ok {
			e.At[axis] = float32(v)
			given++
		}
	}
	if e.Placed = given == len(e.At); given > 0 && !e.Placed {
		t.failf("a place needs all of x, y and z")
	}
	if err := in.match.ValidateEvent(e); err != nil {
		t.failf("%w", err)
	}
	return e
}

// shared returns one copy of each text, so that events do not keep their rows alive.
func shared(text string) string { return unique.Make(text).Value() }
