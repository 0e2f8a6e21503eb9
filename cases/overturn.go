package cases

import (
	"context"
	"errors"
	"time"

	"github.com/jackc/pgx/v5"

	"github.com/hindsight-anticheat/hindsight/client"
)

// maxBulk is how many convictions one call overturns: a second or two of work.
const maxBulk = 100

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
		err = refuse(ErrForbidden, "you voted on this case, so another senior must look at it again")
	}
	return alone, err
}

func (d *docket) requireConviction(ctx context.Context) error {
	if d.State != Decided || d.Verdict != Cheating || d.Shadow || d.isCopy() {
		return refuse(ErrConflict, "no conviction stands in this case")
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
	if err := d.secret.addMatches(ctx, d.tx, []*Case{&d.Case}, false); err != nil {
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

// A Recall picks standing convictions to overturn together. It needs a reviewer,
// or a detector and its version; every field that is set must hold.
type Recall struct {
	// Reviewer is the name of someone who voted cheating on the evidence ruled on.
	Reviewer string `json:"reviewer"`
	Detector string `json:"detector"`
	Version  int    `json:"version"`
	// SoleReason leaves the convictions that rest on another detector too.
	SoleReason bool   `json:"sole_reason"`
	Game       string `json:"game"`
	// Since and Until bound the time of the conviction.
	Since *time.Time `json:"since"`
	Until *time.Time `json:"until"`
}

// Recalled counts the convictions that a [Recall] picked.
type Recalled struct {
	Overturned int `json:"overturned"`
	// Remaining are those that a further call would overturn.
	Remaining int `json:"remaining"`
	// Barred are those that the caller may not: they voted and another senior did
	// not, or the player was erased.
	Barred int `json:"barred"`
	// Cases are those that were overturned, or in a dry run would be by one call.
	Cases []string `json:"cases"`
}

// CountRecall is the dry run of [Store.Recall].
func (s *Store) CountRecall(ctx context.Context, account int64, r Recall) (found Recalled, err error) {
	if err := r.validate(); err != nil {
		return found, err
	}
	args := pgx.NamedArgs{
		"me": account, "most": maxBulk, "reviewer": r.Reviewer, "game": r.Game, "since": r.Since, "until": r.Until,
		"detectors": []client.DetectorRef{}, "sole": r.SoleReason,
	}
	if r.Detector != "" {
		args["detectors"] = []client.DetectorRef{{Name: r.Detector, Version: r.Version}}
	}
	var known bool
	err = s.pool.QueryRow(ctx, `
		WITH reviewer AS (
			SELECT id FROM accounts WHERE lower(name) = lower(@reviewer)
		), picked AS (
			SELECT c.id, v.number, p.erased_at IS NULL AND `+mayLookAgain+` AS allowed
			FROM standing_verdicts v JOIN cases c ON c.id = v.case_id JOIN players p ON p.id = v.player_id
			WHERE v.effect = 'convict' AND @game IN ('', c.game)
			  AND v.decided_at BETWEEN coalesce(@since::timestamptz, '-infinity') AND coalesce(@until::timestamptz, 'infinity')
			  AND v.detectors @> @detectors AND (NOT @sole OR v.detectors <@ @detectors)
			  AND (@reviewer = '' OR (c.id, c.evidence_revision) IN (
				SELECT case_id, evidence_revision FROM votes WHERE account_id = (SELECT id FROM reviewer) AND ruling = 'cheating'))
		)
		SELECT count(*) FILTER (WHERE allowed), count(*) FILTER (WHERE NOT allowed),
		       ARRAY(SELECT id::text FROM picked WHERE allowed ORDER BY number LIMIT @most),
		       @reviewer = '' OR EXISTS (SELECT FROM reviewer)
		FROM picked`, args).Scan(&found.Remaining, &found.Barred, &found.Cases, &known)
	if err == nil && !known {
		err = refuse(ErrInvalid, "no account is named %.64q", r.Reviewer)
	}
	return found, err
}

// Recall overturns up to 100 of the convictions picked, the oldest first and
// each in a transaction of its own, so it is safe to repeat until none remain.
// No one has looked at the play again, so their verdict is [Inconclusive].
func (s *Store) Recall(ctx context.Context, account int64, r Recall, note string) (Recalled, error) {
	if err := requireNote(note); err != nil {
		return Recalled{}, err
	}
	picked, err := s.CountRecall(ctx, account, r)
	if err != nil {
		return Recalled{}, err
	}
	done := Recalled{Remaining: picked.Remaining - len(picked.Cases), Barred: picked.Barred, Cases: []string{}}
	for _, id := range picked.Cases {
		err := s.writeCase(ctx, id, account, func(d *docket) error {
			if _, err := d.overturn(ctx, Inconclusive, "overturn", note); err != nil {
				return err
			}
			return d.audit(ctx, "case.recalled", detail{"recall": r})
		})
		if errors.Is(err, ErrConflict) {
			continue // someone else got there first
		} else if err != nil {
			return done, err
		}
		done.Overturned, done.Cases = done.Overturned+1, append(done.Cases, id)
	}
	return done, nil
}

func (r Recall) validate() error {
	switch {
	case r.Reviewer == "" && r.Detector == "":
		return refuse(ErrInvalid, "give a reviewer, or a detector and its version")
	case r.Detector != "" && r.Version < 1:
		return refuse(ErrInvalid, "give the detector's version, from 1")
	case r.Detector == "" && (r.Version != 0 || r.SoleReason):
		return refuse(ErrInvalid, "version and sole_reason go with a detector")
	case !storable(r.Reviewer + r.Detector + r.Game):
		return refuse(ErrInvalid, "a name holds a NUL or is not UTF-8")
	}
	return nil
}
