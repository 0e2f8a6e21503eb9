package cases

import (
	"slices"
	"time"

	"github.com/jackc/pgx/v5"
)

// A Case is the suspicion of one player, as one caller may see it.
type Case struct {
	ID     string `json:"id"`
	Game   string `json:"game"`
	State  State  `json:"state"`
	Origin Origin `json:"origin"`
	// Score is the highest of its matches' scores and its sum's.
	Score float64 `json:"score"`
	// EvidenceRevision starts at 1 and rises whenever the evidence changes.
	EvidenceRevision int `json:"evidence_revision"`
	// Detectors names those that flagged the player, in a match or in the sum,
	// in alphabetical order.
	Detectors []string `json:"detectors"`
	// Reporters counts the people who reported the player.
	Reporters int `json:"reporters"`
	// Claim is nil when no one holds the case.
	Claim *Claim `json:"claim"`
	// Voted means that the caller has voted on the present evidence.
	Voted bool `json:"voted"`
	// Blind means that the caller is blinded. Particulars and Matches are then nil.
	Blind bool `json:"blind"`
	*Particulars
	// Matches has the strongest first.
	Matches []Match `json:"matches,omitzero"`
	// Sum is nil unless the player's matches flag them when added up.
	Sum *Sum `json:"sum,omitempty"`

	place    float64
	player   int64
	source   string  // the case whose evidence it shows: itself, unless it is a copy
	attached []Match // came after its conviction
}

// Particulars are what blind review hides of a case.
type Particulars struct {
	// PlayerID, PlayerName and IDScope are those of the [Player].
	PlayerID   string `json:"player_id"`
	PlayerName string `json:"player_name"`
	IDScope    string `json:"id_scope"`
	// Verdict is the latest ruling, or empty before the first.
	Verdict Ruling `json:"verdict,omitempty"`
	// Shadow means that its ruling was a label only or, while it is undecided,
	// that it would be.
	Shadow    bool       `json:"shadow"`
	OpenedAt  time.Time  `json:"opened_at"`
	DecidedAt *time.Time `json:"decided_at,omitempty"`
}

// isCopy reports whether the case is the copy of a known answer.
func (c Case) isCopy() bool { return c.source != c.ID }

// selectCases describes, in the queue's order and for the caller @me, the rows of
// cases that a query gives. A copy has no verdict, so its one vote stands in.
func selectCases(query string) string {
	return `
		SELECT c.id, c.game, c.state, c.origin, c.score, c.evidence_revision, c.detectors, c.reporters, c.sum, c.place,
		       coalesce(c.copy_of, c.id), p.id, p.external_id, p.name, CASE WHEN p.scope IS NULL THEN 'account' ELSE 'match' END,
		       c.opened_at, CASE WHEN c.state IN ('decided', 'overturned') THEN c.closed_at END,
		       coalesce(v.ruling, (SELECT ruling FROM votes WHERE case_id = c.id AND c.copy_of IS NOT NULL AND c.state > 'open' LIMIT 1), ''),
		       v.shadow IS TRUE,
		       EXISTS (SELECT FROM votes WHERE (case_id, account_id, evidence_revision) = (c.id, @me, c.evidence_revision)),
		       (SELECT json_build_object('mine', id = @me, 'holder', name, 'expires_at', c.claimed_until, 'evidence_revision', c.claimed_revision)
		        FROM accounts WHERE id = c.claimed_by AND c.claimed_until > clock_timestamp())
		FROM (` + query + `) c
		JOIN players p ON p.id = coalesce(c.player_id, (SELECT player_id FROM cases WHERE id = c.copy_of))
		LEFT JOIN LATERAL (SELECT ruling, shadow FROM verdicts WHERE case_id = c.id ORDER BY number DESC LIMIT 1) v ON true
		ORDER BY c.state, c.place, c.id`
}

func scanCase(row pgx.CollectableRow) (Case, error) {
	c := Case{Particulars: &Particulars{}, Matches: []Match{}}
	err := row.Scan(&c.ID, &c.Game, &c.State, &c.Origin, &c.Score, &c.EvidenceRevision, &c.Detectors, &c.Reporters, &c.Sum, &c.place,
		&c.source, &c.player, &c.PlayerID, &c.PlayerName, &c.IDScope, &c.OpenedAt, &c.DecidedAt, &c.Verdict, &c.Shadow, &c.Voted, &c.Claim)
	if c.Claim != nil {
		c.Claim.ExpiresAt = c.Claim.ExpiresAt.UTC()
	}
	return c, err
}

// foresee says of an undecided case whether the game's settings put it in shadow.
func (c *Case) foresee(settings Settings) {
	if c.State.undecided() {
		c.Shadow = settings.shadows(c.Origin, c.Detectors)
	}
}

// distinct sorts names and drops the repeats, in place.
func distinct(names []string) []string {
	slices.Sort(names)
	return slices.Compact(names)
}
