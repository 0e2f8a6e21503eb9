package detectors_test

import (
	"math"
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
	// hits are the seconds at which the suspect hits the enemy.
	hits   []float64
	events []match.Event
	// wall stands at x = 400 and hides y from -400 to 400 at x = 800.
	wall bool
	// rate is samples a second, by default 64.
	rate float64
	// change edits the finished match.
	change func(*match.Match)
}

const rounds, roundLength = 24, 4.0

// with returns the scenario after an edit, which is how a twin is made.
func (s scenario) with(edit func(*scenario)) scenario {
	edit(&s)
	return s
}

func (s scenario) stage() matchtest.Stage {
	if s.rate == 0 {
		s.rate = 64
	}
	if s.suspect == nil {
		s.suspect = matchtest.Still(state{})
	}
	if s.enemy == nil {
		s.enemy = matchtest.Still(state{X: 800})
	}
	stage := matchtest.NewStage("m", s.rate, "suspect", "enemy", "mate")
	stage.Map = "yard"
	stage.Players[suspect].Team, stage.Players[mate].Team, stage.Players[enemy].Team = "A", "A", "B"
	for round := range rounds {
		start := float64(round) * 2 * roundLength
		stage.Add(match.Event{Time: start, Kind: match.RoundStart, Player: match.Nobody, Target: match.Nobody})
		for player, script := range []script{s.suspect, s.enemy, s.mate} {
			if script != nil {
				stage.Play(player, start, roundLength, script)
			}
		}
		for _, at := range s.hits {
			stage.Hit(start+at, suspect, enemy)
		}
		for _, e := range s.events {
			e.Time += start
			stage.Add(e)
		}
	}
	if s.change != nil {
		s.change(stage.Match)
	}
	return stage
}

func cs2Suite() *detectors.Suite {
	return &detectors.Suite{Detectors: detectors.Builtin(), Profile: match.BuiltinProfiles()["cs2"], Baseline: detectors.BuiltinBaseline("cs2")}
}

func (s scenario) judge(t *testing.T) detectors.PlayerReport {
	t.Helper()
	return s.judgeWith(t, cs2Suite())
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

func finding(p detectors.PlayerReport, detector string) detectors.Finding {
	return p.Findings[slices.IndexFunc(p.Findings, func(f detectors.Finding) bool { return f.Detector == detector })]
}

// turning is a suspect whose yaw goes from one angle to another, starting at a
// second. It is a hand's flick, or a snap if it takes no time.
func turning(from, to, start, seconds float64) script {
	return func(t float64) state {
		return state{Yaw: from + (to-from)*matchtest.Flick((t-start+1e-9)/(seconds+1e-12))}
	}
}

// aimingAt is a suspect at the origin who has the crosshair on where the enemy
// was some seconds ago, plus an error in degrees.
func aimingAt(enemy script, late float64, wobble func(t float64) float64) script {
	return func(t float64) state {
		e := enemy(t - late)
		return state{Yaw: math.Atan2(e.Y, e.X)*180/math.Pi + wobble(t)}
	}
}

// tremor is a hand's error of about some degrees.
func tremor(degrees float64) func(float64) float64 {
	return func(t float64) float64 { return degrees * (math.Sin(7*t) + 0.6*math.Sin(17*t+1)) }
}

// pacing is an enemy who crosses the suspect's view at a speed, 800 units away.
func pacing(speed float64) script {
	return func(t float64) state { return state{X: 800, Y: speed * (math.Abs(t-2) - 1), Yaw: 180} }
}

// fill sets a column of the suspect's from each sample's second in its round.
func fill[S ~[]E, E any](column func(*match.Track) *S, value func(t float64) E) func(*match.Match) {
	return func(m *match.Match) {
		track := &m.Players[suspect].Track
		*column(track) = nil
		for _, time := range track.Time {
			*column(track) = append(*column(track), value(math.Mod(time, 2*roundLength)))
		}
	}
}
