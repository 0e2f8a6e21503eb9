package sight_test

import (
	"fmt"
	"slices"
	"testing"

	"gonum.org/v1/gonum/spatial/r3"

	. "github.com/hindsight-anticheat/hindsight/internal/matchtest" //nolint:revive // scripts read better bare
	"github.com/hindsight-anticheat/hindsight/match"
	"github.com/hindsight-anticheat/hindsight/sight"
)

func ExampleMap_Blocked() {
	walls := sight.NewMap(&match.Mesh{Triangles: []match.Triangle{{{5, -9, -9}, {5, 9, -9}, {5, 0, 9}}}})
	fmt.Println(walls.Blocked(r3.Vec{}, r3.Vec{X: 10}), walls.Blocked(r3.Vec{}, r3.Vec{X: 4}))
	// Output: true false
}

const viewer, enemy, mate = 0, 1, 2

// A situation has the viewer at the origin, and a wall at x = 400 that hides y
// from -200 to 200 at x = 800. It is asked about second 5.
type situation struct {
	yaw         float64
	enemy, mate func(float64) State
	events      []match.Event
	change      func(*match.Match, *match.Mesh)
}

func (s situation) scene() *sight.Scene {
	stage := NewStage("m", 64, "viewer", "enemy", "mate")
	stage.Players[viewer].Team, stage.Players[mate].Team = "A", "A"
	stage.Play(viewer, 0, 10, Still(State{Yaw: s.yaw}))
	stage.Play(enemy, 0, 10, s.enemy)
	if s.mate != nil {
		stage.Play(mate, 0, 10, s.mate)
	}
	for _, e := range s.events {
		stage.Add(e)
	}
	mesh := Wall(400, -100, 400, 100)
	mesh.Parts = []match.Part{{Name: "door", End: 2}}
	if s.change != nil {
		s.change(stage.Match, mesh)
	}
	return sight.NewScene(stage.Match, match.BuiltinProfiles()["cs2"], sight.NewMap(mesh))
}

func TestKnowledge(t *testing.T) {
	behind, open := Still(State{X: 800}), Still(State{X: 800, Y: 300})
	events := func(e match.Event) []match.Event { return []match.Event{e} }
	smoke := func(at float64, y float32) []match.Event {
		return events(match.Event{Time: at, Kind: match.Smoke, At: match.Point{400, y, 50}, Placed: true})
	}
	// The enemy walks behind the wall, out of sight from about the given second.
	leaves := func(at float64) func(float64) State {
		return func(t float64) State { return State{X: 800, Y: max(0, 175-100*(t-at))} }
	}
	lowWall := func(_ *match.Match, mesh *match.Mesh) {
		*mesh = match.Mesh{Triangles: []match.Triangle{{{20, -900, 55}, {20, 900, 55}, {20, 0, -900}}}}
	}
	for name, c := range map[string]struct {
		situation
		want sight.Knowledge
	}{
		"in the open":            {situation{enemy: open}, sight.Seen},
		"behind the wall":        {situation{enemy: behind}, sight.Unknown},
		"a shoulder shows":       {situation{enemy: Still(State{X: 800, Y: 188})}, sight.Glimpsed},
		"at the screen's edge":   {situation{yaw: -30, enemy: open}, sight.Glimpsed},
		"behind the viewer":      {situation{yaw: 180, enemy: open}, sight.Unknown},
		"over cover, if upright": {situation{enemy: open, change: lowWall}, sight.Glimpsed},
		"in dense smoke":         {situation{enemy: open, events: smoke(0, 150)}, sight.Unknown},
		"at a smoke's fringe":    {situation{enemy: open, events: smoke(0, 300)}, sight.Glimpsed},
		"in a smoke that fills":  {situation{enemy: open, events: smoke(4, 150)}, sight.Glimpsed},
		"flashed":                {situation{enemy: open, events: events(match.Event{Time: 4, Kind: match.Blind, Player: viewer, Duration: 2})}, sight.Glimpsed},
		"after a flash":          {situation{enemy: open, events: events(match.Event{Time: 1, Kind: match.Blind, Player: viewer, Duration: 2})}, sight.Seen},
		"through an open door":   {situation{enemy: behind, events: events(match.Event{Time: 1, Kind: match.Open, Part: "door"})}, sight.Glimpsed},
		"after the door shut":    {situation{enemy: behind, events: events(match.Event{Time: 1, Kind: match.Close, Part: "door"})}, sight.Unknown},
		"revealed":               {situation{enemy: behind, events: events(match.Event{Time: 1, Kind: match.Reveal, Player: mate, Target: enemy, Duration: 6})}, sight.Glimpsed},
		"firing":                 {situation{enemy: behind, events: events(match.Event{Time: 4.8, Kind: match.Shot, Player: enemy, Weapon: "ak47"})}, sight.Heard},
		"fired a second ago":     {situation{enemy: behind, events: events(match.Event{Time: 4, Kind: match.Shot, Player: enemy, Weapon: "ak47"})}, sight.Recent},
		"a noise too faint":      {situation{enemy: behind, events: events(match.Event{Time: 5, Kind: match.Sound, Player: enemy, Radius: 500})}, sight.Unknown},
		"running":                {situation{enemy: func(t float64) State { return State{X: 2000 - 240*t} }}, sight.Heard},
		"running far off":        {situation{enemy: func(t float64) State { return State{X: 4000 - 240*t} }}, sight.Unknown},
		"walking":                {situation{enemy: func(t float64) State { return State{X: 1400 - 120*t} }}, sight.Unknown},
		"seen by a teammate":     {situation{enemy: behind, mate: Still(State{X: 800, Y: 500, Yaw: -90})}, sight.Shared},
		"a teammate looks away":  {situation{enemy: behind, mate: Still(State{X: 800, Y: 500, Yaw: 90})}, sight.Unknown},
		"just gone behind":       {situation{enemy: leaves(4)}, sight.Recent},
		"long gone behind":       {situation{enemy: leaves(2)}, sight.Unknown},
		"gone, but drawn late": {situation{enemy: leaves(4.7), change: func(m *match.Match, _ *match.Mesh) {
			track := &m.Players[viewer].Track
			track.ViewDelay = slices.Repeat(match.Numbers{0.5}, track.Len())
		}}, sight.Glimpsed},
	} {
		if got := c.scene().Knowledge(viewer, enemy, 5); got != c.want {
			t.Errorf("%s: %v, want %v", name, got, c.want)
		}
	}
}

func TestNothingIsInferredAcrossABreak(t *testing.T) {
	stage := NewStage("m", 64, "a")
	stage.Play(0, 0, 1, func(t float64) State { return State{X: 64 * t, Yaw: 179.5 + 64*t} })
	stage.Play(0, 2, 1, Still(State{X: 100}))
	stage.Play(0, 3, 2, Still(State{X: 900})) // a leap that no event announces
	stage.Add(match.Event{Time: 2.5, Kind: match.Spawn})
	stage.Add(match.Event{Time: 4, Kind: match.Kill, Player: match.Nobody})
	scene, track := sight.NewScene(stage.Match, match.BuiltinProfiles()["cs2"], nil), &stage.Players[0].Track

	if pose, ok := scene.Pose(0, 0.5/64); !ok || pose.Feet.X != 0.5 || pose.View.Yaw != 180 {
		t.Errorf("between two samples, with yaw wrapping: %+v, %v", pose, ok)
	}
	for time, want := range map[float64]bool{-1: false, 1.5: false, 4: true, 4.5: false} {
		if _, ok := scene.Pose(0, time); ok != want {
			t.Errorf("having a pose at second %g is %v", time, ok)
		}
	}
	for time, want := range map[float64]bool{0.5: true, 2: false, 2.5: false, 2.75: true, 3: false} {
		if got := scene.Steered(0, track.Index(time)); got != want {
			t.Errorf("steered at second %g is %v", time, got)
		}
	}
}
