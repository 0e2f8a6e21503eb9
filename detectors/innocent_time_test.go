package detectors_test

import (
	"fmt"
	"math"
	"testing"

	"github.com/hindsight-anticheat/hindsight/internal/matchtest"
	"github.com/hindsight-anticheat/hindsight/match"
)

func TestAFlickThatTheRecordCutsShort(t *testing.T) {
	t.Parallel()
	// The record has the view before the flick until second 2, and then the view after.
	runningUp := func(t float64, s *state) { s.X = 250 * (t - 2) }
	snap.with(plays(altered(snap.suspect, runningUp))).isCaughtUnless(t, "aim-snap", causes{
		"dropped samples": unrecorded(1.87, 2),
		"alt-tab":         unrecorded(0.5, 2),
		"a lag burst": func(s *scenario) {
			s.suspect = switching(1.87, 2, s.suspect, matchtest.Still(s.suspect(1.87)))
		},
	})
}

func TestOneLongFrame(t *testing.T) {
	t.Parallel()
	// A flick within a frozen frame is a snap in every respect but how often it happens.
	frozen := flick.with(plays(switching(1.85, 2.05, flick.suspect, matchtest.Still(state{Yaw: 25}))))
	frozen.isCaughtBy(t, "aim-snap")
	flick.butSometimes(1, frozen).raisesNothing(t)
}

func TestAViewThatIsRepeatedIsNoSnap(t *testing.T) {
	t.Parallel()
	for _, ticks := range []float64{2, 3, 4} {
		hand := turning(25, 0, 1.9, 0.1)
		flick.with(plays(func(t float64) state { return hand(math.Floor(t*64/ticks) * ticks / 64) })).raisesNothing(t)
	}
}

func TestAimIsJudgedWhereTheEnemyWasDrawn(t *testing.T) {
	t.Parallel()
	ping := recorded(fill(func(t *match.Track) *match.Numbers { return &t.Ping }, func(float64) float32 { return 250 }))
	lockedOn.with(ping).with(plays(aimingAt(lockedOn.enemy, 0.3, tremor(0.02)))).isCaughtUnless(t, "aim-lock", causes{
		"a hand at a ping of 250 ms": plays(aimingAt(lockedOn.enemy, 0.3, correcting)),
	})

	lagging := wallhack.with(plays(aimingAt(wallhack.enemy, 0.45, tremor(0.3))))
	delayed := lagging.with(recorded(fill(func(t *match.Track) *match.Numbers { return &t.ViewDelay }, func(float64) float32 { return 0.4 })))
	if with, without := finding(delayed.judge(t), "wall-tracking"), finding(lagging.judge(t), "wall-tracking"); !with.Flagged || with.Score <= without.Score {
		t.Errorf("a wallhack scores %.4f where its delay is on record, and %.4f where it is not", with.Score, without.Score)
	}
}

func TestTheSamePlayAtAnyRate(t *testing.T) {
	t.Parallel()
	for _, rate := range []float64{20, 64, 128} {
		t.Run(fmt.Sprint(rate), func(t *testing.T) {
			sampled := func(s *scenario) { s.rate = rate }
			snap.with(sampled).isCaughtUnless(t, "aim-snap", causes{"a flick": plays(flick.suspect)})
			lockedOn.with(sampled).isCaughtUnless(t, "aim-lock", causes{"a hand": plays(aimingAt(lockedOn.enemy, 0.05, correcting))})
			wallhack.with(sampled).isCaughtUnless(t, "wall-tracking", causes{"holding an angle": plays(nil)})
		})
	}
}
