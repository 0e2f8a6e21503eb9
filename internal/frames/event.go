package frames

import (
	"cmp"

	"github.com/hindsight-anticheat/hindsight/match"
	"github.com/hindsight-anticheat/hindsight/sight"
)

// An Event is something that happened at one moment.
type Event struct {
	Time     float64      `json:"time"`
	Kind     string       `json:"kind"`
	Player   *int         `json:"player,omitempty"`
	Target   *int         `json:"target,omitempty"`
	Weapon   string       `json:"weapon,omitempty"`
	Class    match.Class  `json:"class,omitempty"`
	Hitgroup string       `json:"hitgroup,omitempty"`
	Amount   float32      `json:"amount,omitempty"`
	Walls    int          `json:"walls,omitempty"`
	At       *match.Point `json:"at,omitempty"`
	Radius   float32      `json:"radius,omitempty"`
}

// An Effect is something that lasts.
type Effect struct {
	Kind string `json:"kind"`
	span
	Player *int         `json:"player,omitempty"`
	Target *int         `json:"target,omitempty"`
	At     *match.Point `json:"at,omitempty"`
	Radius float32      `json:"radius,omitempty"`
	Part   string       `json:"part,omitempty"`
}

// momentary lists the kinds that make an [Event].
var momentary = []match.Kind{match.Shot, match.Hit, match.Kill, match.Spawn, match.Teleport, match.Sound}

func eventOf(e *match.Event, profile *match.Profile) Event {
	shown := Event{
		Time: e.Time, Kind: e.Kind.String(), Player: seatOf(e.Player), Target: seatOf(e.Target), Weapon: e.Weapon,
		Class: profile.Class(e.Weapon), Hitgroup: e.Hitgroup, Amount: e.Amount, Walls: e.Walls, At: placeOf(e),
	}
	if e.Kind == match.Sound {
		shown.Radius = cmp.Or(e.Radius, float32(profile.Hearing.Sounds))
	}
	return shown
}

func seatOf(player int) *int {
	if player == match.Nobody {
		return nil
	}
	return &player
}

func placeOf(e *match.Event) *match.Point {
	if !e.Placed {
		return nil
	}
	return new(e.At)
}

func effectsOf(m *match.Match, profile *match.Profile, scene *sight.Scene) []Effect {
	var effects []Effect
	for i := range m.Events {
		e := &m.Events[i]
		if e.Kind != match.Smoke && e.Kind != match.Blind && e.Kind != match.Reveal {
			continue
		}
		effect := Effect{Kind: e.Kind.String(), span: span{e.Time, scene.Until(e)}, Player: seatOf(e.Player), Target: seatOf(e.Target)}
		if e.Kind == match.Smoke {
			effect.At, effect.Radius = new(e.At), cmp.Or(e.Radius, float32(profile.Smoke.Radius))
		}
		effects = append(effects, effect)
	}
	return append(effects, openingsOf(m)...)
}

// openingsOf lists the times for which parts of the map stood open.
func openingsOf(m *match.Match) []Effect {
	var openings []Effect
	start, end := m.Span()
	const shut = -1
	current := map[string]int{} // each part's place in openings
	open := func(part string, from float64) int {
		openings = append(openings, Effect{Kind: match.Open.String(), span: span{from, end}, Part: part})
		return len(openings) - 1
	}
	for i := range m.Events {
		e := &m.Events[i]
		switch at, seen := current[e.Part]; {
		case e.Kind == match.Open && (!seen || at == shut):
			current[e.Part] = open(e.Part, e.Time)
		case e.Kind == match.Close && at != shut:
			if !seen { // so it stood open from the start
				at = open(e.Part, start)
			}
			openings[at].End, current[e.Part] = e.Time, shut
		}
	}
	return openings
}
