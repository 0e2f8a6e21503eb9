package cases

import (
	"context"
	"encoding/json"
	"slices"

	"github.com/jackc/pgx/v5"
)

// A suspect is a locked player, and where evidence against them goes.
type suspect struct {
	Player int64
	// Case is their undecided case, and Conviction the case of their latest
	// standing conviction. Either may be nil.
	Case, Conviction *string
	// Flagged means that the report being recorded flags them, in a match not yet
	// ruled on for them.
	Flagged bool
}

const selectSuspect = `SELECT p.id, (SELECT id FROM cases WHERE player_id = p.id AND closed_at IS NULL), ` + latestConviction

func suspectOf(ctx context.Context, tx pgx.Tx, player int64) (suspect, error) {
	rows, _ := tx.Query(ctx, selectSuspect+`, false FROM (SELECT $1::bigint) AS p (id)`, player)
	return pgx.CollectOneRow(rows, pgx.RowToStructByPos[suspect])
}

// reconcileCases makes the cases agree with the report, which has just become
// current. Evidence that was ruled on stays as it was, and so can never open
// another case.
func (r *recording) reconcileCases(ctx context.Context) error {
	// It attaches again below, if this report still flags the player.
	if _, err := r.tx.Exec(ctx, `DELETE FROM evidence WHERE match_id = $1 AND attached`, r.match); err != nil {
		return err
	}
	rows, _ := r.tx.Query(ctx, selectSuspect+`,
		       (SELECT flagged FROM appearances WHERE report = $2 AND player_id = p.id) IS TRUE AND
		       (SELECT case_id FROM ruled_evidence WHERE match_id = $1 AND player_id = p.id) IS NULL
		FROM unnest($3::bigint[]) AS p (id)`, r.match, r.digest, r.locked)
	suspects, err := pgx.CollectRows(rows, pgx.RowToStructByPos[suspect])
	if err != nil {
		return err
	}
	for _, s := range suspects {
		if err := r.reconcileCase(ctx, s); err != nil {
			return err
		}
	}
	return settleTips(ctx, r.tx, r.report.Game, r.report.Match, r.locked)
}

func (r *recording) reconcileCase(ctx context.Context, s suspect) error {
	if s.Case == nil && s.Conviction != nil {
		return r.attach(ctx, s)
	}
	sum, err := r.addUp(ctx, s.Player)
	if err != nil {
		return err
	}
	if s.Case == nil {
		if !s.Flagged && sum == nil {
			return nil
		}
		if s.Case, err = openCase(ctx, r.tx, pipeline, s.Player, FromDetectors); err != nil {
			return err
		}
	}
	actions, err := r.amend(ctx, s, sum)
	if err != nil || len(actions) == 0 {
		return err
	}
	return revise(ctx, r.tx, *s.Case, actions, detail{"report": r.digest})
}

// attach files a match that flags a convicted player with their conviction,
// where it changes neither the verdict nor what that rests on.
func (r *recording) attach(ctx context.Context, s suspect) error {
	if !s.Flagged {
		return nil
	}
	_, err := r.tx.Exec(ctx, `
		INSERT INTO evidence (match_id, player_id, case_id, report, score, flagged, attached)
		SELECT $1, player_id, $2, report, score, flagged, true FROM appearances WHERE report = $3 AND player_id = $4
		ON CONFLICT (match_id, player_id) DO UPDATE SET `+moveEvidence, r.match, s.Conviction, r.digest, s.Player)
	if err != nil {
		return err
	}
	return audit(ctx, r.tx, pipeline, "evidence.attached", *s.Conviction, detail{"report": r.digest})
}

// takeEvidence gives a case the wanted matches that no ruling covers, even those
// that an expired case holds or that had attached to a conviction.
const (
	takeEvidence = `
		INSERT INTO evidence (match_id, player_id, case_id, report, score, flagged, cited)
		SELECT m.id, a.player_id, @case, a.report, a.score, a.flagged, @cited
		FROM matches m JOIN appearances a ON (a.report, a.player_id) = (m.current_report, @player)
		WHERE m.game = @game AND m.external_id = ANY (@wanted)
		  AND (SELECT case_id FROM ruled_evidence WHERE match_id = m.id AND player_id = @player) IS NULL
		ON CONFLICT (match_id, player_id) DO UPDATE SET ` + moveEvidence + ` WHERE evidence.case_id <> excluded.case_id`
	moveEvidence = `(case_id, report, score, flagged, cited, attached) =
		(excluded.case_id, excluded.report, excluded.score, excluded.flagged, excluded.cited, excluded.attached)`
)

// amendments bring a case into line with the report and the sum, in this order.
// Each gives a row when it changed what a moderator sees. None touches another
// match that flags the player by itself, of which there may be any number.
var amendments = []struct{ action, sql string }{
	{"evidence.withdrawn", `
		DELETE FROM evidence
		WHERE (case_id = @case AND NOT flagged OR case_id = @case AND match_id = @match AND player_id = @player)
		  AND NOT cited AND match_id NOT IN (SELECT id FROM matches WHERE game = @game AND external_id = ANY (@wanted))`},
	{"evidence.replaced", `
		WITH replaced AS (
			UPDATE evidence e SET report = fresh.report, score = fresh.score, flagged = fresh.flagged
			FROM appearances fresh, appearances stale
			WHERE (e.match_id, e.player_id, e.case_id) = (@match, @player, @case)
			  AND (fresh.report, fresh.player_id) = (@report, @player)
			  AND (stale.report, stale.player_id) = (e.report, @player)
			RETURNING (fresh.score, fresh.flagged, fresh.findings::text) <> (stale.score, stale.flagged, stale.findings::text) AS differs
		)
		SELECT FROM replaced WHERE differs`},
	{"evidence.added", takeEvidence},
	{"sum.changed", `
		UPDATE cases SET sum = @sum::text::json WHERE id = @case AND sum::text IS DISTINCT FROM @sum::text`},
}

// amend returns the actions of the amendments that changed the suspect's case.
func (r *recording) amend(ctx context.Context, s suspect, sum *Sum) (actions []string, err error) {
	args := pgx.NamedArgs{"case": s.Case, "player": s.Player, "game": r.report.Game, "match": r.match, "report": r.digest, "cited": false}
	wanted := []string{}
	if s.Flagged {
		wanted = append(wanted, r.report.Match)
	}
	if sum != nil {
		text, err := json.Marshal(sum)
		if err != nil {
			return nil, err
		}
		args["sum"], wanted = string(text), append(wanted, sum.Matches...)
	}
	args["wanted"] = wanted
	for _, a := range amendments {
		changed, err := r.tx.Exec(ctx, a.sql, args)
		if err != nil {
			return nil, err
		}
		if changed.RowsAffected() > 0 {
			actions = append(actions, a.action)
		}
	}
	return actions, nil
}

// revise rescores an undecided case whose evidence has changed and raises its
// revision. New evidence brings it forward, and none at all withdraws it.
func revise(ctx context.Context, tx pgx.Tx, id string, actions []string, about detail) error {
	var c Case
	if err := tx.QueryRow(ctx, `SELECT sum FROM cases WHERE id = $1`, id).Scan(&c.Sum); err != nil {
		return err
	}
	if c.Sum != nil {
		c.Score = c.Sum.Score
	}
	for _, f := range c.reasons() {
		c.Detectors = append(c.Detectors, f.Detector)
	}
	var empty bool
	err := tx.QueryRow(ctx, `
		UPDATE cases SET evidence_revision = evidence_revision + 1, revised_at = now(), score = greatest(strongest, $2),
			detectors = ARRAY(
				SELECT unnest(flagged_by) COLLATE "C" FROM evidence JOIN appearances USING (report, player_id) WHERE case_id = $1
				UNION SELECT unnest($3::text[]) ORDER BY 1)
		FROM (SELECT max(score) FROM evidence WHERE case_id = $1) AS e (strongest)
		WHERE id = $1
		RETURNING evidence_revision, strongest IS NULL, state`, id, c.Score, c.Detectors).Scan(&c.EvidenceRevision, &empty, &c.State)
	if err != nil {
		return err
	}
	about["evidence_revision"] = c.EvidenceRevision
	for _, action := range actions {
		if err := audit(ctx, tx, pipeline, action, id, about); err != nil {
			return err
		}
	}
	if empty {
		return withdrawCase(ctx, tx, id, c.State)
	}
	if slices.Contains(actions, "evidence.added") {
		_, err = advance(ctx, tx, id, c.State, addEvidence)
	}
	return err
}

// withdrawCase lets go of the case's tips, which no ruling has covered.
func withdrawCase(ctx context.Context, tx pgx.Tx, id string, from State) error {
	if _, err := advance(ctx, tx, id, from, withdraw); err != nil {
		return err
	}
	if _, err := tx.Exec(ctx, `UPDATE player_reports SET case_id = NULL WHERE case_id = $1`, id); err != nil {
		return err
	}
	return audit(ctx, tx, pipeline, "case.withdrawn", id, nil)
}
