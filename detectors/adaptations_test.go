package detectors_test

import (
	"strings"
	"testing"

	"github.com/hindsight-anticheat/hindsight/match"
)

// spreadSnap turns at an even speed for three ticks.
var spreadSnap = snap.with(plays(func(t float64) state { return state{Yaw: 25 * (1 - max(0, min((t-2)*64/3, 1)))} }))

func TestASnapSpreadOverSeveralTicks(t *testing.T) {
	t.Parallel()
	spreadSnap.isCaughtBy(t, "aim-snap")
	spreadSnap.with(func(s *scenario) { s.rate = 128 }).isCaughtBy(t, "aim-snap")
	smoothAim.isCaughtBy(t, "aim-lock")
}

func TestACheatThatIsOnForAFewKills(t *testing.T) {
	t.Parallel()
	flick.butSometimes(5, snap).isCaughtBy(t, "aim-snap")
	flick.butSometimes(5, silentAim).isCaughtBy(t, "aim-snap")
	flick.butSometimes(6, smoothAim).isCaughtBy(t, "aim-lock")
}

func TestThereIsNoGracePeriodToFireIn(t *testing.T) {
	t.Parallel()
	const justBefore = 2 - 3.0/64
	for name, exemption := range (causes{
		"a spawn":       happens(match.Event{Time: justBefore, Kind: match.Spawn, Player: suspect, Target: match.Nobody}),
		"a teleport":    happens(match.Event{Time: justBefore, Kind: match.Teleport, Player: suspect, Target: match.Nobody}),
		"a round start": happens(match.Event{Time: justBefore, Kind: match.RoundStart, Player: match.Nobody, Target: match.Nobody}),
		"a forced view": forced(1, justBefore),
		"a gap":         unrecorded(1, justBefore),
		"recoil":        func(s *scenario) { s.recoil, s.misses, s.punctual = true, []float64{justBefore}, true },
	}) {
		t.Run("just after "+name, func(t *testing.T) { snap.with(exemption).isCaughtBy(t, "aim-snap") })
	}
}

func TestAnOddAmountOfExemptTimeIsTold(t *testing.T) {
	t.Parallel()
	teleports := snap.with(happens(match.Event{Time: 2, Kind: match.Teleport, Player: suspect, Target: match.Nobody}))
	for name, c := range map[string]struct {
		scenario
		told bool
	}{
		"packets held back in every fight": {snap.with(unrecorded(1.9, 2)), true},
		"a teleport in every fight":        {teleports, true},
		"a teleport now and then":          {flick.butSometimes(5, teleports), false},
		"losses all the time":              {flick.with(unrecorded(2, 2.02)).with(unrecorded(1.7, 1.72)).with(unrecorded(1.45, 1.47)), false},
		"losses at other times":            {flick.with(unrecorded(1.4, 1.5)), false},
	} {
		if f := finding(c.judge(t), "aim-snap"); strings.Contains(f.Summary, "could not be judged") != c.told || f.Flagged {
			t.Errorf("%s: flagged is %v, with the summary %q", name, f.Flagged, f.Summary)
		}
	}
	if f := finding(snap.with(forced(0.5, roundLength)).judge(t), "aim-snap"); !strings.Contains(f.Abstained, "88% of the player's time alive could not be judged") {
		t.Errorf("with a view that is nearly always forced, it abstained %q", f.Abstained)
	}
}
