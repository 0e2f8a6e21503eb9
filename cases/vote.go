package cases

import (
	"context"
	"errors"
	"slices"
	"strings"
	"time"
	"unicode/utf8"

	"github.com/google/uuid"
	"github.com/jackc/pgx/v5"
)

// A Ruling is what a moderator makes of a case.
type Ruling string

// Cheating and Legitimate decide a case. Inconclusive leaves it to a later vote.
const (
	Cheating     Ruling = "cheating"
	Legitimate   Ruling = "legitimate"
	Inconclusive Ruling = "inconclusive"
)

// maxNote is in characters: about a page.
const maxNote = 4000

// A Ballot is a vote before it is cast.
type Ballot struct {
	Verdict Ruling `json:"verdict"`
	// Categories go with Cheating only: aimbot, wallhack, triggerbot or other.
	// The default is those that the flagged detectors point to.
	Categories []string `json:"categories"`
	// Note is for other moderators, and never leaves in an event.
	Note string `json:"note"`
	// EvidenceRevision is the one that the voter saw. When it is nil, the vote
	// covers whatever the case holds.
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

// An Outcome is what a vote brought about.
type Outcome struct {
	CaseID   string `json:"case_id"`
	State    State  `json:"state"`
	Verdict  Ruling `json:"verdict"`
	EventID  string `json:"event_id"`
	Sequence int64  `json:"sequence"`
}

// Vote casts an account's ballot on a case. The vote, its verdict and the
// verdict's event commit together or not at all. A vote on a closed case, on a
// stale revision, or that repeats one already cast, is an [ErrConflict].
func (s *Store) Vote(ctx context.Context, caseID string, account int64, ballot Ballot) (Outcome, error) {
	id, err := uuid.Parse(caseID)
	if err != nil {
		return Outcome{}, noCase(caseID)
	}
	if err := ballot.validate(); err != nil {
		return Outcome{}, err
	}
	var outcome Outcome
	err = s.write(ctx, func(tx pgx.Tx) error {
		player, err := lockPlayerOf(ctx, tx, id)
		if err != nil {
			return err
		}
		c, err := loadCase(ctx, tx, id)
		if err != nil {
			return err
		}
		if err := ballot.fits(c); err != nil {
			return err
		}
		d := decision{c: c, player: player, ruling: ballot.Verdict, categories: ballot.categories(c)}
		err = tx.QueryRow(ctx, `
			INSERT INTO votes (case_id, account_id, ruling, categories, note, evidence_revision, cast_at)
			VALUES ($1, $2, $3, $4, $5, $6, clock_timestamp())
			ON CONFLICT DO NOTHING
			RETURNING id, cast_at`,
			id, account, d.ruling, d.categories, mend(ballot.Note), c.EvidenceRevision).Scan(&d.vote, &d.at)
		if errors.Is(err, pgx.ErrNoRows) {
			return refuse(ErrConflict, "you have already ruled %s on this evidence", d.ruling)
		} else if err != nil {
			return err
		}
		if outcome, err = d.issue(ctx, tx); err != nil {
			return err
		}
		return audit(ctx, tx, account, "vote.cast", c.ID,
			detail{"verdict": d.ruling, "evidence_revision": c.EvidenceRevision, "event": outcome.EventID})
	})
	if err != nil {
		return Outcome{}, err
	}
	return outcome, nil
}

// lockPlayerOf holds off other votes and new evidence on a case's player until
// the transaction ends.
func lockPlayerOf(ctx context.Context, tx pgx.Tx, caseID uuid.UUID) (player int64, err error) {
	err = tx.QueryRow(ctx, `
		SELECT id FROM players WHERE id = (SELECT player_id FROM cases WHERE id = $1)
		FOR NO KEY UPDATE`, caseID).Scan(&player)
	if errors.Is(err, pgx.ErrNoRows) {
		return 0, noCase(caseID.String())
	}
	return player, err
}

func (b Ballot) validate() error {
	switch {
	case b.Verdict != Cheating && b.Verdict != Legitimate && b.Verdict != Inconclusive:
		return refuse(ErrInvalid, "verdict must be cheating, legitimate or inconclusive, not %.40q", b.Verdict)
	case b.Verdict != Cheating && len(b.Categories) > 0:
		return refuse(ErrInvalid, "categories go only with the verdict cheating")
	case utf8.RuneCountInString(b.Note) > maxNote:
		return refuse(ErrInvalid, "the note is over %d characters long", maxNote)
	case b.EvidenceRevision != nil && *b.EvidenceRevision < 1:
		return refuse(ErrInvalid, "evidence_revision starts at 1")
	}
	for _, name := range b.Categories {
		if !slices.Contains(categories, name) {
			return refuse(ErrInvalid, "category %.40q is not one of %s", name, strings.Join(categories, ", "))
		}
	}
	return nil
}

func (b Ballot) fits(c Case) error {
	switch {
	case c.State == Decided || c.State == Withdrawn:
		return refuse(ErrConflict, "the case is already %s", c.State)
	case b.EvidenceRevision != nil && *b.EvidenceRevision != c.EvidenceRevision:
		return refuse(ErrConflict, "the evidence has changed: you saw revision %d, and it is now %d", *b.EvidenceRevision, c.EvidenceRevision)
	}
	return nil
}

func (b Ballot) categories(c Case) []string {
	if b.Verdict == Cheating && len(b.Categories) == 0 {
		return c.categories()
	}
	return distinct(append([]string{}, b.Categories...))
}
