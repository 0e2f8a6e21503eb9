package detectors

import (
	"math"
	"math/rand/v2"
	"testing"

	"gonum.org/v1/gonum/stat/distuv"
)

// play draws the successes of one honest player.
func (n Norm) play(random *rand.Rand, chances int) int {
	rate := logistic(logit(n.Rate) + n.Spread*random.NormFloat64())
	return int(distuv.Binomial{N: float64(chances), P: rate, Src: random}.Rand())
}

func TestTailMatchesSimulatedPlayers(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 2))
	for _, c := range []struct {
		norm               Norm
		successes, chances int
	}{
		{Norm{Rate: 0.005, Spread: 0.9}, 1, 30},
		{Norm{Rate: 0.005, Spread: 0.9}, 3, 30},
		{Norm{Rate: 0.2, Spread: 0.3}, 150, 500},
		{Norm{Rate: 0.5, Spread: 0.05}, 6, 6},
	} {
		const players = 200_000
		reached := 0.0
		for range players {
			if c.norm.play(random, c.chances) >= c.successes {
				reached++
			}
		}
		got := players * math.Exp(c.norm.logTail(float64(c.successes), float64(c.chances)))
		if math.Abs(got-reached) > 4*math.Sqrt(reached) {
			t.Errorf("%+v: the tail expects %.0f players, and %.0f reached it", c, got, reached)
		}
	}
}

func TestALongMatchIsNoLikelierToBeFlagged(t *testing.T) {
	norm, random := Norm{Rate: 0.05, Spread: 0.6}, rand.New(rand.NewPCG(3, 4))
	for _, chances := range []int{20, 200, 20_000} {
		const players, budget = 3000, 0.01
		flagged := 0
		for range players {
			if rarity(norm.logTail(float64(norm.play(random, chances)), float64(chances))).within(budget) {
				flagged++
			}
		}
		if flagged > 1.5*players*budget {
			t.Errorf("with %d chances, %d of %d honest players are inside a budget of %g", chances, flagged, players, budget)
		}
	}
}

func TestScoresKeepTheirOrderAtBothEnds(t *testing.T) {
	norm, last := Norm{Rate: 0.3, Spread: 0.4}, 0.0
	for successes := 5.0; successes <= 300; successes++ {
		score := rarity(norm.logTail(successes, 300)).score()
		if score <= last || score >= 1 {
			t.Fatalf("%g successes score %g, after %g", successes, score, last)
		}
		last = score
	}
}

func TestOneFightSeenTwiceCountsOnce(t *testing.T) {
	if twice := combine([]rarity{-7, -7}, nil); math.Abs(float64(twice+7)) > 1e-12 {
		t.Errorf("the same rarity twice gives %g", twice)
	}
	if alone, backed := combine([]rarity{-7, 0}, nil), combine([]rarity{-7, -6}, nil); alone <= -7 || backed >= alone {
		t.Errorf("one result of two gives %g, and with a second behind it %g", alone, backed)
	}
}

func TestFitIgnoresAFewCheaters(t *testing.T) {
	truth, random := Norm{Rate: 0.02, Spread: 0.5}, rand.New(rand.NewPCG(5, 6))
	players := map[count]int{{40, 60}: 30}
	for range 1000 {
		players[count{truth.play(random, 60), 60}]++
	}
	got, err := fitNorm(Norm{Rate: 0.05, Spread: 0.8}, players)
	if err != nil || math.Abs(got.Rate-truth.Rate) > 0.003 || math.Abs(got.Spread-truth.Spread) > 0.12 || got.Sample != 1030 {
		t.Errorf("fitted %+v, %v; the truth is %+v", got, err, truth)
	}
}
