package tables_test

import (
	"maps"
	"slices"
	"strings"
	"testing"

	"github.com/hindsight-anticheat/hindsight/internal/matchtest"
)

func demoTablesWith(changes files) files {
	all := demoTables()
	maps.Copy(all, changes)
	maps.DeleteFunc(all, func(_, text string) bool { return text == "absent" })
	return all
}

func TestDemoparserTablesAsPeopleSaveThem(t *testing.T) {
	joined := func(column string) string {
		return column + ",tick,user_steamid,weapon\nweapon_fire,64," + ann + ",weapon_ak47\n"
	}
	want := mustRead(t, demoTables())
	for name, changes := range map[string]files{
		"names with a prefix": {"ticks.csv": "absent", "final_ticks.csv": demoTicks, "weapon_fire.csv": "absent", "final_weapon_fire.csv": demoShots},
		"a spare copy":        {"ticks (1).csv": "spoilt"},
		"named under event":   {"weapon_fire.csv": "absent", "events.csv": joined("event")},
		"named under kind":    {"weapon_fire.csv": "absent", "events.csv": joined("kind")},
		"saved both ways":     {"events.csv": joined("event_name")},
		"a field called type": {"weapon_fire.csv": strings.Replace(joined("type"), "weapon_fire", "3", 1)},
		"teams by name":       {"ticks.csv": strings.NewReplacer("team_num", "team_name", ",2.0,", ",TERRORIST,", ",3.0,", ",CT,", ",1.0,False", ",Spectator,False").Replace(demoTicks)},
		"a bot with no id":    {"player_hurt.csv": strings.Replace(demoHits, "Rex,0", "Rex,", 1)},
		"a header with no map": {
			"match.json": `{"map": "de_nuke"}`, "header.json": `{"server_name": "` + strings.Repeat("long", 20) + `"}`,
		},
	} {
		t.Run(name, func(t *testing.T) {
			if diff := matchtest.Diff(want, mustRead(t, demoTablesWith(changes))); diff != "" {
				t.Error(diff)
			}
		})
	}
}

func TestOurOwnTablesUnderLongerNames(t *testing.T) {
	got := mustRead(t, files{"match.json": header, "m1_ticks.csv": ticks, "events (1).csv": events})
	if diff := matchtest.Diff(mustRead(t, with(nil)), got); diff != "" {
		t.Error(diff)
	}
}

func TestNothingIsLeftOutInSilence(t *testing.T) {
	without := func(file, column string) files {
		return demoTablesWith(files{file: strings.Replace(demoTables()[file], column, "other", 1)})
	}
	for want, all := range map[string]files{
		"teammates are taken for enemies":  without("ticks.csv", "team_num"),
		"the dead are taken to be alive":   without("ticks.csv", "is_alive"),
		"bots were left out":               without("player_hurt.csv", "user_name"),
		"put down to the world":            without("player_hurt.csv", "attacker_steamid"),
		`were left out: "weapon_fire.csv"`: with(files{"weapon_fire.csv": demoShots}),
		"events.xlsx: it is a workbook":    with(files{"events.csv": "absent", "events.xlsx": "PK\x03\x04"}),
		"but not rows from demoparser2":    demoTablesWith(files{"weapon_fire.csv": "absent", "weapon_fire.json": `{"tick": {"0": 64}, "user_steamid": {"0": "` + ann + `"}, "weapon": {"0": "weapon_ak47"}}`}),
	} {
		m, err := read(all)
		var said []string
		if err != nil {
			said = []string{err.Error()}
		} else {
			said = m.Warnings
		}
		if !slices.ContainsFunc(said, func(text string) bool { return strings.Contains(text, want) }) {
			t.Errorf("got %q, want %s", said, want)
		}
	}
}
