package match

import (
	"cmp"
	"errors"
	"fmt"
	"math"
	"strings"
	"unicode"
	"unicode/utf8"
)

// The limits on one match. They are well above real play, and bound what a
// hostile file can cost.
const (
	MaxPlayers   = 512
	MaxSamples   = 60_000_000 // of all players together
	MaxEvents    = 5_000_000
	MaxSeconds   = 12 * 60 * 60 // from the first record to the last
	MaxLabels    = 1024         // different weapons and teams in the tracks
	MaxText      = 256          // bytes in an id, a name or a label
	MaxTriangles = 16_000_000
	// MaxMagnitude bounds every coordinate and quantity.
	MaxMagnitude = 1e9
	// maxClock bounds a time, with room for a clock that counts from 1970.
	maxClock = 1e10
)

// Validate reports the first way in which m breaks the contracts of this
// package. Everything that reads a match may rely on them.
func (m *Match) Validate() error {
	if err := m.ValidateHeader(); err != nil {
		return err
	}
	samples := 0
	for i := range m.Players {
		p := &m.Players[i]
		if err := m.validateTrack(&p.Track); err != nil {
			return fmt.Errorf("player %q: %w", p.ID, err)
		}
		samples += p.Track.Len()
	}
	for i, e := range m.Events {
		if err := m.ValidateEvent(e); err != nil {
			return fmt.Errorf("event %d: %w", i+1, err)
		}
		if i > 0 && e.Time < m.Events[i-1].Time {
			return fmt.Errorf("event %d is earlier than the one before it", i+1)
		}
	}
	switch start, end := m.Span(); {
	case samples > MaxSamples:
		return fmt.Errorf("%d samples are over the limit of %d", samples, MaxSamples)
	case len(m.Events) > MaxEvents:
		return fmt.Errorf("%d events are over the limit of %d", len(m.Events), MaxEvents)
	case end-start > MaxSeconds:
		return fmt.Errorf("the match runs from second %.0f to second %.0f, over the limit of %d hours; are its tick rate and its times right?", start, end, MaxSeconds/3600)
	}
	return nil
}

// ValidateHeader is [Match.Validate] for all but the tracks and events.
func (m *Match) ValidateHeader() error {
	err := cmp.Or(validID("id", m.ID), validID("game", m.Game), validText("map", m.Map), validText("game_version", m.GameVersion))
	switch {
	case err != nil:
		return err
	case m.Scope != ScopeAccount && m.Scope != ScopeMatch:
		return fmt.Errorf("id_scope %q is neither %q nor %q", m.Scope, ScopeAccount, ScopeMatch)
	case !bounded(m.TickRate) || m.TickRate < 0:
		return fmt.Errorf("tick_rate %g is not a positive number", m.TickRate)
	case len(m.Players) == 0:
		return errors.New("there are no players")
	case len(m.Players) > MaxPlayers:
		return fmt.Errorf("%d players are over the limit of %d", len(m.Players), MaxPlayers)
	}
	seen := make(map[string]bool, len(m.Players))
	for i := range m.Players {
		p := &m.Players[i]
		if err := cmp.Or(validID("id", p.ID), validText("name", p.Name), validText("team", p.Team), p.Device.validate()); err != nil {
			return fmt.Errorf("player %d: %w", i+1, err)
		}
		if seen[p.ID] {
			return fmt.Errorf("two players have the id %q", p.ID)
		}
		seen[p.ID] = true
	}
	return nil
}

// ValidateEvent is [Match.Validate] for one event.
func (m *Match) ValidateEvent(e Event) error {
	needsPlayer := e.Kind == Shot || e.Kind == Spawn || e.Kind == Teleport || e.Kind == Blind
	switch {
	case e.Kind.String() == "":
		return fmt.Errorf("there is no kind %d", e.Kind)
	case !(math.Abs(e.Time) <= maxClock):
		return fmt.Errorf("the time is %g, which is not seconds", e.Time)
	case min(e.Player, e.Target) < Nobody || max(e.Player, e.Target) >= len(m.Players):
		return fmt.Errorf("the %s names a player who is not in the match", e.Kind)
	case needsPlayer && e.Player == Nobody:
		return fmt.Errorf("a %s needs a player", e.Kind)
	case e.Kind == Reveal && e.Target == Nobody:
		return errors.New("a reveal needs a target")
	case (e.Kind == Open || e.Kind == Close) && e.Part == "":
		return fmt.Errorf("%q needs a part of the mesh as its target", e.Kind)
	case e.Kind == Smoke && !e.Placed:
		return errors.New("a smoke needs x, y and z")
	case e.Radius < 0 || e.Duration < 0 || e.Walls < 0:
		return errors.New("radius, duration and walls cannot be negative")
	}
	for _, v := range [...]float32{e.At[0], e.At[1], e.At[2], e.Amount, e.Radius, e.Duration} {
		if !bounded(float64(v)) {
			return fmt.Errorf("%g is not a usable number", v)
		}
	}
	return cmp.Or(validText("weapon", e.Weapon), validText("hitgroup", e.Hitgroup), validText("target", e.Part))
}

func (m *Match) validateTrack(t *Track) error {
	for i, time := range t.Time {
		if !(math.Abs(time) <= maxClock) {
			return fmt.Errorf("the time of sample %d is %g, which is not seconds", i+1, time)
		}
		if i > 0 && time <= t.Time[i-1] {
			return fmt.Errorf("sample %d, at second %g, is not later than the one before it", i+1, time)
		}
	}
	for _, c := range t.Columns() {
		if n := c.Len(); n != t.Len() && (n > 0 || c.Required) {
			return fmt.Errorf("column %s has %d cells for %d samples", c.Name, n, t.Len())
		}
		if i := m.firstBadCell(c); i >= 0 {
			return fmt.Errorf("column %s has no usable value at second %g", c.Name, t.Time[i])
		}
	}
	return nil
}

func (m *Match) firstBadCell(c Column) int {
	switch {
	case c.Numbers != nil:
		for i, v := range *c.Numbers {
			if !bounded(float64(v)) && (c.Required || !math.IsNaN(float64(v))) {
				return i
			}
		}
	case c.Flags != nil:
		for i, v := range *c.Flags {
			if v > Yes {
				return i
			}
		}
	default:
		for i, v := range *c.Labels {
			if int(v) > len(m.Labels) {
				return i
			}
		}
	}
	return -1
}

func (d Device) validate() error {
	if d != "" && d != Mouse && d != Controller && d != Touch {
		return fmt.Errorf("device %q is not %s, %s or %s", d, Mouse, Controller, Touch)
	}
	return nil
}

// bounded is false for NaN too.
func bounded(v float64) bool { return math.Abs(v) <= MaxMagnitude }

func validText(field, text string) error {
	if len(text) > MaxText {
		return fmt.Errorf("%s is %d bytes long, over the limit of %d", field, len(text), MaxText)
	}
	return nil
}

// validID is stricter than validText because an id travels in URLs, subjects
// and verdicts, and has to arrive unchanged.
func validID(field, id string) error {
	if id == "" {
		return fmt.Errorf("%s is missing", field)
	}
	if err := validText(field, id); err != nil {
		return err
	}
	if !utf8.ValidString(id) || strings.ContainsFunc(id, unicode.IsControl) {
		return fmt.Errorf("%s %q holds a control character or is not UTF-8", field, id)
	}
	return nil
}
