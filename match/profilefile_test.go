package match_test

import (
	"math"
	"strings"
	"testing"

	"github.com/hindsight-anticheat/hindsight/internal/presets"
	"github.com/hindsight-anticheat/hindsight/match"
)

var badSettings = map[string]string{
	"coordinates.axes = 'x y z'":              `as "right up forward" does`,
	"mesh.axes = 'left right up'":             "mesh.axes is",
	"mesh.scale = -1":                         "it is mesh.axes that mirrors",
	"coordinates.scale = nan":                 "coordinates.scale must be",
	"coordinates.position = 'head'":           "one of feet, eye, centre",
	"coordinates.axes = ['left', 'up']":       "line 2: the value must be one text",
	"input.devices = 'mouse'":                 "must be a list",
	"mesh.scale = 'm'":                        "must be a number",
	"input.mouse_assist = 'no'":               "true or false",
	"angles.format = 'matrix'":                "one of euler, quaternion, vector",
	"angles.unit = 'rad'":                     "one of degrees, radians",
	"angles.yaw_zero = 'up'":                  "angles.yaw_zero",
	"angles.yaw_positive = 'cw'":              "angles.yaw_positive",
	"angles.pitch_positive = 'left'":          "angles.pitch_positive",
	"angles.camera_forward = 'z'":             "one of +x, -x",
	"angles.pitch = 'up'":                     "there is no setting angles.pitch",
	"columns.x = 'pos_x'":                     "the game's name goes on the left",
	"kinds.fired = 'fire'":                    "one of shot, hit",
	"input.devices = ['gamepad']":             "only mouse, controller and touch",
	"body.top_speed = inf":                    "no number over",
	"cycles.ak47 = nan":                       "cycles.ak47",
	"weapons.projectile = ['rocket', 'AK47']": `"AK47" is in both`,
}

func TestBadSettingsAreNamed(t *testing.T) {
	for setting, want := range badSettings {
		if _, err := match.BuiltinProfiles().Amend([]byte("game = 'cs2'\n" + setting)); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%s: got %v, want %q", setting, err, want)
		}
	}
}

func TestOnlyAPartialProfileIsToldThatItsGameIsNew(t *testing.T) {
	whole, _ := presets.Profile("ours", "unity") // its own tests see to that
	for file, told := range map[string]bool{"game = 'CS2'": true, "fov = 3\n" + string(whole): false} {
		if _, err := match.BuiltinProfiles().Amend([]byte(file)); err == nil || strings.Contains(err.Error(), "a new game") != told {
			t.Errorf("%.20q: %v", file, err)
		}
	}
}

func TestWeaponsMatchInAnyCase(t *testing.T) {
	p, err := match.BuiltinProfiles().Amend([]byte("game = 'cs2'\nweapons.smg = ['Uzi']\ncycles.AK47 = 0.5"))
	if err != nil {
		t.Fatal(err)
	}
	if p.Class("UZI") != match.SMG || p.Cycles["ak47"] != 0.5 {
		t.Errorf("the class is %q and the cycles %v", p.Class("UZI"), p.Cycles)
	}
}

func FuzzProfile(f *testing.F) {
	for setting := range badSettings {
		f.Add([]byte("game = 'cs2'\n" + setting))
	}
	for _, engine := range presets.Engines() {
		file, _ := presets.Profile("ours", engine) // its own tests see to that
		f.Add(file)
	}
	f.Fuzz(func(t *testing.T, file []byte) {
		p, err := match.BuiltinProfiles().Amend(file)
		if err != nil {
			return
		}
		c := p.Converter()
		feet, vertex := c.Feet(match.Point{1, 2, 3}, true, 0), p.Mesh.Transform().Point(match.Point{1, 2, 3})
		yaw, pitch, ok := c.Quaternion(1, 2, 3, 4, 0)
		if sum := float64(feet[0] + feet[1] + feet[2] + yaw + pitch); !ok || math.IsNaN(sum) || math.IsInf(sum, 0) || vertex[0]*vertex[1]*vertex[2] == 0 {
			t.Errorf("an accepted profile gives the feet %v, the view %g, %g and the vertex %v", feet, yaw, pitch, vertex)
		}
		if _, err := (match.Profiles{p.Game: p}).Amend(file); err != nil {
			t.Errorf("it cannot amend itself: %v", err)
		}
	})
}
