package cs2

import (
	"math"
	"math/rand/v2"
	"slices"
	"testing"

	"github.com/hindsight-anticheat/hindsight/detectors"
	"github.com/hindsight-anticheat/hindsight/match"
)

func cs2Profile(t *testing.T) *match.Profile {
	t.Helper()
	profile, err := match.BuiltinProfiles().Find("cs2")
	if err != nil {
		t.Fatal(err)
	}
	return profile
}

// judge returns the report on ann.
func judge(t *testing.T, data []byte) detectors.PlayerReport {
	t.Helper()
	suite := detectors.Suite{Detectors: detectors.Builtin(), Profile: cs2Profile(t), Baseline: detectors.BuiltinBaseline("cs2")}
	report, err := suite.Run(t.Context(), mustRead(t, data), nil)
	if err != nil {
		t.Fatal(err)
	}
	return report.Players[0]
}

const duels = 20

// duel has ann turn in whole steps of her mouse, and kill bob again and again. Before
// each kill, a program may add a turn of its own.
func duel(assisted bool) func(*server) {
	return func(s *server) {
		const step = 0.022 * 1.13 // degrees
		random, yaw, pitch := rand.New(rand.NewPCG(1, 2)), 170.123, 0.0
		for range duels {
			for tick := range 100 {
				yaw, pitch = yaw+step*math.Round(12*random.NormFloat64()), pitch+step*math.Round(3*random.NormFloat64())
				if assisted && tick >= 97 {
					yaw += random.Float64()
				}
				s.look(0, yaw, pitch)
				s.step()
			}
			s.kill(0, 1, "ak47")
			s.spawn(1)
		}
	}
}

func TestTheDemosOwnRoundingDoesNotLeaveTheMouseGrid(t *testing.T) {
	t.Parallel()
	for assisted, want := range map[bool]int{false: 0, true: duels} {
		findings := judge(t, record(duel(assisted))).Findings
		grid := findings[slices.IndexFunc(findings, func(f detectors.Finding) bool { return f.Detector == "mouse-grid" })]
		if len(grid.Measures) == 0 {
			t.Fatalf("mouse-grid abstained: %s", grid.Abstained)
		}
		same(t, "kills off the grid, and kills", []int{grid.Measures[0].Successes, grid.Measures[0].Chances}, []int{want, duels})
	}
}

func TestNobodyIsJudgedOnAPlayersOwnDemo(t *testing.T) {
	t.Parallel()
	if !judge(t, record(duel(true))).Flagged {
		t.Error("the server's demo of the same play flags nobody")
	}
	report := judge(t, record(duel(true), func(s *setup) { s.client = "bob" }))
	same(t, "flagged, and kills", []any{report.Flagged, report.Kills}, []any{false, duels})
	for _, f := range report.Findings {
		if f.Abstained == "" && !f.Certain { // an impossible pitch or speed is so in any demo
			t.Errorf("%s judged: %s", f.Detector, f.Summary)
		}
	}
}
