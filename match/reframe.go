package match

// Import converts, in place, a match that holds the game's own numbers: its
// positions, yaws, pitches and eye heights, and its events' places and radii.
func (c *Converter) Import(m *Match) {
	for p := range m.Players {
		t := &m.Players[p].Track
		for i := range t.Time {
			eye := t.scaleEye(i, c.Transform)
			t.place(i, c.Feet(Point{t.X[i], t.Y[i], t.Z[i]}, t.Crouched.At(i) == Yes, eye))
			t.Yaw[i], t.Pitch[i] = c.Euler(float64(t.Yaw[i]), float64(t.Pitch[i]))
		}
	}
	transformEvents(m.Events, c.Transform)
}

// Export undoes [Converter.Import], but for rounding and whole turns.
func (c *Converter) Export(m *Match) {
	inverse := c.Inverse()
	for p := range m.Players {
		t := &m.Players[p].Track
		for i := range t.Time {
			eye, _ := t.EyeHeight.At(i)
			t.place(i, inverse.Point(Point{t.X[i], t.Y[i], t.Z[i] + c.rise(t.Crouched.At(i) == Yes, float32(eye))}))
			t.scaleEye(i, inverse)
			t.Yaw[i] = float32(WrapAngle(float64(t.Yaw[i])-c.yawZero) / c.yawUnit)
			t.Pitch[i] = float32(float64(t.Pitch[i]) / c.pitchUnit)
		}
	}
	transformEvents(m.Events, inverse)
}

func (t *Track) place(i int, at Point) { t.X[i], t.Y[i], t.Z[i] = at[0], at[1], at[2] }

// scaleEye returns the new height, or zero if there is none.
func (t *Track) scaleEye(i int, by Transform) float32 {
	if _, known := t.EyeHeight.At(i); !known {
		return 0
	}
	t.EyeHeight[i] = by.Length(t.EyeHeight[i])
	return t.EyeHeight[i]
}

func transformEvents(events []Event, by Transform) {
	for i := range events {
		e := &events[i]
		e.At, e.Radius = by.Point(e.At), by.Length(e.Radius)
	}
}
