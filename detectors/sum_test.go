package detectors_test

import (
	"fmt"
	"math"
	"math/rand/v2"
	"reflect"
	"strings"
	"testing"
	"time"

	"gonum.org/v1/gonum/stat/distuv"

	"github.com/hindsight-anticheat/hindsight/detectors"
)

const day = 24 * time.Hour

var snapNorm = detectors.BuiltinBaseline("cs2").Norms["snaps"]

// played returns a match, some time into a player's career, with snaps in some of 25 fights.
func played(number int, after time.Duration, snaps int) detectors.Appearance {
	return detectors.Appearance{
		Match: fmt.Sprintf("m%03d", number), PlayedAt: time.Unix(1e9, 0).Add(after),
		Findings: []detectors.Finding{{Detector: "aim-snap", Version: 1, Measures: []detectors.Measure{
			{Signal: "snaps", Did: "Snapped", Of: "fights", Chances: 25, Successes: snaps, Honest: snapNorm},
		}}},
	}
}

// career returns a match a day, each with as many snaps.
func career(matches, snaps int) (all []detectors.Appearance) {
	for i := range matches {
		all = append(all, played(i, time.Duration(i)*day, snaps))
	}
	return all
}

func TestACarefulCheaterIsFlaggedAfterSeveralMatches(t *testing.T) {
	all := append(career(12, 3), played(99, 0, 0))
	if sum := detectors.AddUp(all[:2], 0); sum.Flagged {
		t.Errorf("two matches are enough, with a score of %.3f", sum.Score)
	}
	sum := detectors.AddUp(all, 0)
	if !sum.Flagged || len(sum.Matches) != 12 || !strings.HasPrefix(sum.Findings[0].Summary, "Over 13 matches: Snapped in 36 of 325 fights") {
		t.Errorf("after twelve matches with snaps and one without: %+v", sum)
	}
	if detectors.AddUp(all, 1e-9).Flagged {
		t.Error("the budget makes no difference")
	}
}

func TestASumNeedsTwoMatchesAgainstThePlayer(t *testing.T) {
	blatant := played(0, 0, 25)
	if sum := detectors.AddUp([]detectors.Appearance{blatant, played(1, day, 0)}, 0); sum.Flagged || sum.Findings[0].Flagged || sum.Matches != nil {
		t.Errorf("with snaps in one match alone: %+v", sum)
	}
	if sum := detectors.AddUp([]detectors.Appearance{blatant, played(1, day, 1)}, 0); !sum.Flagged || len(sum.Matches) != 2 {
		t.Errorf("with one more snap in a second match: %+v", sum)
	}
}

func TestHonestRegularsStayWithinTheBudget(t *testing.T) {
	t.Parallel()
	const players, matches, budget = 400, 300, 0.01
	random, flagged := rand.New(rand.NewPCG(7, 8)), 0
	for range players {
		// The worst case: a player is as far from the median in every match.
		odds := snapNorm.Rate / (1 - snapNorm.Rate) * math.Exp(snapNorm.Spread*random.NormFloat64())
		snaps := distuv.Binomial{N: 25, P: odds / (1 + odds), Src: random}
		var all []detectors.Appearance
		for i := range matches {
			all = append(all, played(i, time.Duration(i)*day/10, int(snaps.Rand())))
		}
		if detectors.AddUp(all, budget).Flagged {
			flagged++
		}
	}
	if flagged > 2*players*budget {
		t.Errorf("%d of %d honest players are flagged after %d matches, at a budget of %g", flagged, players, matches, budget)
	}
}

func TestOrderAndRepeatsDoNotChangeASum(t *testing.T) {
	random := rand.New(rand.NewPCG(9, 10))
	var all []detectors.Appearance
	for i := range 30 {
		all = append(all, played(i, time.Duration(random.IntN(9))*day, random.IntN(8)))
	}
	want := detectors.AddUp(all, 0)
	for range 20 {
		all = append(all, all[random.IntN(len(all))])
		random.Shuffle(len(all), func(i, j int) { all[i], all[j] = all[j], all[i] })
		if got := detectors.AddUp(all, 0); !want.Flagged || !reflect.DeepEqual(got, want) {
			t.Fatalf("got %+v, want %+v, and flagged", got, want)
		}
	}
}

func TestEvidenceFades(t *testing.T) {
	last := 1.0
	for _, days := range []int{12, 100, 150, 365} {
		sum := detectors.AddUp(append(career(12, 4), played(99, time.Duration(days)*day, 0)), 0)
		if sum.Score >= last || days == 12 && !sum.Flagged || days >= 150 && sum.Flagged {
			t.Errorf("with a clean match on day %d: score %.3f after %.3f, flagged %v", days, sum.Score, last, sum.Flagged)
		}
		last = sum.Score
	}
}

func TestWhatASumLeavesOut(t *testing.T) {
	for name, edit := range map[string]func(*detectors.Finding){
		"a pooled detector": func(f *detectors.Finding) { f.Pooled = true },
		"an older version":  func(f *detectors.Finding) { f.Version = 0 },
	} {
		all := career(12, 10)
		for _, a := range all {
			edit(&a.Findings[0])
		}
		if sum := detectors.AddUp(append(all, played(99, 12*day, 0)), 0); sum.Score > 0 {
			t.Errorf("%s counts: %+v", name, sum)
		}
	}
	if sum := detectors.AddUp(nil, 0); sum.Flagged || len(sum.Findings) > 0 {
		t.Errorf("no matches add up to %+v", sum)
	}
}
