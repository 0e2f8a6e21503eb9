package cases_test

import (
	"math"
	"testing"
	"time"

	"github.com/hindsight-anticheat/hindsight/internal/cases"
	"github.com/hindsight-anticheat/hindsight/internal/desktest"
)

func TestStatisticsCountEachCaseOnceByWhatBecameOfIt(t *testing.T) {
	t.Parallel()
	a := newArchive(t, 0)
	waited := func(id string, hours int) string {
		a.Exec(`UPDATE cases SET opened_at = now() - make_interval(hours => $2) WHERE id = $1`, id, hours)
		return id
	}
	version2 := player("convicted", 0.9)
	version2.Findings[0].Version = 2
	a.Analyse(report("again", version2))
	convicted := waited(a.play("convicted", 0.9), 1)
	a.Rule(convicted, cases.Cheating)
	overturned := waited(a.play("overturned", 0.9), 2)
	a.Rule(overturned, cases.Cheating)
	a.Overturn(overturned)
	cleared := waited(a.play("cleared", 0.9), 12)
	a.Rule(cleared, cases.Inconclusive)
	_, err := a.Vote(t.Context(), cleared, a.Account("second"), cases.Ballot{Verdict: cases.Legitimate})
	check(t, err)
	a.Rule(waited(a.play("doubted", 0.9), 100), cases.Inconclusive)
	waited(a.play("waiting", 0.9), 31*24)
	a.Exec(`INSERT INTO cases (id, game, copy_of, dealt_to) VALUES (gen_random_uuid(), 'arena', $1, $2)`, convicted, a.Account("tested"))
	a.Configure(func(s *cases.Settings) { s.Shadow = true })
	a.Rule(a.play("shadowed", 0.9), cases.Cheating)

	st, err := a.Statistics(t.Context(), desktest.Game, cases.Period{})
	check(t, err)
	backlog := map[string]int{}
	for _, w := range st.Backlog {
		backlog[w.State] = w.Cases
	}
	equal(t, "the backlog", backlog, map[string]int{"escalated": 0, "open": 1, "further_review": 1, "appealed": 0})
	equal(t, "days that the oldest has waited", int(st.To.Sub(*st.Backlog[1].Oldest).Hours()/24), 31)
	equal(t, "opened", st.Opened, 5)

	all := cases.Tally{Convicted: 1, Overturned: 1, Legitimate: 1, Inconclusive: 1, ConvictionRate: new(1.0 / 3)}
	one := cases.Tally{Convicted: 1, ConvictionRate: new(1.0)}
	equal(t, "live", st.Live.Tally, all)
	equal(t, "in shadow", st.Shadow.Tally, one)
	equal(t, "by origin", st.Live.Origins, []cases.OriginTally{{Origin: cases.FromDetectors, Tally: all}})
	equal(t, "by detector", st.Live.Detectors, []cases.DetectorTally{
		{Name: "aim-snap", Tally: all}, {Name: "aim-snap", Version: new(1), Tally: all}, {Name: "aim-snap", Version: new(2), Tally: one},
	})
	// Of 1, 2 and 12 hours.
	equal(t, "median and 90th percentile", []float64{math.Round(*st.Live.MedianSeconds / 3600), math.Round(*st.Live.P90Seconds / 3600)}, []float64{2, 10})

	none := cases.Rulings{Origins: []cases.OriginTally{}, Detectors: []cases.DetectorTally{}}
	st, err = a.Statistics(t.Context(), "", cases.Period{To: time.Now().Add(-time.Hour)})
	check(t, err)
	equal(t, "an earlier period", st.Live, none)
	st, err = a.Statistics(t.Context(), "other", cases.Period{})
	check(t, err)
	equal(t, "another game", st.Live, none)
}
