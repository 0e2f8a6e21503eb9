package eval

import (
	"errors"
	"fmt"

	"github.com/hindsight-anticheat/hindsight/analyzer"
	"github.com/hindsight-anticheat/hindsight/detectors"
	"github.com/hindsight-anticheat/hindsight/internal/scan"
	"github.com/hindsight-anticheat/hindsight/match"
)

// A Sample is the counts of some matches of one game. It keeps a few kilobytes
// of each player, and nothing else of a match.
type Sample struct {
	// Textbook has the textbook's rules tried on each match, which takes time.
	Textbook bool

	analyzer *analyzer.Analyzer
	suite    *detectors.Suite
	first    string // the match that settled the game
	matches  scan.Matches
	// rulings is by report and then by player.
	rulings map[*detectors.Report][][]ruling
}

// NewSample returns an empty sample of what an analyzer finds.
func NewSample(a *analyzer.Analyzer) *Sample {
	return &Sample{analyzer: a, rulings: map[*detectors.Report][][]ruling{}}
}

// Add takes over a result. A match that is added twice counts once.
func (s *Sample) Add(result *analyzer.Result) error {
	r := result.Report
	if s.suite == nil {
		s.suite, s.first = s.analyzer.Suite(r.Game), r.Match
	}
	if game := s.suite.Profile.Game; game != r.Game {
		return fmt.Errorf("give one game at a time: match %q is of %q, and match %q of %q", s.first, game, r.Match, r.Game)
	}
	for i := range r.Players {
		scan.DropEvidence(&r.Players[i])
	}
	if s.Textbook {
		s.rulings[r] = applyTextbook(result, s.suite.Profile)
	}
	s.matches.Add(r)
	return nil
}

// A subject is one player in one match.
type subject struct {
	Seat
	Label
	person  person
	report  detectors.PlayerReport
	rulings []ruling
}

// A person is an account, or a seat where ids mean nothing outside their match.
type person Seat

// Census says who was used, and who was left out. It counts player-matches,
// except where it says otherwise.
type Census struct {
	Matches int `json:"matches"`
	// Repeats counts the files that held a match which another file did too.
	Repeats  int `json:"repeats"`
	Honest   int `json:"honest"`
	Cheaters int `json:"cheaters"`
	// People counts the different persons among the honest and the cheaters.
	People     int `json:"people"`
	Bots       int `json:"bots_left_out"`
	Unlabelled int `json:"unlabelled_left_out"`
	// Absent counts the labels of players whom their match does not have.
	Absent int `json:"labels_of_absent_players"`

	falseAlarms float64
}

// subjects returns the players that the labels speak of, in an order of their
// own. With nil labels, everyone is taken to be honest.
func (s *Sample) subjects(labels Labels) (all []subject, c Census, err error) {
	reports := s.matches.Reports()
	if len(reports) == 0 {
		return nil, c, errors.New("there is no match")
	}
	c.Matches, c.Repeats, c.falseAlarms = len(reports), s.matches.Repeats, reports[0].FalseAlarms
	people, labelsOf := map[person]bool{}, map[string]int{}
	for seat := range labels {
		labelsOf[seat.Match]++
	}
	for _, r := range reports {
		c.Absent += labelsOf[r.Match]
		for i, p := range r.Players {
			seat := Seat{r.Match, p.ID}
			label, labelled := labels[seat]
			if labelled {
				c.Absent--
			}
			switch {
			case !labelled && labels != nil:
				c.Unlabelled++
				continue
			case p.Bot && !s.suite.IncludeBots:
				c.Bots++
				continue
			case label.Cheater:
				c.Cheaters++
			default:
				c.Honest++
			}
			next := subject{Seat: seat, Label: label, person: person(seat), report: p}
			if r.IDScope != string(match.ScopeMatch) {
				next.person.Match = ""
			}
			if s.Textbook {
				next.rulings = s.rulings[r][i]
			}
			people[next.person], all = true, append(all, next)
		}
	}
	c.People = len(people)
	switch {
	case len(all) > 0:
		return all, c, nil
	case c.Bots > 0:
		return nil, c, errors.New("the only players are declared bots, whom --include-bots would count")
	case labels == nil:
		return nil, c, errors.New("the matches have no players")
	}
	return nil, c, labels.mismatch(reports[0])
}
