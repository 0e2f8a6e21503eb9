package detectors_test

import (
	"cmp"
	"math/rand/v2"
	"slices"
	"testing"

	"github.com/hindsight-anticheat/hindsight/detectors"
	"github.com/hindsight-anticheat/hindsight/internal/matchtest"
	"github.com/hindsight-anticheat/hindsight/match"
	"github.com/hindsight-anticheat/hindsight/sight"
)

// The cast of every scenario.
const suspect, enemy, mate = 0, 1, 2

type (
	state  = matchtest.State
	script = func(t float64) state
)

// A scenario is one situation, played over and over so that it would be flagged
// if it counted against the player. Each round lasts four seconds.
type scenario struct {
	// suspect and enemy default to standing at the origin and 800 units along X.
	suspect, enemy, mate script
	// hits and misses are the seconds from which the suspect's shots come. In each
	// round they are all up to hesitation late, unless the suspect is punctual.
	hits, misses []float64
	punctual     bool
	// kills makes the last hit of a round a kill.
	kills  bool
	events []match.Event
	// rarely is played instead in the first rareRounds.
	rarely     *scenario
	rareRounds int
	// wall stands at x = 400 and hides y from -400 to 400 at x = 800.
	wall bool
	// rate is samples a second, by default 64.
	rate float64
	// change edits the finished match.
	change func(*match.Match)
	// recoil is for a game whose recorded view has recoil in it.
	recoil bool
}

const rounds, roundLength = 24, 4.0

// hesitation is the seconds over which a person's timing varies.
const hesitation = 0.2

// with returns the scenario after an edit, which is how a twin is made.
func (s scenario) with(edit func(*scenario)) scenario {
	edit(&s)
	return s
}

func (s scenario) stage() matchtest.Stage {
	stage := matchtest.NewStage("m", cmp.Or(s.rate, 64), "suspect", "enemy", "mate")
	stage.Map = "yard"
	stage.Players[suspect].Team, stage.Players[mate].Team, stage.Players[enemy].Team = "A", "A", "B"
	random := rand.New(rand.NewPCG(1, 2))
	for round := range rounds {
		played := s
		if round < s.rareRounds {
			played = *s.rarely
		}
		played.playRound(stage, float64(round)*2*roundLength, hesitation*random.Float64())
	}
	if s.change != nil {
		s.change(stage.Match)
	}
	return stage
}

func (s scenario) playRound(stage matchtest.Stage, start, late float64) {
	if s.suspect == nil {
		s.suspect = matchtest.Still(state{})
	}
	if s.enemy == nil {
		s.enemy = matchtest.Still(state{X: 800})
	}
	if s.punctual {
		late = 0
	}
	stage.Add(match.Event{Time: start, Kind: match.RoundStart, Player: match.Nobody, Target: match.Nobody})
	for player, script := range []script{s.suspect, s.enemy, s.mate} {
		if script != nil {
			stage.Play(player, start, roundLength, script)
		}
	}
	for _, at := range s.misses {
		stage.Fire(start+at+late, suspect)
	}
	for i, at := range s.hits {
		stage.Hit(start+at+late, suspect, enemy)
		if s.kills && i == len(s.hits)-1 {
			stage.Add(match.Event{Time: start + at + late, Kind: match.Kill, Player: suspect, Target: enemy, Weapon: "ak47"})
		}
	}
	for _, e := range s.events {
		e.Time += start
		stage.Add(e)
	}
}

func cs2Suite() *detectors.Suite {
	return &detectors.Suite{Detectors: detectors.Builtin(), Profile: match.BuiltinProfiles()["cs2"], Baseline: detectors.BuiltinBaseline("cs2")}
}

func (s scenario) judge(t *testing.T) detectors.PlayerReport {
	t.Helper()
	suite := cs2Suite()
	profile := *suite.Profile
	profile.View.WithoutRecoil, suite.Profile = !s.recoil, &profile
	return s.judgeWith(t, suite)
}

func (s scenario) judgeWith(t *testing.T, suite *detectors.Suite) detectors.PlayerReport {
	t.Helper()
	mesh := matchtest.Wall(400, -200, 400, 200)
	mesh.Parts = []match.Part{{Name: "door", End: 2}}
	if !s.wall {
		mesh = &match.Mesh{Triangles: mesh.Triangles[2:]}
	}
	m := s.stage().Match
	if err := m.Validate(); err != nil {
		t.Fatal(err)
	}
	report, err := suite.Run(t.Context(), m, sight.NewMap(mesh))
	if err != nil {
		t.Fatal(err)
	}
	return report.Players[suspect]
}

func (s scenario) raisesNothing(t *testing.T) {
	t.Helper()
	p := s.judge(t)
	for _, f := range p.Findings {
		if f.Score > 0.8 || p.Flagged && f.Flagged {
			t.Errorf("%s scored an innocent player %.3f: %s", f.Detector, f.Score, f.Summary)
		}
	}
}

func (s scenario) isCaughtBy(t *testing.T, detector string) {
	t.Helper()
	if f := finding(s.judge(t), detector); !f.Flagged || len(f.Evidence) == 0 {
		t.Errorf("%s let a cheater go, with a score of %.3f: %s%s", detector, f.Score, f.Summary, f.Abstained)
	}
}

// causes names edits that each give a cheater's play an innocent cause.
type causes map[string]func(*scenario)

// isCaughtUnless shows that the detector flags the scenario, and that each cause
// alone is enough for it to raise nothing.
func (s scenario) isCaughtUnless(t *testing.T, detector string, innocent causes) {
	t.Helper()
	s.isCaughtBy(t, detector)
	for name, cause := range innocent {
		t.Run(name, s.with(cause).raisesNothing)
	}
}

// happens is the cause that an event is added to each round.
func happens(e match.Event) func(*scenario) {
	return func(s *scenario) { s.events = append(slices.Clone(s.events), e) }
}

// plays is the cause that the suspect follows another script.
func plays(suspect script) func(*scenario) { return func(s *scenario) { s.suspect = suspect } }

// recorded is the cause that the finished match is edited.
func recorded(change func(*match.Match)) func(*scenario) {
	return func(s *scenario) {
		if first := s.change; first != nil {
			s.change = func(m *match.Match) { first(m); change(m) }
		} else {
			s.change = change
		}
	}
}

// butSometimes returns the scenario with another in some of its rounds.
func (s scenario) butSometimes(rounds int, other scenario) scenario {
	s.rarely, s.rareRounds = &other, rounds
	return s
}

func finding(p detectors.PlayerReport, detector string) detectors.Finding {
	return p.Findings[slices.IndexFunc(p.Findings, func(f detectors.Finding) bool { return f.Detector == detector })]
}
