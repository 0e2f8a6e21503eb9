package detectors_test

import (
	"bytes"
	"math"
	"testing"

	"github.com/hindsight-anticheat/hindsight/internal/importers"
	"github.com/hindsight-anticheat/hindsight/internal/matchtest"
	"github.com/hindsight-anticheat/hindsight/match"
)

// from0To360 passes the match through a log that gives no negative angles.
func from0To360(t *testing.T) func(*scenario) {
	return recorded(func(m *match.Match) {
		track := &m.Players[suspect].Track
		for i := range track.Time {
			track.Yaw[i] = float32(math.Mod(float64(track.Yaw[i])+360, 360))
			track.Pitch[i] = float32(math.Mod(float64(track.Pitch[i])+360, 360))
		}
		file := matchtest.Stage{Match: m}.Zip()
		read, err := importers.ReadMatch(bytes.NewReader(file), int64(len(file)), match.BuiltinProfiles())
		if err != nil {
			t.Fatal(err)
		}
		*m = *read
	})
}

func TestYawThatWraps(t *testing.T) {
	t.Parallel()
	behind := snap.with(func(s *scenario) {
		s.enemy, s.suspect = matchtest.Still(state{X: -800, Y: -3}), turning(160, 180.2, 2, 0)
	})
	behind.isCaughtUnless(t, "aim-snap", causes{
		"a flick across 180": plays(turning(160, 180.2, 1.85, 0.18)),
		"a nudge across 180": plays(turning(179.8, 180.2, 2, 0)),
	})
	snap.with(plays(turning(-20, 0.2, 2, 0))).with(from0To360(t)).isCaughtUnless(t, "aim-snap", causes{
		"a nudge across 360": plays(turning(-0.2, 0.2, 2, 0)),
	})
}

func TestPitchNearItsLimits(t *testing.T) {
	t.Parallel()
	tilted := func(pitch float64) func(*scenario) { return plays(matchtest.Still(state{Pitch: pitch})) }
	scenario{}.with(tilted(-120)).with(from0To360(t)).isCaughtUnless(t, "input-integrity", causes{"given as 355": tilted(-5)})
	scenario{}.with(tilted(120)).isCaughtUnless(t, "input-integrity", causes{
		"slightly past 89": tilted(89.6),
		"rounded past 90":  tilted(-91),
	})
}

func TestLookingStraightUpOrDown(t *testing.T) {
	t.Parallel()
	// Near the poles, a quarter turn of yaw hardly moves the crosshair.
	towards := func(height, pitch float64) func(*scenario) {
		return func(s *scenario) {
			s.enemy = matchtest.Still(state{X: 14, Z: height})
			s.suspect = altered(s.suspect, func(_ float64, s *state) { s.Pitch = pitch })
		}
	}
	snap.with(plays(turning(90, 0, 2, 0))).isCaughtUnless(t, "aim-snap", causes{"up": towards(800, -89), "down": towards(-800, 89)})
}
