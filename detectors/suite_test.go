package detectors_test

import (
	"math"
	"strings"
	"testing"

	"github.com/hindsight-anticheat/hindsight/detectors"
	"github.com/hindsight-anticheat/hindsight/internal/matchtest"
	"github.com/hindsight-anticheat/hindsight/match"
)

var (
	snap     = scenario{suspect: turning(25, 0, 2, 0), hits: []float64{2.1}}
	flick    = scenario{suspect: turning(25, 0, 1.85, 0.18), hits: []float64{2.1}}
	wallhack = scenario{wall: true, enemy: pacing(110), suspect: aimingAt(pacing(110), 0.1, tremor(0.3))}
	// An enemy walks out from behind the wall, and first shows at about second 2.
	stepsOut = func(t float64) state { return state{X: 800, Y: 375 + 120*(t-2), Yaw: 180} }
)

func TestEachDetectorCatchesItsCheat(t *testing.T) {
	t.Parallel()
	snap.isCaughtBy(t, "aim-snap")
	flick.raisesNothing(t)

	snap.with(func(s *scenario) {
		s.hits = []float64{2}
		s.suspect = func(t float64) state { return state{Yaw: map[bool]float64{false: 8}[t == 2]} }
	}).isCaughtBy(t, "aim-snap")

	wallhack.isCaughtBy(t, "wall-tracking")
	wallhack.with(func(s *scenario) { s.suspect = nil }).raisesNothing(t)

	ambush := scenario{wall: true, enemy: stepsOut, suspect: matchtest.Still(state{Yaw: 26.5}), hits: []float64{2.12}}
	ambush.isCaughtBy(t, "reaction-time")
	ambush.with(func(s *scenario) { s.hits = []float64{2.3} }).raisesNothing(t)
}

func TestAViewThatIsRepeatedIsNoSnap(t *testing.T) {
	t.Parallel()
	for _, ticks := range []float64{2, 3, 4} {
		flick.with(func(s *scenario) {
			hand := turning(25, 0, 1.9, 0.1)
			s.suspect = func(t float64) state { return hand(math.Floor(t*64/ticks) * ticks / 64) }
		}).raisesNothing(t)
	}
}

func TestAimIsJudgedWhereTheEnemyWasDrawn(t *testing.T) {
	t.Parallel()
	lagging := wallhack.with(func(s *scenario) { s.suspect = aimingAt(pacing(110), 0.45, tremor(0.3)) })
	lagging.raisesNothing(t)
	lagging.with(func(s *scenario) {
		s.change = fill(func(t *match.Track) *match.Numbers { return &t.ViewDelay }, func(float64) float32 { return 0.4 })
	}).isCaughtBy(t, "wall-tracking")
}

func TestAbstentionsSayWhy(t *testing.T) {
	t.Parallel()
	for want, s := range map[string]scenario{
		"no positions or view angles":       snap.with(func(s *scenario) { s.change = func(m *match.Match) { m.Players[suspect].Track = match.Track{} } }),
		"sampled 8 times a second":          snap.with(func(s *scenario) { s.rate = 8 }),
		"hit no recorded enemy":             snap.with(func(s *scenario) { s.hits = nil }),
		"does not say whom this player hit": {events: []match.Event{{Time: 2, Kind: match.Kill, Target: match.Nobody, Weapon: "ak47"}}},
	} {
		if f := finding(s.judge(t), "aim-snap"); !strings.Contains(f.Abstained, want) || f.Score != 0 {
			t.Errorf("abstained %q with score %g, want %q", f.Abstained, f.Score, want)
		}
	}
}

func TestAProfileOverridesThresholdsAndTheBudget(t *testing.T) {
	t.Parallel()
	for name, c := range map[string]struct {
		change  func(*match.Profile)
		flagged bool
		invalid string
	}{
		"nothing": {change: func(*match.Profile) {}, flagged: true},
		"threshold": {change: func(p *match.Profile) {
			p.Thresholds = map[string]map[string]float64{"aim-snap": {"min_turn_degrees": 30}}
		}},
		"budget": {change: func(p *match.Profile) { p.FalseAlarms = 1e-100 }},
		"a typo": {change: func(p *match.Profile) { p.Thresholds = map[string]map[string]float64{"aim-snap": {"min": 1}} }, invalid: "no threshold aim-snap.min"},
	} {
		suite := cs2Suite()
		profile := *suite.Profile
		c.change(&profile)
		suite.Profile = &profile
		if err := suite.Validate(); err != nil || c.invalid != "" {
			if err == nil || c.invalid == "" || !strings.Contains(err.Error(), c.invalid) {
				t.Errorf("%s: got %v, want %q", name, err, c.invalid)
			}
		} else if got := snap.judgeWith(t, suite).Flagged; got != c.flagged {
			t.Errorf("%s: flagged is %v", name, got)
		}
	}
}

func TestBuiltinBaselinesCoverRealSignals(t *testing.T) {
	signals := map[string]bool{}
	for _, d := range detectors.Builtin() {
		for _, s := range d.Signals {
			signals[s.Name] = true
		}
	}
	for game := range match.BuiltinProfiles() {
		baseline := detectors.BuiltinBaseline(game)
		if baseline == nil || baseline.Source == "" {
			t.Fatalf("%s has no baseline that names its source", game)
		}
		for name := range baseline.Norms {
			if !signals[name] {
				t.Errorf("%s has a norm for %s, which no detector counts", game, name)
			}
		}
	}
}
