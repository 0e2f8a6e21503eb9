package cases

import (
	"cmp"
	"context"
	"slices"

	"github.com/jackc/pgx/v5"
)

const (
	// maxShownReports bounds the reports in a file. [Case.Reporters] counts them all.
	maxShownReports = 100
	// maxShownAttached bounds the attached matches in a file, which go on coming for
	// as long as a convicted player plays.
	maxShownAttached = 50
)

// A File is a case with all that a caller may see of it.
type File struct {
	Case
	// Evidence takes the place of Matches for a blinded caller who holds the case.
	Evidence []Match `json:"evidence,omitzero"`
	// Attached has the 50 strongest of the matches that flagged the player after
	// this case convicted them.
	Attached []Match `json:"attached,omitempty"`
	// Votes and Notes have the oldest first. A blinded caller gets only their own.
	Votes []Vote `json:"votes"`
	Notes []Note `json:"notes"`
	// Reports has the latest first. It is nil for a blinded caller.
	Reports []Complaint `json:"reports,omitzero"`
	// Appeals has the oldest first. It is nil for a reviewer.
	Appeals []Appeal `json:"appeals,omitzero"`
}

// FileFor returns one case as an account may see it.
func (s *Store) FileFor(ctx context.Context, id string, account int64) (f File, err error) {
	err = s.readCase(ctx, id, account, func(d *docket) (err error) {
		f, err = d.file(ctx)
		return err
	})
	return f, err
}

func (d *docket) file(ctx context.Context) (f File, err error) {
	if d.Blind {
		f, err = d.blindFile(ctx)
	} else {
		f, err = d.plainFile(ctx)
	}
	if err != nil {
		return File{}, err
	}
	rows, _ := d.tx.Query(ctx, `
		SELECT a.name, v.ruling, v.categories, v.note, v.evidence_revision, v.cast_at
		FROM votes v JOIN accounts a ON a.id = v.account_id
		WHERE v.case_id = $1 AND (NOT $2 OR a.id = $3) ORDER BY v.id`, d.ID, d.Blind, d.actor.id)
	if f.Votes, err = pgx.CollectRows(rows, pgx.RowToStructByPos[Vote]); err != nil {
		return File{}, err
	}
	f.Notes, err = d.notes(ctx)
	return f, err
}

func (d *docket) plainFile(ctx context.Context) (f File, err error) {
	if err := d.loadEvidence(ctx); err != nil {
		return f, err
	}
	f = File{Case: d.Case, Attached: d.attached[:min(len(d.attached), maxShownAttached)]}
	if err := d.readEvidence(ctx, f.Attached); err != nil {
		return f, err
	}
	for _, m := range slices.Concat(f.Matches, f.Attached) {
		nameTargets(m.Findings, m.seated)
	}
	rows, _ := d.tx.Query(ctx, `
		SELECT m.external_id, r.category, r.text, r.filed_at
		FROM player_reports r JOIN matches m ON m.id = r.match_id
		WHERE r.case_id = $1 ORDER BY r.filed_at DESC LIMIT $2`, d.source, maxShownReports)
	if f.Reports, err = pgx.CollectRows(rows, pgx.RowToStructByPos[Complaint]); err != nil || d.actor.role == reviewerRole {
		return f, err
	}
	args := d.args()
	rows, _ = d.tx.Query(ctx, selectAppeals+`WHERE a.case_id = @case ORDER BY a.id`, args)
	f.Appeals, err = pgx.CollectRows(rows, pgx.RowToStructByPos[Appeal])
	return f, err
}

func strongestFirst(a, b Match) int {
	return cmp.Or(cmp.Compare(b.Score, a.Score), cmp.Compare(a.Handle, b.Handle))
}
