package cases

import (
	"cmp"
	"context"
	"encoding/json"
	"slices"
	"time"

	"github.com/google/uuid"
	"github.com/jackc/pgx/v5"

	"github.com/hindsight-anticheat/hindsight/client"
)

// maxEventRefs bounds each list in an event. With every id at maxID and every
// byte escaped, the event still fits NATS's default of 1 MiB a message; one
// that did not would hold up all the verdicts behind it.
const maxEventRefs = 250

// statements are shown to players, so they say nothing of how cheats are found.
var statements = map[Ruling]string{
	Cheating:     "Automated checks flagged your play. A moderator reviewed it and found that you cheated.",
	Legitimate:   "Automated checks flagged your play. A moderator reviewed it and found no cheating.",
	Inconclusive: "Automated checks flagged your play. A moderator reviewed it and reached no decision.",
}

// A decision is a ruling about to become a verdict. Its player is locked.
type decision struct {
	c          Case
	player     int64
	vote       int64
	ruling     Ruling
	categories []string
	at         time.Time
}

// issue stores the verdict, moves the case on and writes the event to the outbox.
func (d decision) issue(ctx context.Context, tx pgx.Tx) (Outcome, error) {
	id, err := uuid.NewV7()
	if err != nil {
		return Outcome{}, err
	}
	event := d.event(id.String())
	v := &event.Data
	err = tx.QueryRow(ctx, `
		WITH player AS (
			UPDATE players SET sequence = sequence + 1 WHERE id = $3 RETURNING sequence
		)
		INSERT INTO verdicts (id, case_id, player_id, vote_id, ruling, effect, decided_at, sequence, supersedes)
		SELECT $1, $2, $3, $4, $5, $6, $7, sequence, (SELECT id FROM standing_verdicts WHERE case_id = $2) FROM player
		RETURNING sequence, supersedes`,
		id, d.c.ID, d.player, d.vote, d.ruling, v.Effect, d.at).Scan(&v.Sequence, &v.Supersedes)
	if err != nil {
		return Outcome{}, err
	}
	err = tx.QueryRow(ctx, `SELECT EXISTS (SELECT FROM standing_verdicts WHERE player_id = $1 AND effect = 'convict')`,
		d.player).Scan(&v.PlayerConvicted)
	if err != nil {
		return Outcome{}, err
	}

	state, closedAt := Decided, &d.at
	if d.ruling == Inconclusive {
		state, closedAt = FurtherReview, nil
	}
	if _, err := tx.Exec(ctx, `UPDATE cases SET state = $2, closed_at = $3 WHERE id = $1`, d.c.ID, state, closedAt); err != nil {
		return Outcome{}, err
	}

	body, err := json.Marshal(event)
	if err != nil {
		return Outcome{}, err
	}
	_, err = tx.Exec(ctx, `INSERT INTO outbox (topic, key, message_id, body) VALUES ('verdict', $1, $2, $3)`, v.Game, id, body)
	return Outcome{CaseID: d.c.ID, State: state, Verdict: d.ruling, EventID: event.ID, Sequence: v.Sequence}, err
}

// event fills in all that does not depend on the player's earlier verdicts.
func (d decision) event(id string) client.Event {
	v := client.Verdict{
		CaseID:             d.c.ID,
		Effect:             client.EffectNone,
		Game:               d.c.Game,
		PlayerID:           d.c.PlayerID,
		IDScope:            d.c.IDScope,
		Verdict:            string(d.ruling),
		Categories:         d.categories,
		Statement:          statements[d.ruling],
		AutomatedDetection: true,
		Detectors:          []client.DetectorRef{},
		DecidedAt:          d.at,
	}
	if d.ruling == Cheating {
		v.Effect = client.EffectConvict
	}
	for _, m := range d.c.Matches[:min(len(d.c.Matches), maxEventRefs)] {
		v.Matches = append(v.Matches, client.MatchRef{ID: m.ID, StartedAt: m.StartedAt, ReplaySHA256: m.ReplaySHA256})
	}
	for _, f := range d.c.reasons() {
		ref := client.DetectorRef{Name: f.Detector, Version: f.Version}
		if len(v.Detectors) < maxEventRefs && !slices.Contains(v.Detectors, ref) {
			v.Detectors = append(v.Detectors, ref)
		}
	}
	slices.SortFunc(v.Detectors, func(a, b client.DetectorRef) int {
		return cmp.Or(cmp.Compare(a.Name, b.Name), cmp.Compare(a.Version, b.Version))
	})
	return client.Event{
		SpecVersion:     "1.0",
		ID:              id,
		Source:          "/hindsight/reviewapi",
		Type:            client.EventType,
		Subject:         d.c.ID,
		Time:            d.at,
		DataContentType: "application/json",
		Data:            v,
	}
}
