package match

import (
	"cmp"
	"fmt"
	"strings"
)

// Axes says where a file's +X, +Y and +Z point, in three of the words forward,
// back, left, right, up and down. That settles the handedness too: Unity is
// "right up forward", and Unreal "forward right up". The empty Axes is [OwnAxes].
type Axes string

// OwnAxes are those of a [Match].
const OwnAxes Axes = "forward left up"

// A direction is one of [OwnAxes], counting from 0, and a way along it.
type direction struct {
	axis int
	sign float64
}

var directions = map[string]direction{
	"forward": {0, 1}, "back": {0, -1}, "left": {1, 1}, "right": {1, -1}, "up": {2, 1}, "down": {2, -1},
}

func (a Axes) parse() (to [3]direction, ok bool) {
	words := strings.Fields(strings.ReplaceAll(string(cmp.Or(a, OwnAxes)), ",", " "))
	if len(words) != len(to) {
		return to, false
	}
	var taken [3]bool
	for i, word := range words {
		if to[i], ok = directions[word]; !ok || taken[to[i].axis] {
			return to, false
		}
		taken[to[i].axis] = true
	}
	return to, true
}

// maxScale bounds a scale and its inverse. Kilometres to millimetres is 1e6.
const maxScale = 1e6

// A Space is the axes and the unit in which a file gives places. The zero Space
// is that of a [Match].
type Space struct {
	Axes Axes `toml:"axes"`
	// Scale is the length of the file's unit in the profile's. Zero means 1.
	Scale float64 `toml:"scale"`
}

func (s Space) validate(section string) error {
	if _, ok := s.Axes.parse(); !ok {
		return fmt.Errorf(`%s.axes is %.60q, but must say where +X, +Y and +Z point, as "right up forward" does, with one each of forward or back, left or right, and up or down`, section, s.Axes)
	}
	if s.Scale != 0 && !(s.Scale >= 1/maxScale && s.Scale <= maxScale) {
		return fmt.Errorf("%s.scale must be from %g to %g; it is %[1]s.axes that mirrors", section, 1/maxScale, maxScale)
	}
	return nil
}

// Transform returns what takes places from a valid Space to that of a [Match].
func (s Space) Transform() Transform {
	to, _ := s.Axes.parse()
	return Transform{to, cmp.Or(s.Scale, 1)}
}

// A Transform swaps, mirrors and scales axes. It comes from [Space.Transform].
type Transform struct {
	to    [3]direction
	scale float64
}

// Point transforms a place.
func (t Transform) Point(p Point) (turned Point) {
	for i, d := range &t.to {
		turned[d.axis] = float32((0 + d.sign*float64(p[i])) * t.scale) // adding to zero leaves no -0
	}
	return turned
}

// Length transforms a distance.
func (t Transform) Length(length float32) float32 { return float32(float64(length) * t.scale) }

// Inverse returns the Transform that undoes t.
func (t Transform) Inverse() Transform {
	inverse := Transform{scale: 1 / t.scale}
	for i, d := range t.to {
		inverse.to[d.axis] = direction{i, d.sign}
	}
	return inverse
}

func (t Transform) turn(v [3]float64) (turned [3]float64) {
	for i, d := range t.to {
		turned[d.axis] += d.sign * v[i] // adding to zero leaves no -0
	}
	return turned
}
