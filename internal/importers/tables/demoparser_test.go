package tables_test

import (
	"bytes"
	"fmt"
	"slices"
	"strings"
	"testing"

	"github.com/parquet-go/parquet-go"

	"github.com/hindsight-anticheat/hindsight/internal/importers"
	"github.com/hindsight-anticheat/hindsight/internal/matchtest"
	"github.com/hindsight-anticheat/hindsight/match"
)

const (
	ann, bob = "76561198000000001", "76561198000000003"

	demoTicks = ",inventory,X,Y,Z,pitch,yaw,team_num,is_alive,duck_amount,active_weapon_name,fov,tick,steamid,name\n" +
		`0,"['knife_t', 'AK-47']",4,5,6,0,180,3.0,True,1.0,USP-S,0,64,` + bob + ",Bob\n" +
		"1,[],1.5,2,3,-5,90,2.0,True,0.0,AK-47,0,64," + ann + ",Ann\n" +
		"2,[],7,8,9,0,0,3.0,False,0.0,Karambit,0,64,0,Rex\n" +
		"3,[],0,0,0,0,0,1.0,False,0.0,,0,64,76561198000000005,Caster\n" +
		"4,[],,,,,,2.0,False,,,0,65," + ann + ",Ann\n"
	demoShots = "tick,user_name,user_steamid,weapon\n64,Ann," + ann + ",weapon_ak47\n"
	demoHits  = "attacker_steamid,dmg_health,hitgroup,tick,user_name,user_steamid,weapon\n" + ann + ",111,1,64,Bob," + bob + ",ak47\n,9,generic,32,Rex,0,\n"
	demoKills = "attacker_steamid,headshot,penetrated,tick,user_steamid,weapon\n" + ann + ",True,1,64," + bob + ",ak47\n"

	demoJSON = `{"server_cvar": [{"tick": -1, "name": "NaN \" NaN"}],
		"player_death": [{"attacker_steamid": "` + ann + `", "distance": Infinity, "hitgroup": "head", "penetrated": 1, "tick": 64, "user_steamid": ` + bob + `, "weapon": "ak47"}],
		"player_hurt": [{"attacker_steamid": "` + ann + `", "dmg_health": 111, "hitgroup": "head", "tick": 64, "user_steamid": "` + bob + `", "weapon": "ak47"},
			{"attacker_steamid": NaN, "dmg_health": 9, "hitgroup": "generic", "tick": 32, "user_name": "Rex", "user_steamid": "0", "weapon": ""}],
		"weapon_fire": [{"tick": 64, "user_steamid": "` + ann + `", "weapon": "weapon_ak47"}],
		"cheaters": [{"steamid": "` + ann + `"}],
		"CSstats_info": [{"map": "de_nuke", "avg_rank": NaN}]}`
)

func demoTables() files {
	return files{
		"ticks.csv": demoTicks, "weapon_fire.csv": demoShots, "player_hurt.csv": demoHits, "player_death.csv": demoKills,
		"player_blind.csv": "\"\"\n", "header.json": `{"addons": "", "map_name": "de_nuke"}`,
	}
}

func asParquet[Row any](t testing.TB, rows ...Row) string {
	var file bytes.Buffer
	if err := parquet.Write(&file, rows); err != nil {
		t.Fatal(err)
	}
	return file.String()
}

func TestDemoparserTables(t *testing.T) {
	got := mustRead(t, demoTables())
	want := &match.Match{
		ID: got.ID, Game: "cs2", Map: "de_nuke", TickRate: 64, Scope: match.ScopeAccount,
		Players: []match.Player{{ID: ann, Name: "Ann", Team: "T"}, {ID: bob, Name: "Bob", Team: "CT"}, {ID: "bot:Rex", Name: "Rex", Team: "CT", Bot: true}},
		Events: []match.Event{
			{Time: 0.5, Kind: match.Hit, Player: match.Nobody, Target: 2, Amount: 9, Hitgroup: "generic"},
			{Time: 1, Kind: match.Shot, Player: 0, Target: match.Nobody, Weapon: "ak47"},
			{Time: 1, Kind: match.Hit, Player: 0, Target: 1, Weapon: "ak47", Amount: 111, Hitgroup: "head"},
			{Time: 1, Kind: match.Kill, Player: 0, Target: 1, Weapon: "ak47", Hitgroup: "head", Walls: 1},
		},
	}
	for i, s := range []match.Sample{
		{X: 1.5, Y: 2, Z: 3, Yaw: 90, Pitch: -5, Team: "T", Weapon: "ak47", Alive: match.Yes, Crouched: match.No, EyeHeight: match.Known(64)},
		{X: 4, Y: 5, Z: 6, Yaw: -180, Team: "CT", Weapon: "usp_silencer", Alive: match.Yes, Crouched: match.Yes, EyeHeight: match.Known(46)},
		{X: 7, Y: 8, Z: 9, Team: "CT", Weapon: "knife", Alive: match.No, Crouched: match.No, EyeHeight: match.Known(64)},
	} {
		want.Append(i, 1, &s)
	}
	if diff := matchtest.Diff(want, got); diff != "" {
		t.Error(diff)
	}
}

func TestDemoparserLayoutsGiveOneMatch(t *testing.T) {
	type row struct {
		Inventory        []string `parquet:"inventory,list"`
		X, Y, Z          float32
		Pitch, Yaw       float32
		TeamNum          float64
		IsAlive          bool
		DuckAmount       float32
		ActiveWeaponName string `parquet:"active_weapon_name,dict"`
		Tick             int32
		Steamid          uint64
		Name             string
	}
	inParquet := asParquet(t,
		row{[]string{"C4"}, 1.5, 2, 3, -5, 90, 2, true, 0, "AK-47", 64, 76561198000000001, "Ann"},
		row{nil, 7, 8, 9, 0, 0, 3, false, 0, "knife_t", 64, 0, "Rex"},
		row{nil, 4, 5, 6, 0, 180, 3, true, 1, "USP-S", 64, 76561198000000003, "Bob"})
	listed := `[{"event_name": "server_cvar", "tick": -1}, {"event_name": "weapon_fire", "tick": 64, "user_steamid": "` + ann + `", "weapon": "weapon_ak47"}]`

	want := mustRead(t, demoTables())
	for name, all := range map[string]files{
		"CS2CD in Parquet": {"7.parquet": inParquet, "7.json": demoJSON},
		"CS2CD in CSV":     {"7.csv.gz": gzipped(demoTicks), "7.json": demoJSON},
		"named match":      {"match.parquet": inParquet, "match.json": demoJSON},
		"another label":    {"7.csv": demoTicks, "7.json": strings.Replace(demoJSON, `"steamid": "`+ann, `"steamid": "`+bob, 1)},
		"a list of events": {"ticks.parquet": inParquet, "events.json": listed, "player_hurt.csv": demoHits, "player_death.csv": demoKills, "header.json": demoTables()["header.json"]},
	} {
		if diff := matchtest.Diff(want, mustRead(t, all)); diff != "" {
			t.Errorf("%s: %s", name, diff)
		}
	}
	if other := mustRead(t, files{"ticks.csv": strings.Replace(demoTicks, ",4,5,", ",40,5,", 1)}); other.ID == want.ID || len(other.Warnings) != 1 {
		t.Errorf("another match, with no events, has the id %s and the warnings %q", other.ID, other.Warnings)
	}
}

func TestPseudonymsStayInTheirMatch(t *testing.T) {
	hide := strings.NewReplacer(ann, "Player_1", `: `+bob, `: "Player_2"`, bob, "Player_2").Replace
	for _, all := range []files{{"0.csv": hide(demoTicks), "0.json": hide(demoJSON)}, {"0.json": hide(demoJSON)}} {
		if m := mustRead(t, all); m.Scope != match.ScopeMatch || m.Players[0].ID != "Player_1" || len(m.Events) != 4 {
			t.Errorf("scope %s, first player %s, %d events", m.Scope, m.Players[0].ID, len(m.Events))
		}
	}
}

func TestAHeaderOverridesDemoparser(t *testing.T) {
	all := demoTables()
	all["match.json"] = `{"id": "final", "map": "de_train"}`
	if m := mustRead(t, all); m.ID != "final" || m.Map != "de_train" || len(m.Players) != 3 {
		t.Errorf("match %s on %s with %d players", m.ID, m.Map, len(m.Players))
	}
}

func TestAProfileMayTakeSteamidForItsOwnTables(t *testing.T) {
	profile, err := match.BuiltinProfiles().Amend([]byte("game = 'cs2'\n[columns]\nsteamid = 'player'"))
	if err != nil {
		t.Fatal(err)
	}
	file := matchtest.Zip(with(files{"ticks.csv": strings.Replace(ticks, "player", "steamid", 1)}))
	got, err := importers.ReadMatch(bytes.NewReader(file), int64(len(file)), match.Profiles{"cs2": profile})
	if err != nil {
		t.Fatal(err)
	}
	if diff := matchtest.Diff(mustRead(t, with(nil)), got); diff != "" {
		t.Error(diff)
	}
}

func TestRoundsComeFromOneEventOnly(t *testing.T) {
	all := demoTables()
	all["round_start.csv"], all["round_freeze_end.csv"], all["round_officially_ended.csv"] = "tick\n0\n", "tick\n16\n", "tick\n128\n"
	rounds := slices.DeleteFunc(mustRead(t, all).Events, func(e match.Event) bool { return e.Kind < match.RoundStart })
	if len(rounds) != 2 || rounds[0].Time != 0 || rounds[1].Time != 2 {
		t.Errorf("rounds %+v", rounds)
	}
}

func TestDemoparserRefusals(t *testing.T) {
	change := func(name, from, to string) files {
		all := demoTables()
		all[name] = strings.Replace(all[name], from, to, 1)
		return all
	}
	crowd := func(n int, step int64) files {
		text := "X,Y,Z,pitch,yaw,tick,steamid\n"
		for i := range int64(n) {
			text += fmt.Sprintf("0,0,0,0,0,1,%d\n", 76561198012345600+i*step)
		}
		return files{"ticks.csv": text}
	}
	type floatID struct{ X, Y, Z, Pitch, Yaw, Tick, Steamid float64 }
	for want, all := range map[string]files{
		"ticks.csv: row 1: the header has no column yaw":                      change("ticks.csv", "yaw", "roll"),
		"weapon_fire.csv: row 2: the header has no column user_steamid":       change("weapon_fire.csv", "user_steamid", "user"),
		`ticks.csv: row 2: steamid "7.65612E+16" is an id that a`:             change("ticks.csv", bob, "7.65612E+16"),
		`row 2: user_steamid "76561198000000000" is an id that a`:             change("weapon_fire.csv", ann, "76561198000000000"),
		`7.parquet: row 1: steamid "7.6561198e+16" is an id that a`:           {"7.parquet": asParquet(t, floatID{Steamid: 76561198000000001})},
		`7.json: row 1: user_steamid "7.6561198e+16" is an id that a`:         {"7.csv": demoTicks, "7.json": strings.Replace(demoJSON, ": "+bob, ": 7.6561198e+16", 1)},
		"rounded two ids into this one?":                                      {"ticks.csv": strings.NewReplacer(ann, "76561198000000000", bob, "76561198000000000").Replace(demoTicks)},
		"all 10 Steam ids have lost their last digits":                        crowd(10, 700),
		"ticks.csv: row 514: the match is over the limit of 512 players":      crowd(600, 1),
		"7.json: row 2: the file is cut short":                                {"7.csv": demoTicks, "7.json": strings.Split(demoJSON, "dmg_health")[0]},
		"7.json: row 1: a value is over the limit of 1 MiB":                   {"7.csv": demoTicks, "7.json": `{"weapon_fire": [{"weapon": "` + strings.Repeat("a", 2<<20)},
		"7.parquet: the Parquet cannot be read: it is cut short or encrypted": {"7.parquet": "PAR1 and no more", "7.json": demoJSON},
		"a file holds one match":                                              {"1.csv": demoTicks, "1.json": demoJSON, "2.csv": demoTicks, "2.json": demoJSON},
	} {
		if _, err := read(all); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("got %v\nwant %s", err, want)
		}
	}
}

func TestEveryCutOfTheEventsIsRefused(t *testing.T) {
	for size := 3; size < len(demoJSON); size += 23 {
		if _, err := read(files{"7.csv": demoTicks, "7.json": demoJSON[:size]}); err == nil {
			t.Fatalf("the first %d of %d bytes were read as all the events", size, len(demoJSON))
		}
	}
}

func TestNaNIsReadWhereverItFalls(t *testing.T) {
	const buffer = 4096 // bytes, as bufio has it
	for padding := buffer - 70; padding < buffer-30; padding++ {
		events := `{"weapon_fire": [{"tick": 1,` + strings.Repeat(" ", padding) + `"a": NaN, "b": -Infinity, "user_steamid": "NaNa"}]}`
		if m := mustRead(t, files{"7.json": events}); m.Players[0].ID != "NaNa" {
			t.Fatalf("after %d spaces the player is %q", padding, m.Players[0].ID)
		}
	}
}

func TestOurOwnTablesInParquet(t *testing.T) {
	type row struct {
		Tick                int64
		Player              string
		X, Y, Z, Yaw, Pitch float64
		Crouched            *bool
		ViewDelay           *float32
		Index               int64 `parquet:"__index_level_0__"`
	}
	file := asParquet(t,
		row{64, ann, 1.5, 2, 3, 270, 355, new(false), new(float32(0.1)), 0},
		row{64, "b", 10, 20, 30, 0, 0, new(true), nil, 1},
		row{96, ann, 2.5, 2, 3, -90, -5, nil, new(float32(0.1)), 2})
	if diff := matchtest.Diff(mustRead(t, with(nil)), mustRead(t, with(files{"ticks.csv": "absent", "ticks.parquet": file}))); diff != "" {
		t.Error(diff)
	}
}

func TestAViewInWarmUpIsNotThePlayers(t *testing.T) {
	m := mustRead(t, files{"ticks.csv": "tick,steamid,X,Y,Z,yaw,pitch,is_warmup_period\n1," + ann + ",0,0,0,0,0,True\n2," + ann + ",0,0,0,0,0,False\n"})
	if got := m.Players[0].Track.Forced; !slices.Equal(got, match.Flags{match.Yes, match.No}) {
		t.Errorf("forced is %v", got)
	}
}
