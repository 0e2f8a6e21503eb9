package cases

import (
	"cmp"
	"context"
	"strconv"
	"time"

	"github.com/jackc/pgx/v5"

	"github.com/hindsight-anticheat/hindsight/internal/refusal"
)

// A Selection picks what to analyse again: All, or whatever meets each of the other
// fields that is set.
type Selection struct {
	// All takes in every match and every rejected replay.
	All bool `json:"all,omitempty"`
	// Game also takes in the rejected replays that name it, unless Map or Match is set.
	Game  string `json:"game,omitempty"`
	Map   string `json:"map,omitempty"`
	Match string `json:"match,omitempty"`
	// Rejected leaves out the matches.
	Rejected bool `json:"rejected,omitempty"`
	// From and To are the [Period] in which a match started, or a rejected replay arrived.
	From time.Time `json:"from,omitzero"`
	To   time.Time `json:"to,omitzero"`
}

// A Reanalysis is a [Selection] on its way through the analyzers. It counts matches
// and rejected replays, and is over when none is waiting.
type Reanalysis struct {
	ID          int64     `json:"id"`
	Selection   Selection `json:"selection"`
	RequestedBy string    `json:"requested_by"`
	RequestedAt time.Time `json:"requested_at"`

	Total   int `json:"total"`
	Waiting int `json:"waiting"`
	// Changed counts those whose findings differ, and rejected replays that are now analysed.
	Changed   int `json:"changed"`
	Unchanged int `json:"unchanged"`
	// Failed counts those that were refused. A match then keeps its report.
	Failed int `json:"failed"`
	// Skipped counts those that retention, an erasure or a cancellation ruled out.
	Skipped int `json:"skipped"`
	// Failures has the first 20 that failed.
	Failures []Failure `json:"failures"`
}

// A Failure says why a match or a rejected replay could not be analysed again.
type Failure struct {
	// Subject is the match's id, or the replay's SHA-256.
	Subject string `json:"subject"`
	Reason  string `json:"reason"`
}

// query gives a row of match_id, replay and outcome for each rerun that the selection asks for.
func (s Selection) query() (string, pgx.NamedArgs, error) {
	switch narrowed := s != (Selection{All: s.All}); {
	case s.All == narrowed:
		return "", nil, refusal.New(ErrInvalid, "ask either for all, or for any of a game, a map, a match, a period and the rejected replays")
	case s.Rejected && s.Map+s.Match != "":
		return "", nil, refusal.New(ErrInvalid, "a rejected replay has no known map or match")
	}
	matches := sieve{args: pgx.NamedArgs{}}
	matches.text(`m.game = @game`, "game", s.Game)
	matches.text(`lower(r.map) = lower(@map)`, "map", s.Map)
	matches.text(`m.external_id = @match`, "match", s.Match)
	matches.during(matchStart, Period{s.From, s.To})
	matches.where(strconv.FormatBool(!s.Rejected), nil)

	rejected := sieve{args: matches.args}
	rejected.text(`named_game = @game`, "game", s.Game)
	rejected.during(`first_sent_at`, Period{s.From, s.To})
	rejected.where(`status = 'rejected' AND `+strconv.FormatBool(s.Map+s.Match == ""), nil)
	return `
		SELECT m.id AS match_id, NULL::text AS replay,
		       CASE WHEN m.sealed_at IS NULL AND EXISTS (` + keptReplays(`m.id`) + `) THEN 'waiting' ELSE 'skipped' END AS outcome
		FROM ` + currentReports + matches.clause() + `
		UNION ALL
		SELECT NULL, sha256, CASE WHEN removed_at IS NULL THEN 'waiting' ELSE 'skipped' END
		FROM replays` + rejected.clause(), matches.args, cmp.Or(matches.err, rejected.err)
}

// keptReplays selects the replays from which a match can be analysed again.
func keptReplays(match string) string {
	return `SELECT sha256 FROM replays WHERE match_id = ` + match + ` AND status = 'analysed' AND removed_at IS NULL ORDER BY sha256`
}

// PlanReanalysis counts what [Store.Reanalyse] would queue and skip, and changes nothing.
func (s *Store) PlanReanalysis(ctx context.Context, selection Selection) (Reanalysis, error) {
	plan := Reanalysis{Selection: selection, RequestedAt: time.Now().UTC(), Failures: []Failure{}}
	query, args, err := selection.query()
	if err != nil {
		return plan, err
	}
	err = s.pool.QueryRow(ctx, `SELECT count(*), count(*) FILTER (WHERE outcome = 'waiting') FROM (`+query+`) chosen`, args).
		Scan(&plan.Total, &plan.Waiting)
	plan.Skipped = plan.Total - plan.Waiting
	return plan, err
}

// Reanalyse queues stored replays again on an account's behalf. Analyzers take them
// with [Store.TakeRerun].
func (s *Store) Reanalyse(ctx context.Context, selection Selection, account int64) (Reanalysis, error) {
	query, args, err := selection.query()
	if err != nil {
		return Reanalysis{}, err
	}
	var id int64
	err = s.write(ctx, func(tx pgx.Tx) error {
		err := tx.QueryRow(ctx, `INSERT INTO reanalyses (selection, requested_by) VALUES ($1, $2) RETURNING id`, selection, account).Scan(&id)
		if err != nil {
			return err
		}
		args["id"] = id
		added, err := tx.Exec(ctx, `
			INSERT INTO reruns (reanalysis, match_id, replay, outcome) SELECT @id, * FROM (`+query+`) chosen ORDER BY match_id DESC`, args)
		if err != nil {
			return err
		}
		return audit(ctx, tx, account, "reanalysis.requested", strconv.FormatInt(id, 10), detail{"selection": selection, "total": added.RowsAffected()})
	})
	if err != nil {
		return Reanalysis{}, err
	}
	return s.Reanalysis(ctx, id)
}

// CancelReanalysis skips whatever of a reanalysis still waits, on an account's behalf.
func (s *Store) CancelReanalysis(ctx context.Context, id, account int64) (Reanalysis, error) {
	err := s.write(ctx, func(tx pgx.Tx) error {
		skipped, err := tx.Exec(ctx, `UPDATE reruns SET outcome = 'skipped' WHERE reanalysis = $1 AND outcome = 'waiting'`, id)
		if err != nil || skipped.RowsAffected() == 0 {
			return err
		}
		return audit(ctx, tx, account, "reanalysis.cancelled", strconv.FormatInt(id, 10), detail{"skipped": skipped.RowsAffected()})
	})
	if err != nil {
		return Reanalysis{}, err
	}
	return s.Reanalysis(ctx, id)
}

var reanalyses = listing[Reanalysis]{
	fields: `a.id, a.selection, (SELECT name FROM accounts WHERE id = a.requested_by), a.requested_at, counts.*, (
		SELECT coalesce(json_agg(f), '[]') FROM (
			SELECT coalesce(m.external_id, p.sha256::text COLLATE "default") AS subject, coalesce(u.reason, p.reason, '') AS reason
			FROM reruns u LEFT JOIN matches m ON m.id = u.match_id LEFT JOIN replays p ON p.sha256 = u.replay
			WHERE u.reanalysis = a.id AND u.outcome = 'failed' ORDER BY u.id LIMIT 20) f)`,
	from: `reanalyses a, LATERAL (
		SELECT count(*) AS total, count(*) FILTER (WHERE outcome = 'waiting') AS waiting,
		       count(*) FILTER (WHERE outcome = 'changed') AS changed, count(*) FILTER (WHERE outcome = 'unchanged') AS unchanged,
		       count(*) FILTER (WHERE outcome = 'failed') AS failed, count(*) FILTER (WHERE outcome = 'skipped') AS skipped
		FROM reruns WHERE reanalysis = a.id) counts`,
	order: []sortKey{{`a.id`, "bigint"}},
}

// Reanalyses lists reanalyses, the latest first.
func (s *Store) Reanalyses(ctx context.Context, paging Paging) (Page[Reanalysis], error) {
	return reanalyses.page(ctx, s, sieve{}, paging)
}

// Reanalysis says how far one has come.
func (s *Store) Reanalysis(ctx context.Context, id int64) (Reanalysis, error) {
	var only sieve
	only.where(`a.id = @id`, pgx.NamedArgs{"id": id})
	page, err := reanalyses.page(ctx, s, only, Paging{})
	if err != nil || len(page.Items) == 0 {
		return Reanalysis{}, cmp.Or(err, refusal.New(ErrNotFound, "there is no such reanalysis"))
	}
	return page.Items[0], nil
}
