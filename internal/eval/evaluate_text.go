package eval

import (
	"fmt"
	"io"
	"maps"
	"slices"
	"strconv"
	"strings"

	"github.com/hindsight-anticheat/hindsight/internal/cli"
)

// Headline says who was measured.
func (e *Evaluation) Headline() string {
	c := e.Census
	return fmt.Sprintf("%s: %d honest and %d cheating player-matches, of %s in %s. Cases open at a budget of %s.",
		e.Game, c.Honest, c.Cheaters, cli.Count(c.People, "id", "ids"), cli.Count(c.Matches, "match", "matches"), oneIn(e.Budget))
}

// Method says which baseline the players were scored by.
func (e *Evaluation) Method() string {
	switch {
	case !e.HeldOut:
		return "Not cross-validated: the baseline may have been fitted on these same people, which flatters it. --folds 5 keeps them apart."
	case e.Folds == 0:
		return fmt.Sprintf("Held out: the baseline was fitted on the %s of --fit-on, less those of anyone measured.", playerMatches(e.FitOn))
	case e.FitOn > 0:
		return fmt.Sprintf("Cross-validated in %d folds, with %s more to fit on: each player was scored by a baseline fitted on other ids.", e.Folds, playerMatches(e.FitOn))
	}
	return fmt.Sprintf("Cross-validated in %d folds: each player was scored by a baseline fitted on other ids.", e.Folds)
}

func (e *Evaluation) notes(subjects []subject) []string {
	notes := append([]string{e.Method()}, e.Census.notes()...)
	if e.HeldOut {
		notes = append(notes, "Only the baseline is held out. The detectors' rules and thresholds are the same in every fold.")
	}
	if assumed := unfitted(subjects); len(assumed) > 0 {
		notes = append(notes, "For want of honest players to fit on, some signals had their cautious default in: "+strings.Join(assumed, ", ")+".")
	}
	notes = append(notes,
		"Overall counts every labelled player; a detector or rule counts those that it could judge. A detector flags a player when it is a reason for their case.",
		fmt.Sprintf("Intervals are at %.0f%%. They take the labels to be right and different ids to be independent, and err wide by taking all of one id's matches to go the same way.", 100*confidence))
	if slices.ContainsFunc(subjects, func(s subject) bool { return s.person.Match != "" }) {
		notes = append(notes, "Some ids hold only within their match. A person who recurs there counts as several, which narrows the intervals and can put them on both sides of a fold.")
	}
	return notes
}

// unfitted returns the detectors that scored someone by a cautious default.
func unfitted(subjects []subject) []string {
	names := map[string]bool{}
	for i := range subjects {
		for _, f := range subjects[i].report.Findings {
			for _, m := range f.Measures {
				if m.Honest.Sample == 0 {
					names[f.Detector] = true
				}
			}
		}
	}
	return slices.Sorted(maps.Keys(names))
}

// A table is a part of an evaluation, worded once for the terminal and the page.
type table struct {
	Title string
	Head  []string
	Rows  [][]string
}

// tables returns those that have rows.
func (e *Evaluation) tables() []table {
	head := []string{"", "AUC", "Recall", "False alarms", "Precision if " + percent(e.CheaterShare) + " cheat", "Recall at 1% false alarms"}
	ours := table{Title: "Detectors", Head: head}
	rules := table{Title: "Textbook rules, which flag any one event", Head: head}
	unjudged := table{Title: "Could not be judged", Head: []string{"", "Honest", "Cheaters", "Mostly because"}}
	for i, f := range slices.Concat([]Figures{e.Overall}, e.Detectors, e.Textbook) {
		if u := f.Unjudged; u.Honest+u.Cheaters > 0 {
			unjudged.Rows = append(unjudged.Rows, []string{f.Name, strconv.Itoa(u.Honest), strconv.Itoa(u.Cheaters), u.Reason})
		}
		switch {
		case f.Recall == nil && f.FalseAlarms == nil:
		case i <= len(e.Detectors):
			ours.Rows = append(ours.Rows, f.row())
		default:
			rules.Rows = append(rules.Rows, f.row())
		}
	}
	if e.Overall.RecallAtOnePercent == nil {
		ours.dropLastColumn()
		rules.dropLastColumn()
	}
	all := []table{ours, e.kindsTable(), rules, unjudged, mistakesTable("Honest players with the highest scores", e.TopHonest), mistakesTable("Missed cheaters with the lowest scores", e.Missed)}
	return slices.DeleteFunc(all, func(t table) bool { return len(t.Rows) == 0 })
}

func (t *table) dropLastColumn() {
	t.Head = t.Head[:len(t.Head)-1]
	for i := range t.Rows {
		t.Rows[i] = t.Rows[i][:len(t.Head)]
	}
}

// none stands for a figure that cannot be worked out.
const none = "–"

func (f *Figures) row() []string {
	auc, precise, atOnePercent := none, none, none
	if f.AUC != nil {
		auc = fmt.Sprintf("%.3f (%.2f–%.2f)", f.AUC.Value, f.AUC.Low, f.AUC.High)
	}
	if f.Precision != nil {
		precise = f.Precision.asPercent()
	}
	if f.RecallAtOnePercent != nil {
		atOnePercent = percent(*f.RecallAtOnePercent)
	}
	return []string{f.Name, auc, f.Recall.text(), f.FalseAlarms.text(), precise, atOnePercent}
}

func (e Estimate) asPercent() string {
	return fmt.Sprintf("%s (%s–%s)", percent(e.Value), strings.TrimSuffix(percent(e.Low), "%"), strings.TrimSuffix(percent(e.High), "%"))
}

func (r *Rate) text() string {
	if r == nil {
		return none
	}
	return fmt.Sprintf("%d/%d = %s", r.Flagged, r.Of, r.asPercent())
}

func (e *Evaluation) kindsTable() table {
	t := table{Title: "Kinds of cheat", Head: []string{"", "Recall", "Caught by"}}
	for _, k := range e.Kinds {
		var by []string
		for _, name := range slices.Sorted(maps.Keys(k.CaughtBy)) {
			by = append(by, fmt.Sprintf("%s (%d)", name, k.CaughtBy[name]))
		}
		t.Rows = append(t.Rows, []string{k.Cheat, k.Recall.text(), strings.Join(by, ", ")})
	}
	return t
}

func mistakesTable(title string, mistakes []Mistake) table {
	t := table{Title: title, Head: []string{"Match", "Player", "Kills", "Score", "Result", "Strongest count"}}
	for _, m := range mistakes {
		player, result := m.Player, "not flagged"
		if m.Cheat != "" {
			player += " (" + m.Cheat + ")"
		}
		if m.Flagged {
			result = "FLAGGED"
		}
		t.Rows = append(t.Rows, []string{m.Match, player, strconv.Itoa(m.Kills), fmt.Sprintf("%.3f", m.Score), result, m.Why})
	}
	return t
}

// Print writes the evaluation for a terminal.
func (e *Evaluation) Print(w io.Writer) error {
	var p cli.Page
	p.Linef("%s", e.Headline())
	p.Linef("%s", e.Method())
	for _, t := range e.tables() {
		p.Linef("")
		p.Linef("%s", t.Title)
		p.Table(append([][]string{t.Head}, t.Rows...))
	}
	p.Linef("")
	for _, note := range e.Notes[1:] { // the first is the method
		p.Linef("%s", note)
	}
	return p.Print(w)
}
