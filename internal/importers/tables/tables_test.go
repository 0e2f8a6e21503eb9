package tables_test

import (
	"bytes"
	"fmt"
	"maps"
	"slices"
	"strings"
	"testing"

	"github.com/klauspost/compress/gzip"
	"golang.org/x/text/encoding/unicode"
	"pgregory.net/rapid"

	"github.com/hindsight-anticheat/hindsight/internal/importers"
	"github.com/hindsight-anticheat/hindsight/internal/matchtest"
	"github.com/hindsight-anticheat/hindsight/match"
)

const (
	header = `{"id": "m", "game": "cs2", "tick_rate": 64, "players": [{"id": 76561198000000001, "team": "A"}, {"id": "b"}]}`
	ticks  = "tick,player,x,y,z,yaw,pitch,crouched,view_delay\n" +
		"64,76561198000000001,1.5,2,3,270,355,0,0.1\n" +
		"64,b,10,20,30,0,0,1,\n" +
		"96,76561198000000001,2.5,2,3,-90,-5,,0.1\n"
	events = "tick,kind,player,target,weapon,amount\n" +
		"64,shot,b,,ak47,\n" +
		"96,hit,b,76561198000000001,ak47,27.5\n"
)

type files = map[string]string

func with(changes files) files {
	all := files{"match.json": header, "ticks.csv": ticks, "events.csv": events}
	maps.Copy(all, changes)
	maps.DeleteFunc(all, func(_, text string) bool { return text == "absent" })
	return all
}

func read(all files) (*match.Match, error) {
	file := matchtest.Zip(all)
	return importers.ReadMatch(bytes.NewReader(file), int64(len(file)), match.BuiltinProfiles())
}

func mustRead(t *testing.T, all files) *match.Match {
	t.Helper()
	m, err := read(all)
	if err != nil {
		t.Fatal(err)
	}
	return m
}

func gzipped(text string) string {
	var packed bytes.Buffer
	w, _ := gzip.NewWriterLevel(&packed, gzip.BestSpeed)
	_, _ = w.Write([]byte(text)) // a buffer does not fail
	_ = w.Close()
	return packed.String()
}

func TestRead(t *testing.T) {
	nan := match.Unknown()
	want := &match.Match{
		ID: "m", Game: "cs2", TickRate: 64, Scope: match.ScopeAccount,
		Players: []match.Player{
			{ID: "76561198000000001", Team: "A", Track: match.Track{
				Time: []float64{1, 1.5}, X: match.Numbers{1.5, 2.5}, Y: match.Numbers{2, 2}, Z: match.Numbers{3, 3},
				Yaw: match.Numbers{-90, -90}, Pitch: match.Numbers{-5, -5}, Crouched: match.Flags{match.No, 0}, ViewDelay: match.Numbers{0.1, 0.1},
			}},
			{ID: "b", Track: match.Track{
				Time: []float64{1}, X: match.Numbers{10}, Y: match.Numbers{20}, Z: match.Numbers{30},
				Yaw: match.Numbers{0}, Pitch: match.Numbers{0}, Crouched: match.Flags{match.Yes}, ViewDelay: match.Numbers{nan},
			}},
		},
		Events: []match.Event{
			{Time: 1, Kind: match.Shot, Player: 1, Target: match.Nobody, Weapon: "ak47"},
			{Time: 1.5, Kind: match.Hit, Player: 1, Target: 0, Weapon: "ak47", Amount: 27.5},
		},
	}
	if diff := matchtest.Diff(want, mustRead(t, with(nil))); diff != "" {
		t.Error(diff)
	}
}

func TestFilesAsPeopleSaveThem(t *testing.T) {
	both := func(change func(string) string) files {
		return with(files{"ticks.csv": change(ticks), "events.csv": change(events)})
	}
	replace := func(pairs ...string) files { return both(strings.NewReplacer(pairs...).Replace) }
	eachLine := func(change func(i int, line string) string) files {
		return both(func(s string) (out string) {
			for i, line := range slices.Collect(strings.Lines(s)) {
				out += change(i, line)
			}
			return out
		})
	}
	utf16 := func(bom unicode.BOMPolicy) func(string) string {
		return func(s string) string {
			s, _ = unicode.UTF16(unicode.LittleEndian, bom).NewEncoder().String(s)
			return s
		}
	}

	clean := mustRead(t, with(nil))
	for name, all := range map[string]files{
		"semicolons and decimal commas": replace(",", ";", ".", ","),
		"tabs":                          replace(",", "\t"),
		"spaces":                        replace(",", " , "),
		"CRLF":                          replace("\n", "\r\n"),
		"bare CR":                       replace("\n", "\r"),
		"blank rows":                    replace("\n", "\n\n,,\n"),
		"a megabyte of empty lines": both(func(s string) string {
			return strings.Repeat("\n", 1<<17) + strings.ReplaceAll(s, "\n", strings.Repeat("\r\n", 1<<17))
		}),
		"no last newline":          both(strings.TrimSpace),
		"trimmed trailing cells":   replace(",\n", "\n"),
		"header spelling":          replace("tick", "Tick", "view_delay", " View Delay", "x,y,z", "X,Y,Z", "shot", "SHOT"),
		"words for flags":          replace("355,0", "355,no", "0,0,1,", "0,0,TRUE,NA"),
		"seconds":                  replace("tick", "time", "64,", "1,", "96,", "1.5,"),
		"title":                    both(func(s string) string { return "sep=,\nExport of \"final, map 2\n\n" + s }),
		"byte-order mark":          with(files{"match.json": "\ufeff" + header, "ticks.csv": "\ufeff" + ticks}),
		"UTF-16":                   both(utf16(unicode.UseBOM)),
		"UTF-16 without a mark":    both(utf16(unicode.IgnoreBOM)),
		"joined twice":             with(files{"ticks.csv": ticks + ticks}),
		"headers without spacing":  replace("view_delay", "VIEWDELAY", "player", "P l a y e r", "shot", "S-hot"),
		"keys without spacing":     with(files{"match.json": strings.Replace(header, "tick_rate", "TICKRATE", 1)}),
		"ids with grouped digits":  replace("76561198000000001", `"76,561,198,000,000,001"`),
		"gzip":                     with(files{"ticks.csv": "absent", "Ticks.csv.gz": gzipped(ticks)}),
		"in a folder, with litter": {"m/match.json": header, "m/ticks.csv": ticks, `m\events.csv`: events, "__MACOSX/m/._ticks.csv": "\x00", "m/.DS_Store": ""},
		"index column": eachLine(func(i int, line string) string {
			return strings.TrimPrefix(fmt.Sprint(i-1, ",", line), "-1")
		}),
		"unsorted": both(func(s string) string {
			lines := slices.Collect(strings.Lines(s))
			slices.Reverse(lines[1:])
			return strings.Join(lines, "")
		}),
	} {
		t.Run(name, func(t *testing.T) {
			if diff := matchtest.Diff(clean, mustRead(t, all)); diff != "" {
				t.Error(diff)
			}
		})
	}
}

func TestVariationsCombine(t *testing.T) {
	clean := mustRead(t, with(nil))
	matchtest.Check(t, func(rt *rapid.T) {
		all := files{"__MACOSX/m/._match.json": "\x00"}
		for _, name := range []string{"match.json", "ticks.csv", "events.csv"} {
			text, may := with(nil)[name], func(what string) bool { return rapid.Bool().Draw(rt, name+" "+what) }
			if name != "match.json" {
				lines := slices.Collect(strings.Lines(text))
				lines = append([]string{strings.ToUpper(lines[0])}, rapid.Permutation(lines[1:]).Draw(rt, "rows")...)
				if may("index") {
					for i := range lines {
						lines[i] = strings.TrimPrefix(fmt.Sprint(i-1, ",", lines[i]), "-1")
					}
				}
				text = strings.Join(lines, rapid.SampledFrom([]string{"", "\n", ",,\n"}).Draw(rt, "blank"))
				text = strings.ReplaceAll(text, ",", rapid.SampledFrom([]string{",", ";", "\t"}).Draw(rt, "delimiter"))
				if !strings.Contains(text, ",") && may("decimal commas") {
					text = strings.ReplaceAll(text, ".", ",")
				}
				if may("title") {
					text = "Final; map 2, \"overtime\n\n" + text
				}
			}
			if may("CRLF") {
				text = strings.ReplaceAll(text, "\n", "\r\n")
			}
			if may("mark") {
				text = "\ufeff" + text
			}
			if may("UTF-16") {
				text, _ = unicode.UTF16(unicode.Endianness(may("big-endian")), unicode.IgnoreBOM).NewEncoder().String(text)
			}
			if may("gzip") {
				name, text = name+".gz", gzipped(text)
			}
			all["m/"+name] = text
		}
		m, err := read(all)
		if err != nil {
			rt.Fatal(err)
		}
		if diff := matchtest.Diff(clean, m); diff != "" {
			rt.Fatal(diff)
		}
	})
}

func TestShuffledEventsOfOneTickComeCauseFirst(t *testing.T) {
	m := mustRead(t, with(files{"events.csv": "tick,kind,player\n9,kill,b\n9,hit,b\n1,spawn,b\n9,shot,b\n"}))
	var got []match.Kind
	for _, e := range m.Events {
		got = append(got, e.Kind)
	}
	if want := []match.Kind{match.Spawn, match.Shot, match.Hit, match.Kill}; !slices.Equal(got, want) {
		t.Errorf("got %v, want %v", got, want)
	}
}

func TestRefusalsNameFileRowAndCause(t *testing.T) {
	change := func(name, from, to string) files {
		return with(files{name: strings.Replace(with(nil)[name], from, to, 1)})
	}
	for want, all := range map[string]files{
		"there is no match.json":                                                      with(files{"match.json": "absent"}),
		"neither ticks.csv nor events.csv":                                            {"match.json": header},
		"a file holds one match":                                                      with(files{"other/match.json": header}),
		"the match is empty":                                                          {"match.json": header, "events.csv": "tick,kind\n"},
		"match.json: it is empty":                                                     with(files{"match.json": " "}),
		"match.json: line 2: unexpected end":                                          with(files{"match.json": "{\n\"id\""}),
		"match.json: game is missing":                                                 change("match.json", `"game": "cs2",`, ""),
		`match.json: two players have the id "b"`:                                     change("match.json", "76561198000000001", `"b"`),
		`match.json: tick_rate "-1"`:                                                  change("match.json", "64", "-1"),
		`match.json: started_at "yesterday"`:                                          change("match.json", "{", `{"started_at": "yesterday",`),
		"is outside the years 1 to 9999":                                              change("match.json", "{", `{"started_at": "0000-01-01T00:00:00Z",`),
		`match.json: player 2: id "b\x00" holds a control`:                            change("match.json", `"b"`, `"b\u0000"`),
		`match.json: two players have one id: "76561198012345600" is an id that a`:    with(files{"match.json": strings.NewReplacer("76561198000000001", "76561198012345600", `"b"`, "76561198012345600").Replace(header)}),
		`match.json: player 1: id "7.6561198e+16" is an id that a`:                    change("match.json", "76561198000000001", "7.6561198e+16"),
		`match.json: player 1: id "76561200000000000" is an id that a`:                change("match.json", "76561198000000001", "76561200000000000"),
		`events.csv: row 3: target "76561198000000000" is an id that a`:               change("events.csv", "76561198000000001", "76561198000000000"),
		`ticks.csv: row 3: player "Zo\xeb" is not Unicode`:                            change("ticks.csv", ",b,", ",Zo\xeb,"),
		`the comma of "1,250" (amount in row 3) may be a decimal mark or a thousands`: change("events.csv", "27.5", `"1,250"`),
		"ticks.csv: it is a workbook":                                                 with(files{"ticks.csv": string(matchtest.Zip(with(nil)))}),
		"ticks.csv: it is empty":                                                      with(files{"ticks.csv": ""}),
		"ticks.csv: no row is a header":                                               with(files{"ticks.csv": "1,2,3\n"}),
		"ticks.csv: row 1: the table counts ticks":                                    change("match.json", `"tick_rate": 64,`, ""),
		"ticks.csv: row 1: the header has no column yaw":                              change("ticks.csv", "yaw", "heading"),
		"ticks.csv: row 1: two columns are named x":                                   change("ticks.csv", "crouched", "X"),
		`ticks.csv: row 3: x is "NaN"`:                                                change("ticks.csv", "10,20", "NaN,20"),
		`ticks.csv: row 2: view_delay is "inf"`:                                       change("ticks.csv", "0.1", "inf"),
		"ticks.csv: row 3: y is empty":                                                change("ticks.csv", "10,20", "10,"),
		"ticks.csv: row 3: x is 1e+30, past the limit":                                change("ticks.csv", "10,20", "1e30,20"),
		`ticks.csv: row 3: player "c" is not in match.json`:                           change("ticks.csv", ",b,", ",c,"),
		`ticks.csv: row 2: player "7.65612E+16" is an id that a`:                      change("ticks.csv", "76561198000000001", "7.65612E+16"),
		"ticks.csv: row 4: it contradicts row 2":                                      change("ticks.csv", "96,", "64,"),
		"ticks.csv: row 2: it has 10 cells":                                           change("ticks.csv", "1.5", "1,5"),
		"ticks.csv: row 3: numbers are written both like":                             change("ticks.csv", "10,20", `"1,234",20`),
		`ticks.csv: row 4: tick "96.5" is not a whole number`:                         change("ticks.csv", "96", "96.5"),
		`ticks.csv: row 3: crouched is "maybe"`:                                       change("ticks.csv", "0,0,1", "0,0,maybe"),
		"ticks.csv: row 4: the file is cut short":                                     with(files{"ticks.csv": strings.TrimSuffix(ticks, ",,0.1\n")}),
		"ticks.csv: row 5: the row is over the limit":                                 with(files{"ticks.csv": ticks + strings.Repeat("9", 1<<20)}),
		"the row is over the limit of 64 KiB; is a quote":                             with(files{"ticks.csv": ticks + `97,"b` + strings.Repeat("\n", 1<<20)}),
		"ticks.csv: row 5: y is empty":                                                with(files{"ticks.csv": "\r\n\r\n" + strings.Replace(ticks, "10,20", "10,", 1)}),
		"events.csv: row 2: a shot needs a player":                                    change("events.csv", "shot,b", "shot,"),
		"events.csv: row 2: a smoke needs x, y and z":                                 change("events.csv", "shot", "smoke"),
		`events.csv: row 3: player "c" is not in match.json`:                          change("events.csv", "hit,b", "hit,c"),
	} {
		if _, err := read(all); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("got %v\nwant %s", err, want)
		}
	}
}

func TestEveryCutOfAZipIsRefused(t *testing.T) {
	file := matchtest.Zip(with(nil))
	for size := range file {
		if _, err := importers.ReadMatch(bytes.NewReader(file[:size]), int64(size), match.BuiltinProfiles()); err == nil {
			t.Fatalf("the first %d of %d bytes were read as a match", size, len(file))
		}
	}
}

func TestUnknownThingsAreNamedOnce(t *testing.T) {
	m := mustRead(t, with(files{
		"match.json": strings.Replace(header, `"team"`, `"rank": 3, "team"`, 1),
		"ticks.csv":  strings.Replace(ticks, "view_delay", "armour", 1),
		"events.csv": events + "97,plant,b,,,\n98,plant,b,,,\n99,kill,b,chicken,,\n",
	}))
	want := []string{
		`events.csv: events of unknown kinds were left out: "plant"`,
		`events.csv: targets that are not players were taken as unknown: "chicken"`,
		`match.json: unknown keys were left out: "rank"`,
		`ticks.csv: unknown columns were left out: "armour"`,
	}
	if !slices.Equal(m.Warnings, want) {
		t.Errorf("warnings %q\nwant %q", m.Warnings, want)
	}
}

func TestNAIsNoTeamOrWeapon(t *testing.T) {
	saved := func(empty string) files {
		return with(files{
			"ticks.csv":  strings.ReplaceAll("tick,player,x,y,z,yaw,pitch,team,weapon\n1,b,0,0,0,0,0,?,?\n", "?", empty),
			"events.csv": strings.ReplaceAll("tick,kind,player,weapon,hitgroup\n1,hit,b,?,?\n", "?", empty),
		})
	}
	for _, empty := range []string{"NA", "null", `\N`} {
		if diff := matchtest.Diff(mustRead(t, saved("")), mustRead(t, saved(empty))); diff != "" {
			t.Errorf("%s: %s", empty, diff)
		}
	}

	named := saved("NA")
	named["match.json"] = strings.Replace(header, `"A"`, `"NA"`, 1)
	m := mustRead(t, named)
	if got := m.Text(m.Players[1].Track.Team.At(0)); got != "NA" {
		t.Errorf("a team that match.json calls NA was read as %q", got)
	}
}

func TestViewDelayInMillisecondsGetsAWarning(t *testing.T) {
	m := mustRead(t, with(files{"ticks.csv": strings.ReplaceAll(ticks, "0.1", "100")}))
	if len(m.Warnings) != 1 || !strings.Contains(m.Warnings[0], "its unit is seconds") {
		t.Errorf("warnings %q", m.Warnings)
	}
	if m = mustRead(t, with(files{"ticks.csv": strings.Replace(ticks, "0.1", "1.2", 1)})); len(m.Warnings) > 0 {
		t.Errorf("one lag spike gave the warnings %q", m.Warnings)
	}
}

func TestEyeIsAHeightOrAPlace(t *testing.T) {
	for _, eyes := range [][2]int{{64, 46}, {164, 346}} {
		m := mustRead(t, with(files{"ticks.csv": fmt.Sprintf("tick,player,x,y,z,yaw,pitch,eye_z\n1,b,0,0,100,0,0,%d\n2,b,0,0,300,0,0,%d\n", eyes[0], eyes[1])}))
		if got := m.Players[1].Track.EyeHeight; !slices.Equal(got, match.Numbers{64, 46}) {
			t.Errorf("eye_z %v gave heights %v", eyes, got)
		}
	}
}

func TestWhatIsWrittenReadsBackTheSame(t *testing.T) {
	matchtest.Check(t, func(t *rapid.T) {
		want := matchtest.Random(t)
		file := matchtest.Stage{Match: want}.Zip()
		got, err := importers.ReadMatch(bytes.NewReader(file), int64(len(file)), match.BuiltinProfiles())
		if err != nil {
			t.Fatal(err)
		}
		if diff := matchtest.Diff(want, got); diff != "" {
			t.Fatal(diff)
		}
	})
}
