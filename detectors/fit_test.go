package detectors

import (
	"fmt"
	"math/rand/v2"
	"slices"
	"testing"

	"github.com/google/go-cmp/cmp"
	"gonum.org/v1/gonum/stat/distuv"

	"github.com/hindsight-anticheat/hindsight/match"
)

// madeUp is a detector whose honest players are known exactly.
var madeUp = &Detector{Name: "made-up", Signals: []*Signal{{Name: "made-up", Cautious: Norm{Rate: 0.04, Spread: 0.8}}}}

// drawPlayers returns players whose rates follow a norm.
func drawPlayers(random *rand.Rand, n int, norm Norm) (players []PlayerReport) {
	for range n {
		chances, rate := 20+random.IntN(30), logistic(logit(norm.Rate)+norm.Spread*random.NormFloat64())
		successes := distuv.Binomial{N: float64(chances), P: rate, Src: random}.Rand()
		measure := Measure{Signal: "made-up", Chances: chances, Successes: int(successes)}
		players = append(players, PlayerReport{Findings: []Finding{{Detector: madeUp.Name, Measures: []Measure{measure}}}})
	}
	return players
}

func fitMadeUp(t *testing.T, players []PlayerReport) *Baseline {
	t.Helper()
	b, err := Fit("game", []*Detector{madeUp}, players, nil)
	if err != nil {
		t.Fatal(err)
	}
	return b
}

// caseAt returns the fewest successes in 40 chances that a baseline flags.
func caseAt(b *Baseline) (successes int) {
	suite := Suite{Detectors: []*Detector{madeUp}, Profile: &match.Profile{}, Baseline: b}
	for ; successes <= 40; successes++ {
		p := PlayerReport{Findings: []Finding{{Detector: madeUp.Name, Measures: []Measure{{Signal: "made-up", Chances: 40, Successes: successes}}}}}
		if suite.Rescore(&p); p.Flagged {
			break
		}
	}
	return successes
}

// A few percent of cheaters among the ordinary players may raise the bar for a
// case by a part, and more by any amount. Allowing for them must not lower it.
func TestFitAllowsForUnlabelledCheaters(t *testing.T) {
	const players = 1000
	for _, honest := range []Norm{{Rate: 0.01, Spread: 0.6}, {Rate: 0.03, Spread: 0.5}, {Rate: 0.02, Spread: 1}} {
		for _, c := range []struct{ share, rate float64 }{{0, 0.5}, {0.02, 0.3}, {0.05, 0.3}, {0.05, 0.5}, {0.05, 0.9}, {0.1, 0.5}} {
			t.Run(fmt.Sprint(honest, c), func(t *testing.T) {
				random, cheaters := rand.New(rand.NewPCG(1, 2)), int(c.share*players)
				b := fitMadeUp(t, slices.Concat(drawPlayers(random, players-cheaters, honest), drawPlayers(random, cheaters, Norm{Rate: c.rate, Spread: 0.5})))
				got, ideal := caseAt(b), caseAt(&Baseline{Norms: map[string]Norm{"made-up": honest}})
				if got < ideal-1 {
					t.Errorf("a case takes only %d successes, where the true norm takes %d", got, ideal)
				}
				if c.share <= 0.05 && float64(got) > 1.6*float64(ideal) {
					t.Errorf("cheaters raised a case from %d successes to %d", ideal, got)
				}
			})
		}
	}
}

func TestFitIgnoresOrder(t *testing.T) {
	players := drawPlayers(rand.New(rand.NewPCG(3, 4)), 200, Norm{Rate: 0.05, Spread: 0.6})
	first := fitMadeUp(t, players)
	slices.Reverse(players)
	if diff := cmp.Diff(first, fitMadeUp(t, players)); diff != "" {
		t.Error(diff)
	}
}

func TestFitDoubtsASmallSample(t *testing.T) {
	players := drawPlayers(rand.New(rand.NewPCG(5, 6)), 1000, Norm{Rate: 0.01, Spread: 0.4})
	if b := fitMadeUp(t, players[:fewestPlayers-1]); len(b.Norms) != 0 {
		t.Errorf("too few players gave %v", b.Norms)
	}
	if few, many := caseAt(fitMadeUp(t, players[:fewestPlayers])), caseAt(fitMadeUp(t, players)); few <= many {
		t.Errorf("a case takes %d successes by a few players, and %d by many", few, many)
	}
}
