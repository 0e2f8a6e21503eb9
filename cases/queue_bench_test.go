package cases_test

import (
	"fmt"
	"testing"

	"github.com/hindsight-anticheat/hindsight/cases"
	"github.com/hindsight-anticheat/hindsight/internal/desktest"
)

// BenchmarkQueuePage shows how the cost of a page follows the number of cases.
func BenchmarkQueuePage(b *testing.B) {
	for _, size := range []int{10_000, 100_000} {
		b.Run(fmt.Sprint(size, " cases"), func(b *testing.B) {
			d := desktest.New(b)
			d.Accuse("model")
			d.Exec(`
				WITH joined AS (
					INSERT INTO players (game, external_id) SELECT 'arena', n::text FROM generate_series(2, $1) n RETURNING id
				), appeared AS (
					INSERT INTO appearances
					SELECT report, joined.id, seat, team, bot, shots, hits, kills, deaths, score, flagged, flagged_by, findings
					FROM joined, appearances
				), opened AS (
					INSERT INTO cases (id, player_id, score) SELECT gen_random_uuid(), id, random() FROM joined RETURNING id, player_id
				)
				INSERT INTO evidence SELECT e.match_id, opened.player_id, opened.id, e.report, e.score, e.flagged FROM opened, evidence e`, size)
			d.Exec(`ANALYZE`)
			var paging cases.Paging
			for b.Loop() {
				page, err := d.Cases(b.Context(), "", paging)
				check(b, err)
				paging.Cursor = ""
				if page.Next != nil {
					paging.Cursor = *page.Next
				}
			}
		})
	}
}
