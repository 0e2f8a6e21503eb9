package cases

import (
	"context"
	"errors"
	"time"

	"github.com/google/uuid"
	"github.com/jackc/pgx/v5"

	"github.com/hindsight-anticheat/hindsight/internal/refusal"
)

const (
	// lease outlasts a browser's throttling of a hidden tab, which lets a timer
	// fire once a minute.
	lease = 5 * time.Minute
	// maxSkipped bounds the cases that [Store.Next] passes over on request.
	maxSkipped = 100
)

// A Claim keeps everyone but its holder from ruling on a case.
type Claim struct {
	// Mine means that the caller holds it.
	Mine bool `json:"mine"`
	// Holder is a name, and empty for a blinded caller.
	Holder    string    `json:"holder,omitempty"`
	ExpiresAt time.Time `json:"expires_at"`
	// EvidenceRevision is the case's when the claim began.
	EvidenceRevision int `json:"evidence_revision"`
}

func (c Case) held() bool { return c.Claim != nil && c.Claim.Mine }

// uninvolved is true of a case c unless @me escalated it or has voted on its
// present evidence. With IS NULL, Postgres would expect few cases to pass, and
// sort them all rather than walk the index.
const uninvolved = `(c.escalated_by IS DISTINCT FROM @me AND (
	SELECT true FROM votes WHERE (case_id, account_id, evidence_revision) = (c.id, @me, c.evidence_revision) LIMIT 1) IS NOT TRUE)`

// Next claims for an account the first case in the queue that is free for it to
// rule on, other than those to skip, and returns nil when there is none. A case
// that the account already holds comes first, so a repeated call claims no more.
// Of the filter, only the game and the detector apply.
func (s *Store) Next(ctx context.Context, account int64, filter Filter, skip []string) (*File, error) {
	if len(skip) > maxSkipped {
		return nil, refusal.New(ErrInvalid, "skip takes at most %d cases", maxSkipped)
	}
	skipped := make([]uuid.UUID, len(skip))
	for i, id := range skip {
		var err error
		if skipped[i], err = uuid.Parse(id); err != nil {
			return nil, refusal.New(ErrInvalid, "%.64q is not the id of a case", id)
		}
	}
	var file *File
	err := s.write(ctx, func(tx pgx.Tx) error {
		id, err := pickNext(ctx, tx, account, Filter{Game: filter.Game, Detector: filter.Detector}, skipped)
		if errors.Is(err, pgx.ErrNoRows) {
			return nil
		} else if err != nil {
			return err
		}
		// The case's lock is enough to read it whole: new evidence waits for that
		// lock before it commits.
		d, err := s.docket(ctx, tx, id, account)
		if err != nil {
			return err
		}
		if err := d.claim(ctx); err != nil {
			return err
		}
		f, err := d.file(ctx)
		file = &f
		return err
	})
	return file, err
}

// pickNext locks the case that it returns.
func pickNext(ctx context.Context, tx pgx.Tx, account int64, filter Filter, skipped []uuid.UUID) (id string, err error) {
	a, err := actorOf(ctx, tx, account)
	if err != nil {
		return "", err
	}
	if !a.person() {
		return "", errNotAPerson
	}
	w, err := newWalk(filter, a)
	if err != nil {
		return "", err
	}
	w.span(AwaitingReview, FurtherReview)
	if a.senior() {
		w.span(Escalated, FurtherReview)
	}
	w.args["skipped"] = skipped
	// The state is tested on c as well, the only row that is read again once locked.
	w.tests = append(w.tests, `c.id <> ALL (@skipped)`, `c.state BETWEEN @state AND @last`, uninvolved)

	const lock = ` FOR NO KEY UPDATE OF c SKIP LOCKED`
	err = tx.QueryRow(ctx, w.sql("c.id", `c.claimed_by = @me AND c.claimed_until > now()`)+lock, w.args).Scan(&id)
	if errors.Is(err, pgx.ErrNoRows) {
		err = tx.QueryRow(ctx, w.sql("c.id", `(c.claimed_by IS NULL OR c.claimed_until <= now())`)+inOrder(1)+lock, w.args).Scan(&id)
	}
	return id, err
}

// Claim takes a case for an account, or renews its lease, and returns the claim
// with the case's present revision.
func (s *Store) Claim(ctx context.Context, caseID string, account int64) (c Case, err error) {
	err = s.writeCase(ctx, caseID, account, func(d *docket) error {
		if _, err := d.mayRule(ctx); err != nil {
			return err
		}
		if err := d.claim(ctx); err != nil {
			return err
		}
		one := []Case{d.Case}
		err := s.present(ctx, d.tx, d.actor, one)
		c = one[0]
		return err
	})
	return c, err
}

func (d *docket) claim(ctx context.Context) error {
	if !d.held() {
		d.Claim = &Claim{Mine: true, EvidenceRevision: d.EvidenceRevision}
		if err := d.audit(ctx, "case.claimed", nil); err != nil {
			return err
		}
	}
	return d.tx.QueryRow(ctx, `
		UPDATE cases SET claimed_by = $2, claimed_until = clock_timestamp() + $3::interval, claimed_revision = $4 WHERE id = $1
		RETURNING claimed_until, (SELECT name FROM accounts WHERE id = $2)`,
		d.ID, d.actor.id, lease, d.Claim.EvidenceRevision).Scan(&d.Claim.ExpiresAt, &d.Claim.Holder)
}

// Release ends the account's claim on a case, if it has one. With force, a senior ends anyone's.
func (s *Store) Release(ctx context.Context, caseID string, account int64, force bool) error {
	return s.writeCase(ctx, caseID, account, func(d *docket) error {
		switch {
		case d.Claim == nil, !d.Claim.Mine && !force:
			return nil
		case !d.Claim.Mine && !d.actor.senior():
			return errHeld
		}
		if err := d.release(ctx); err != nil {
			return err
		}
		return d.audit(ctx, "case.released", detail{"own": d.Claim.Mine})
	})
}

func (d *docket) release(ctx context.Context) error {
	_, err := d.tx.Exec(ctx, `UPDATE cases SET claimed_by = NULL WHERE id = $1`, d.ID)
	return err
}

// Escalate hands a case to a senior other than the account, with a note that
// says why.
func (s *Store) Escalate(ctx context.Context, caseID string, account int64, note string) error {
	if err := requireNote(note); err != nil {
		return err
	}
	return s.writeCase(ctx, caseID, account, func(d *docket) error {
		if err := d.mayHandle(); err != nil {
			return err
		}
		if err := d.advance(ctx, escalate); err != nil {
			return err
		}
		if _, err := d.tx.Exec(ctx, `UPDATE cases SET escalated_by = @me WHERE id = @case`, d.args()); err != nil {
			return err
		}
		if err := d.remark(ctx, "escalation", note); err != nil {
			return err
		}
		return d.audit(ctx, "case.escalated", detail{"cause": "asked"})
	})
}

var (
	errNotAPerson = refusal.New(ErrForbidden, "only a person can review a case")
	errHeld       = refusal.New(ErrConflict, "someone else holds the case")
)

// mayHandle refuses unless the case is undecided, and free or the actor's.
func (d *docket) mayHandle() error {
	switch {
	case !d.actor.person():
		return errNotAPerson
	case !d.State.undecided():
		return refusal.New(ErrConflict, "the case is already %s", d.State.blinded())
	case d.State == Escalated && !d.actor.senior():
		return refusal.New(ErrConflict, "the case was escalated, and waits for a senior")
	case d.Claim != nil && !d.Claim.Mine:
		return errHeld
	}
	return nil
}

// mayRule refuses, too, someone who has had their say on this evidence. Further
// review and escalation come back to them only when no one else could take the
// case, and then they act alone.
func (d *docket) mayRule(ctx context.Context) (alone bool, err error) {
	if err := d.mayHandle(); err != nil {
		return false, err
	}
	var fresh bool
	if err := d.tx.QueryRow(ctx, `SELECT `+uninvolved+` FROM cases c WHERE id = @case`, d.args()).Scan(&fresh); err != nil || fresh {
		return false, err
	}
	err = d.tx.QueryRow(ctx, `
		SELECT c.state <> 'open' AND NOT EXISTS (
			SELECT FROM accounts a
			WHERE a.disabled_at IS NULL AND a.id IS DISTINCT FROM c.escalated_by
			  AND (a.role IN ('senior', 'administrator') OR a.role = 'reviewer' AND c.state <> 'escalated')
			  AND NOT EXISTS (SELECT FROM votes WHERE (case_id, account_id, evidence_revision) = (c.id, a.id, c.evidence_revision))
		)
		FROM cases c WHERE id = $1`, d.ID).Scan(&alone)
	if err == nil && !alone {
		err = refusal.New(ErrConflict, "you have had your say on this evidence, and the case waits for someone else")
	}
	return alone, err
}
