package cases

import (
	"context"
	"slices"
	"time"

	"github.com/jackc/pgx/v5"

	"github.com/hindsight-anticheat/hindsight/client"
	"github.com/hindsight-anticheat/hindsight/internal/refusal"
)

// A HistoryFilter narrows a list of past cases or verdicts. An empty field
// narrows nothing.
type HistoryFilter struct {
	// Who is one player or, with only its Game, all of that game's.
	Who PlayerRef
	// State is the one that the case is in now.
	State State
	// Period is that in which a case opened, or a verdict was given.
	Period
}

// sieve is for a query in which c is a case and p its player. The join to the
// player leaves out the copies of known answers, which have none.
func (f HistoryFilter) sieve(ctx context.Context, s *Store, when string) (only sieve) {
	only.text(`c.game = @game`, "game", f.Who.Game)
	only.text(`c.state = @state`, "state", string(f.State))
	only.during(when, f.Period)
	if f.State != "" && !slices.Contains(states, f.State) {
		only.err = refusal.New(ErrInvalid, "state must be one of %v", states)
	}
	if f.Who.ID != "" && only.err == nil {
		var player int64
		player, only.err = findPlayer(ctx, s.pool, f.Who)
		only.where(`p.id = @player`, pgx.NamedArgs{"player": player})
	}
	return only
}

// latestVerdict is a case's, as v. A join to standing_verdicts would work out
// every case's for each page.
func latestVerdict(caseID string) string {
	return `LATERAL (SELECT * FROM verdicts WHERE case_id = ` + caseID + ` ORDER BY number DESC LIMIT 1) v`
}

// A CaseRecord is a case in a line, without its evidence.
type CaseRecord struct {
	ID string `json:"id"`
	Player
	State     State    `json:"state"`
	Origin    Origin   `json:"origin"`
	Score     float64  `json:"score"`
	Detectors []string `json:"detectors"`
	Reporters int      `json:"reporters"`
	// MatchCount counts the matches that it holds.
	MatchCount int `json:"match_count"`
	// Verdict is the latest ruling, or empty before the first. Shadow means that
	// it was a label only.
	Verdict  Ruling     `json:"verdict,omitempty"`
	Shadow   bool       `json:"shadow"`
	OpenedAt time.Time  `json:"opened_at"`
	ClosedAt *time.Time `json:"closed_at"`
}

// CaseHistory lists cases, the latest to open first. Unlike the queue's, this
// order never changes, so paging through it misses and repeats nothing.
func (s *Store) CaseHistory(ctx context.Context, f HistoryFilter, paging Paging) (Page[CaseRecord], error) {
	return listing[CaseRecord]{
		fields: `c.id, ` + playerFields + `, c.state, c.origin, c.score, c.detectors, c.reporters,
			(SELECT count(*) FROM evidence WHERE case_id = c.id), coalesce(v.ruling, ''), v.shadow IS TRUE, c.opened_at, c.closed_at`,
		from:  `cases c JOIN players p ON p.id = c.player_id LEFT JOIN ` + latestVerdict(`c.id`) + ` ON true`,
		order: []sortKey{{`c.opened_at`, "timestamptz"}, {`c.id`, "uuid"}},
	}.page(ctx, s, f.sieve(ctx, s, `c.opened_at`), paging)
}

// A VerdictRecord is one verdict, whether or not an event told of it.
type VerdictRecord struct {
	// ID is also that of its event.
	ID     string `json:"id"`
	CaseID string `json:"case_id"`
	Player
	Verdict Ruling `json:"verdict"`
	// Effect is that of its event: convict, overturn or none.
	Effect string `json:"effect"`
	// Shadow means that it is a label only, with no event and no Sequence.
	Shadow   bool   `json:"shadow"`
	Sequence *int64 `json:"sequence"`
	// Stands is false once its case has a later verdict.
	Stands     bool                 `json:"stands"`
	Categories []string             `json:"categories"`
	Detectors  []client.DetectorRef `json:"detectors"`
	DecidedAt  time.Time            `json:"decided_at"`
}

// VerdictHistory lists verdicts, the latest first.
func (s *Store) VerdictHistory(ctx context.Context, f HistoryFilter, paging Paging) (Page[VerdictRecord], error) {
	return listing[VerdictRecord]{
		fields: `v.id, v.case_id, ` + playerFields + `, v.ruling, v.effect, v.shadow, v.sequence,
			v.number = (SELECT max(number) FROM verdicts WHERE case_id = v.case_id), v.categories, v.detectors, v.decided_at`,
		from:  `verdicts v JOIN cases c ON (c.player_id, c.id) = (v.player_id, v.case_id) JOIN players p ON p.id = v.player_id`,
		order: []sortKey{{`v.decided_at`, "timestamptz"}, {`v.number`, "bigint"}},
	}.page(ctx, s, f.sieve(ctx, s, `v.decided_at`), paging)
}

// A Label is the latest word on one player in one match.
type Label struct {
	Match, PlayerID string
	// Verdict is Inconclusive for a conviction that was lifted without a new ruling.
	Verdict    Ruling
	Categories []string
	CaseID     string
	Shadow     bool
	DecidedAt  time.Time
}

// Labels lists what a game's rulings have covered, those in shadow too. The
// period is that of the latest word. Left out are matches that joined a case
// after its conviction, which no one has ruled on, and erased players.
func (s *Store) Labels(ctx context.Context, game string, period Period, paging Paging) (Page[Label], error) {
	if game == "" {
		return Page[Label]{}, refusal.New(ErrInvalid, "name a game: labels are for one at a time")
	}
	var only sieve
	// As in ruled_evidence, whose size Postgres misjudges so far that it sorts all of it for each page.
	only.where(`NOT e.attached AND c.state IN ('decided', 'overturned') AND p.erased_at IS NULL`, nil)
	only.text(`p.game = @game`, "game", game)
	only.during(`v.decided_at`, period)
	return listing[Label]{
		fields: `(SELECT external_id FROM matches WHERE id = e.match_id), p.external_id, v.ruling, v.categories, v.case_id, v.shadow, v.decided_at`,
		from:   `evidence e JOIN cases c ON c.id = e.case_id JOIN ` + latestVerdict(`c.id`) + ` ON true JOIN players p ON p.id = e.player_id`,
		order:  []sortKey{{`e.match_id`, "bigint"}, {`e.player_id`, "bigint"}},
	}.page(ctx, s, only, paging)
}
