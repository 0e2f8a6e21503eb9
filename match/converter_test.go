package match_test

import (
	"fmt"
	"math"
	"slices"
	"testing"

	"pgregory.net/rapid"

	"github.com/hindsight-anticheat/hindsight/internal/matchtest"
	"github.com/hindsight-anticheat/hindsight/match"
)

func ExampleConverter() {
	profile := *match.BuiltinProfiles()["arena"]
	profile.Coordinates.Axes, profile.Coordinates.Position = "right up back", "eye"
	profile.Angles = match.Angles{Unit: "radians", PitchPositive: "up"}

	convert := profile.Converter()
	fmt.Println(convert.Feet(match.Point{10, 64, -300}, false, 0))
	fmt.Println(convert.Euler(math.Pi/2, math.Pi/6))
	// Output:
	// [300 -10 0]
	// 90 -30
}

func TestViews(t *testing.T) {
	const lastYaw, half = 12, math.Sqrt2 / 2
	own := new(match.Profile).Converter()
	with := func(a match.Angles) *match.Converter {
		return (&match.Profile{Conventions: match.Conventions{Angles: a}}).Converter()
	}
	euler := func(yaw, pitch float32) string { return fmt.Sprintf("%.3f %.3f", yaw, pitch) }
	view := func(yaw, pitch float32, ok bool) string {
		if !ok {
			return "none"
		}
		return euler(yaw, pitch)
	}
	for name, c := range map[string]struct{ got, want string }{
		"a compass":                                          {euler(with(match.Angles{YawZero: "left", YawPositive: "right"}).Euler(30, 350)), "60.000 -10.000"},
		"a pitch past straight up":                           {euler(with(match.Angles{Unit: "radians", PitchPositive: "up"}).Euler(0, 0.75*math.Pi)), "0.000 -135.000"},
		"a long vector":                                      {view(own.Vector(0, 50, 50, lastYaw)), "90.000 -45.000"},
		"a vector straight down":                             {view(own.Vector(-1e-8, 0, -1, lastYaw)), "12.000 90.000"},
		"a vector of zeros":                                  {view(own.Vector(0, 0, 0, lastYaw)), "none"},
		"a long, negated rotation":                           {view(own.Quaternion(0, 0, -3, -3, lastYaw)), "90.000 0.000"},
		"a camera upside down":                               {view(own.Quaternion(1, 0, 0, 0, lastYaw)), "0.000 0.000"},
		"facing left, looking down":                          {view(own.Quaternion(-0.5, 0.5, 0.5, 0.5, lastYaw)), "90.000 90.000"},
		"facing left, looking up":                            {view(own.Quaternion(0.5, -0.5, 0.5, 0.5, lastYaw)), "90.000 -90.000"},
		"a rotation of zeros":                                {view(own.Quaternion(0, 0, 0, 0, lastYaw)), "none"},
		"a camera that looks down -Z, raised to the horizon": {view(with(match.Angles{CameraForward: "-z"}).Quaternion(half, 0, 0, half, lastYaw)), "90.000 0.000"},
	} {
		if c.got != c.want {
			t.Errorf("%s: got %s, want %s", name, c.got, c.want)
		}
	}
}

func TestImportUndoesExport(t *testing.T) {
	matchtest.Check(t, func(t *rapid.T) {
		word := func(words ...string) string { return rapid.SampledFrom(words).Draw(t, "word") }
		axes := rapid.Permutation([]string{word("forward", "back"), word("left", "right"), word("up", "down")}).Draw(t, "axes")
		p := *match.BuiltinProfiles()["cs2"]
		p.Coordinates.Axes = match.Axes(axes[0] + " " + axes[1] + " " + axes[2])
		p.Coordinates.Scale, p.Coordinates.Position = rapid.Float64Range(0.01, 100).Draw(t, "scale"), word("feet", "eye", "centre")
		p.Angles = match.Angles{Unit: word("degrees", "radians"), YawZero: word("forward", "left", "back", "right"), YawPositive: word("left", "right"), PitchPositive: word("up", "down")}

		number := func(most float32) float32 { return rapid.Float32Range(-most, most).Draw(t, "number") }
		m := &match.Match{Players: make([]match.Player, 1), Events: []match.Event{{At: match.Point{number(999), number(999), number(999)}, Radius: 144}}}
		m.Append(0, 0, &match.Sample{
			X: number(999), Y: number(999), Z: number(999), Yaw: number(179), Pitch: number(179),
			EyeHeight: match.Known(50 + number(20)), Crouched: match.FlagOf(rapid.Bool().Draw(t, "crouched")),
		})
		numbers := func() []float32 {
			track := &m.Players[0].Track
			return slices.Concat(track.X, track.Y, track.Z, track.Yaw, track.Pitch, track.EyeHeight, m.Events[0].At[:], []float32{m.Events[0].Radius})
		}
		want := numbers()
		p.Converter().Export(m)
		p.Converter().Import(m)
		if got := numbers(); !slices.EqualFunc(got, want, func(a, b float32) bool { return math.Abs(float64(a-b)) < 1e-3 }) {
			t.Errorf("got %v, want %v", got, want)
		}
	})
}
