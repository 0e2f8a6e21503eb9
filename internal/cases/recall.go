package cases

import (
	"context"
	"errors"
	"time"

	"github.com/jackc/pgx/v5"

	"github.com/hindsight-anticheat/hindsight/client"
	"github.com/hindsight-anticheat/hindsight/internal/refusal"
)

// maxBulk is how many convictions one call overturns: a second or two of work.
const maxBulk = 100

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
		err = refusal.New(ErrInvalid, "no account is named %.64q", r.Reviewer)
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
		return refusal.New(ErrInvalid, "give a reviewer, or a detector and its version")
	case r.Detector != "" && r.Version < 1:
		return refusal.New(ErrInvalid, "give the detector's version, from 1")
	case r.Detector == "" && (r.Version != 0 || r.SoleReason):
		return refusal.New(ErrInvalid, "version and sole_reason go with a detector")
	case !storable(r.Reviewer + r.Detector + r.Game):
		return refusal.New(ErrInvalid, "a name holds a NUL or is not UTF-8")
	}
	return nil
}
