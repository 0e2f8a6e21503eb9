package detectors_test

import (
	"reflect"
	"strings"
	"sync"
	"testing"

	"github.com/hindsight-anticheat/hindsight/detectors"
	"github.com/hindsight-anticheat/hindsight/internal/matchtest"
	"github.com/hindsight-anticheat/hindsight/match"
	"github.com/hindsight-anticheat/hindsight/sight"
)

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

func TestCoresChangeNoFinding(t *testing.T) {
	t.Parallel()
	stage, walls := wallhack.stage(), sight.NewMap(matchtest.Wall(400, -200, 400, 200))
	// A bystander's samples make the match a large one.
	stage.Players = append(stage.Players, match.Player{ID: "bystander", Team: "B"})
	stage.Play(len(stage.Players)-1, 1000, 10_000, matchtest.Still(state{}))

	var scenes sync.Map
	suite := cs2Suite()
	suite.Detectors = append(suite.Detectors, &detectors.Detector{Name: "scenes", Run: func(p *detectors.Pass) { scenes.Store(p.Player, p.Scene) }})
	run := func(cores int) (_ *detectors.Report, shared bool) {
		suite.Cores = cores
		report, err := suite.Run(t.Context(), stage.Match, walls)
		if err != nil {
			t.Fatal(err)
		}
		first, _ := scenes.Load(suspect)
		second, _ := scenes.Load(enemy)
		return report, first != second
	}
	want, sharedByDefault := run(0)
	got, shared := run(4)
	if sharedByDefault || !shared || !want.Players[suspect].Flagged || !reflect.DeepEqual(got, want) {
		t.Errorf("on four cores (shared out: %v)\n%+v\nand by default (%v)\n%+v", shared, got.Players, sharedByDefault, want.Players)
	}
}
