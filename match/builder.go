package match

import "slices"

// A Sample is one row of a [Track], with the same meanings. Its optional fields
// are unknown until they are set.
type Sample struct {
	X, Y, Z, Yaw, Pitch float32

	Health, EyeHeight, FOV, Ping, ViewDelay Optional
	MouseX, MouseY, Buttons                 Optional
	PunchYaw, PunchPitch                    Optional

	Alive, Crouched, Scoped, Forced Flag

	Team, Weapon string
}

// An Optional is a quantity that may be unknown, as the zero Optional is.
type Optional struct {
	value float32
	known bool
}

// Known returns the Optional that holds v.
func Known(v float32) Optional { return Optional{v, true} }

// Get returns the quantity, and whether it is known.
func (o Optional) Get() (float32, bool) { return o.value, o.known }

// Append adds a sample to the end of a player's track.
func (m *Match) Append(player int, time float64, s *Sample) {
	t := &m.Players[player].Track
	n := t.Len()
	t.Time = append(t.Time, time)
	t.X, t.Y, t.Z = append(t.X, s.X), append(t.Y, s.Y), append(t.Z, s.Z)
	t.Yaw, t.Pitch = append(t.Yaw, float32(WrapAngle(float64(s.Yaw)))), append(t.Pitch, float32(WrapAngle(float64(s.Pitch))))

	number := func(column *Numbers, o Optional) { appendCell(column, n, o.value, o.known, Unknown()) }
	number(&t.Health, s.Health)
	number(&t.EyeHeight, s.EyeHeight)
	number(&t.FOV, s.FOV)
	number(&t.Ping, s.Ping)
	number(&t.ViewDelay, s.ViewDelay)
	number(&t.MouseX, s.MouseX)
	number(&t.MouseY, s.MouseY)
	number(&t.Buttons, s.Buttons)
	number(&t.PunchYaw, s.PunchYaw)
	number(&t.PunchPitch, s.PunchPitch)

	flag := func(column *Flags, f Flag) { appendCell(column, n, f, f != 0, 0) }
	flag(&t.Alive, s.Alive)
	flag(&t.Crouched, s.Crouched)
	flag(&t.Scoped, s.Scoped)
	flag(&t.Forced, s.Forced)

	label := func(column *Labels, text string) {
		var l Label
		if len(*column) > 0 {
			l = (*column)[n-1]
		}
		if m.Text(l) != text {
			l = m.Label(text)
		}
		appendCell(column, n, l, l != 0, 0)
	}
	label(&t.Team, s.Team)
	label(&t.Weapon, s.Weapon)
}

// appendCell adds cell n to an optional column, which stays empty until it
// gets its first known cell.
func appendCell[S ~[]E, E any](column *S, n int, cell E, known bool, unknown E) {
	switch {
	case !known && len(*column) == 0:
		return
	case !known:
		cell = unknown
	case len(*column) < n:
		*column = slices.Repeat(S{unknown}, n)
	}
	*column = append(*column, cell)
}

// Label returns the label for a text, and adds it to the match if it is new. The
// empty text is unknown, and so is any new one past [MaxLabels].
func (m *Match) Label(text string) Label {
	i := slices.Index(m.Labels, text)
	if i < 0 && text != "" && len(m.Labels) < MaxLabels {
		m.Labels = append(m.Labels, text)
		return Label(len(m.Labels))
	}
	return Label(i + 1)
}
