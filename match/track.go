package match

import (
	"math"
	"slices"
)

// A Track is one player's samples, a column for each field. Samples may be
// uneven, and there are none while the player is unrecorded.
//
// An optional column is either empty, when the match never gives it, or as
// long as Time.
type Track struct {
	// Time rises strictly.
	Time []float64
	// X, Y and Z are the feet.
	X, Y, Z Numbers
	// Yaw and Pitch lie in [-180, 180]. A pitch past ±90 is kept as evidence.
	Yaw, Pitch Numbers

	Health Numbers
	// EyeHeight is measured from the feet.
	EyeHeight Numbers
	// FOV is the horizontal field of view.
	FOV Numbers
	// Ping is the round trip in milliseconds.
	Ping Numbers
	// ViewDelay is the seconds by which this player saw the others late.
	ViewDelay Numbers
	// MouseX and MouseY are the mouse's counts since the sample before, to the
	// right and downwards. Buttons holds the [Buttons] that are down.
	MouseX, MouseY, Buttons Numbers
	// PunchYaw and PunchPitch are the degrees of recoil that the view leaves out. A
	// game may give them only as each shot is fired.
	PunchYaw, PunchPitch Numbers

	Alive, Crouched, Scoped Flags
	// Forced is set when the game, not the player, turned the view.
	Forced Flags

	Team, Weapon Labels
}

// Len returns the number of samples.
func (t *Track) Len() int { return len(t.Time) }

// Index returns the last sample at or before a time, or -1 if there is none.
func (t *Track) Index(time float64) int {
	i, exact := slices.BinarySearch(t.Time, time)
	if exact {
		return i
	}
	return i - 1
}

// A Column is one of a track's fields under its name in files. Exactly one of
// the pointers is set.
type Column struct {
	Name     string
	Required bool
	Numbers  *Numbers
	Flags    *Flags
	Labels   *Labels
}

// Columns lists every field but Time, for code that treats them all alike.
func (t *Track) Columns() []Column {
	return []Column{
		{Name: "x", Required: true, Numbers: &t.X},
		{Name: "y", Required: true, Numbers: &t.Y},
		{Name: "z", Required: true, Numbers: &t.Z},
		{Name: "yaw", Required: true, Numbers: &t.Yaw},
		{Name: "pitch", Required: true, Numbers: &t.Pitch},
		{Name: "health", Numbers: &t.Health},
		{Name: "eye_height", Numbers: &t.EyeHeight},
		{Name: "fov", Numbers: &t.FOV},
		{Name: "ping", Numbers: &t.Ping},
		{Name: "view_delay", Numbers: &t.ViewDelay},
		{Name: "mouse_x", Numbers: &t.MouseX},
		{Name: "mouse_y", Numbers: &t.MouseY},
		{Name: "buttons", Numbers: &t.Buttons},
		{Name: "punch_yaw", Numbers: &t.PunchYaw},
		{Name: "punch_pitch", Numbers: &t.PunchPitch},
		{Name: "alive", Flags: &t.Alive},
		{Name: "crouched", Flags: &t.Crouched},
		{Name: "scoped", Flags: &t.Scoped},
		{Name: "forced", Flags: &t.Forced},
		{Name: "team", Labels: &t.Team},
		{Name: "weapon", Labels: &t.Weapon},
	}
}

// Len returns the number of cells in the column.
func (c Column) Len() int {
	switch {
	case c.Numbers != nil:
		return len(*c.Numbers)
	case c.Flags != nil:
		return len(*c.Flags)
	default:
		return len(*c.Labels)
	}
}

// Numbers is a column of quantities, in which NaN is unknown.
type Numbers []float32

// Unknown returns the cell of [Numbers] that holds no value.
func Unknown() float32 { return float32(math.NaN()) }

// At returns sample i, and whether it is known.
func (c Numbers) At(i int) (float64, bool) {
	if len(c) == 0 || math.IsNaN(float64(c[i])) {
		return 0, false
	}
	return float64(c[i]), true
}

// A Flag is yes, no, or, as the zero Flag, unknown.
type Flag uint8

// The known values of a [Flag].
const (
	No Flag = iota + 1
	Yes
)

// FlagOf returns the known flag for b.
func FlagOf(b bool) Flag {
	if b {
		return Yes
	}
	return No
}

// Flags is a column of [Flag].
type Flags []Flag

// At returns sample i.
func (c Flags) At(i int) Flag {
	if len(c) == 0 {
		return 0
	}
	return c[i]
}

// A Label stands for one of [Match.Labels], counting from 1. Zero is unknown.
type Label uint16

// Labels is a column of [Label].
type Labels []Label

// At returns sample i.
func (c Labels) At(i int) Label {
	if len(c) == 0 {
		return 0
	}
	return c[i]
}
