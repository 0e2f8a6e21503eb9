package sight_test

import (
	"math"
	"math/rand/v2"
	"strconv"
	"testing"

	"github.com/hindsight-anticheat/hindsight/detectors"
	"github.com/hindsight-anticheat/hindsight/internal/matchtest"
	"github.com/hindsight-anticheat/hindsight/match"
	"github.com/hindsight-anticheat/hindsight/sight"
)

const crowdRate = 32 // ticks a second

// crowd has squads of four who circle and look about among walls. Each does
// the same every 20 seconds.
func crowd(players int, seconds float64) (matchtest.Stage, *sight.Map) {
	const side = 4000
	random, stage := rand.New(rand.NewPCG(1, 0)), matchtest.NewStage("m", crowdRate)
	for i := range players {
		stage.Players = append(stage.Players, match.Player{ID: strconv.Itoa(i), Team: strconv.Itoa(i / 4)})
		x, y, yaw, radius := side*random.Float64(), side*random.Float64(), 360*random.Float64(), 600*random.Float64()
		stage.Play(i, 0, seconds, func(t float64) matchtest.State {
			sin, cos := math.Sincos(2*math.Pi*t/20 + yaw)
			return matchtest.State{X: x + radius*cos, Y: y + radius*sin, Yaw: yaw + 90*sin}
		})
	}
	mesh := &match.Mesh{Triangles: []match.Triangle{{{-9999, -9999, 0}, {29999, -9999, 0}, {-9999, 29999, 0}}}}
	for range 60 {
		x, y := side*random.Float32(), side*random.Float32()
		mesh.Triangles = append(mesh.Triangles, matchtest.Wall(x, y, x+900*random.Float32(), y+900*(random.Float32()-0.5)).Triangles...)
	}
	return stage, sight.NewMap(mesh)
}

func TestACrowdDoesNotPayForEveryPairAtEveryTick(t *testing.T) {
	const players, seconds = 100, 20
	stage, walls := crowd(players, seconds)
	rays := len(walls.Record(func() {
		suite := detectors.Suite{Detectors: detectors.Builtin(), Profile: match.BuiltinProfiles()["cs2"]}
		if _, err := suite.Run(t.Context(), stage.Match, walls); err != nil {
			t.Fatal(err)
		}
	}).Rays)
	// To know that one pair is hidden takes 18 rays.
	each := float64(rays) / (players * (players - 1) * seconds * crowdRate)
	if t.Logf("%.3f rays for each pair at each tick", each); rays < 100_000 || each > 0.5 {
		t.Errorf("the detectors cast %d rays", rays)
	}
}

func TestWorkGrowsWithTheQuestionsAndNoFasterThanTime(t *testing.T) {
	work := func(seconds float64, ask func(*sight.Scene)) (rays, cells int) {
		stage, walls := crowd(8, seconds)
		scene := sight.NewScene(stage.Match, match.BuiltinProfiles()["cs2"], walls)
		return scene.Work(func() { ask(scene) })
	}
	for name, c := range map[string]struct {
		ask    func(*sight.Scene)
		growth int
	}{
		"one moment": {func(s *sight.Scene) {
			for viewer := range 4 {
				s.Knowledge(viewer, viewer+4, 10)
			}
		}, 1},
		"everything": {func(s *sight.Scene) { written(t, s) }, 11},
	} {
		rays, cells := work(40, c.ask)
		moreRays, moreCells := work(400, c.ask)
		t.Logf("%s: %d rays and %d cells, and in ten times as long %d and %d", name, rays, cells, moreRays, moreCells)
		if rays == 0 || moreRays > c.growth*rays || moreCells > c.growth*cells {
			t.Errorf("%s: want at most %d times the work", name, c.growth)
		}
	}
}

func TestShortCutsAgreeWithTheLongWay(t *testing.T) {
	stage, walls := crowd(8, 30)
	for _, e := range []match.Event{
		{Time: 3, Kind: match.Shot, Player: 5, Weapon: "ak47"},
		{Time: 8, Kind: match.Kill, Player: 6, Target: 1},
		{Time: 12, Kind: match.Spawn, Player: 1},
		{Time: 20, Kind: match.Reveal, Player: 2, Target: 7, Duration: 1},
	} {
		stage.Add(e)
	}
	scene := func() *sight.Scene { return sight.NewScene(stage.Match, match.BuiltinProfiles()["cs2"], walls) }
	file, long, short := written(t, scene()), scene(), scene()
	degrees := map[sight.Knowledge]bool{}
	for viewer := range stage.Players {
		spells, err := window(file, viewer, 0, 30)
		if err != nil {
			t.Fatal(err)
		}
		for _, s := range spells {
			degrees[s.Knowledge] = true
			if got := short.Unaware(viewer, s.Target, s.Start, s.End-0.01); got != (s.Knowledge == sight.Unknown) {
				t.Fatalf("player %d, %+v: unaware is %v", viewer, s, got)
			}
			for time := s.Start + 0.01; time < s.End; time += 0.125 {
				if got := long.Knowledge(viewer, s.Target, time); got != s.Knowledge {
					t.Fatalf("player %d, %+v: at second %g the scene says %v", viewer, s, time, got)
				}
				if got := long.Visibility(viewer, s.Target, time); short.Hidden(viewer, s.Target, time) != (got == sight.Hidden) {
					t.Fatalf("player %d, %+v: at second %g, hidden is at odds with a visibility of %d", viewer, s, time, got)
				}
			}
		}
	}
	if len(degrees) != int(sight.Seen)+1 {
		t.Errorf("the match has only %v", degrees)
	}
}
