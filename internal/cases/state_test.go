package cases_test

import (
	"crypto/rand"
	"errors"
	"fmt"
	"maps"
	"slices"
	"testing"

	"pgregory.net/rapid"

	"github.com/hindsight-anticheat/hindsight/internal/cases"
	"github.com/hindsight-anticheat/hindsight/internal/desktest"
)

type move struct {
	kind, player string
	who, pick    int
	ruling       cases.Ruling
}

var moves = rapid.Custom(func(t *rapid.T) (all []move) {
	kinds := []string{
		"vote", "flag", "vote", "overturn", "claim", "refer", "appeal", "configure", "vote", "vote", "flag",
		"escalate", "release", "lapse", "age", "retract", "uphold", "grant", "vote", "appeal", "grant",
	}
	// Shuffling, since rapid would draw the first few kinds far more often.
	for range 5 {
		for _, kind := range rapid.Permutation(kinds).Draw(t, "kinds") {
			all = append(all, move{
				kind:   kind,
				player: rapid.SampledFrom([]string{"p", "q"}).Draw(t, "player"),
				who:    rapid.SampledFrom([]int{2, 0, 3, 1}).Draw(t, "who"),
				pick:   rapid.IntRange(0, 99).Draw(t, "pick"),
				ruling: rapid.SampledFrom([]cases.Ruling{cases.Cheating, cases.Inconclusive, cases.Cheating, cases.Legitimate}).Draw(t, "ruling"),
			})
		}
	}
	return all
})

// A trial plays moves on a real desk and on the model, in a game of its own.
type trial struct {
	*desktest.Desk
	t      *testing.T
	game   string
	people []int64
	model  model
}

func TestRandomMovesAgreeWithTheModel(t *testing.T) {
	t.Parallel()
	d := desktest.New(t)
	people := []int64{d.Account("ann"), d.Account("bo"), d.Moderator, d.Senior("cy")}
	granted, reached := map[string]bool{}, map[cases.State]bool{}
	for seed := range 8 {
		tr := trial{Desk: d, t: t, game: fmt.Sprint("seed ", seed), people: people, model: model{quorum: 1}}
		for i, m := range moves.Example(seed) {
			want, err := tr.play(m)
			refused := errors.Is(err, cases.ErrConflict) || errors.Is(err, cases.ErrForbidden)
			if want && err != nil || !want && !refused {
				t.Fatalf("seed %d, move %d %+v: allowed by the model: %t; got %v", seed, i, m, want, err)
			}
			granted[m.kind] = granted[m.kind] || want
			for _, c := range tr.model.cases {
				reached[c.state] = true
			}
			if tr.compareCases(); t.Failed() {
				t.Fatalf("seed %d, after move %d %+v", seed, i, m)
			}
		}
		tr.compareEvents()
	}
	for kind, ever := range granted {
		equal(t, kind+" ever allowed", ever, true)
	}
	equal(t, "states reached", len(reached), 7)
}

func (tr *trial) analyse(match, id string, score, duration float64) {
	r := report(match, player(id, score))
	r.Game, r.Duration = tr.game, duration
	tr.Analyse(r)
}

// play returns whether the model allows a move, and what the desk said.
func (tr *trial) play(m move) (bool, error) {
	ctx, match := tr.t.Context(), rand.Text()
	switch {
	case m.kind == "configure":
		tr.model.quorum, tr.model.shadow = 1+m.who%2, m.pick%4 == 3
		tr.ConfigureGame(tr.game, func(s *cases.Settings) { s.Quorum, s.Shadow = tr.model.quorum, tr.model.shadow })
		return true, nil
	case m.kind == "refer":
		tr.analyse(match, m.player, 0.1, 600)
		_, err := tr.Refer(ctx, tr.Moderator, cases.Referral{Game: tr.game, PlayerID: m.player, Matches: []string{match}, Note: "why"})
		return tr.model.refer(m.player), err
	case m.kind == "flag" || len(tr.model.cases) == 0:
		tr.analyse(match, m.player, 0.9, 600)
		tr.model.flag(m.player, match)
		return true, nil
	}
	// Mostly a case on which the move makes sense, and sometimes any.
	c := tr.model.undecided(m.player)
	if slices.Contains([]string{"overturn", "appeal", "uphold", "grant"}, m.kind) {
		c = tr.model.conviction(m.player)
	}
	if c == nil || m.pick%8 == 7 {
		c = tr.model.cases[m.pick%len(tr.model.cases)]
	}
	return tr.playOn(c, m)
}

func (tr *trial) playOn(c *modelCase, m move) (allowed bool, err error) {
	ctx, me := tr.t.Context(), tr.people[m.who]
	appeal := func(result cases.AppealState) error {
		id := tr.Number(`SELECT coalesce(max(id), 0) FROM appeals WHERE case_id = $1`, c.id)
		if id == 0 {
			return cases.ErrConflict
		}
		_, err := tr.DecideAppeal(ctx, fmt.Sprint(id), me, result, "why")
		return err
	}
	switch m.kind {
	case "vote":
		_, err = tr.Vote(ctx, c.id, me, cases.Ballot{Verdict: m.ruling})
		return tr.model.vote(c, m.who, m.ruling), err
	case "claim":
		_, err = tr.Claim(ctx, c.id, me)
		return c.claim(m.who), err
	case "release":
		return c.release(m.who), tr.Release(ctx, c.id, me, true)
	case "escalate":
		return c.escalate(m.who), tr.Escalate(ctx, c.id, me, "why")
	case "overturn":
		_, err = tr.Store.Overturn(ctx, c.id, me, "why")
		return tr.model.overturn(c, m.who), err
	case "appeal":
		allowed, c.appealPending = c.convicts && !c.appealPending, c.convicts
		_, err = tr.FileAppeal(ctx, c.id, me, "not me")
		return allowed, err
	case "uphold":
		allowed = c.appealPending && c.mayLookAgain(m.who)
		c.appealPending = c.appealPending && !allowed
		return allowed, appeal(cases.Upheld)
	case "grant":
		return c.appealPending && tr.model.overturn(c, m.who), appeal(cases.Granted)
	case "lapse":
		tr.Exec(`UPDATE cases SET claimed_until = now() WHERE id = $1`, c.id)
		c.holder = nobody
	case "age":
		tr.Exec(`UPDATE cases SET revised_at = now() - interval '31 days' WHERE id = $1`, c.id)
		_, err = tr.Expire(ctx)
		tr.Exec(`UPDATE cases SET revised_at = now() WHERE id = $1`, c.id)
		c.growOld()
	case "retract":
		if c.undecided() && !c.manual {
			tr.analyse(c.matches[0], c.player, 0.1, 1200)
			c.retract()
		}
	}
	return true, err
}

func (tr *trial) compareCases() {
	var got, want, ids []string
	check(tr.t, tr.Pool().QueryRow(tr.t.Context(), `
		SELECT array_agg(id::text ORDER BY opened_at), array_agg(concat_ws(' ', state, evidence_revision,
			CASE WHEN claimed_until > now() THEN coalesce(claimed_by, 0) ELSE 0 END,
			(SELECT count(*) FROM votes WHERE case_id = c.id),
			(SELECT count(*) FROM evidence WHERE case_id = c.id AND NOT attached AND NOT cited),
			(SELECT count(*) FROM evidence WHERE case_id = c.id AND attached)) ORDER BY opened_at)
		FROM cases c WHERE game = $1`, tr.game).Scan(&ids, &got))
	for i, c := range tr.model.cases {
		var holder int64
		if c.holder != nobody {
			holder = tr.people[c.holder]
		}
		want = append(want, fmt.Sprintf("%s %d %d %d %d %d", c.state, c.revision, holder, len(c.votes), len(c.matches), len(c.attached)))
		if i < len(ids) {
			c.id = ids[i]
		}
	}
	equal(tr.t, "state, revision, holder, votes, matches, attached", got, want)
}

// compareEvents also reads them as a ban service does, knowing nothing else.
func (tr *trial) compareEvents() {
	var got []string
	sequence, latest, bans := map[string]int64{}, map[string]*string{}, map[string]string{}
	for _, e := range events(tr.t, tr.Desk) {
		v := e.Data
		if v.Game != tr.game {
			continue
		}
		got = append(got, fmt.Sprintln(v.CaseID, v.PlayerID, v.Verdict, v.Effect, v.PlayerConvicted))
		sequence[v.PlayerID]++
		equal(tr.t, "sequence", v.Sequence, sequence[v.PlayerID])
		equal(tr.t, "supersedes", v.Supersedes, latest[v.CaseID])
		latest[v.CaseID] = &e.ID
		switch v.Effect {
		case "convict":
			bans[e.ID] = v.PlayerID
		case "overturn":
			equal(tr.t, "whose ban is lifted", bans[*v.Supersedes], v.PlayerID)
			delete(bans, *v.Supersedes)
		}
		equal(tr.t, "player_convicted", v.PlayerConvicted, slices.Contains(slices.Collect(maps.Values(bans)), v.PlayerID))
	}
	equal(tr.t, "events of "+tr.game, got, tr.model.events)
}
