package cases

import (
	"context"
	"errors"
	"time"

	"github.com/google/uuid"
	"github.com/jackc/pgx/v5"

	"github.com/hindsight-anticheat/hindsight/internal/refusal"
)

// A KnownAnswer is a decided case whose copies test reviewers.
type KnownAnswer struct {
	CaseID  string    `json:"case_id"`
	Game    string    `json:"game"`
	Verdict Ruling    `json:"verdict"`
	AddedAt time.Time `json:"added_at"`
	// Answers counts the votes on its copies, and Correct those that agreed. One
	// that most reviewers get wrong is a poor test.
	Answers int `json:"answers"`
	Correct int `json:"correct"`
}

// Accuracy is how a reviewer did on their latest 50 known answers.
type Accuracy struct {
	Reviewer     string `json:"reviewer"`
	Correct      int    `json:"correct"`
	Wrong        int    `json:"wrong"`
	Inconclusive int    `json:"inconclusive"`
	// WronglyConvicted counts those of the wrong that said cheating.
	WronglyConvicted int `json:"wrongly_convicted"`
	// Accuracy is Correct out of Correct and Wrong, and nil until those make five.
	Accuracy *float64 `json:"accuracy"`
}

// AddKnownAnswer makes a decided case's verdict the answer that its copies expect.
func (s *Store) AddKnownAnswer(ctx context.Context, caseID string, account int64) error {
	return s.writeCase(ctx, caseID, account, func(d *docket) error {
		if d.State != Decided || d.isCopy() {
			return refusal.New(ErrConflict, "the case is %s; only a decided one has a known answer", d.State)
		}
		if err := d.refuseErased(ctx); err != nil {
			return err
		}
		if err := d.loadMatches(ctx); err != nil {
			return err
		}
		// A case with nothing to watch would be told from a real one at once.
		for _, m := range d.Matches {
			if _, err := viewsOf(ctx, d.tx, m.report); errors.Is(err, ErrRemoved) {
				return refusal.New(ErrConflict, "%v", err)
			} else if err != nil {
				return err
			}
		}
		added, err := d.tx.Exec(ctx, `INSERT INTO known_answers (case_id, ruling) VALUES ($1, $2) ON CONFLICT DO NOTHING`, d.ID, d.Verdict)
		if err != nil || added.RowsAffected() == 0 {
			return err
		}
		return d.audit(ctx, "known_answer.added", detail{"verdict": d.Verdict})
	})
}

// RemoveKnownAnswer takes a case out of use. The votes on its copies no longer
// count towards anyone's accuracy.
func (s *Store) RemoveKnownAnswer(ctx context.Context, caseID string, account int64) error {
	return s.writeCase(ctx, caseID, account, func(d *docket) error { return d.retireKnownAnswer(ctx) })
}

func (d *docket) retireKnownAnswer(ctx context.Context) error {
	removed, err := d.tx.Exec(ctx, `DELETE FROM known_answers WHERE case_id = $1`, d.ID)
	if err != nil || removed.RowsAffected() == 0 {
		return err
	}
	_, err = d.tx.Exec(ctx, `
		UPDATE cases SET state = 'withdrawn', closed_at = now(), claimed_by = NULL WHERE copy_of = $1 AND closed_at IS NULL`, d.ID)
	if err != nil {
		return err
	}
	return d.audit(ctx, "known_answer.removed", nil)
}

// answered is true of an undecided copy whose reviewer has voted or escalated it.
const answered = `(state <> 'open' OR EXISTS (SELECT FROM votes WHERE case_id = cases.id))`

// closeAnsweredCopies does what colleagues would do to a real case. Closing a
// copy at its vote would tell the reviewer that it was one.
func (s *Store) closeAnsweredCopies(ctx context.Context) error {
	_, err := s.pool.Exec(ctx, `
		UPDATE cases SET state = 'decided', closed_at = now(), claimed_by = NULL WHERE id IN (
			SELECT id FROM cases WHERE dealt_to IS NOT NULL AND closed_at IS NULL AND `+answered+` FOR NO KEY UPDATE SKIP LOCKED)`)
	return err
}

// dealKnownAnswer may put a copy into the queue of a reviewer who has just
// voted, unless one waits there already. The original is a case that they have
// never touched. The copy is dated so that it stands among the game's first five
// open cases, as an older case with its score would.
func (d *docket) dealKnownAnswer(ctx context.Context) error {
	if d.settings.KnownAnswerShare == 0 {
		return nil
	}
	args := d.args()
	args["share"] = d.settings.KnownAnswerShare
	var dealt, original string
	err := d.tx.QueryRow(ctx, `
		WITH original AS (
			SELECT c.* FROM known_answers k JOIN cases c ON c.id = k.case_id
			WHERE c.game = @game AND (SELECT random()) < @share
			  AND NOT EXISTS (SELECT FROM cases WHERE dealt_to = @me AND copy_of = c.id)
			  AND NOT EXISTS (SELECT FROM cases WHERE dealt_to = @me AND game = @game AND closed_at IS NULL AND NOT `+answered+`)
			  AND NOT EXISTS (SELECT FROM audit_log WHERE subject = c.id::text AND account_id = @me)
			ORDER BY random() LIMIT 1
			FOR KEY SHARE OF k SKIP LOCKED
		), neighbour AS (
			SELECT place
			FROM (SELECT place FROM cases WHERE game = @game AND state = 'open' AND dealt_to IS NULL ORDER BY place LIMIT 5) head
			ORDER BY random() LIMIT 1
		)
		INSERT INTO cases (id, game, copy_of, dealt_to, origin, score, detectors, reporters, evidence_revision, sum, opened_at)
		SELECT gen_random_uuid(), game, id, @me, origin, score, detectors, reporters, evidence_revision, sum,
		       least(now(), to_timestamp(((SELECT place FROM neighbour) + urgency(origin, score, reporters)) * patience() - 1 - 60 * random()))
		FROM original
		ON CONFLICT DO NOTHING
		RETURNING id, copy_of`, args).Scan(&dealt, &original)
	if errors.Is(err, pgx.ErrNoRows) {
		return nil
	} else if err != nil {
		return err
	}
	return audit(ctx, d.tx, pipeline, "known_answer.dealt", dealt, detail{"original": original, "account": d.actor.id})
}

// KnownAnswers lists those in use, in the order of their cases' ids.
func (s *Store) KnownAnswers(ctx context.Context, paging Paging) (Page[KnownAnswer], error) {
	var after uuid.UUID
	limit, err := paging.start(&after)
	if err != nil {
		return Page[KnownAnswer]{}, err
	}
	rows, _ := s.pool.Query(ctx, `
		SELECT k.case_id, c.game, k.ruling, k.added_at, given.*
		FROM known_answers k JOIN cases c ON c.id = k.case_id, LATERAL (
			SELECT count(*), count(*) FILTER (WHERE v.ruling = k.ruling)
			FROM cases copy JOIN votes v ON v.case_id = copy.id WHERE copy.copy_of = k.case_id
		) given
		WHERE k.case_id > $1 ORDER BY k.case_id LIMIT $2`, after, limit+1)
	found, err := pgx.CollectRows(rows, pgx.RowToStructByPos[KnownAnswer])
	if err != nil {
		return Page[KnownAnswer]{}, err
	}
	return paginate(found, limit, func(k KnownAnswer) any { return k.CaseID })
}

// Accuracies lists the enabled reviewers by name.
func (s *Store) Accuracies(ctx context.Context, paging Paging) (Page[Accuracy], error) {
	var after string
	limit, err := paging.start(&after)
	if err != nil {
		return Page[Accuracy]{}, err
	}
	rows, _ := s.pool.Query(ctx, `
		SELECT a.name, t.correct, t.wrong, t.inconclusive, t.wrongly_convicted, t.accuracy
		FROM accounts a JOIN accuracy t ON t.account_id = a.id
		WHERE a.role = 'reviewer' AND a.disabled_at IS NULL AND a.name > $1 ORDER BY a.name LIMIT $2`, mend(after), limit+1)
	found, err := pgx.CollectRows(rows, pgx.RowToStructByPos[Accuracy])
	if err != nil {
		return Page[Accuracy]{}, err
	}
	return paginate(found, limit, func(a Accuracy) any { return a.Reviewer })
}
