package cases_test

import (
	"errors"
	"fmt"
	"math"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/google/go-cmp/cmp"
	"golang.org/x/sync/errgroup"
	"pgregory.net/rapid"

	"github.com/hindsight-anticheat/hindsight/detectors"
	"github.com/hindsight-anticheat/hindsight/internal/cases"
	"github.com/hindsight-anticheat/hindsight/internal/desktest"
)

func TestLaterMatchesJoinThePlayersOneCase(t *testing.T) {
	t.Parallel()
	d := desktest.New(t)
	first, later := player("p", 0.7), player("p", 0.8)
	later.Name = "renamed"
	second := report("m2", later)
	second.StartedAt = second.StartedAt.Add(time.Hour)
	d.Analyse(second)
	digest := d.Analyse(report("m1", first, player("enemy", 0.2)))
	d.Analyse(report("m3", player("p", 0.1)))

	all := queue(t, d)
	equal(t, "cases", len(all), 1)
	f, err := d.File(t.Context(), all[0].ID)
	check(t, err)
	equal(t, "case", fmt.Sprintln(f.Score, f.EvidenceRevision, f.PlayerName, f.Detectors, len(f.Matches)), "0.8 2 renamed [aim-snap] 2\n")
	equal(t, "the weaker match", f.Matches[1], cases.Match{
		Handle: f.Matches[1].Handle, ID: "m1", Map: "yard", StartedAt: report("").StartedAt, ReplaySHA256: digest, Score: 0.7, Flagged: true,
		MatchEvidence: &cases.MatchEvidence{
			Duration: 600, TickRate: 64, Shots: 40, Hits: 30, Kills: 9, Deaths: 1, Warnings: []string{}, Findings: first.Findings,
		},
	})
}

func TestAnIDIsOnePlayerOnlyWithinItsGameAndScope(t *testing.T) {
	t.Parallel()
	d := desktest.New(t)
	for _, r := range [][3]string{{"a", "m1", "match"}, {"a", "m2", "match"}, {"a", "m2", "match"}, {"a", "m3", "account"}, {"b", "m3", "account"}} {
		m := report(r[1], player("slot1", 0.9))
		m.Game, m.IDScope = r[0], r[2]
		d.Analyse(m)
	}
	all := queue(t, d)
	equal(t, "cases", len(all), 4)
	d.Rule(all[0].ID, cases.Cheating)
	for match, want := range map[string]bool{"m1": true, "m2": false, "": false} {
		standing, err := d.Standing(t.Context(), "a", "slot1", match)
		check(t, err)
		equal(t, "convicted in "+match, standing.Convicted, want)
	}
}

func TestAMatchCountsOnce(t *testing.T) {
	t.Parallel()
	for _, ruling := range []cases.Ruling{"", cases.Inconclusive, cases.Legitimate, cases.Cheating} {
		t.Run("ruled "+string(ruling), func(t *testing.T) {
			t.Parallel()
			d := desktest.New(t)
			r := report("m", player("p", 0.9))
			digest := d.Analyse(r)
			if ruling != "" {
				d.Rule(queue(t, d)[0].ID, ruling)
			}
			before := queue(t, d)
			check(t, d.Record(t.Context(), digest, r, cases.Views{}))
			d.Analyse(r)
			equal(t, "after the same report", queue(t, d), before)

			r.Duration++
			d.Analyse(r)
			after := queue(t, d)
			after[0].Matches[0].ReplaySHA256 = digest
			equal(t, "after a longer recording with the same findings", after, before)
		})
	}
}

func TestABetterReportChangesOnlyUndecidedCases(t *testing.T) {
	t.Parallel()
	d := desktest.New(t)
	d.Analyse(report("m", player("ruled", 0.99), player("stronger", 0.6), player("cleared", 0.7), player("gone", 0.7), player("new", 0.1)))
	d.Rule(queue(t, d)[0].ID, cases.Legitimate)
	whole := report("m", player("ruled", 1), player("stronger", 0.9), player("cleared", 0.2), player("new", 0.8), player("late", 0.1))
	whole.Duration *= 2
	d.Analyse(whole)

	var got []string
	for _, c := range queue(t, d) {
		got = append(got, fmt.Sprintf("%s %s %v r%d", c.PlayerID, c.State, c.Matches[0].Score, c.EvidenceRevision))
	}
	equal(t, "cases", got, []string{"stronger open 0.9 r2", "new open 0.8 r1", "ruled decided 0.99 r1"})

	withdrawn, err := d.Cases(t.Context(), cases.Withdrawn, cases.Paging{})
	check(t, err)
	equal(t, "withdrawn cases", len(withdrawn.Items), 2)
	if _, err := d.Vote(t.Context(), withdrawn.Items[0].ID, d.Moderator, cases.Ballot{Verdict: cases.Cheating}); !errors.Is(err, cases.ErrConflict) {
		t.Errorf("a vote on a withdrawn case gave %v", err)
	}
}

func TestOfTwoEqualReportsTheMilderIsCurrent(t *testing.T) {
	t.Parallel()
	d := desktest.New(t)
	for i := range 8 { // enough matches that the digests fall both ways
		d.Analyse(report(fmt.Sprint("m", i), player("p", 0.49)))
		d.Analyse(report(fmt.Sprint("m", i), player("p", 0.51)))
	}
	equal(t, "cases", len(queue(t, d)), 0)
}

// reports draws a few reports whose matches and players overlap.
var reports = rapid.SliceOfN(rapid.Custom(func(t *rapid.T) *detectors.Report {
	r := report(rapid.SampledFrom([]string{"m1", "m2", "m3"}).Draw(t, "match"))
	r.Duration = rapid.SampledFrom([]float64{300, 600}).Draw(t, "duration")
	ids := rapid.Permutation([]string{"a", "b", "c", "d"}).Draw(t, "players")
	for _, id := range ids[:3] {
		r.Players = append(r.Players, player(id, rapid.SampledFrom([]float64{0.1, 0.6, 0.9}).Draw(t, "score")))
	}
	return r
}), 4, 8)

func TestOrderDuplicatesAndRacesLeaveTheSameCases(t *testing.T) {
	t.Parallel()
	inOrder, shuffled := desktest.New(t), map[int]*desktest.Desk{1: desktest.New(t), 4: desktest.New(t)}
	// Each seed gets a game of its own, which is cheaper than a database.
	run := func(d *desktest.Desk, game string, arrivals []*detectors.Report, workers int) (outcome []string) {
		var group errgroup.Group
		group.SetLimit(workers)
		for _, r := range arrivals {
			digest, inGame := d.Upload(), *r
			inGame.Game = game
			group.Go(func() error { return d.Record(t.Context(), digest, &inGame, cases.Views{}) })
		}
		check(t, group.Wait())
		for _, c := range queue(t, d) {
			for _, m := range c.Matches {
				if c.Game == game {
					outcome = append(outcome, fmt.Sprintln(c.PlayerID, c.Score, m.ID, m.Score))
				}
			}
		}
		slices.Sort(outcome)
		return outcome
	}
	total := 0
	for seed := range 15 {
		game, arrivals := fmt.Sprint("game ", seed), reports.Example(seed)
		want := run(inOrder, game, arrivals, 1)
		total += len(want)
		for workers, d := range shuffled {
			twice := slices.Concat(arrivals, arrivals)
			rand.New(rand.NewPCG(uint64(seed), uint64(workers))).Shuffle(len(twice), func(i, j int) { twice[i], twice[j] = twice[j], twice[i] })
			if diff := cmp.Diff(want, run(d, game, twice, workers)); diff != "" {
				t.Errorf("seed %d, %d workers (-in order +shuffled):\n%s", seed, workers, diff)
			}
		}
	}
	if total == 0 {
		t.Error("no run opened a case")
	}
}

func TestUnstorableReportsAreNamedAndLeaveNothing(t *testing.T) {
	t.Parallel()
	d := desktest.New(t)
	digest := d.Upload()
	for cause, spoil := range map[string]func(*detectors.Report){
		"holds a NUL":       func(r *detectors.Report) { r.Players[0].ID = "a\x00" },
		"not UTF-8":         func(r *detectors.Report) { r.Match = "\xff" },
		"over 256 bytes":    func(r *detectors.Report) { r.Match = strings.Repeat("m", 257) },
		"the game is empty": func(r *detectors.Report) { r.Game = "" },
		"appears twice":     func(r *detectors.Report) { r.Players = append(r.Players, r.Players[0]) },
		"NaN":               func(r *detectors.Report) { r.Players[0].Findings[0].Score = math.NaN() },
		"outside 0 to 1":    func(r *detectors.Report) { r.Players[0].Score = 2 },
		"id_scope":          func(r *detectors.Report) { r.IDScope = "galaxy" },
		"year 10000":        func(r *detectors.Report) { r.StartedAt = time.Date(10000, 1, 1, 0, 0, 0, 0, time.UTC) },
		"false alarms":      func(r *detectors.Report) { r.FalseAlarms = -1 },
		"impossible count":  func(r *detectors.Report) { r.Players[0] = desktest.Suspect("p", 5, 4) },
		"out of range":      func(r *detectors.Report) { r.Players[0].Shots = math.MaxInt },
	} {
		r := report("m", player("p", 0.9))
		spoil(r)
		if err := d.Record(t.Context(), digest, r, cases.Views{}); !errors.Is(err, cases.ErrUnstorable) || !strings.Contains(err.Error(), cause) {
			t.Errorf("%s: got %v", cause, err)
		}
	}
	equal(t, "matches", d.Number(`SELECT count(*) FROM matches`), 0)

	d.Close()
	if err := d.Record(t.Context(), digest, report("m"), cases.Views{}); err == nil || errors.Is(err, cases.ErrUnstorable) {
		t.Errorf("without a database: got %v, which must be retried", err)
	}
}

func TestOddTextIsStored(t *testing.T) {
	t.Parallel()
	d := desktest.New(t)
	const odd = "<b>'\"{,}\\\x00\xff"
	const mended = "<b>'\"{,}\\��"
	p := player(`76561198000000001 "{,}\`, 0.9)
	p.Name, p.Team, p.Findings[0].Summary = odd, odd, "a\x00b"
	r := report("m", p)
	r.Map, r.Warnings, r.StartedAt = odd, []string{odd}, time.Time{}
	d.Analyse(r)
	f, err := d.File(t.Context(), queue(t, d)[0].ID)
	check(t, err)
	m := f.Matches[0]
	equal(t, "text", []string{f.PlayerID, f.PlayerName, m.Map, m.Warnings[0], m.Findings[0].Summary}, []string{p.ID, mended, mended, mended, "a\x00b"})
	equal(t, "start of an undated match", m.StartedAt, newestReplay(t, d).ReceivedAt)
}
