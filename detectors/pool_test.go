package detectors

import (
	"math"
	"math/rand/v2"
	"testing"
)

// pooledPlayers draws players whose first signal has its log-odds raised by a
// boost, and whose second has them lowered by as much.
func pooledPlayers(random *rand.Rand, signals []*Signal, players, chances int, boost float64) (all [][]Measure) {
	for range players {
		var measures []Measure
		for i, s := range signals {
			own := s.Cautious
			own.Rate = logistic(logit(own.Rate) + boost*[]float64{1, -1, 0}[i])
			measures = append(measures, Measure{Signal: s.Name, Chances: chances, Successes: own.play(random, chances), Honest: s.Cautious})
		}
		all = append(all, measures)
	}
	return all
}

func TestAFittedPoolWeighsWhatTellsAndKeepsItsBudget(t *testing.T) {
	t.Parallel()
	random, norm := rand.New(rand.NewPCG(11, 12)), Norm{Rate: 0.2, Spread: 0.5}
	signals := []*Signal{{Name: "telling", Cautious: norm}, {Name: "backwards", Cautious: norm}, {Name: "idle", Cautious: norm}}
	pool, err := fitPool(signals, pooledPlayers(random, signals, 600, 60, 0), pooledPlayers(random, signals, 60, 60, 2))
	if err != nil || pool.Weights["telling"] < 1 || pool.Weights["backwards"] != 0 || math.Abs(pool.Weights["idle"]) > 0.5 {
		t.Fatalf("fitted %+v, %v", pool, err)
	}
	const players, budget = 500, 0.02
	flagged := func(chances int, boost float64) (share float64) {
		for _, measures := range pooledPlayers(random, signals, players, chances, boost) {
			if sum, _ := pool.sum(signals, measures); pool.rarity(sum).within(budget) {
				share += 1.0 / players
			}
		}
		return share
	}
	for _, chances := range []int{3, 60, 3000} {
		if share := flagged(chances, 0); share > 1.5*budget {
			t.Errorf("with %d chances, %.3f of honest players are inside a budget of %g", chances, share, budget)
		}
	}
	if share := flagged(60, 2); share < 0.8 {
		t.Errorf("only %.2f of cheaters are flagged", share)
	}
}
