package presets_test

import (
	"bytes"
	"math"
	"reflect"
	"strings"
	"testing"

	"github.com/pelletier/go-toml/v2"

	"github.com/hindsight-anticheat/hindsight/internal/importers"
	"github.com/hindsight-anticheat/hindsight/internal/presets"
	"github.com/hindsight-anticheat/hindsight/match"
)

func TestAPresetHasEverySetting(t *testing.T) {
	var written, all map[string]any
	file := must(presets.Profile(`"Zoë's" \ game`, "Unity"))
	must(0, toml.Unmarshal(file, &written))
	must(0, toml.Unmarshal(must(toml.Marshal(must(match.ParseProfile(file)))), &all))
	for section, value := range all {
		if written[section] == nil {
			t.Errorf("%s is missing", section)
		}
		settings, _ := value.(map[string]any)
		for name := range settings {
			if !reflect.ValueOf(written[section]).MapIndex(reflect.ValueOf(name)).IsValid() {
				t.Errorf("%s.%s is missing", section, name)
			}
		}
	}
}

func TestBadNamesAreRefused(t *testing.T) {
	for _, name := range []string{"", "a\nb", "\xff", strings.Repeat("x", 300)} {
		if _, err := presets.Profile(name, "godot"); err == nil || !strings.Contains(err.Error(), "cannot name a game") {
			t.Errorf("%.20q: %v", name, err)
		}
	}
}

func TestEveryEngineGivesTheSameViewInEveryFormat(t *testing.T) {
	m := &match.Match{ID: "m", Game: "port", TickRate: 64, Players: []match.Player{{ID: "p"}}}
	for i := range 200 {
		m.Append(0, float64(i), &match.Sample{Yaw: 37.3 * float32(i), Pitch: float32(88 * math.Sin(float64(i)))})
	}
	want, arena := &m.Players[0].Track, match.BuiltinProfiles()["arena"]
	for _, engine := range presets.Engines() {
		for format := range viewHeaders {
			file := exporters[engine].tables(m, arena.Body, format)
			got := &must(importers.ReadMatch(bytes.NewReader(file), int64(len(file)), match.Profiles{"port": port(arena, engine)})).Players[0].Track
			for i := range want.Time {
				// This is under the mouse grid's tolerance, even where the view is steepest.
				if math.Hypot(match.WrapAngle(float64(got.Yaw[i]-want.Yaw[i])), float64(got.Pitch[i]-want.Pitch[i])) > 2e-4 {
					t.Fatalf("%s, %s: got %g, %g, want %g, %g", engine, format, got.Yaw[i], got.Pitch[i], want.Yaw[i], want.Pitch[i])
				}
			}
		}
	}
}
