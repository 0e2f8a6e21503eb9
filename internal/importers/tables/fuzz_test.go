package tables_test

import (
	"slices"
	"strings"
	"testing"

	"github.com/hindsight-anticheat/hindsight/internal/importers/tables"
)

// checkOrder holds whatever is read to the promise that detectors lean on most.
func checkOrder(t *testing.T, all files) {
	m, err := read(all)
	if err != nil {
		return
	}
	if err := m.ValidateHeader(); err != nil {
		t.Errorf("the header was let through: %v", err)
	}
	for i := range m.Players {
		if !slices.IsSorted(m.Players[i].Track.Time) {
			t.Errorf("player %d has samples out of order", i)
		}
	}
	for i, e := range m.Events {
		if min(e.Player, e.Target) < -1 || max(e.Player, e.Target) >= len(m.Players) || i > 0 && e.Time < m.Events[i-1].Time {
			t.Errorf("event %d is out of order or of no player: %+v", i, e)
		}
	}
}

func FuzzTables(f *testing.F) {
	f.Add(ticks, events)
	f.Add("title\r"+strings.NewReplacer(",", ";", ".", ",", "\n", "\r").Replace(ticks), "\ufeff"+events)
	f.Fuzz(func(t *testing.T, ticks, events string) {
		checkOrder(t, with(files{"ticks.csv": ticks, "events.csv": events}))
	})
}

func FuzzHeader(f *testing.F) {
	f.Add(header)
	f.Add(`{"started_at": "2026-03-01 19:30:00+01", "id_scope": "Match", "converted": true,` + header[1:])
	f.Fuzz(func(t *testing.T, header string) { checkOrder(t, with(files{"match.json": header})) })
}

func FuzzDemoparser(f *testing.F) {
	f.Add(demoTicks, demoJSON, demoHits)
	f.Add(`[{"X":1,"Y":2,"Z":3,"yaw":4,"pitch":5,"tick":6,"steamid":"7"}]`, `[{"event_name":"round_end","tick":1}]`, "")
	f.Fuzz(func(t *testing.T, ticks, events, hits string) {
		checkOrder(t, files{"ticks.csv": ticks, "events.json": events, "player_hurt.csv": hits})
	})
}

func FuzzLabels(f *testing.F) {
	f.Add("Match;Player;Label;Cheat\r\nm;'=1;honest;\r\nm;b;cheater;aim\r\n")
	f.Fuzz(func(t *testing.T, file string) {
		_ = tables.ReadRows(strings.NewReader(file), []string{"match", "player", "label"}, []string{"cheat"}, func(cells []string) error {
			if len(cells) != 4 {
				t.Errorf("a row has the cells %q", cells)
			}
			return nil
		})
	})
}
