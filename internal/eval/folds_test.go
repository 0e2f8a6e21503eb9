package eval

import (
	"fmt"
	"slices"
	"testing"

	"github.com/google/go-cmp/cmp"

	"github.com/hindsight-anticheat/hindsight/detectors"
	"github.com/hindsight-anticheat/hindsight/match"
)

var madeUp = detectors.Suite{Profile: &match.Profile{}, Detectors: []*detectors.Detector{
	{Name: "d", Signals: []*detectors.Signal{{Name: "s", Cautious: detectors.Norm{Rate: 0.02, Spread: 0.8}}}},
}}

// season returns 30 people in two matches each, of whom 5 cheat in one.
func season(name string) (subjects []subject) {
	for i := range 60 {
		s := subject{Seat: Seat{fmt.Sprint(name, i/30), fmt.Sprint("p", i%30)}, Label: Label{Cheater: i < 5}}
		s.person = person{Player: s.Player}
		s.report.Findings = []detectors.Finding{{Detector: "d", Measures: []detectors.Measure{{Signal: "s", Chances: 40, Successes: i % 3}}}}
		subjects = append(subjects, s)
	}
	return subjects
}

func TestFoldsAreEvenWhateverTheOrder(t *testing.T) {
	subjects := season("m")
	foldOf := deal(subjects, 5)
	var people, cheaters [6]int
	for _, s := range subjects[:30] {
		if people[foldOf[s.person]]++; s.Cheater {
			cheaters[foldOf[s.person]]++
		}
	}
	if people != [6]int{0, 6, 6, 6, 6, 6} || cheaters != [6]int{0, 1, 1, 1, 1, 1} {
		t.Errorf("the folds have %v people and %v cheaters", people, cheaters)
	}
	slices.Reverse(subjects)
	if diff := cmp.Diff(foldOf, deal(subjects, 5)); diff != "" {
		t.Error(diff)
	}
}

func TestNoOneIsScoredByTheirOwnMatches(t *testing.T) {
	sample := &Sample{suite: &madeUp}
	subjects, extra := season("measured"), season("extra")
	norms := func() (byPlayer map[string]detectors.Norm) {
		scored, err := sample.crossValidate(t.Context(), subjects, extra, 3)
		if err != nil {
			t.Fatal(err)
		}
		byPlayer = map[string]detectors.Norm{}
		for _, s := range scored {
			byPlayer[s.Player] = s.report.Findings[0].Measures[0].Honest
		}
		return byPlayer
	}
	before := norms()
	for _, s := range slices.Concat(subjects, extra) {
		if s.Player == "p9" {
			s.report.Findings[0].Measures[0].Successes = 4
		}
	}
	after, moved := norms(), 0
	for player := range before {
		if before[player] != after[player] {
			moved++
		}
	}
	if before["p9"] != after["p9"] || moved != 20 {
		t.Errorf("p9's play moved their own norm from %v to %v, and %d people's where the other folds have 20", before["p9"], after["p9"], moved)
	}
}
