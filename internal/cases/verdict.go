package cases

import (
	"cmp"
	"context"
	"slices"

	"github.com/google/uuid"
	"github.com/jackc/pgx/v5"

	"github.com/hindsight-anticheat/hindsight/client"
)

// maxEventRefs bounds each list in an event. With every id at maxID and every
// byte escaped, the event still fits NATS's default of 1 MiB a message; one
// that did not would hold up all the verdicts behind it.
const maxEventRefs = 250

// Statements are shown to players, so they say nothing of how cheats are found.
// That of a ruling is its cause and then its finding.
var (
	causes = map[Origin]string{
		FromDetectors: "Automated checks flagged your play.",
		FromReports:   "Other players reported your play.",
		FromModerator: "Your play was picked for review.",
	}
	conclusions = map[Ruling]string{
		Cheating:     " A moderator reviewed it and found that you cheated.",
		Legitimate:   " A moderator reviewed it and found no cheating.",
		Inconclusive: " A moderator reviewed it and reached no decision.",
	}
)

const (
	alsoFlagged   = " Automated checks flagged it too."
	overturned    = "A moderator looked again at the finding that you cheated, and withdrew it."
	appealGranted = "Your appeal was granted: the finding that you cheated is withdrawn."
	anotherStands = " A finding from a separate review still stands."
)

// A decision is about to become a verdict.
type decision struct {
	vote       int64 // 0 for an overturn
	ruling     Ruling
	effect     string
	shadow     bool
	categories []string
	detectors  []client.DetectorRef
	statement  string
}

// decision is that of a vote which decides the case.
func (d *docket) decision(vote int64, ruling Ruling, categories []string) decision {
	n := decision{vote: vote, ruling: ruling, effect: client.EffectNone, shadow: d.Shadow, categories: categories, detectors: []client.DetectorRef{}}
	if ruling == Cheating && !n.shadow {
		n.effect = client.EffectConvict
	}
	for _, f := range d.grounds() {
		ref := client.DetectorRef{Name: f.Detector, Version: f.Version}
		if len(n.detectors) < maxEventRefs && !slices.Contains(n.detectors, ref) {
			n.detectors = append(n.detectors, ref)
		}
	}
	slices.SortFunc(n.detectors, func(a, b client.DetectorRef) int {
		return cmp.Or(cmp.Compare(a.Name, b.Name), cmp.Compare(a.Version, b.Version))
	})
	n.statement = causes[d.Origin]
	if d.Origin != FromDetectors && len(n.detectors) > 0 {
		n.statement += alsoFlagged
	}
	n.statement += conclusions[ruling]
	return n
}

// issue stores the verdict on a case that has just moved on and, unless it is
// in shadow, writes its event to the outbox.
func (d *docket) issue(ctx context.Context, n decision) (Outcome, error) {
	id, err := uuid.NewV7()
	if err != nil {
		return Outcome{}, err
	}
	args := d.args()
	args["id"], args["vote"], args["ruling"], args["effect"] = id, n.vote, n.ruling, n.effect
	args["shadow"], args["categories"], args["detectors"] = n.shadow, n.categories, n.detectors
	v := d.verdict(n)
	err = d.tx.QueryRow(ctx, `
		WITH player AS (
			UPDATE players p SET sequence = next_sequence(p) WHERE id = @player AND NOT @shadow RETURNING sequence
		)
		INSERT INTO verdicts (id, case_id, player_id, shadow, vote_id, ruling, effect, categories, detectors, decided_at, sequence, supersedes)
		SELECT @id, c.id, @player, @shadow, nullif(@vote::bigint, 0), @ruling, @effect, @categories, @detectors,
		       coalesce(c.closed_at, clock_timestamp()), (SELECT sequence FROM player),
		       (SELECT id FROM verdicts WHERE case_id = c.id AND NOT shadow AND NOT @shadow ORDER BY number DESC LIMIT 1)
		FROM cases c WHERE c.id = @case
		RETURNING coalesce(sequence, 0), supersedes, decided_at`, args).Scan(&v.Sequence, &v.Supersedes, &v.DecidedAt)
	outcome := Outcome{CaseID: d.ID, State: d.State, Verdict: n.ruling, Shadow: n.shadow}
	if err != nil || n.shadow {
		return outcome, err
	}
	conviction, err := convictionOf(ctx, d.tx, d.player)
	if err != nil {
		return outcome, err
	}
	if v.PlayerConvicted = conviction != nil; v.PlayerConvicted && n.effect == client.EffectOverturn {
		v.Statement += anotherStands
	}
	outcome.EventID, outcome.Sequence = id.String(), v.Sequence
	return outcome, emit(ctx, d.tx, d.player, envelope(outcome.EventID, v))
}

// convictionOf returns the case of a player's latest standing conviction, or nil.
func convictionOf(ctx context.Context, tx pgx.Tx, player int64) (id *string, err error) {
	err = tx.QueryRow(ctx, `SELECT `+latestConviction+` FROM (SELECT $1::bigint) AS p (id)`, player).Scan(&id)
	return id, err
}

// latestConviction is [convictionOf] the player p.
const latestConviction = `(SELECT case_id FROM standing_verdicts WHERE player_id = p.id AND effect = 'convict' ORDER BY sequence DESC LIMIT 1)`

// verdict fills in all that does not depend on the player's earlier verdicts.
func (d *docket) verdict(n decision) client.Verdict {
	v := client.Verdict{
		CaseID:             d.ID,
		Effect:             n.effect,
		Game:               d.Game,
		PlayerID:           d.PlayerID,
		IDScope:            d.IDScope,
		Verdict:            string(n.ruling),
		Categories:         n.categories,
		Statement:          n.statement,
		AutomatedDetection: d.Origin == FromDetectors || len(n.detectors) > 0,
		Matches:            []client.MatchRef{},
		Detectors:          n.detectors,
	}
	for _, m := range d.Matches[:min(len(d.Matches), maxEventRefs)] {
		v.Matches = append(v.Matches, client.MatchRef{ID: m.ID, StartedAt: m.StartedAt, ReplaySHA256: m.ReplaySHA256})
	}
	return v
}

func envelope(id string, v client.Verdict) client.Event {
	return client.Event{
		SpecVersion:     "1.0",
		ID:              id,
		Source:          "/hindsight/reviewapi",
		Type:            client.EventType,
		Subject:         v.CaseID,
		Time:            v.DecidedAt,
		DataContentType: "application/json",
		Data:            v,
	}
}
