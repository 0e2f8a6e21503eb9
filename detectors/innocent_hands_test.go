package detectors_test

import (
	"testing"

	"github.com/hindsight-anticheat/hindsight/internal/matchtest"
	"github.com/hindsight-anticheat/hindsight/match"
)

func TestLargeTurns(t *testing.T) {
	t.Parallel()
	snap.with(plays(turning(150, 0, 2, 0))).isCaughtUnless(t, "aim-snap", causes{
		"very high sensitivity": plays(turning(150, 0, 1.88, 0.14)),
		"a 180° key":            plays(turning(180.3, 0.3, 2, 0)),
	})
}

func TestToggledSensitivity(t *testing.T) {
	t.Parallel()
	assisted.isCaughtUnless(t, "mouse-grid", causes{
		"lower for each fight": plays(mouse(func(t, counts float64) float64 {
			return counts * map[bool]float64{true: 0.37 * mouseStep, false: mouseStep}[between(t, 1.8, 2.5)]
		})),
	})
}

func TestFiringByScrollWheel(t *testing.T) {
	t.Parallel()
	// The wheel presses the button at every other tick, and the game fires when the gun is ready.
	wheel := recorded(fill(func(t *match.Track) *match.Numbers { return &t.Buttons }, func(t float64) float32 {
		return float32(match.Fire) * float32(int(64*t)%2)
	}))
	scenario{misses: every(2.0/64, 1, 15)}.with(wheel).isCaughtUnless(t, "input-integrity", causes{
		"at the gun's own pace": func(s *scenario) { s.misses = every(6.0/64, 1, 15) },
	})
}

func TestAControllerWithAimAssist(t *testing.T) {
	t.Parallel()
	lockedOn.isCaughtUnless(t, "aim-lock", causes{"that follows": onController})
	smoothAim.isCaughtUnless(t, "aim-lock", causes{"that draws in": onController})
	spreadSnap.isCaughtUnless(t, "aim-snap", causes{"that snaps as the sights come up": onController})
	silentAim.with(onController).isCaughtBy(t, "aim-snap")
}

func TestAimAssistThatOnlyTheProfileTellsOf(t *testing.T) {
	t.Parallel()
	crossPlay := match.Input{Devices: []match.Device{match.Mouse, match.Controller}}
	for name, c := range map[string]struct {
		input    match.Input
		declared match.Device
		flagged  bool
	}{
		"an unknown device in a mouse game": {match.Input{Devices: []match.Device{match.Mouse}}, "", true},
		"an unknown device in cross-play":   {crossPlay, "", false},
		"a mouse in cross-play":             {crossPlay, match.Mouse, true},
		"a mouse that the game assists":     {match.Input{MouseAssist: true}, match.Mouse, false},
	} {
		suite := cs2Suite()
		profile := *suite.Profile
		profile.Input, suite.Profile = c.input, &profile
		declare := recorded(func(m *match.Match) { m.Players[suspect].Device = c.declared })
		if p := lockedOn.with(declare).judgeWith(t, suite); p.Flagged != c.flagged {
			t.Errorf("%s: flagged is %t, with a score of %.3f", name, p.Flagged, p.Score)
		}
	}
}

func TestALuckyFlick(t *testing.T) {
	t.Parallel()
	flick.butSometimes(1, snap).raisesNothing(t)
	if p := flick.butSometimes(2, snap).judge(t); p.Flagged {
		t.Errorf("two lucky flicks opened a case, with a score of %.3f", p.Score)
	}
}

func TestSpinningInWarmUp(t *testing.T) {
	t.Parallel()
	// The view sweeps over the enemy at second 2, and a spinbot leaves its spin to hit.
	spin := func(past float64) script { return func(t float64) state { return state{Yaw: 900 * (t - past)} } }
	silentAim.with(plays(switching(2, 2.01, spin(2.15), matchtest.Still(state{})))).isCaughtUnless(t, "aim-snap", causes{
		"with a hit in passing": func(s *scenario) { s.suspect, s.misses = spin(2), every(0.1, 1, 10) },
	})
}
