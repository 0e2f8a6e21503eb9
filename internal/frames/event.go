package frames

import (
	"cmp"
	"slices"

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

func effectsOf(m *match.Match, profile *match.Profile, scene *sight.Scene, mesh *Mesh) []Effect {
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
	if mesh != nil {
		effects = append(effects, openingsOf(m, mesh.parts)...)
	}
	return effects
}

// openingsOf lists the times for which parts of the map stood open, under the names
// that the mesh has for them.
func openingsOf(m *match.Match, parts []match.Part) []Effect {
	var effects []Effect
	_, end := m.Span()
	for _, o := range m.Openings(parts) {
		listed := map[string]bool{}
		for _, part := range o.Parts {
			if listed[part.Name] {
				continue
			}
			listed[part.Name] = true
			// One that is never closed ends with the match.
			times := append(slices.Clip(o.Times), end)
			for i := 0; i < len(o.Times); i += 2 {
				effects = append(effects, Effect{Kind: match.Open.String(), span: span{times[i], times[i+1]}, Part: part.Name})
			}
		}
	}
	return effects
}
