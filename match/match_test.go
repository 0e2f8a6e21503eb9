package match_test

import (
	"fmt"
	"math"
	"os"
	"strings"
	"testing"

	"github.com/hindsight-anticheat/hindsight/internal/matchtest"
	"github.com/hindsight-anticheat/hindsight/match"
)

func ExampleProfile_Class() {
	cs2 := match.BuiltinProfiles()["cs2"]
	fmt.Println(cs2.Class("awp"), cs2.Class("awp").Hitscan(), cs2.Class("hegrenade").Hitscan())
	// Output: sniper true false
}

func TestWrapAngle(t *testing.T) {
	for angle, want := range map[float64]float64{0: 0, 270: -90, 355: -5, 180: -180, -180: -180, -190: 170, 540: -180, 725: 5} {
		if got := match.WrapAngle(angle); got != want {
			t.Errorf("WrapAngle(%g) = %g, want %g", angle, got, want)
		}
	}
}

func TestValidate(t *testing.T) {
	if err := matchtest.Aimbot("m", "a", "b").Validate(); err != nil {
		t.Fatal(err)
	}
	for want, spoil := range map[string]func(*match.Match){
		"id is missing":               func(m *match.Match) { m.ID = "" },
		"over the limit of 256":       func(m *match.Match) { m.Players[0].Name = strings.Repeat("x", 257) },
		`device "wheel"`:              func(m *match.Match) { m.Players[0].Device = "wheel" },
		"not later than":              func(m *match.Match) { m.Players[0].Track.Time[5] = 0 },
		"column yaw has no usable":    func(m *match.Match) { m.Players[0].Track.Yaw[5] = match.Unknown() },
		"column health has 1 cells":   func(m *match.Match) { m.Players[0].Track.Health = match.Numbers{1} },
		"who is not in the match":     func(m *match.Match) { m.Events[1].Target = 2 },
		"earlier than the one before": func(m *match.Match) { m.Events[3].Time = -1 },
		"the time is +Inf":            func(m *match.Match) { m.Events[3].Time = math.Inf(1) },
		"over the limit of 12 hours":  func(m *match.Match) { m.Events[0].Time = -1e6 },
		"column weapon has no usable": func(m *match.Match) {
			track := &m.Players[0].Track
			track.Weapon = make(match.Labels, track.Len())
			track.Weapon[0] = 1
		},
	} {
		m := matchtest.Aimbot("m", "a", "b").Match
		spoil(m)
		if err := m.Validate(); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("got %v, want %s", err, want)
		}
	}
}

func TestProfileMistakesAreNamed(t *testing.T) {
	good, err := os.ReadFile("profiles/cs2.toml")
	if err != nil {
		t.Fatal(err)
	}
	for want, change := range map[string][2]string{
		"line 5: there is no setting body.wdth": {"width", "wdth"},
		"line 5: ":                              {"width = 32", "width = wide"},
		"body.eye must lie":                     {"eye = 64", "eye = 640"},
		"weapons.lasers is not one of":          {"sniper =", "lasers ="},
		`weapon "awp" is in both`:               {`"nova"`, `"awp"`},
	} {
		_, err := match.ParseProfile([]byte(strings.Replace(string(good), change[0], change[1], 1)))
		if err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("got %v, want %s", err, want)
		}
	}
}
