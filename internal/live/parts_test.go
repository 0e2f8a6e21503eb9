package live_test

import (
	"strings"
	"testing"
	"time"

	"github.com/hindsight-anticheat/hindsight/detectors"
	"github.com/hindsight-anticheat/hindsight/internal/cases"
	"github.com/hindsight-anticheat/hindsight/internal/live"
)

func TestAStreamOverALimitIsRefusedAndKeepsWhatItHad(t *testing.T) {
	ctx := t.Context()
	desk, store, clock := open(t)
	send := func(match string, number int) {
		must(0, store.Receive(ctx, live.Part{Game: "g", Match: match, Recording: "r", Number: number, Data: []byte("ab")}))
	}
	for _, match := range []string{"many", "large", "old"} {
		send(match, 1)
	}
	send("many", 1<<20+1)
	must(desk.Pool().Exec(ctx, `UPDATE live_matches SET bytes = (1 << 30) - 1 WHERE external_id = 'large'`))
	send("large", 2)
	clock.Advance(37 * time.Hour)
	send("old", 2)
	for range 3 {
		stream := must(store.TakeEnded(ctx, time.Hour))
		if stream.State != live.Refused || stream.Parts != 1 || !strings.Contains(stream.Reason, "over the limit") {
			t.Errorf("%+v", stream)
		}
	}
}

func TestALongerFileOutranksAStreamCutShort(t *testing.T) {
	ctx := t.Context()
	desk, store, _ := open(t)
	cut, whole := strings.Repeat("c", 64), strings.Repeat("d", 64)
	must(0, store.NoteCut(ctx, cut))
	// The stream's report has more findings, which would otherwise decide.
	for sha256, report := range map[string]*detectors.Report{
		cut:   {Duration: 60, Players: []detectors.PlayerReport{{ID: "p", Findings: []detectors.Finding{{Detector: "d", Version: 1}}}}},
		whole: {Duration: 600, Players: []detectors.PlayerReport{{ID: "p"}}},
	} {
		report.Game, report.Match, report.IDScope = "g", "m", "account"
		must(0, desk.Receive(ctx, cases.Upload{SHA256: sha256}))
		must(0, desk.Record(ctx, sha256, report, cases.Views{}))
	}
	var current string
	must(0, desk.Pool().QueryRow(ctx, `SELECT replay FROM matches JOIN reports ON digest = current_report`).Scan(&current))
	if current != whole {
		t.Errorf("the current report is that of %s", current)
	}
}
