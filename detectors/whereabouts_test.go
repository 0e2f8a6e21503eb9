package detectors

import (
	"math"
	"math/rand/v2"
	"slices"
	"testing"

	"github.com/hindsight-anticheat/hindsight/internal/matchtest"
	"github.com/hindsight-anticheat/hindsight/match"
	"github.com/hindsight-anticheat/hindsight/sight"
)

// crowd returns players who run in circles, vanish and turn up elsewhere, and see each other late.
func crowd(random *rand.Rand, players int) *match.Match {
	stage := matchtest.NewStage("m", 8, make([]string, players)...)
	for player := range players {
		for start := 100 + random.Float64(); start < 120; {
			seconds, x, y, phase := 0.2+4*random.Float64(), 3000*random.Float64(), 3000*random.Float64(), 7*random.Float64()
			stage.Play(player, start, seconds, func(t float64) matchtest.State {
				return matchtest.State{X: x + 150*math.Cos(phase+3*t), Y: y + 150*math.Sin(phase+3*t), Yaw: 100 * (phase + t)}
			})
			start += seconds + 0.125 + random.Float64()
		}
		t := &stage.Players[player].Track
		for range t.Len() {
			t.ViewDelay = append(t.ViewDelay, random.Float32())
		}
	}
	return stage.Match
}

func TestAheadMissesNobodyInLineAndSparesMostOthers(t *testing.T) {
	random, profile := rand.New(rand.NewPCG(1, 2)), match.BuiltinProfiles()["cs2"]
	m := crowd(random, 40)
	p := &Pass{Match: m, Profile: profile, Scene: sight.NewScene(m, profile, nil), facts: newFacts(m)}
	for _, degrees := range []float64{0, 5, 120, 400} {
		inLine, yielded, pairs := 0, 0, 0
		for range 5000 {
			p.Player = random.IntN(len(m.Players))
			time := 99 + 27*random.Float64()
			own, alive := p.Scene.Pose(p.Player, time)
			if !alive {
				continue
			}
			ahead := slices.Collect(p.ahead(&own, time, wedgeOf(degrees)))
			yielded, pairs = yielded+len(ahead), pairs+len(m.Players)-1
			for target := range m.Players {
				other, drawn := p.Scene.Drawn(p.Player, target, time)
				_, pierced := p.pierces(&own, &other)
				if !drawn || target == p.Player || !pierced && math.Abs(match.WrapAngle(yawTo(&own, other.Feet)-own.View.Yaw)) > degrees {
					continue
				}
				if inLine++; !slices.Contains(ahead, target) {
					t.Fatalf("player %d has %d within %g° at %g s, but only %v are ahead", p.Player, target, degrees, time, ahead)
				}
			}
		}
		if inLine == 0 || degrees <= 5 && yielded > pairs/2 {
			t.Errorf("within %g°, %d of %d pairs were yielded for the %d in line", degrees, yielded, pairs, inLine)
		}
	}
}
