package match_test

import (
	"maps"
	"testing"

	"github.com/google/go-cmp/cmp"
	"github.com/google/go-cmp/cmp/cmpopts"

	"github.com/hindsight-anticheat/hindsight/match"
)

func TestAmendChangesOnlyWhatTheFileSays(t *testing.T) {
	all := match.BuiltinProfiles()
	want := *all["cs2"]
	want.Weapons, want.Cycles = maps.Clone(want.Weapons), maps.Clone(want.Cycles)
	want.FalseAlarms, want.View.Delay, want.Weapons[match.Melee], want.Cycles["ak47"] = 0.0001, 0.2, []string{"fists"}, 0.5

	got, err := all.Amend([]byte("game = 'cs2'\nfalse_alarms = 0.0001\nview.delay = 0.2\n[weapons]\nmelee = ['fists']\n[cycles]\nak47 = 0.5"))
	if err != nil {
		t.Fatal(err)
	}
	if diff := cmp.Diff(&want, got, cmpopts.EquateEmpty()); diff != "" {
		t.Error(diff)
	}
	if builtin := all["cs2"]; builtin.Cycles["ak47"] == 0.5 || builtin.Class("knife") != match.Melee {
		t.Error("the built-in profile changed too")
	}
	for _, bad := range []string{"body.eye = 1000", "thresholds.a.b = nan"} {
		if _, err := all.Amend([]byte("game = 'cs2'\n" + bad)); err == nil {
			t.Errorf("%s was accepted", bad)
		}
	}
}
