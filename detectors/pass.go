package detectors

import (
	"context"
	"fmt"
	"slices"

	"github.com/hindsight-anticheat/hindsight/match"
	"github.com/hindsight-anticheat/hindsight/sight"
)

// A Pass is one detector's look at one player. What it hands out is shared
// with the other detectors, and must not be changed.
type Pass struct {
	Match   *match.Match
	Profile *match.Profile
	Scene   *sight.Scene
	// Player indexes Match.Players.
	Player int

	ctx       context.Context
	detector  *Detector
	facts     *facts
	abstained string
	notes     []string
	// tallies runs parallel to the detector's signals.
	tallies []tally
}

// A tally is what a pass has counted of one signal.
type tally struct {
	chances int
	moments []Moment
}

// A Moment is a success, as a detector reports it.
type Moment struct {
	// Start, At and End are as in [Evidence].
	Start, At, End float64
	// Target is the enemy concerned, or [match.Nobody].
	Target int
	// Strength orders the moments of one signal, in any unit.
	Strength float64
	// Summary, Figures and Plot are as in [Evidence]. Plot may be nil, and is
	// called only for the moments that reach the report.
	Summary string
	Figures map[string]float64
	Plot    func() *Plot
}

// Track returns the player's samples.
func (p *Pass) Track() *match.Track { return &p.Match.Players[p.Player].Track }

// Events returns the events in which the player is the actor, in order.
func (p *Pass) Events() []*match.Event { return p.facts.events[p.Player] }

// Threshold returns the value of a setting for this game.
func (p *Pass) Threshold(t *Threshold) float64 {
	if v, ok := p.Profile.Thresholds[p.detector.Name][t.Name]; ok {
		return v
	}
	return t.Default
}

// Chance counts a chance to show a signal: a success, with the moment that
// shows it, or a failure, with nil. Chances must not overlap.
func (p *Pass) Chance(s *Signal, success *Moment) {
	i := slices.Index(p.detector.Signals, s)
	if i < 0 {
		panic(fmt.Sprintf("detectors: %s counts the signal %s, which it does not list", p.detector.Name, s.Name))
	}
	p.tallies[i].chances++
	if success != nil {
		p.tallies[i].moments = append(p.tallies[i].moments, *success)
	}
}

func (p *Pass) hadChance() bool {
	return slices.ContainsFunc(p.tallies, func(t tally) bool { return t.chances > 0 })
}

// Stopped reports whether the analysis has been called off. A long loop should
// then return; what it has counted is not used.
func (p *Pass) Stopped() bool { return p.ctx.Err() != nil }

// Note adds a sentence to the finding's summary, which does not change its score.
func (p *Pass) Note(sentence string) { p.notes = append(p.notes, sentence) }

// Abstain discards what the pass has counted, and tells the moderator why.
func (p *Pass) Abstain(reason string) { p.abstained = reason }

// facts holds what is costly to work out and of use to several detectors.
type facts struct {
	// walls is nil when they cannot be trusted, and then noMap says why.
	walls *sight.Map
	noMap string
	// start is where the match begins, and rounds where each round does.
	start  float64
	rounds []float64
	// whereabouts is nil until it is needed.
	whereabouts *whereabouts
	// The rest are by player. hurt holds the times at which they were hit.
	events      [][]*match.Event
	hurt        [][]float64
	engagements map[int][]*Engagement
	stutter     map[int]string
	shots       map[int][]gunShot
}

func newFacts(m *match.Match) *facts {
	f := &facts{events: make([][]*match.Event, len(m.Players)), engagements: map[int][]*Engagement{}, stutter: map[int]string{}, shots: map[int][]gunShot{}}
	f.hurt = make([][]float64, len(m.Players))
	f.start, _ = m.Span()
	for i := range m.Events {
		e := &m.Events[i]
		if e.Kind == match.RoundStart {
			f.rounds = append(f.rounds, e.Time)
		}
		if e.Kind == match.Hit && e.Target != match.Nobody {
			f.hurt[e.Target] = append(f.hurt[e.Target], e.Time)
		}
		if e.Player != match.Nobody {
			f.events[e.Player] = append(f.events[e.Player], e)
		}
	}
	return f
}

// round returns the number of the round under way at a time, or zero.
func (f *facts) round(time float64) int {
	n, exact := slices.BinarySearch(f.rounds, time)
	if exact {
		n++
	}
	return n
}
