package eval

import (
	"bytes"
	"context"
	"crypto/sha256"
	"fmt"
	"maps"
	"runtime"
	"slices"

	"golang.org/x/sync/errgroup"
)

// deal gives each person a fold, from 1. A hash shuffles them, and the cheaters
// are dealt first so that every fold has its share.
func deal(subjects []subject, folds int) map[person]int {
	order := map[person][]byte{}
	for i := range subjects {
		s := &subjects[i]
		if order[s.person] == nil {
			hash := sha256.Sum256([]byte(s.person.Match + "\x00" + s.person.Player))
			order[s.person] = append([]byte{1}, hash[:]...)
		}
		if s.Cheater {
			order[s.person][0] = 0
		}
	}
	foldOf := map[person]int{}
	for i, p := range slices.SortedFunc(maps.Keys(order), func(a, b person) int { return bytes.Compare(order[a], order[b]) }) {
		foldOf[p] = i%folds + 1
	}
	return foldOf
}

// crossValidate returns the subjects, each scored by a baseline that was fitted
// without any match of that person. The extra subjects are only fitted on.
func (s *Sample) crossValidate(ctx context.Context, subjects, extra []subject, folds int) ([]subject, error) {
	foldOf, scored := deal(subjects, folds), slices.Clone(subjects)
	group, ctx := errgroup.WithContext(ctx)
	group.SetLimit(runtime.GOMAXPROCS(0))
	for fold := 1; fold <= folds; fold++ {
		group.Go(func() (err error) {
			if ctx.Err() != nil {
				return ctx.Err()
			}
			others := slices.DeleteFunc(slices.Concat(subjects, extra), func(s subject) bool { return foldOf[s.person] == fold })
			if !slices.ContainsFunc(others, func(s subject) bool { return !s.Cheater }) {
				return fmt.Errorf("fold %d of %d leaves no honest player to fit on; give --fit-on matches of other people", fold, folds)
			}
			suite := *s.suite
			if suite.Baseline, err = fit(&suite, others); err != nil {
				return err
			}
			for i := range subjects {
				if foldOf[subjects[i].person] == fold {
					scored[i].report = rescored(&suite, subjects[i].report)
				}
			}
			return nil
		})
	}
	return scored, group.Wait()
}

// extraSubjects returns those of a sample that is only fitted on, apart from the
// matches that are measured. Where the labels do not speak of a match, all its
// players are taken to be ordinary.
func (s *Sample) extraSubjects(fitOn *Sample, labels Labels) ([]subject, error) {
	all, _, err := fitOn.subjects(nil)
	if err != nil {
		return nil, fmt.Errorf("--fit-on: %w", err)
	}
	if fitOn.suite != s.suite {
		return nil, fmt.Errorf("the matches are of %q, but those of --fit-on are of %q", s.suite.Profile.Game, fitOn.suite.Profile.Game)
	}
	measured, spokenOf := map[string]bool{}, map[string]bool{}
	for _, r := range s.matches.Reports() {
		measured[r.Match] = true
	}
	for seat := range labels {
		spokenOf[seat.Match] = true
	}
	var extra []subject
	for _, next := range all {
		label, labelled := labels[next.Seat]
		if next.Label = label; !measured[next.Match] && (labelled || !spokenOf[next.Match]) {
			extra = append(extra, next)
		}
	}
	return extra, nil
}
