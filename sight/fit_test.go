package sight_test

import (
	"math"
	"testing"

	"github.com/hindsight-anticheat/hindsight/internal/matchtest"
	"github.com/hindsight-anticheat/hindsight/match"
	"github.com/hindsight-anticheat/hindsight/sight"
)

func TestAMeshFitsPlayersWhoAreMostlyInTheAir(t *testing.T) {
	stage := matchtest.NewStage("m", 64, "a")
	// Of every three seconds, two go on a leap of several times the player's height.
	stage.Play(0, 0, 60, func(t float64) matchtest.State {
		return matchtest.State{Z: 600 * max(0, 1-math.Abs(math.Mod(t, 3)-1))}
	})
	for floor, fits := range map[float32]bool{0: true, -200: false} {
		mesh := &match.Mesh{Triangles: []match.Triangle{{{-99, -99, floor}, {99, -99, floor}, {0, 99, floor}}}}
		if fit := sight.NewScene(stage.Match, match.BuiltinProfiles()["cs2"], sight.NewMap(mesh)).Fit(); (fit.Err() == nil) != fits {
			t.Errorf("with the floor at %g: %+v", floor, fit)
		}
	}
}
