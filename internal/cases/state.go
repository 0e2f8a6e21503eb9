package cases

import (
	"context"
	"slices"

	"github.com/jackc/pgx/v5"

	"github.com/hindsight-anticheat/hindsight/internal/refusal"
)

// A State is where a case stands.
type State string

const (
	// Escalated waits for a senior, whose one vote rules.
	Escalated State = "escalated"
	// AwaitingReview is the state of a case with evidence that has had no ruling.
	AwaitingReview State = "open"
	// FurtherReview follows an inconclusive ruling, and waits for someone else.
	FurtherReview State = "further_review"
	// Decided follows a ruling of cheating or legitimate.
	Decided State = "decided"
	// Overturned means that the case's conviction was lifted.
	Overturned State = "overturned"
	// Expired means that the case was weak and that no one reached it in time.
	Expired State = "expired"
	// Withdrawn means that better reports, or further matches in the sum, took
	// back all of the evidence.
	Withdrawn State = "withdrawn"
)

// states is in the queue's order, as is the type case_state.
var states = []State{Escalated, AwaitingReview, FurtherReview, Decided, Overturned, Expired, Withdrawn}

// undecidedStates gives a row for each, in SQL.
const undecidedStates = `unnest(enum_range(NULL, 'further_review'::case_state))`

func (s State) undecided() bool { return slices.Contains(states[:3], s) }

// A step is something that happens to a case.
type step string

const (
	decide      step = "decided"
	doubt       step = "left inconclusive"
	escalate    step = "escalated"
	addEvidence step = "given new evidence"
	withdraw    step = "withdrawn"
	expire      step = "expired"
	overturn    step = "overturned"
)

// transitions is the life of a case. What is not here is refused.
var transitions = map[State]map[step]State{
	AwaitingReview: {decide: Decided, doubt: FurtherReview, addEvidence: AwaitingReview, withdraw: Withdrawn, escalate: Escalated, expire: Expired},
	FurtherReview:  {decide: Decided, doubt: FurtherReview, addEvidence: AwaitingReview, withdraw: Withdrawn, escalate: Escalated},
	Escalated:      {decide: Decided, doubt: FurtherReview, addEvidence: Escalated, withdraw: Withdrawn},
	Decided:        {overturn: Overturned},
}

// advance takes a locked case one step on and returns its new state. Every step
// but new evidence ends the claim on it.
func advance(ctx context.Context, tx pgx.Tx, id string, from State, by step) (State, error) {
	to, ok := transitions[from][by]
	if !ok {
		return from, refusal.New(ErrConflict, "a case that is %s cannot be %s", from, by)
	}
	_, err := tx.Exec(ctx, `
		UPDATE cases SET state = $2,
			closed_at    = CASE WHEN NOT $3 THEN clock_timestamp() END,
			claimed_by   = CASE WHEN $4 THEN claimed_by END,
			escalated_by = CASE WHEN $4 THEN escalated_by END
		WHERE id = $1`, id, to, to.undecided(), by == addEvidence)
	return to, err
}

// An Origin is what opened a case.
type Origin string

// A case keeps its origin when evidence of another kind joins it.
const (
	FromDetectors Origin = "detectors"
	FromReports   Origin = "reports"
	FromModerator Origin = "manual"
)
