// Package match says what happened in a match, whatever game and file it came
// from: who played, where each of them was and looked, and what they did.
//
// Time is seconds on the match's own clock. Lengths are in the game's units,
// with Z up. Angles are degrees: yaw 0 looks along +X and 90 along +Y, and
// positive pitch looks down.
package match

import (
	"math"
	"time"
)

// A Match is one played match. It is known by its Game and ID.
type Match struct {
	ID   string
	Game string
	// GameVersion and Map are empty when unknown.
	GameVersion string
	Map         string
	// TickRate is ticks per second, or zero for a match that counts in seconds.
	TickRate float64
	// StartedAt is zero when unknown.
	StartedAt time.Time
	Scope     Scope
	// Fragment marks a part of a match whose whole would have another ID, as a demo
	// that is cut short does. It is judged alone, and never added to other matches.
	Fragment bool

	Players []Player
	// Events are in order of time.
	Events []Event
	// Labels holds the texts that the tracks' [Label] columns refer to.
	Labels []string

	// Warnings name what the reader of the file had to leave out.
	Warnings []string
}

// Scope says where a player's id means the same person.
type Scope string

// The scopes of ids.
const (
	// ScopeAccount ids name one person in every match of the game.
	ScopeAccount Scope = "account"
	// ScopeMatch ids are slots or nicknames, which anyone may wear next time.
	ScopeMatch Scope = "match"
)

// Device is what a player aims with. The empty Device is unknown.
type Device string

// The input devices.
const (
	Mouse      Device = "mouse"
	Controller Device = "controller"
	Touch      Device = "touch"
)

// A Player is one participant and everything recorded of their state.
type Player struct {
	ID   string
	Name string
	// Team is where the player belongs unless the track says otherwise. A
	// player without one is everyone's enemy.
	Team   string
	Bot    bool
	Device Device
	Track  Track
}

// Text returns what a label stands for, or "" when it is unknown.
func (m *Match) Text(l Label) string {
	if l == 0 {
		return ""
	}
	return m.Labels[l-1]
}

// Span returns the first and last second of which anything is recorded.
func (m *Match) Span() (start, end float64) {
	start, end = math.Inf(1), math.Inf(-1)
	for i := range m.Players {
		if t := m.Players[i].Track.Time; len(t) > 0 {
			start, end = min(start, t[0]), max(end, t[len(t)-1])
		}
	}
	if n := len(m.Events); n > 0 {
		start, end = min(start, m.Events[0].Time), max(end, m.Events[n-1].Time)
	}
	if start > end {
		return 0, 0
	}
	return start, end
}

// WrapAngle brings an angle in any winding into [-180, 180).
func WrapAngle(degrees float64) float64 {
	if degrees >= -180 && degrees < 180 {
		return degrees
	}
	if degrees = math.Remainder(degrees, 360); degrees == 180 {
		return -180
	}
	return degrees
}
