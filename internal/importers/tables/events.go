package tables

import (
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

// eventsLayout is that of a table of events, which has the given columns beside its clock.
func eventsLayout(rename func(string) string, keys ...oneOf) layout {
	return layout{append([]oneOf{clockColumn}, keys...), rename, match.MaxEvents, "events", len("0,hit\n")}
}

// kinds holds the kinds of events by their canonical spelling.
var kinds = func() map[string]match.Kind {
	all := map[string]match.Kind{}
	for kind := match.Shot; kind.String() != ""; kind++ {
		all[canonical(kind.String())] = kind
	}
	return all
}()

func (in *importer) readEvents(t *table) error {
	c := eventColumns{
		clock: t.clock(in.match.TickRate), kind: t.column("kind"), player: t.column("player"), target: t.column("target"),
		weapon: t.column("weapon"), amount: t.column("amount"), hitgroup: t.column("hitgroup"), walls: t.column("walls"),
		x: t.column("x"), y: t.column("y"), z: t.column("z"), radius: t.column("radius"), duration: t.column("duration"),
	}
	for _, name := range t.unwanted() {
		in.ignore(EventsFile+": unknown columns were left out", name)
	}

	for t.next() {
		kind, known := kinds[canonical(in.conventions.kindName(t.text(c.kind)))]
		switch {
		case t.text(c.kind) == "":
			t.failf("kind is empty")
		case !known:
			in.ignore(EventsFile+": events of unknown kinds were left out", t.text(c.kind))
		default:
			in.addEvent(t, in.event(t, &c, kind))
		}
	}
	return t.err
}

func (in *importer) addEvent(t *table, e match.Event) {
	if len(in.match.Events) == match.MaxEvents {
		t.failf("%w", eventsLayout(nil).tooManyRows())
	} else if err := in.match.ValidateEvent(e); err != nil {
		t.failf("%w", err)
	}
	in.match.Events = append(in.match.Events, e)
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
	e.At, e.Radius = in.conventions.Point(e.At), in.conventions.Length(e.Radius)
	return e
}

// shared returns one copy of each text, so that events do not keep their rows alive.
func shared(text string) string { return unique.Make(text).Value() }
