package analyzer_test

import (
	"encoding/binary"
	"fmt"
	"math"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"github.com/hindsight-anticheat/hindsight/analyzer"
	"github.com/hindsight-anticheat/hindsight/detectors"
	"github.com/hindsight-anticheat/hindsight/internal/matchtest"
	"github.com/hindsight-anticheat/hindsight/match"
)

// inMetres is a game that is measured in metres, and whose maps come from Blender.
const inMetres = `game = "cs2"
body = {width = 0.8, height = 1.8, eye = 1.6, crouched_height = 1.35, crouched_eye = 1.15, head_width = 0, trunk_width = 0, top_speed = 6.25}
hearing = {shots = 100, steps = 27, step_speed = 3.4, sounds = 27}
[mesh]
axes = "forward up right"
see_through = [%s]`

// yard is one square, as the ground and as a barrier of two leaves 10 m ahead.
const yard = `{"asset": {"version": "2.0"}, "scenes": [{"nodes": [0, 1]}],
"nodes": [
	{"name": "Ground", "mesh": 0, "scale": [50, 1, 50]},
	{"name": "Barrier.001", "children": [2, 3], "translation": [10, 2, 0], "rotation": [0, 0, 0.7071068, 0.7071068]},
	{"name": "Left", "mesh": 1, "translation": [0, 0, -2.5], "scale": [2, 1, 2.5]},
	{"name": "Right", "mesh": 1, "translation": [0, 0, 2.5], "scale": [2, 1, -2.5]}],
"meshes": [
	{"primitives": [{"attributes": {"POSITION": 0}, "mode": 5}]},
	{"primitives": [{"attributes": {"POSITION": 0}, "mode": 5, "material": 0}]}],
"materials": [{"name": "M_Glass"}],
"accessors": [{"bufferView": 0, "componentType": 5126, "count": 4, "type": "VEC3"}],
"bufferViews": [{"buffer": 0, "byteLength": 48}], "buffers": [{"byteLength": 48}]}`

// following is 24 rounds in which one player's aim follows an enemy who walks behind
// the barrier. The events happen in each of the first so many.
func following(rounds int, events ...match.Event) matchtest.Stage {
	s := matchtest.NewStage("m", 64, "follower", "walker")
	s.Map = "Yard"
	across := func(t float64) float64 { return 2.75 * (math.Abs(t-2) - 1) }
	for round := range 24 {
		start := 8 * float64(round)
		s.Add(match.Event{Time: start, Kind: match.RoundStart, Player: match.Nobody, Target: match.Nobody})
		s.Play(0, start, 4, func(t float64) matchtest.State {
			return matchtest.State{Yaw: math.Atan2(across(t-0.1), 20)*180/math.Pi + 0.3*math.Sin(7*t) + 0.2*math.Sin(17*t)}
		})
		s.Play(1, start, 4, func(t float64) matchtest.State { return matchtest.State{X: 20, Y: across(t), Yaw: 180} })
		for _, e := range events {
			if e.Time, e.Player, e.Target = start+e.Time, match.Nobody, match.Nobody; round < rounds {
				s.Add(e)
			}
		}
	}
	return s
}

func TestOnlyWhatIsShutAndOpaqueHidesAnEnemy(t *testing.T) {
	t.Parallel()
	dir := t.TempDir()
	square, _ := binary.Append(nil, binary.LittleEndian, []match.Point{{-1, 0, -1}, {1, 0, -1}, {-1, 0, 1}, {1, 0, 1}})
	if err := os.WriteFile(filepath.Join(dir, "yard.glb"), matchtest.GLB(yard, square), 0o600); err != nil {
		t.Fatal(err)
	}
	opens := func(at float64, part string) match.Event { return match.Event{Time: at, Kind: match.Open, Part: part} }
	closes := func(at float64) match.Event { return match.Event{Time: at, Kind: match.Close, Part: "barrier"} }
	for name, c := range map[string]struct {
		stage               matchtest.Stage
		seeThrough, warning string
		suspected           bool
	}{
		"a closed door":              {stage: following(0), suspected: true},
		"a door that opens too late": {stage: following(24, opens(5.5, "barrier"), closes(6)), suspected: true},
		"an open door":               {stage: following(24, opens(0, "barrier"), closes(4))},
		"a broken wall":              {stage: following(1, opens(0, "barrier"))},
		"a door that resets to open": {stage: following(1, closes(5))},
		"glass":                      {stage: following(1, opens(100, "left")), seeThrough: `"*glass"`},
		"a see-through node":         {stage: following(0), seeThrough: `"barrier"`},
		"a misnamed door":            {stage: following(24, opens(0, "hatch")), suspected: true, warning: `never open: ["hatch"]`},
	} {
		profile, err := match.BuiltinProfiles().Amend(fmt.Appendf(nil, inMetres, c.seeThrough))
		if err != nil {
			t.Fatal(err)
		}
		r := report(t, newAnalyzer(t, analyzer.Options{Maps: dir, Profiles: []*match.Profile{profile}}), c.stage.Zip())
		findings := r.Players[0].Findings
		f := findings[slices.IndexFunc(findings, func(f detectors.Finding) bool { return f.Detector == "wall-tracking" })]
		if f.Flagged != c.suspected || r.Players[0].Flagged != c.suspected {
			t.Errorf("%s: the player is flagged: %v, with %.3f for wall-tracking: %s%s", name, r.Players[0].Flagged, f.Score, f.Summary, f.Abstained)
		}
		if want := min(len(c.warning), 1); len(r.Warnings) != want || !strings.Contains(fmt.Sprint(r.Warnings), c.warning) {
			t.Errorf("%s: the warnings are %q", name, r.Warnings)
		}
	}
}
