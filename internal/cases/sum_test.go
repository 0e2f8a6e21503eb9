package cases_test

import (
	"fmt"
	"math"
	"math/rand/v2"
	"slices"
	"testing"
	"time"

	"golang.org/x/sync/errgroup"

	"github.com/hindsight-anticheat/hindsight/client"
	"github.com/hindsight-anticheat/hindsight/detectors"
	"github.com/hindsight-anticheat/hindsight/internal/cases"
	"github.com/hindsight-anticheat/hindsight/internal/desktest"
)

var suspect = desktest.Suspect

// onDay returns a report on the one match of a day, counted from 1 March 2025.
func onDay(day int, players ...detectors.PlayerReport) *detectors.Report {
	r := report(fmt.Sprintf("m%03d", day), players...)
	r.StartedAt = r.StartedAt.AddDate(0, 0, day)
	return r
}

// careful snaps in 3 of 20 fights, which one honest player in 50 does in a match.
func careful() detectors.PlayerReport { return suspect("p", 3, 20) }

// playUntilACase records a careful cheater's matches from a day on, and returns their case.
func playUntilACase(t *testing.T, d *desktest.Desk, day int) cases.File {
	t.Helper()
	for i := range 10 {
		d.Analyse(onDay(day+i, careful()))
		if all := queue(t, d); len(all) > 0 && all[0].State == cases.AwaitingReview {
			f, err := d.File(t.Context(), all[0].ID)
			check(t, err)
			return f
		}
	}
	t.Fatal("ten matches opened no case")
	return cases.File{}
}

func TestACarefulCheaterGetsACaseAfterSeveralMatches(t *testing.T) {
	t.Parallel()
	d := desktest.New(t)
	d.Analyse(onDay(0, suspect("p", 0, 5)))
	f := playUntilACase(t, d, 1)
	n := len(f.Matches)
	if n < 3 || f.Sum == nil {
		t.Fatalf("the case has %d matches and the sum %v", n, f.Sum)
	}
	var ids []string
	for _, m := range f.Matches {
		equal(t, "flagged alone", m.Flagged, false)
		ids = append(ids, m.ID)
	}
	equal(t, "the sum's matches", f.Sum.Matches, ids)
	equal(t, "summary", f.Sum.Summary, fmt.Sprintf(
		"Adds up %d matches from 1 Mar 2025 to %d Mar 2025, of which %d count against the player. Older ones weigh less.", n+1, n+1, n))
	equal(t, "totals", f.Sum.Findings[0].Measures, suspect("p", 3*n, 20*n+5).Findings[0].Measures)
	equal(t, "case", fmt.Sprintln(f.EvidenceRevision, f.Detectors, f.Score), fmt.Sprintln(1, []string{"aim-snap"}, f.Sum.Score))

	d.Analyse(report("other", player("blatant", 0.99), player("weaker", 0.85)))
	all := queue(t, d)
	equal(t, "the queue", []string{all[0].PlayerID, all[1].PlayerID, all[2].PlayerID}, []string{"blatant", "p", "weaker"})

	d.Rule(f.ID, cases.Cheating)
	v := events(t, d)[0].Data
	equal(t, "detectors", v.Detectors, []client.DetectorRef{{Name: "aim-snap", Version: 1}})
	equal(t, "categories", v.Categories, []string{"aimbot"})
	equal(t, "matches cited", len(v.Matches), n)
}

func TestCutCopiesOfAMatchAreNotAddedToIt(t *testing.T) {
	t.Parallel()
	d := desktest.New(t)
	for i := range 10 {
		r := onDay(i, careful())
		r.Fragment = i > 0
		d.Analyse(r)
	}
	equal(t, "cases", len(queue(t, d)), 0)
}

func TestHonestRegularsGetNoCaseInHundredsOfMatches(t *testing.T) {
	t.Parallel()
	d := desktest.New(t)
	random := rand.New(rand.NewPCG(1, 2))
	// One is the median honest player, and the other snaps more than 19 in 20 of them.
	regular := func(id string, deviations float64) detectors.PlayerReport {
		odds := desktest.Snaps.Rate / (1 - desktest.Snaps.Rate) * math.Exp(deviations*desktest.Snaps.Spread)
		snaps := 0
		for range 20 {
			if random.Float64() < odds/(1+odds) {
				snaps++
			}
		}
		return suspect(id, snaps, 20)
	}
	const matches = 300
	for day := range matches {
		d.Analyse(onDay(day-matches, regular("median", 0), regular("skilled", 1.65)))
	}
	equal(t, "matches on record", d.Number(`SELECT count(*) FROM history`), 2*matches)
	equal(t, "cases ever opened", d.Number(`SELECT count(*) FROM cases`), 0)
}

func TestWhatIsNotAddedUp(t *testing.T) {
	t.Parallel()
	d := desktest.New(t)
	for name, c := range map[string]struct {
		change func(day int, r *detectors.Report)
		cases  int64
	}{
		"nothing changed":         {func(int, *detectors.Report) {}, 1},
		"no start":                {func(_ int, r *detectors.Report) { r.StartedAt = time.Time{} }, 1},
		"starts in the future":    {func(day int, r *detectors.Report) { r.StartedAt = r.StartedAt.AddDate(100*day+100, 0, 0) }, 1},
		"a bot":                   {func(_ int, r *detectors.Report) { r.Players[0].Bot = true }, 0},
		"ids of one match":        {func(_ int, r *detectors.Report) { r.IDScope = "match" }, 0},
		"a year between matches":  {func(day int, r *detectors.Report) { r.StartedAt = r.StartedAt.AddDate(-day, 0, 0) }, 0},
		"a far stricter budget":   {func(_ int, r *detectors.Report) { r.FalseAlarms = 1e-9 }, 0},
		"snaps in one match only": {func(day int, r *detectors.Report) { r.Players[0] = suspect("p", max(1-day, 0)*15, 15) }, 0},
	} {
		for day := range 6 {
			r := onDay(day, careful())
			r.Game = name
			c.change(day, r)
			d.Analyse(r)
		}
		equal(t, name, d.Number(`SELECT count(*) FROM cases c JOIN players p ON p.id = player_id WHERE p.game = $1`, name), c.cases)
	}
}

func TestOnlyTheLatestFiftyMatchesAreAddedUp(t *testing.T) {
	t.Parallel()
	d := desktest.New(t)
	for day := range 53 {
		d.Analyse(onDay(day, careful()))
	}
	c := queue(t, d)[0]
	equal(t, "added, held and the earliest", fmt.Sprintln(c.Sum.Added, len(c.Matches), c.Sum.Matches[0]), "50 50 m003\n")
	d.Analyse(onDay(-1, careful()))
	equal(t, "after a late match from before them", queue(t, d)[0], c)
}

func TestMatchesThatWereRuledOnLeaveTheSum(t *testing.T) {
	t.Parallel()
	d := desktest.New(t)
	first := playUntilACase(t, d, 0)
	d.Rule(first.ID, cases.Legitimate)
	second := playUntilACase(t, d, 20)
	equal(t, "the second case's matches", fmt.Sprintln(len(second.Matches), second.Sum.Added, second.Sum.Matches[0]),
		fmt.Sprintln(len(first.Matches), len(first.Matches), "m020"))
	decided, err := d.File(t.Context(), first.ID)
	check(t, err)
	equal(t, "the sum that was ruled on", decided.Sum, first.Sum)
}

func TestACaseFollowsItsSum(t *testing.T) {
	t.Parallel()
	longer := func(r *detectors.Report) *detectors.Report {
		r.Duration *= 2
		return r
	}
	for name, c := range map[string]struct {
		arrives *detectors.Report
		want    string
	}{
		"the same report":               {onDay(0, careful()), "open r1 sum:true"},
		"a longer one, the same counts": {longer(onDay(0, careful())), "open r1 sum:true"},
		"one more match like them":      {onDay(11, careful()), "open r2 sum:true"},
		"a better report with no snaps": {longer(onDay(0, suspect("p", 0, 40))), "withdrawn r2 sum:false"},
		"a better report without them":  {longer(onDay(0, suspect("q", 0, 1), suspect("r", 0, 1))), "withdrawn r2 sum:false"},
		"a long match with no snaps":    {onDay(11, suspect("p", 0, 200)), "withdrawn r2 sum:false"},
		"a better report that flags":    {longer(onDay(0, player("p", 0.95))), "open r2 sum:false"},
	} {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			d := desktest.New(t)
			id := playUntilACase(t, d, 0).ID
			d.Analyse(c.arrives)
			f, err := d.File(t.Context(), id)
			check(t, err)
			equal(t, "case", fmt.Sprintf("%s r%d sum:%v", f.State, f.EvidenceRevision, f.Sum != nil), c.want)
			for _, m := range f.Matches {
				if !m.Flagged && (f.Sum == nil || !slices.Contains(f.Sum.Matches, m.ID)) {
					t.Errorf("the case holds %s for no reason", m.ID)
				}
			}
		})
	}
}

func TestOrderDuplicatesAndRacesLeaveTheSameSums(t *testing.T) {
	t.Parallel()
	// run returns the open cases without what does depend on arrival: ids, times and revisions.
	run := func(d *desktest.Desk, game string, arrivals []*detectors.Report, workers int) map[string]cases.Case {
		var group errgroup.Group
		group.SetLimit(workers)
		for _, r := range arrivals {
			digest := d.Upload()
			group.Go(func() error { return d.Record(t.Context(), digest, r, cases.Views{}) })
		}
		check(t, group.Wait())
		open := map[string]cases.Case{}
		for _, c := range queue(t, d) {
			if c.Game != game {
				continue
			}
			f, err := d.File(t.Context(), c.ID)
			check(t, err)
			for i := range f.Matches {
				f.Matches[i].ReplaySHA256 = ""
			}
			for i := range f.Matches {
				f.Matches[i].Handle = ""
			}
			open[c.PlayerID] = cases.Case{Score: f.Score, Detectors: f.Detectors, Matches: f.Matches, Sum: f.Sum}
		}
		return open
	}
	inOrder, shuffled, sums := desktest.New(t), map[int]*desktest.Desk{1: desktest.New(t), 4: desktest.New(t)}, 0
	for seed := range uint64(8) {
		random, game := rand.New(rand.NewPCG(seed, 0)), fmt.Sprint("game ", seed)
		var arrivals []*detectors.Report
		for range 14 { // of 9 matches, so that some have rival reports
			r := onDay(random.IntN(9))
			r.Game, r.Duration = game, float64(300+random.IntN(2))
			for _, i := range random.Perm(4)[:3] {
				p := suspect(fmt.Sprint("p", i), random.IntN(7), 20)
				p.Flagged = random.IntN(15) == 0
				r.Players = append(r.Players, p)
			}
			arrivals = append(arrivals, r)
		}
		want := run(inOrder, game, arrivals, 1)
		for _, c := range want {
			if c.Sum != nil {
				sums++
			}
		}
		for _, workers := range []int{1, 4} {
			twice := slices.Concat(arrivals, arrivals)
			random.Shuffle(len(twice), func(i, j int) { twice[i], twice[j] = twice[j], twice[i] })
			equal(t, fmt.Sprintf("seed %d, %d workers", seed, workers), run(shuffled[workers], game, twice, workers), want)
		}
	}
	if withdrawn := inOrder.Number(`SELECT count(*) FROM cases WHERE state = 'withdrawn'`); sums == 0 || withdrawn == 0 {
		t.Errorf("the seeds gave %d sums and %d withdrawals, and must give both", sums, withdrawn)
	}
}

// BenchmarkRecord shows how the cost of a match follows its players' histories.
func BenchmarkRecord(b *testing.B) {
	for _, past := range []int{50, 2000} {
		b.Run(fmt.Sprint("after ", past, " matches"), func(b *testing.B) {
			d, day := desktest.New(b), -20_000
			play := func() {
				day++
				d.Analyse(onDay(day, suspect("honest", day&1, 20), careful()))
			}
			for range past {
				play()
			}
			d.Exec(`ANALYZE`)
			for b.Loop() {
				play()
			}
		})
	}
}
