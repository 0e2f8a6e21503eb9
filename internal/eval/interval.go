package eval

import (
	"math"

	"gonum.org/v1/gonum/stat/distuv"
)

// confidence is that of every interval.
const confidence = 0.95

// An Estimate is a measured value and its confidence interval.
type Estimate struct {
	Value float64 `json:"value"`
	Low   float64 `json:"low"`
	High  float64 `json:"high"`
}

// A Rate is the share of some player-matches that were flagged.
type Rate struct {
	Flagged int `json:"flagged"`
	Of      int `json:"of"`
	Estimate
}

// worth returns how many independent draws some player-matches are worth if all
// of a person's go the same way, which is Kish's effective sample size. It is the
// number of people when each played equally often, and otherwise less.
func worth(marks []mark) float64 {
	played, squares := map[person]int{}, 0
	for _, m := range marks {
		squares += 2*played[m.person] + 1
		played[m.person]++
	}
	return float64(len(marks)) * float64(len(marks)) / float64(squares)
}

// rateOf has Clopper and Pearson's interval. It is nil for no players.
func rateOf(marks []mark) *Rate {
	if len(marks) == 0 {
		return nil
	}
	r := &Rate{Of: len(marks)}
	for _, m := range marks {
		if m.flagged {
			r.Flagged++
		}
	}
	r.Value, r.High = float64(r.Flagged)/float64(r.Of), 1
	n := worth(marks)
	k := r.Value * n
	if r.Flagged > 0 {
		r.Low = distuv.Beta{Alpha: k, Beta: n - k + 1}.Quantile((1 - confidence) / 2)
	}
	if r.Flagged < r.Of {
		r.High = distuv.Beta{Alpha: k + 1, Beta: n - k}.Quantile((1 + confidence) / 2)
	}
	return r
}

// aucInterval is Newcombe's score interval, for groups of m and n. Unlike a
// bootstrap, it keeps its width when a small sample separates perfectly.
func aucInterval(auc, m, n float64) *Estimate {
	z, others := distuv.UnitNormal.Quantile((1+confidence)/2), (m+n)/2-1
	edge := func(outside float64) float64 {
		inside := auc
		for range 50 {
			x := (inside + outside) / 2
			variance := x * (1 - x) * (1 + others*((1-x)/(2-x)+x/(1+x))) / (m * n)
			if math.Abs(x-auc) <= z*math.Sqrt(variance) {
				inside = x
			} else {
				outside = x
			}
		}
		return inside
	}
	return &Estimate{auc, edge(0), edge(1)}
}

// precision is the share of cases that are of cheaters, where a share of all
// players cheat. Its interval joins the worse ends of both rates, and the better.
// It is nil when no one was flagged.
func precision(recall, falseAlarms *Rate, share float64) *Estimate {
	if recall.Flagged+falseAlarms.Flagged == 0 {
		return nil
	}
	at := func(r, f float64) float64 { return share * r / (share*r + (1-share)*f) }
	return &Estimate{at(recall.Value, falseAlarms.Value), at(recall.Low, falseAlarms.High), at(recall.High, falseAlarms.Low)}
}
