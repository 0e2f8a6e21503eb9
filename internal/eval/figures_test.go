package eval

import (
	"math"
	"math/rand/v2"
	"strconv"
	"testing"

	"github.com/google/go-cmp/cmp"
	"github.com/google/go-cmp/cmp/cmpopts"
	"gonum.org/v1/gonum/stat/distuv"
)

var nearly = cmpopts.EquateApprox(0, 0.0005)

// marksOf returns n people's marks, of whom the first are flagged, each in several matches.
func marksOf(flagged, n, matches int) (marks []mark) {
	for i := range n * matches {
		marks = append(marks, mark{person: person{Player: strconv.Itoa(i % n)}, flagged: i%n < flagged})
	}
	return marks
}

func TestRatesHaveExactIntervalsThatCountAPersonOnce(t *testing.T) {
	for _, c := range []struct {
		flagged, n int
		want       Estimate
	}{
		{0, 10, Estimate{0, 0, 1 - math.Pow(0.025, 0.1)}},
		{10, 10, Estimate{1, math.Pow(0.025, 0.1), 1}},
		{5, 10, Estimate{0.5, 0.1871, 0.8129}},
	} {
		for _, matches := range []int{1, 7} {
			if diff := cmp.Diff(c.want, rateOf(marksOf(c.flagged, c.n, matches)).Estimate, nearly); diff != "" {
				t.Errorf("%d of %d people, in %d matches each: %s", c.flagged, c.n, matches, diff)
			}
		}
	}
}

func TestPrecisionFollowsTheShareOfCheaters(t *testing.T) {
	got := precision(rateOf(marksOf(50, 100, 1)), rateOf(marksOf(1, 100, 1)), 0.02)
	if want := 0.01 / (0.01 + 0.0098); math.Abs(got.Value-want) > 1e-9 || got.Low >= want || got.High <= want {
		t.Errorf("got %+v, want %v", got, want)
	}
	if got := precision(rateOf(marksOf(0, 5, 1)), rateOf(marksOf(0, 5, 1)), 0.02); got != nil {
		t.Errorf("with no one flagged: %+v", got)
	}
}

func figuresOfScores(cheaters, honest []float64) Figures {
	var subjects []subject
	for i, score := range append(cheaters[:len(cheaters):len(cheaters)], honest...) {
		s := subject{person: person{Player: strconv.Itoa(i)}}
		s.Cheater, s.report.Score = i < len(cheaters), score
		subjects = append(subjects, s)
	}
	return figuresOf("", subjects, everyone, 0.02, overallMark)
}

func draw(n int, one func() float64) (scores []float64) {
	for range n {
		scores = append(scores, one())
	}
	return scores
}

func TestAUCIsTheShareOfPairsInOrder(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 1))
	for range 200 {
		tied := func() float64 { return float64(random.IntN(5)) }
		cheaters, honest, want := draw(1+random.IntN(12), tied), draw(1+random.IntN(12), tied), 0.0
		for _, c := range cheaters {
			for _, h := range honest {
				want += (1 + max(-1, min(c-h, 1))) / 2 / float64(len(cheaters)*len(honest))
			}
		}
		if got := figuresOfScores(cheaters, honest).AUC; math.Abs(got.Value-want) > 1e-9 || got.Low >= got.High {
			t.Fatalf("%v against %v: got %+v, want %v", cheaters, honest, got, want)
		}
	}
}

func TestAUCIntervalsCoverTheTruth(t *testing.T) {
	const trials = 400
	random := rand.New(rand.NewPCG(2, 2))
	for _, apart := range []float64{0.5, 1.5, 3} {
		truth, covered := distuv.UnitNormal.CDF(apart/math.Sqrt2), 0
		for range trials {
			auc := figuresOfScores(draw(10, func() float64 { return apart + random.NormFloat64() }), draw(40, random.NormFloat64)).AUC
			if auc.Low <= truth && truth <= auc.High {
				covered++
			}
		}
		if share := float64(covered) / trials; share < 0.93 || share == 1 {
			t.Errorf("an AUC of %.2f was covered %d times in %d", truth, covered, trials)
		}
	}
}

func TestRecallAtOnePercentStopsAtTheSecondOf100Honest(t *testing.T) {
	honest := append(make([]float64, 98), 0.5, 0.8)
	if got := *figuresOfScores([]float64{0.9, 0.6, 0.5, 0.1}, honest).RecallAtOnePercent; got != 0.5 {
		t.Errorf("got %v, want 0.5", got)
	}
}
