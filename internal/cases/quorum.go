package cases

import (
	"context"
	"slices"

	"github.com/jackc/pgx/v5"
)

// A voice is a vote that counts.
type voice struct {
	Vote       int64
	Ruling     Ruling
	Categories []string
}

// voices returns each person's latest vote that counts now: on the present
// evidence, since the last verdict, in or out of shadow as the case is, and from
// an account that is enabled, may still vote and is accurate enough.
func (d *docket) voices(ctx context.Context) ([]voice, error) {
	args := d.args()
	args["revision"], args["shadow"], args["least"] = d.EvidenceRevision, d.Shadow, d.settings.MinAccuracy
	rows, _ := d.tx.Query(ctx, `
		SELECT DISTINCT ON (v.account_id) v.id, v.ruling, v.categories
		FROM votes v JOIN accounts a ON a.id = v.account_id
		WHERE v.case_id = @case AND v.evidence_revision = @revision AND v.shadow = @shadow
		  AND v.id > (SELECT coalesce(max(vote_id), 0) FROM verdicts WHERE case_id = @case)
		  AND a.disabled_at IS NULL AND a.role <> 'spectator'
		  AND (@least::float = 0 OR a.role <> 'reviewer' OR (SELECT accuracy FROM accuracy WHERE account_id = a.id) >= @least)
		ORDER BY v.account_id, v.id DESC`, args)
	return pgx.CollectRows(rows, pgx.RowToStructByPos[voice])
}

// count moves the case on as far as a new vote takes it.
func (d *docket) count(ctx context.Context, vote int64) (Outcome, error) {
	voices, err := d.voices(ctx)
	if err != nil {
		return Outcome{}, err
	}
	own := slices.IndexFunc(voices, func(v voice) bool { return v.Vote == vote })
	outcome := Outcome{CaseID: d.ID, State: d.State}
	switch {
	case own < 0:
	case d.State == Escalated:
		return d.rule(ctx, vote, voices[own:own+1])
	case slices.ContainsFunc(voices, func(v voice) bool { return v.Ruling != voices[own].Ruling }):
		if err := d.advance(ctx, escalate); err != nil {
			return Outcome{}, err
		}
		outcome.State = d.State
		return outcome, audit(ctx, d.tx, pipeline, "case.escalated", d.ID, detail{"cause": "disagreement"})
	case len(voices) >= d.settings.Quorum:
		return d.rule(ctx, vote, voices)
	}
	if d.Blind {
		outcome.State = outcome.State.blinded()
	}
	return outcome, d.release(ctx)
}

// rule makes a verdict of votes that agree.
func (d *docket) rule(ctx context.Context, vote int64, voices []voice) (Outcome, error) {
	ruling, by := voices[0].Ruling, decide
	if ruling == Inconclusive {
		by = doubt
	}
	if err := d.advance(ctx, by); err != nil {
		return Outcome{}, err
	}
	if d.isCopy() {
		return Outcome{CaseID: d.ID, State: d.State, Verdict: ruling}, nil
	}
	return d.issue(ctx, d.decision(vote, ruling, agreedCategories(voices)))
}

// agreedCategories returns those that every voter named. Voters who agree on
// cheating but on no kind of it give "other".
func agreedCategories(voices []voice) []string {
	agreed := voices[0].Categories
	for _, v := range voices[1:] {
		agreed = slices.DeleteFunc(agreed, func(name string) bool { return !slices.Contains(v.Categories, name) })
	}
	if len(agreed) == 0 && voices[0].Ruling == Cheating {
		return []string{"other"}
	}
	return agreed
}
