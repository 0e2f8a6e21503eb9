package eval

import (
	"cmp"
	"context"
	"fmt"
	"maps"
	"slices"

	"github.com/hindsight-anticheat/hindsight/detectors"
)

// Options say how to evaluate.
type Options struct {
	// Folds is zero to use the baseline as it is, or else at least 2.
	Folds int
	// FitOn, if not nil, has matches that are fitted on and not measured. Without
	// Folds, one baseline is fitted on those of its people who are not measured.
	FitOn *Sample
	// CheaterShare is the share of all players that precision takes to cheat.
	CheaterShare float64
	// Mistakes is how many of each kind to list.
	Mistakes int
}

// An Evaluation is how the detectors did on labelled players.
type Evaluation struct {
	Game   string `json:"game"`
	Census Census `json:"census"`
	// HeldOut means that no one was scored by a baseline fitted on their own id.
	HeldOut bool `json:"held_out"`
	Folds   int  `json:"folds"`
	// FitOn counts the player-matches that were only fitted on.
	FitOn        int     `json:"fit_on"`
	Budget       float64 `json:"false_alarm_budget"`
	CheaterShare float64 `json:"cheater_share"`
	Confidence   float64 `json:"confidence"`

	// Overall is of every labelled player, since one who cannot be judged gets no
	// case. Each of the others is of the players that it could judge.
	Overall   Figures   `json:"overall"`
	Detectors []Figures `json:"detectors"`
	Textbook  []Figures `json:"textbook"`
	Kinds     []Kind    `json:"kinds"`
	// TopHonest has the highest scores, flagged or not, and Missed the lowest of
	// the cheaters who were not flagged.
	TopHonest []Mistake `json:"top_honest"`
	Missed    []Mistake `json:"missed"`
	// Notes say what the figures rest on.
	Notes []string `json:"notes"`
}

// A Kind is the recall of one kind of cheat.
type Kind struct {
	Cheat  string `json:"cheat"`
	Recall *Rate  `json:"recall"`
	// CaughtBy counts, by detector, the cases for which it is a reason.
	CaughtBy map[string]int `json:"caught_by"`
}

// A Mistake is a player on whom the label and the score disagree.
type Mistake struct {
	Match   string  `json:"match"`
	Player  string  `json:"player"`
	Cheat   string  `json:"cheat,omitempty"`
	Score   float64 `json:"score"`
	Flagged bool    `json:"flagged"`
	Kills   int     `json:"kills"`
	// Why is the count that speaks most against the player.
	Why string `json:"why"`
}

// Evaluate measures the detectors on a sample.
func Evaluate(ctx context.Context, s *Sample, labels Labels, opts Options) (*Evaluation, error) {
	subjects, census, err := s.subjects(labels)
	if err != nil {
		return nil, err
	}
	if opts.Folds > census.People {
		return nil, fmt.Errorf("%d folds need as many people, and the labels have %d", opts.Folds, census.People)
	}
	var extra []subject
	if opts.FitOn != nil {
		if extra, err = s.extraSubjects(opts.FitOn, labels); err != nil {
			return nil, err
		}
	}
	e := &Evaluation{
		Game: s.suite.Profile.Game, Census: census, HeldOut: opts.Folds > 0 || opts.FitOn != nil, Folds: opts.Folds, FitOn: len(extra),
		Budget: census.falseAlarms, CheaterShare: opts.CheaterShare, Confidence: confidence,
	}
	if e.HeldOut {
		if subjects, err = s.crossValidate(ctx, subjects, extra, max(opts.Folds, 1)); err != nil {
			return nil, err
		}
	}
	e.Overall = figuresOf("overall", subjects, everyone, e.CheaterShare, overallMark)
	for i, d := range s.suite.Detectors {
		e.Detectors = append(e.Detectors, figuresOf(d.Name, subjects, thoseJudged, e.CheaterShare, func(s *subject) mark {
			f := &s.report.Findings[i]
			return mark{score: f.Score, flagged: f.Flagged, abstained: f.Abstained}
		}))
	}
	for i, rule := range textbook {
		if s.Textbook {
			e.Textbook = append(e.Textbook, figuresOf(rule.name, subjects, thoseJudged, e.CheaterShare, func(s *subject) mark {
				return s.rulings[i].mark(rule.needs)
			}))
		}
	}
	e.Kinds = kindsOf(subjects)
	e.TopHonest, e.Missed = mistakesOf(subjects, opts.Mistakes)
	e.Notes = e.notes(subjects)
	return e, nil
}

func overallMark(s *subject) mark {
	m := mark{person: s.person, score: s.report.Score, flagged: s.report.Flagged}
	if !slices.ContainsFunc(s.report.Findings, func(f detectors.Finding) bool { return f.Abstained == "" }) {
		m.abstained = "every detector abstained"
	}
	return m
}

func kindsOf(subjects []subject) []Kind {
	marks, caughtBy := map[string][]mark{}, map[string]map[string]int{}
	for i := range subjects {
		s := &subjects[i]
		if !s.Cheater || s.Cheat == "" {
			continue
		}
		if marks[s.Cheat] = append(marks[s.Cheat], overallMark(s)); caughtBy[s.Cheat] == nil {
			caughtBy[s.Cheat] = map[string]int{}
		}
		for _, f := range s.report.Findings {
			if f.Flagged {
				caughtBy[s.Cheat][f.Detector]++
			}
		}
	}
	kinds := []Kind{}
	for _, cheat := range slices.Sorted(maps.Keys(marks)) {
		kinds = append(kinds, Kind{cheat, rateOf(marks[cheat]), caughtBy[cheat]})
	}
	return kinds
}

func mistakesOf(subjects []subject, most int) (topHonest, missed []Mistake) {
	subjects = slices.Clone(subjects)
	slices.SortStableFunc(subjects, func(a, b subject) int { return cmp.Compare(a.report.Score, b.report.Score) })
	topHonest, missed = []Mistake{}, []Mistake{}
	for i := range subjects {
		if s := &subjects[i]; s.Cheater && !s.report.Flagged && len(missed) < most {
			missed = append(missed, mistakeOf(s))
		}
		if s := &subjects[len(subjects)-1-i]; !s.Cheater && len(topHonest) < most {
			topHonest = append(topHonest, mistakeOf(s))
		}
	}
	return topHonest, missed
}

func mistakeOf(s *subject) Mistake {
	p := &s.report
	m := Mistake{Match: s.Match, Player: s.Player, Cheat: s.Cheat, Score: p.Score, Flagged: p.Flagged, Kills: p.Kills, Why: "No count speaks against the player."}
	if top := slices.MaxFunc(p.Findings, func(a, b detectors.Finding) int { return cmp.Compare(a.Score, b.Score) }); top.Score > 0 {
		strongest := slices.MaxFunc(top.Measures, func(a, b detectors.Measure) int { return cmp.Compare(a.Score(), b.Score()) })
		if strongest.Successes > 0 {
			m.Why = top.Detector + ": " + strongest.String()
		}
	} else if overallMark(s).abstained != "" {
		m.Why = "Could not be checked."
	}
	return m
}
