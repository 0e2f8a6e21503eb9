package detectors

import (
	"cmp"
	"context"
	"fmt"
	"maps"
	"slices"
	"sync"

	"github.com/hindsight-anticheat/hindsight/match"
	"github.com/hindsight-anticheat/hindsight/sight"
)

// A Suite is the detectors as set up for one game. It is safe for concurrent use.
type Suite struct {
	Detectors []*Detector
	Profile   *match.Profile
	// Baseline may be nil, and then every signal has its cautious default.
	Baseline *Baseline
	// IncludeBots lets declared bots be flagged. They are scored either way.
	IncludeBots bool
	// Cores is the most goroutines among which the players of a large match are
	// shared out. That changes no finding, and shortens the wait at some cost in CPU.
	// By default the detectors run on the caller's goroutine.
	Cores int
}

// Validate reports a detector that is malformed, or a threshold in the profile
// that no detector has.
func (s *Suite) Validate() error {
	byName, signals := map[string]*Detector{}, map[string]bool{}
	for _, d := range s.Detectors {
		if d.Name == "" || d.Run == nil || byName[d.Name] != nil {
			return fmt.Errorf("detector %q needs a name of its own and a Run function", d.Name)
		}
		byName[d.Name] = d
		for _, signal := range d.Signals {
			if signals[signal.Name] {
				return fmt.Errorf("detector %s: the signal name %q is taken", d.Name, signal.Name)
			}
			signals[signal.Name] = true
			if err := signal.Cautious.validate(); err != nil {
				return fmt.Errorf("detector %s: the cautious norm of %s: %w", d.Name, signal.Name, err)
			}
		}
	}
	for _, detector := range slices.Sorted(maps.Keys(s.Profile.Thresholds)) {
		for _, name := range slices.Sorted(maps.Keys(s.Profile.Thresholds[detector])) {
			d := byName[detector]
			if d == nil || !slices.ContainsFunc(d.Thresholds, func(t *Threshold) bool { return t.Name == name }) {
				return fmt.Errorf("profile %s: there is no threshold %s.%s", s.Profile.Game, detector, name)
			}
		}
	}
	return nil
}

// Run analyses a valid match. The map may be nil. It fails only when ctx ends.
func (s *Suite) Run(ctx context.Context, m *match.Match, walls *sight.Map) (*Report, error) {
	r, _, err := s.Examine(ctx, m, walls)
	return r, err
}

// Examine is [Suite.Run], and also returns the scene that the detectors judged
// by. That has no map if the mesh did not fit the match.
func (s *Suite) Examine(ctx context.Context, m *match.Match, walls *sight.Map) (*Report, *sight.Scene, error) {
	start, end := m.Span()
	r := &Report{
		Match: m.ID, Game: m.Game, Map: m.Map, IDScope: string(m.Scope), Fragment: m.Fragment, StartedAt: m.StartedAt, TickRate: m.TickRate,
		FalseAlarms: s.budget(), Start: start, Duration: end - start, Warnings: append([]string{}, m.Warnings...), Players: playersOf(m),
	}
	if s.Baseline == nil {
		r.Warnings = append(r.Warnings, "the game has no baseline of honest players, so only blatant cheating is flagged")
	}
	facts, scene := newFacts(m), sight.NewScene(m, s.Profile, walls)
	if unknown := scene.UnknownParts(); len(unknown) > 0 {
		r.Warnings = append(r.Warnings, fmt.Sprintf("open and close events name parts that the mesh lacks, so these never open: %.60q (%d in all)", unknown[:min(len(unknown), 5)], len(unknown)))
	}
	if walls == nil {
		facts.noMap = fmt.Sprintf("there is no mesh for the map %q", m.Map)
		if m.Map == "" {
			facts.noMap = "the match does not name its map"
		}
	} else if err := scene.Fit().Err(); err != nil {
		facts.noMap = err.Error()
		r.Warnings = append(r.Warnings, facts.noMap)
		scene = sight.NewScene(m, s.Profile, nil)
	} else {
		facts.walls = walls
	}

	var others sync.WaitGroup
	shares := s.shares(m)
	for _, players := range shares[1:] {
		others.Go(func() {
			own := newFacts(m)
			own.walls, own.noMap = facts.walls, facts.noMap
			s.judge(ctx, r, players, Pass{Match: m, Scene: sight.NewScene(m, s.Profile, own.walls), facts: own})
		})
	}
	s.judge(ctx, r, shares[0], Pass{Match: m, Scene: scene, facts: facts})
	if others.Wait(); ctx.Err() != nil {
		return nil, nil, ctx.Err()
	}
	r.warnIfMostAreFlagged()
	return r, scene, nil
}

// samplesPerCore is the samples that repay a goroutine, which needs a scene of its own.
// They take about half a second to judge.
const samplesPerCore = 300_000

// shares deals out the players. Teammates stay together, since each asks what the others saw.
func (s *Suite) shares(m *match.Match) [][]int {
	players, samples := make([]int, len(m.Players)), 0
	for i := range players {
		players[i], samples = i, samples+m.Players[i].Track.Len()
	}
	n := min(s.Cores, samples/samplesPerCore)
	if n <= 1 {
		return [][]int{players}
	}
	slices.SortStableFunc(players, func(a, b int) int { return cmp.Compare(m.Players[a].Team, m.Players[b].Team) })
	return slices.Collect(slices.Chunk(players, (len(players)+n-1)/n))
}

// judge runs every detector on some players. Each pass starts as a copy of shared.
func (s *Suite) judge(ctx context.Context, r *Report, players []int, shared Pass) {
	shared.ctx, shared.Profile = ctx, s.Profile
	for _, player := range players {
		for _, d := range s.Detectors {
			p := shared
			p.Player, p.detector, p.tallies = player, d, make([]tally, len(d.Signals))
			if p.run(); p.Stopped() {
				return
			}
			r.Players[player].Findings = append(r.Players[player].Findings, p.finding(s))
		}
		s.Rescore(&r.Players[player])
	}
}

// warnIfMostAreFlagged changes no score: a player answers only for their own play.
// Declared bots are left out, since their aim is a machine's.
func (r *Report) warnIfMostAreFlagged() {
	const crowd = 5
	flagged := 0
	for i := range r.Players {
		if r.Players[i].Flagged && !r.Players[i].Bot {
			flagged++
		}
	}
	if flagged >= crowd && 2*flagged > len(r.Players) {
		r.Warnings = append(r.Warnings, fmt.Sprintf("%d of %d players are flagged, which a fault in the recording or the profile explains better than cheating", flagged, len(r.Players)))
	}
}

func (p *Pass) run() {
	for _, lacks := range p.detector.Requires {
		if p.abstained = lacks(p); p.abstained != "" {
			return
		}
	}
	p.detector.Run(p)
	if p.abstained == "" && !p.hadChance() {
		p.abstained = "the match gave this player no chance to show it"
	}
}

func playersOf(m *match.Match) []PlayerReport {
	players := make([]PlayerReport, len(m.Players))
	for i := range m.Players {
		p := &m.Players[i]
		players[i] = PlayerReport{ID: p.ID, Name: p.Name, Team: p.Team, Bot: p.Bot}
	}
	for _, e := range m.Events {
		if e.Kind == match.Kill && e.Target != match.Nobody {
			players[e.Target].Deaths++
		}
		switch {
		case e.Player == match.Nobody:
		case e.Kind == match.Shot:
			players[e.Player].Shots++
		case e.Kind == match.Hit:
			players[e.Player].Hits++
		case e.Kind == match.Kill && e.Target != e.Player:
			players[e.Player].Kills++
		}
	}
	return players
}
