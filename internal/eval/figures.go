package eval

import (
	"slices"

	"gonum.org/v1/gonum/integrate"
	"gonum.org/v1/gonum/stat"
)

// A mark is what one judge, a detector or a rule, made of one subject.
type mark struct {
	person  person
	score   float64
	flagged bool
	// abstained is why the judge could not tell.
	abstained string
}

// Figures is how well one judge tells cheaters from honest players. A figure is
// nil when the players that it needs are lacking.
type Figures struct {
	Name string `json:"name"`
	// AUC is the chance that a cheater scores above an honest player, with ties halved.
	AUC         *Estimate `json:"auc"`
	Recall      *Rate     `json:"recall"`
	FalseAlarms *Rate     `json:"false_alarms"`
	// Precision is at [Evaluation.CheaterShare].
	Precision *Estimate `json:"precision"`
	// RecallAtOnePercent is at the lowest score that at most 1% of these honest
	// players reach. It needs a hundred of them.
	RecallAtOnePercent *float64 `json:"recall_at_1_percent"`
	Unjudged           Unjudged `json:"unjudged"`

	honest, cheaters []mark
	// The ROC curve, from the highest score down.
	recalls, falseAlarms []float64
}

// Unjudged counts the player-matches that a judge could say nothing of.
type Unjudged struct {
	Honest   int `json:"honest"`
	Cheaters int `json:"cheaters"`
	// Reason is the commonest.
	Reason string `json:"reason,omitempty"`
}

// whom says which subjects a judge's figures are of.
type whom bool

const everyone, thoseJudged whom = true, false

func figuresOf(name string, subjects []subject, of whom, cheaterShare float64, judge func(*subject) mark) Figures {
	f, reasons := Figures{Name: name}, map[string]int{}
	for i := range subjects {
		s := &subjects[i]
		m := judge(s)
		m.person = s.person
		group, unjudged := &f.honest, &f.Unjudged.Honest
		if s.Cheater {
			group, unjudged = &f.cheaters, &f.Unjudged.Cheaters
		}
		if m.abstained != "" {
			*unjudged++
			reasons[m.abstained]++
		}
		if m.abstained == "" || of == everyone {
			*group = append(*group, m)
		}
	}
	f.Unjudged.Reason = commonest(reasons)
	if f.Recall, f.FalseAlarms = rateOf(f.cheaters), rateOf(f.honest); f.Recall != nil && f.FalseAlarms != nil {
		f.Precision = precision(f.Recall, f.FalseAlarms, cheaterShare)
		f.traceCurve()
	}
	return f
}

func (f *Figures) traceCurve() {
	var (
		scores []float64
		cheats []bool
	)
	for i, m := range slices.Concat(f.cheaters, f.honest) {
		scores, cheats = append(scores, m.score), append(cheats, i < len(f.cheaters))
	}
	stat.SortWeightedLabeled(scores, cheats, nil)
	f.recalls, f.falseAlarms, _ = stat.ROC(nil, scores, cheats, nil)
	for i := range f.recalls { // rounding leaves some just outside
		f.recalls[i], f.falseAlarms[i] = max(0, f.recalls[i]), max(0, f.falseAlarms[i])
	}
	f.AUC = aucInterval(min(1, integrate.Trapezoidal(f.falseAlarms, f.recalls)), worth(f.cheaters), worth(f.honest))
	if len(f.honest) >= 100 {
		over := slices.IndexFunc(f.falseAlarms, func(rate float64) bool { return rate > 0.01+1e-12 })
		f.RecallAtOnePercent = &f.recalls[over-1]
	}
}
