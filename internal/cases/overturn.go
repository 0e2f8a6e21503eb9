package cases

import (
	"context"

	"github.com/hindsight-anticheat/hindsight/client"
	"github.com/hindsight-anticheat/hindsight/internal/refusal"
)

// mayLookAgain is true of a case c if @me is a senior who did not vote on it, or
// a senior when all of them did.
const mayLookAgain = `(
	SELECT bool_or(s.id = @me) AND (bool_or(s.id = @me AND NOT s.voted) OR bool_and(s.voted))
	FROM (
		SELECT id, EXISTS (SELECT FROM votes WHERE case_id = c.id AND account_id = accounts.id) AS voted
		FROM accounts WHERE role IN ('senior', 'administrator') AND disabled_at IS NULL
	) s) IS TRUE`

// mayLookAgain refuses anyone who may not judge the case's conviction. Someone
// who may although they voted acts alone.
func (d *docket) mayLookAgain(ctx context.Context) (alone bool, err error) {
	if !d.actor.senior() {
		return false, errNotSenior
	}
	var may bool
	err = d.tx.QueryRow(ctx, `
		SELECT `+mayLookAgain+`, EXISTS (SELECT FROM votes WHERE case_id = c.id AND account_id = @me)
		FROM cases c WHERE id = @case`, d.args()).Scan(&may, &alone)
	if err == nil && !may {
		err = refusal.New(ErrForbidden, "you voted on this case, so another senior must look at it again")
	}
	return alone, err
}

func (d *docket) requireConviction(ctx context.Context) error {
	if d.State != Decided || d.Verdict != Cheating || d.Shadow || d.isCopy() {
		return refusal.New(ErrConflict, "no conviction stands in this case")
	}
	return d.refuseErased(ctx)
}

// Overturn lifts a case's conviction with an event that supersedes it, and
// grants any pending appeal. The account is a senior who did not vote on the
// case, unless there is none.
func (s *Store) Overturn(ctx context.Context, caseID string, account int64, note string) (outcome Outcome, err error) {
	if err := requireNote(note); err != nil {
		return outcome, err
	}
	err = s.writeCase(ctx, caseID, account, func(d *docket) (err error) {
		outcome, err = d.overturn(ctx, Legitimate, "overturn", note)
		return err
	})
	return outcome, err
}

// overturn sends its event whatever is in shadow now: the conviction left as one.
func (d *docket) overturn(ctx context.Context, ruling Ruling, kind, note string) (Outcome, error) {
	alone, err := d.mayLookAgain(ctx)
	if err != nil {
		return Outcome{}, err
	}
	if err := d.requireConviction(ctx); err != nil {
		return Outcome{}, err
	}
	n := decision{ruling: ruling, effect: client.EffectOverturn, categories: []string{}, statement: overturned}
	if appealed, err := d.closeAppeal(ctx, Granted, alone); err != nil {
		return Outcome{}, err
	} else if appealed {
		n.statement = appealGranted
	}
	if err := d.tx.QueryRow(ctx, `SELECT detectors FROM standing_verdicts WHERE case_id = $1`, d.ID).Scan(&n.detectors); err != nil {
		return Outcome{}, err
	}
	if err := d.loadMatches(ctx); err != nil {
		return Outcome{}, err
	}
	if err := d.advance(ctx, overturn); err != nil {
		return Outcome{}, err
	}
	if err := d.remark(ctx, kind, note); err != nil {
		return Outcome{}, err
	}
	if err := d.retireKnownAnswer(ctx); err != nil {
		return Outcome{}, err
	}
	outcome, err := d.issue(ctx, n)
	if err != nil {
		return Outcome{}, err
	}
	if err := d.audit(ctx, "case.overturned", detail{"verdict": ruling, "event": outcome.EventID, "alone": alone}); err != nil {
		return Outcome{}, err
	}
	outcome.NewCase, err = d.rehome(ctx)
	return outcome, err
}

// rehome sends what had attached to a lifted conviction where it would go if it
// arrived now, since no one has ruled on it. It returns that case, if any.
func (d *docket) rehome(ctx context.Context) (string, error) {
	if len(d.attached) == 0 {
		return "", nil
	}
	s, err := suspectOf(ctx, d.tx, d.player)
	if err != nil {
		return "", err
	}
	if s.Case == nil && s.Conviction != nil {
		if _, err := d.tx.Exec(ctx, `UPDATE evidence SET case_id = $2 WHERE case_id = $1 AND attached`, d.ID, s.Conviction); err != nil {
			return "", err
		}
		return *s.Conviction, audit(ctx, d.tx, pipeline, "evidence.attached", *s.Conviction, detail{"from": d.ID})
	}
	if s.Case == nil {
		if s.Case, err = openCase(ctx, d.tx, pipeline, d.player, FromDetectors); err != nil {
			return "", err
		}
	}
	if _, err := d.tx.Exec(ctx, `UPDATE evidence SET case_id = $2, attached = false WHERE case_id = $1 AND attached`, d.ID, s.Case); err != nil {
		return "", err
	}
	return *s.Case, revise(ctx, d.tx, *s.Case, []string{"evidence.added"}, detail{"from": d.ID})
}
