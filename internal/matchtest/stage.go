// Package matchtest scripts small matches for tests.
package matchtest

import (
	"bytes"
	"cmp"
	"math"
	"slices"

	"github.com/hindsight-anticheat/hindsight/internal/importers/tables"
	"github.com/hindsight-anticheat/hindsight/match"
)

// A Stage is a match being scripted. Its game is cs2.
type Stage struct{ *match.Match }

// NewStage returns an empty match of players who are all enemies.
func NewStage(id string, tickRate float64, players ...string) Stage {
	m := &match.Match{ID: id, Game: "cs2", TickRate: tickRate, Scope: match.ScopeAccount}
	for _, player := range players {
		m.Players = append(m.Players, match.Player{ID: player})
	}
	return Stage{m}
}

// A State is where a player's feet are, and where they look.
type State struct{ X, Y, Z, Yaw, Pitch float64 }

// Still is the script of a player who does not move.
func Still(s State) func(float64) State { return func(float64) State { return s } }

// Play samples a player at every tick from start, for some seconds. The script
// gets the seconds since start.
func (s Stage) Play(player int, start, seconds float64, script func(elapsed float64) State) {
	t := &s.Players[player].Track
	for tick := math.Round(start * s.TickRate); tick < math.Round((start+seconds)*s.TickRate); tick++ {
		state := script(tick/s.TickRate - start)
		t.Time = append(t.Time, tick/s.TickRate)
		t.X, t.Y, t.Z = append(t.X, float32(state.X)), append(t.Y, float32(state.Y)), append(t.Z, float32(state.Z))
		t.Yaw, t.Pitch = append(t.Yaw, float32(match.WrapAngle(state.Yaw))), append(t.Pitch, float32(match.WrapAngle(state.Pitch)))
	}
}

// Add adds an event at the tick nearest to its time.
func (s Stage) Add(e match.Event) {
	e.Time = math.Round(e.Time*s.TickRate) / s.TickRate
	s.Events = append(s.Events, e)
	slices.SortStableFunc(s.Events, func(a, b match.Event) int { return cmp.Compare(a.Time, b.Time) })
}

// Fire adds a rifle shot that hits nothing.
func (s Stage) Fire(time float64, player int) {
	s.Add(match.Event{Time: time, Kind: match.Shot, Player: player, Target: match.Nobody, Weapon: "ak47"})
}

// Hit adds a rifle shot that hits the target in the chest.
func (s Stage) Hit(time float64, player, target int) {
	s.Fire(time, player)
	s.Add(match.Event{Time: time, Kind: match.Hit, Player: player, Target: target, Weapon: "ak47", Hitgroup: "chest", Amount: 27})
}

// Zip returns the match as a zip of tables.
func (s Stage) Zip() []byte {
	var file bytes.Buffer
	if err := tables.Write(&file, s.Match); err != nil {
		panic(err) // a buffer does not fail
	}
	return file.Bytes()
}

// Wall returns a mesh of one upright wall between two places, and then of the
// level ground.
func Wall(x1, y1, x2, y2 float32) *match.Mesh {
	return &match.Mesh{Triangles: []match.Triangle{
		{{x1, y1, -100}, {x2, y2, -100}, {x2, y2, 400}},
		{{x1, y1, -100}, {x2, y2, 400}, {x1, y1, 400}},
		{{-9000, -9000, 0}, {-9000, 9000, 0}, {20000, 0, 0}},
	}}
}
