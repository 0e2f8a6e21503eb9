package cases_test

import (
	"math"
	"slices"
	"testing"
	"time"

	"github.com/hindsight-anticheat/hindsight/internal/cases"
	"github.com/hindsight-anticheat/hindsight/internal/desktest"
)

// crowded returns a desk with so many cases, each with its own player and ten to
// a match. Half are open, and the rest decided. 200 are of a rare game, and 200
// of a rare detector.
func crowded(b *testing.B, size int) *desktest.Desk {
	b.Helper()
	d := desktest.New(b)
	d.Accuse("model")
	// The rows are known to be sound, and checking their keys would take minutes.
	tx, err := d.Pool().Begin(b.Context())
	check(b, err)
	_, err = tx.Exec(b.Context(), `SET LOCAL session_replication_role = replica`)
	check(b, err)
	_, err = tx.Exec(b.Context(), `
		WITH joined AS (
			INSERT INTO players (game, external_id, name)
			SELECT CASE WHEN n <= 200 THEN 'rare' ELSE 'arena' END, 'id' || n, md5(n::text) FROM generate_series(2, $1) n
			RETURNING id, game
		), played AS (
			INSERT INTO matches (id, game, external_id, first_sent_at, current_report) OVERRIDING SYSTEM VALUE
			SELECT n, 'arena', 'match' || n, now(), lpad(n::text, 64, '0') FROM generate_series(2, 2 + $1 / 10) n
			RETURNING id, current_report
		), reported AS (
			INSERT INTO reports (digest, match_id, replay, map, tick_rate, start, duration, warnings, false_alarms, generation, judged)
			SELECT current_report, id, replay, map, tick_rate, start, duration, warnings, false_alarms, generation, judged FROM played, reports
		), appeared AS (
			INSERT INTO appearances
			SELECT lpad((2 + id / 10)::text, 64, '0'), id, id % 10, team, bot, shots, hits, kills, deaths, score, flagged, flagged_by, '[]'
			FROM joined, appearances
		), opened AS (
			INSERT INTO cases (id, game, player_id, score, detectors, state, opened_at, closed_at)
			SELECT gen_random_uuid(), game, id, 0.9 + random() / 10, ARRAY[CASE WHEN id BETWEEN 201 AND 400 THEN 'rare' ELSE 'aim-snap' END],
			       (ARRAY['open', 'decided']::case_state[])[1 + id % 2], now() - random() * interval '30 days',
			       CASE id % 2 WHEN 1 THEN now() - random() * interval '30 days' END
			FROM joined RETURNING *
		), queued AS (
			INSERT INTO detector_queue SELECT id, detectors[1], game, state, place FROM opened
		)
		INSERT INTO evidence SELECT 2 + player_id / 10, player_id, id, lpad((2 + player_id / 10)::text, 64, '0'), score, true FROM opened`, size)
	check(b, err)
	check(b, tx.Commit(b.Context()))
	d.Exec(`VACUUM ANALYZE`)
	return d
}

// BenchmarkQueue reports each call's median time with a million cases over that
// with ten thousand. The two desks take turns, so that other load falls on both.
func BenchmarkQueue(b *testing.B) {
	desks := [2]*desktest.Desk{crowded(b, 10_000), crowded(b, 1_000_000)}
	reviewer := map[*desktest.Desk]int64{desks[0]: desks[0].Account("ann"), desks[1]: desks[1].Account("ann")}
	// page goes through so many pages, over and over.
	page := func(filter cases.Filter, pages int, blind bool) func(*testing.B, *desktest.Desk) {
		cursors, read := map[*desktest.Desk]string{}, map[*desktest.Desk]int{}
		return func(b *testing.B, d *desktest.Desk) {
			b.Helper()
			account := d.Moderator
			if blind {
				account = reviewer[d]
			}
			page, err := d.Queue(b.Context(), account, filter, cases.Paging{Cursor: cursors[d]})
			if check(b, err); len(page.Items) == 0 {
				b.Fatal("the page is empty")
			}
			read[d]++
			if cursors[d] = ""; page.Next != nil && read[d]%pages != 0 {
				cursors[d] = *page.Next
			}
		}
	}
	next := func(filter cases.Filter) func(*testing.B, *desktest.Desk) {
		return func(b *testing.B, d *desktest.Desk) {
			b.Helper()
			f, err := d.Next(b.Context(), reviewer[d], filter, nil)
			check(b, err)
			check(b, d.Release(b.Context(), f.ID, reviewer[d], false))
		}
	}
	for _, c := range []struct {
		name string
		call func(*testing.B, *desktest.Desk)
	}{
		{"page", page(cases.Filter{}, 10, false)},
		{"page, blinded", page(cases.Filter{}, 10, true)},
		{"page of decided", page(cases.Filter{State: cases.Decided}, 10, false)},
		{"page of a rare game", page(cases.Filter{Game: "rare"}, 10, false)},
		{"page of a rare detector", page(cases.Filter{Detector: "rare"}, 10, false)},
		{"page of a game and a detector", page(cases.Filter{Game: "arena", Detector: "aim-snap"}, 10, false)},
		{"page, ever deeper", page(cases.Filter{}, math.MaxInt, false)},
		{"search", page(cases.Filter{Search: "id777"}, 10, false)},
		{"next", next(cases.Filter{})},
		{"next of a rare detector", next(cases.Filter{Detector: "rare"})},
	} {
		b.Run(c.name, func(b *testing.B) {
			var took [2][]time.Duration
			for b.Loop() {
				for i, d := range desks {
					start := time.Now()
					c.call(b, d)
					took[i] = append(took[i], time.Since(start))
				}
			}
			median := func(i int) float64 { return slices.Sorted(slices.Values(took[i]))[len(took[i])/2].Seconds() }
			b.ReportMetric(1000*median(1), "ms/million")
			b.ReportMetric(median(1)/median(0), "ratio")
		})
	}
}
