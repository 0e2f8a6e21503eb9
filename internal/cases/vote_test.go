package cases_test

import (
	"encoding/json"
	"errors"
	"fmt"
	"strings"
	"sync/atomic"
	"testing"

	"github.com/jackc/pgx/v5"
	"golang.org/x/sync/errgroup"

	"github.com/hindsight-anticheat/hindsight/client"
	"github.com/hindsight-anticheat/hindsight/internal/cases"
	"github.com/hindsight-anticheat/hindsight/internal/desktest"
)

func events(t *testing.T, d *desktest.Desk) []client.Event {
	t.Helper()
	rows, _ := d.Pool().Query(t.Context(), `SELECT convert_from(body, 'UTF8')::json FROM outbox ORDER BY id`)
	all, err := pgx.CollectRows(rows, pgx.RowTo[client.Event])
	check(t, err)
	return all
}

func TestConvictionEvent(t *testing.T) {
	t.Parallel()
	d := desktest.New(t)
	r := report("m", player("p", 0.9))
	digest := d.Analyse(r)
	id := queue(t, d)[0].ID
	outcome, err := d.Vote(t.Context(), id, d.Senior("Robin"), cases.Ballot{Verdict: cases.Cheating, Note: "private\x00"})
	check(t, err)
	f, err := d.File(t.Context(), id)
	check(t, err)
	equal(t, "votes", f.Votes, []cases.Vote{
		{Reviewer: "Robin", Verdict: cases.Cheating, Categories: []string{"aimbot"}, Note: "private�", EvidenceRevision: 1, CastAt: f.Votes[0].CastAt},
	})

	event := events(t, d)[0]
	equal(t, "envelope", []string{event.SpecVersion, event.ID, event.Type}, []string{"1.0", outcome.EventID, "hindsight.verdict.v1"})
	equal(t, "data", event.Data, client.Verdict{
		CaseID: id, Sequence: 1, Effect: "convict", Game: "arena", PlayerID: "p", IDScope: "account",
		Verdict: "cheating", PlayerConvicted: true, Categories: []string{"aimbot"}, AutomatedDetection: true,
		Statement: "Automated checks flagged your play. A moderator reviewed it and found that you cheated.",
		Matches:   []client.MatchRef{{ID: "m", StartedAt: r.StartedAt, ReplaySHA256: digest}},
		Detectors: []client.DetectorRef{{Name: "aim-snap", Version: 1}},
		DecidedAt: *f.DecidedAt,
	})
	body, err := json.Marshal(event)
	check(t, err)
	if text := string(body); strings.Contains(text, "Robin") || strings.Contains(text, "private") {
		t.Errorf("the event gives the reviewer away: %s", text)
	}
}

func TestAPlayersRulingsInTurn(t *testing.T) {
	t.Parallel()
	d := desktest.New(t)
	conflicts := func(id string, b cases.Ballot) {
		t.Helper()
		if _, err := d.Vote(t.Context(), id, d.Moderator, b); !errors.Is(err, cases.ErrConflict) {
			t.Errorf("%+v gave %v", b, err)
		}
	}
	first := d.Accuse("p")
	doubt := d.Rule(first, cases.Inconclusive)
	equal(t, "state", doubt.State, cases.FurtherReview)
	conflicts(first, cases.Ballot{Verdict: cases.Inconclusive})

	equal(t, "the case of new evidence", d.Accuse("p"), first)
	conflicts(first, cases.Ballot{Verdict: cases.Cheating, EvidenceRevision: new(1)})
	moreDoubt := d.Rule(first, cases.Inconclusive)
	d.Rule(first, cases.Cheating)
	conflicts(first, cases.Ballot{Verdict: cases.Cheating})
	conflicts(first, cases.Ballot{Verdict: cases.Legitimate})

	d.Rule(d.OpenByHand("p"), cases.Legitimate)
	d.Rule(d.Accuse("other"), cases.Legitimate)

	var got []string
	var superseded []*string
	for _, e := range events(t, d) {
		v := e.Data
		got = append(got, fmt.Sprintf("%s %d %s %s convicted=%t matches=%d", v.PlayerID, v.Sequence, v.Verdict, v.Effect, v.PlayerConvicted, len(v.Matches)))
		superseded = append(superseded, v.Supersedes)
	}
	equal(t, "events", got, []string{
		"p 1 inconclusive none convicted=false matches=1",
		"p 2 inconclusive none convicted=false matches=2",
		"p 3 cheating convict convicted=true matches=2",
		"p 4 legitimate none convicted=true matches=1",
		"other 1 legitimate none convicted=false matches=1",
	})
	equal(t, "supersedes", superseded, []*string{nil, &doubt.EventID, &moreDoubt.EventID, nil, nil})
}

func TestRacingVotesGiveOneVerdict(t *testing.T) {
	t.Parallel()
	d := desktest.New(t)
	var reviewers []int64
	for i := range 8 {
		reviewers = append(reviewers, d.Account(fmt.Sprint("reviewer ", i)))
	}
	const players = 10
	var won atomic.Int64
	for p := range players {
		id := d.Accuse(fmt.Sprint("p", p))
		var group errgroup.Group
		for i, reviewer := range reviewers {
			group.Go(func() error {
				_, err := d.Vote(t.Context(), id, reviewer, cases.Ballot{Verdict: []cases.Ruling{cases.Cheating, cases.Legitimate}[i%2]})
				if err == nil {
					won.Add(1)
				} else if !errors.Is(err, cases.ErrConflict) {
					return err
				}
				return nil
			})
		}
		check(t, group.Wait())
	}
	equal(t, "accepted, votes, events", []int64{won.Load(), d.Number(`SELECT count(*) FROM votes`), int64(len(events(t, d)))}, []int64{players, players, players})
}

func TestEvidenceThatRacesAVoteIsNeitherCoveredNorLost(t *testing.T) {
	t.Parallel()
	d := desktest.New(t)
	for i := range 20 {
		name := fmt.Sprint("p", i)
		id, digest := d.Accuse(name), d.Upload()
		var group errgroup.Group
		group.Go(func() error {
			return d.Record(t.Context(), digest, report("late "+name, player(name, 0.9)), cases.Views{})
		})
		_, err := d.Vote(t.Context(), id, d.Moderator, cases.Ballot{Verdict: cases.Legitimate, EvidenceRevision: new(1)})
		check(t, group.Wait())

		want := 1 // the vote won, and the late match has a case of its own
		if errors.Is(err, cases.ErrConflict) {
			want = 2
		} else {
			check(t, err)
		}
		equal(t, "matches that await a ruling", queue(t, d)[i].EvidenceRevision, want)
	}
	for _, e := range events(t, d) {
		equal(t, "matches ruled on", len(e.Data.Matches), 1)
	}
}

func TestAVoteWhoseEventFailsLeavesNothing(t *testing.T) {
	t.Parallel()
	d := desktest.New(t)
	id := d.Accuse("p")
	d.Exec(`ALTER TABLE outbox ADD CONSTRAINT broken CHECK (false)`)
	if _, err := d.Vote(t.Context(), id, d.Moderator, cases.Ballot{Verdict: cases.Cheating}); err == nil {
		t.Fatal("the vote went through without its event")
	}
	d.Exec(`ALTER TABLE outbox DROP CONSTRAINT broken`)
	equal(t, "the sequence of the same vote cast again", d.Rule(id, cases.Cheating).Sequence, 1)
}
