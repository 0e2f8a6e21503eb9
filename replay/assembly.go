package replay

import (
	"fmt"
	"slices"

	"github.com/hindsight-anticheat/hindsight/match"
)

// An Assembly puts a match together from what a replay's ticks did. Package resim
// fills one from a simulation.
type Assembly struct {
	match *match.Match
	// players gives the index in the match of each slot's player.
	players []int
	// samples and events count all that were added, forgotten or not.
	samples, events int
}

// Assemble starts a match that has the replay's players, and nothing else yet.
func (f *File) Assemble() *Assembly {
	a := &Assembly{match: f.Header.match()}
	a.match.Warnings = slices.Concat(f.Header.Warnings, f.Warnings)
	a.seat(f.roster.slots)
	return a
}

// seat gives players the next slots.
func (a *Assembly) seat(players []Player) {
	for _, p := range players {
		i := slices.IndexFunc(a.match.Players, func(known match.Player) bool { return known.ID == p.ID })
		if i < 0 {
			i, a.match.Players = len(a.match.Players), append(a.match.Players, p.player())
		}
		a.players = append(a.players, i)
	}
}

func (a *Assembly) track(slot int) *match.Track { return &a.match.Players[a.players[slot]].Track }

// Add adds what a tick did. Ticks must come in order.
func (a *Assembly) Add(tick int64, o *Observation) error {
	time := float64(tick) / a.match.TickRate
	if a.samples += len(o.Samples); a.samples > match.MaxSamples || a.events+len(o.Events) > match.MaxEvents {
		return fmt.Errorf("the match is over the limit of %d samples or %d events", match.MaxSamples, match.MaxEvents)
	}
	for i := range o.Samples {
		s := &o.Samples[i]
		if s.Slot < 0 || s.Slot >= len(a.players) {
			return fmt.Errorf("tick %d has a sample for slot %d, which no one has taken", tick, s.Slot)
		}
		a.match.Append(a.players[s.Slot], time, &s.Sample)
		if len(a.match.Labels) == match.MaxLabels && (a.lacksLabel(s.Team) || a.lacksLabel(s.Weapon)) {
			return errLabels
		}
	}
	for _, e := range o.Events {
		e.Time = time
		if err := a.addEvent(e); err != nil {
			return fmt.Errorf("tick %d: %w", tick, err)
		}
	}
	return nil
}

var errLabels = fmt.Errorf("the match is over the limit of %d different weapons and teams", match.MaxLabels)

// lacksLabel reports whether the match has no room for a text, which it would
// silently take as unknown.
func (a *Assembly) lacksLabel(text string) bool { return text != "" && a.match.Label(text) == 0 }

func (a *Assembly) addEvent(e match.Event) error {
	for _, slot := range [...]*int{&e.Player, &e.Target} {
		if *slot < match.Nobody || *slot >= len(a.players) {
			return fmt.Errorf("a %s names slot %d, which no one has taken", e.Kind, *slot)
		}
		if *slot != match.Nobody {
			*slot = a.players[*slot]
		}
	}
	a.match.Events, a.events = append(a.match.Events, e), a.events+1
	return nil
}

// Forget takes back everything from a tick on.
func (a *Assembly) Forget(tick int64) {
	time := float64(tick) / a.match.TickRate
	for p := range a.match.Players {
		track := &a.match.Players[p].Track
		kept, _ := slices.BinarySearch(track.Time, time)
		track.Time = track.Time[:kept]
		for _, c := range track.Columns() {
			resize(c, min(kept, c.Len()))
		}
	}
	for n := len(a.match.Events); n > 0 && a.match.Events[n-1].Time >= time; n-- {
		a.match.Events = a.match.Events[:n-1]
	}
}

// Match returns the match, or the way in which it is not valid.
func (a *Assembly) Match() (*match.Match, error) {
	if err := validate(a.match); err != nil {
		return nil, err
	}
	return a.match, nil
}

// validate is [match.Match.Validate], and the limit on labels that a file needs.
func validate(m *match.Match) error {
	for _, text := range m.Labels {
		if len(text) > match.MaxText {
			return fmt.Errorf("the weapon or team %.40q is over the limit of %d bytes", text, match.MaxText)
		}
	}
	return m.Validate()
}
