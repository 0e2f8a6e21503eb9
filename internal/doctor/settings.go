package doctor

import (
	"cmp"
	"math"
	"slices"
	"strconv"
	"strings"

	"github.com/hindsight-anticheat/hindsight/match"
)

// settings are all that the search may change. Defaults are spelled out, so that
// equal settings compare as equal.
type settings struct {
	coordinates match.Coordinates
	angles      match.Angles
	mesh        match.Space
	mapName     string
	tickRate    float64
}

func settingsOf(s *subject, conventions match.Conventions) settings {
	c, a, mesh := conventions.Coordinates, conventions.Angles, s.profile.Mesh.Space
	if s.mesh != nil && s.mesh.raw != nil {
		mesh = s.mesh.raw.Space(s.profile.Mesh)
	}
	c.Space, c.Position = spelledOut(c.Space), strings.Replace(cmp.Or(c.Position, "feet"), "center", "centre", 1)
	a.Unit, a.PitchPositive = cmp.Or(a.Unit, "degrees"), cmp.Or(a.PitchPositive, "down")
	a.YawZero, a.YawPositive = cmp.Or(a.YawZero, "forward"), cmp.Or(a.YawPositive, "left")
	return settings{c, a, spelledOut(mesh), s.match.Map, s.match.TickRate}
}

func spelledOut(s match.Space) match.Space {
	s.Scale = cmp.Or(s.Scale, 1)
	same := func(axes match.Axes) bool {
		return match.Space{Axes: axes, Scale: s.Scale}.Transform() == s.Transform()
	}
	s.Axes = allAxes[slices.IndexFunc(allAxes, same)]
	return s
}

// over returns the profile with these settings for its tables.
func (s settings) over(profile match.Profile) *match.Profile {
	profile.Coordinates, profile.Angles = s.coordinates, s.angles
	return &profile
}

// A Change is one setting that has to be different.
type Change struct {
	// Setting is a key of the profile with its section, or a key of match.json.
	Setting string `json:"setting"`
	// From and To are each a string or a number.
	From any `json:"from"`
	To   any `json:"to"`
}

func (s settings) changesTo(t settings) []Change {
	return slices.DeleteFunc([]Change{
		{"coordinates.axes", string(s.coordinates.Axes), string(t.coordinates.Axes)},
		{"coordinates.scale", s.coordinates.Scale, t.coordinates.Scale},
		{"coordinates.position", s.coordinates.Position, t.coordinates.Position},
		{"angles.unit", s.angles.Unit, t.angles.Unit},
		{"angles.yaw_zero", s.angles.YawZero, t.angles.YawZero},
		{"angles.yaw_positive", s.angles.YawPositive, t.angles.YawPositive},
		{"angles.pitch_positive", s.angles.PitchPositive, t.angles.PitchPositive},
		{"angles.camera_forward", s.angles.CameraForward, t.angles.CameraForward},
		{"mesh.axes", string(s.mesh.Axes), string(t.mesh.Axes)},
		{"mesh.scale", s.mesh.Scale, t.mesh.Scale},
		{"map", s.mapName, t.mapName},
		{"tick_rate", s.tickRate, t.tickRate},
	}, func(c Change) bool { return c.From == c.To })
}

// engineAxes are Hindsight's own, Unity's, Unreal's and Godot's.
var engineAxes = []match.Axes{match.OwnAxes, "right up forward", "forward right up", "right up back"}

// allAxes are the 48 that there are, the engines' first.
var allAxes = func() []match.Axes {
	all := slices.Clone(engineAxes)
	words := []match.Axes{"forward", "back", "left", "right", "up", "down"}
	for i, x := range words {
		for j, y := range words {
			for k, z := range words {
				if axes := x + " " + y + " " + z; i/2 != j/2 && j/2 != k/2 && k/2 != i/2 && !slices.Contains(all, axes) {
					all = append(all, axes)
				}
			}
		}
	}
	return all
}()

var (
	// usualRatios lie between metres, centimetres, millimetres and inches.
	usualRatios = []float64{39.37, 100, 2.54, 1000}
	// rareRatios are tried only where a mesh can confirm them: feet, Source's
	// three-quarter inch, Quake's 32 to the metre, and slips of a factor.
	rareRatios = []float64{3.2808, 12, 30.48, 25.4, 52.493, 1.905, 32, 2, 4, 10}
	tickRates  = []float64{10, 20, 30, 50, 60, 64, 100, 120, 128, 1000}
)

// scales returns the scale in force, and those that mixing up two units would call for.
func scales(current float64, ratios []float64) []float64 {
	all := []float64{current}
	for _, base := range []float64{1, current} {
		for _, ratio := range append([]float64{1}, ratios...) {
			for _, scale := range []float64{base * ratio, base / ratio} {
				if !slices.ContainsFunc(all, func(s float64) bool { return math.Abs(s/scale-1) < 1e-3 }) && scale >= 1e-6 && scale <= 1e6 {
					all = append(all, rounded(scale, 5))
				}
			}
		}
	}
	return all
}

func rounded(v float64, digits int) float64 {
	v, _ = strconv.ParseFloat(strconv.FormatFloat(v, 'g', digits, 64), 64) // it was just formatted
	return v
}

func figure(v float64, digits int) string {
	return strconv.FormatFloat(rounded(v, digits), 'f', -1, 64)
}

func percent(share float64) string { return strconv.Itoa(int(math.Round(100*share))) + "%" }
