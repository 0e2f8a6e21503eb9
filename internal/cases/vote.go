package cases

import (
	"context"
	"slices"
	"strings"
	"time"

	"github.com/jackc/pgx/v5"

	"github.com/hindsight-anticheat/hindsight/internal/refusal"
)

// A Ruling is what a moderator makes of a case.
type Ruling string

// Cheating and Legitimate decide a case. Inconclusive leaves it to a later vote.
const (
	Cheating     Ruling = "cheating"
	Legitimate   Ruling = "legitimate"
	Inconclusive Ruling = "inconclusive"
)

// A Ballot is a vote before it is cast.
type Ballot struct {
	Verdict Ruling `json:"verdict"`
	// Categories go with Cheating only: aimbot, wallhack, triggerbot or other.
	// The default is those that the flagged detectors point to.
	Categories []string `json:"categories"`
	// Note is for other moderators, and never leaves in an event.
	Note string `json:"note"`
	// EvidenceRevision is the one that the voter saw. When it is nil, it is the
	// one at which they claimed the case or, without a claim, the present one.
	EvidenceRevision *int `json:"evidence_revision"`
}

// A Vote is a ballot that was cast.
type Vote struct {
	Reviewer         string    `json:"reviewer"`
	Verdict          Ruling    `json:"verdict"`
	Categories       []string  `json:"categories"`
	Note             string    `json:"note"`
	EvidenceRevision int       `json:"evidence_revision"`
	CastAt           time.Time `json:"cast_at"`
}

// An Outcome is what a vote or an overturn brought about.
type Outcome struct {
	CaseID string `json:"case_id"`
	State  State  `json:"state"`
	// Verdict is empty when the vote made none: the quorum is not met, or the
	// votes disagree.
	Verdict Ruling `json:"verdict,omitempty"`
	// Shadow means that the verdict is a label only. EventID and Sequence are
	// those of any other verdict's event. A reviewer is told none of the three,
	// which would give known answers away.
	Shadow   bool   `json:"shadow,omitempty"`
	EventID  string `json:"event_id,omitempty"`
	Sequence int64  `json:"sequence,omitempty"`
	// NewCase is the case that now holds what had attached to an overturned one.
	NewCase string `json:"new_case,omitempty"`
}

// Vote casts an account's ballot on a case. The vote, any verdict and that
// verdict's event commit together or not at all. A vote on a case that is closed
// or that another holds, on a stale revision, or on evidence that the account
// has voted on, is an [ErrConflict].
func (s *Store) Vote(ctx context.Context, caseID string, account int64, ballot Ballot) (Outcome, error) {
	if err := ballot.validate(); err != nil {
		return Outcome{}, err
	}
	var outcome Outcome
	err := s.writeCase(ctx, caseID, account, func(d *docket) error {
		alone, err := d.mayRule(ctx)
		if err != nil {
			return err
		}
		if err := d.checkRevision(ctx, ballot.EvidenceRevision); err != nil {
			return err
		}
		if err := d.loadEvidence(ctx); err != nil {
			return err
		}
		vote, err := d.cast(ctx, ballot)
		if err != nil {
			return err
		}
		if outcome, err = d.count(ctx, vote); err != nil {
			return err
		}
		err = d.audit(ctx, "vote.cast", detail{
			"verdict": ballot.Verdict, "evidence_revision": d.EvidenceRevision, "event": outcome.EventID, "shadow": d.Shadow, "alone": alone,
		})
		if err != nil || d.actor.senior() {
			return err
		}
		outcome = Outcome{CaseID: outcome.CaseID, State: outcome.State, Verdict: outcome.Verdict}
		return d.dealKnownAnswer(ctx)
	})
	if err != nil {
		return Outcome{}, err
	}
	return outcome, nil
}

// checkRevision goes by the actor's claim even when its lease has run out, which
// shows them no more of the evidence.
func (d *docket) checkRevision(ctx context.Context, seen *int) error {
	if seen == nil {
		err := d.tx.QueryRow(ctx, `SELECT CASE WHEN claimed_by = @me THEN claimed_revision END FROM cases WHERE id = @case`, d.args()).Scan(&seen)
		if err != nil {
			return err
		}
	}
	if seen != nil && *seen != d.EvidenceRevision {
		return refusal.New(ErrConflict, "the evidence has changed: you saw revision %d, and it is now %d", *seen, d.EvidenceRevision)
	}
	return nil
}

// cast stores a ballot and returns its key.
func (d *docket) cast(ctx context.Context, b Ballot) (vote int64, err error) {
	args := d.args()
	args["ruling"], args["note"], args["revision"], args["shadow"] = b.Verdict, mend(b.Note), d.EvidenceRevision, d.Shadow
	args["categories"] = distinct(append([]string{}, b.Categories...))
	if b.Verdict == Cheating && len(b.Categories) == 0 {
		args["categories"] = categoriesOf(d.grounds())
	}
	// Someone who is alone may vote again, but a double click is no second look.
	if d.Voted && d.State != Escalated {
		rows, _ := d.tx.Query(ctx, `SELECT ruling FROM votes WHERE (case_id, account_id, evidence_revision) = (@case, @me, @revision)`, args)
		earlier, err := pgx.CollectRows(rows, pgx.RowTo[Ruling])
		if err != nil {
			return 0, err
		}
		if slices.Contains(earlier, b.Verdict) {
			return 0, refusal.New(ErrConflict, "you have already ruled %s on this evidence", b.Verdict)
		}
	}
	err = d.tx.QueryRow(ctx, `
		INSERT INTO votes (case_id, account_id, ruling, categories, note, evidence_revision, shadow, cast_at)
		VALUES (@case, @me, @ruling, @categories, @note, @revision, @shadow, clock_timestamp())
		RETURNING id`, args).Scan(&vote)
	return vote, err
}

func (b Ballot) validate() error {
	switch {
	case b.Verdict != Cheating && b.Verdict != Legitimate && b.Verdict != Inconclusive:
		return refusal.New(ErrInvalid, "verdict must be cheating, legitimate or inconclusive, not %.40q", b.Verdict)
	case b.Verdict != Cheating && len(b.Categories) > 0:
		return refusal.New(ErrInvalid, "categories go only with the verdict cheating")
	case b.EvidenceRevision != nil && *b.EvidenceRevision < 1:
		return refusal.New(ErrInvalid, "evidence_revision starts at 1")
	}
	for _, name := range b.Categories {
		if !slices.Contains(categories, name) {
			return refusal.New(ErrInvalid, "category %.40q is not one of %s", name, strings.Join(categories, ", "))
		}
	}
	return checkNote(b.Note)
}
