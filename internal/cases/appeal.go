package cases

import (
	"context"
	"errors"
	"slices"
	"strconv"
	"time"
	"unicode/utf8"

	"github.com/jackc/pgx/v5"

	"github.com/hindsight-anticheat/hindsight/internal/refusal"
)

// An AppealState says how far an appeal has come.
type AppealState string

// An appeal is pending until the conviction is upheld, or the appeal granted.
const (
	Pending AppealState = "pending"
	Upheld  AppealState = "upheld"
	Granted AppealState = "granted"
)

// An Appeal asks for a conviction to be looked at again. It names no moderator,
// so it can be passed on to the player.
type Appeal struct {
	ID     int64  `json:"id"`
	CaseID string `json:"case_id"`
	Game   string `json:"game"`
	// PlayerID and PlayerName are those of the convicted player.
	PlayerID   string      `json:"player_id"`
	PlayerName string      `json:"player_name"`
	State      AppealState `json:"state"`
	// Statement is the player's own words.
	Statement string     `json:"statement"`
	FiledAt   time.Time  `json:"filed_at"`
	DecidedAt *time.Time `json:"decided_at,omitempty"`
	// MayDecide means that it is pending, and that the caller may decide it.
	MayDecide bool `json:"may_decide"`
}

const selectAppeals = `
	SELECT a.id, a.case_id, c.game, p.external_id, p.name, a.state, a.statement, a.filed_at, a.decided_at,
	       a.state = 'pending' AND ` + mayLookAgain + `
	FROM appeals a JOIN cases c ON c.id = a.case_id JOIN players p ON p.id = c.player_id
	`

// FileAppeal appeals against a case's standing conviction. A case has one
// pending appeal at a time.
func (s *Store) FileAppeal(ctx context.Context, caseID string, account int64, statement string) (appeal Appeal, err error) {
	if utf8.RuneCountInString(statement) > maxNote {
		return appeal, refusal.New(ErrInvalid, "the statement is over %d characters long", maxNote)
	}
	err = s.writeCase(ctx, caseID, account, func(d *docket) error {
		if err := d.requireConviction(ctx); err != nil {
			return err
		}
		var id int64
		err := d.tx.QueryRow(ctx, `SELECT id FROM appeals WHERE case_id = $1 AND state = 'pending'`, d.ID).Scan(&id)
		if err == nil {
			return refusal.New(ErrConflict, "appeal %d on this case is still pending", id)
		} else if !errors.Is(err, pgx.ErrNoRows) {
			return err
		}
		err = d.tx.QueryRow(ctx, `INSERT INTO appeals (case_id, statement) VALUES ($1, $2) RETURNING id`, d.ID, mend(statement)).Scan(&id)
		if err != nil {
			return err
		}
		if appeal, err = findAppeal(ctx, d.tx, id, account); err != nil {
			return err
		}
		return d.audit(ctx, "appeal.filed", detail{"appeal": id})
	})
	return appeal, err
}

// Appeal returns one appeal, as an account sees it.
func (s *Store) Appeal(ctx context.Context, id string, account int64) (Appeal, error) {
	key, err := strconv.ParseInt(id, 10, 64)
	if err != nil {
		return Appeal{}, refusal.New(ErrNotFound, "there is no appeal %.64q", id)
	}
	return findAppeal(ctx, s.pool, key, account)
}

func findAppeal(ctx context.Context, q querier, id, account int64) (Appeal, error) {
	rows, _ := q.Query(ctx, selectAppeals+`WHERE a.id = @id`, pgx.NamedArgs{"id": id, "me": account})
	appeal, err := pgx.CollectOneRow(rows, pgx.RowToStructByPos[Appeal])
	if errors.Is(err, pgx.ErrNoRows) {
		err = refusal.New(ErrNotFound, "there is no appeal %d", id)
	}
	return appeal, err
}

// Appeals lists those in one state, or given none all, the oldest first.
func (s *Store) Appeals(ctx context.Context, account int64, state AppealState, paging Paging) (Page[Appeal], error) {
	if !slices.Contains([]AppealState{"", Pending, Upheld, Granted}, state) {
		return Page[Appeal]{}, refusal.New(ErrInvalid, "state must be pending, upheld or granted")
	}
	var after int64
	limit, err := paging.start(&after)
	if err != nil {
		return Page[Appeal]{}, err
	}
	rows, _ := s.pool.Query(ctx, selectAppeals+`WHERE a.id > @after AND (@state = '' OR a.state = @state) ORDER BY a.id LIMIT @limit`,
		pgx.NamedArgs{"me": account, "state": state, "after": after, "limit": limit + 1})
	found, err := pgx.CollectRows(rows, pgx.RowToStructByPos[Appeal])
	if err != nil {
		return Page[Appeal]{}, err
	}
	return paginate(found, limit, func(a Appeal) any { return a.ID })
}

// DecideAppeal upholds the conviction, which sends no event, or grants the
// appeal, which overturns it. The account is a senior who did not vote on the
// case, unless there is none.
func (s *Store) DecideAppeal(ctx context.Context, id string, account int64, result AppealState, note string) (Appeal, error) {
	if result != Upheld && result != Granted {
		return Appeal{}, refusal.New(ErrInvalid, "decision must be upheld or granted, not %.40q", result)
	}
	if err := requireNote(note); err != nil {
		return Appeal{}, err
	}
	appeal, err := s.Appeal(ctx, id, account)
	if err != nil {
		return Appeal{}, err
	}
	err = s.writeCase(ctx, appeal.CaseID, account, func(d *docket) error {
		if appeal, err = findAppeal(ctx, d.tx, appeal.ID, account); err != nil {
			return err
		}
		if appeal.State != Pending {
			return refusal.New(ErrConflict, "the appeal is already %s", appeal.State)
		}
		if result == Granted {
			_, err = d.overturn(ctx, Legitimate, "appeal", note)
		} else {
			err = d.uphold(ctx, note)
		}
		if err != nil {
			return err
		}
		appeal, err = findAppeal(ctx, d.tx, appeal.ID, account)
		return err
	})
	return appeal, err
}

func (d *docket) uphold(ctx context.Context, note string) error {
	alone, err := d.mayLookAgain(ctx)
	if err != nil {
		return err
	}
	if _, err := d.closeAppeal(ctx, Upheld, alone); err != nil {
		return err
	}
	return d.remark(ctx, "appeal", note)
}

// closeAppeal decides the case's pending appeal, and reports whether it had one.
func (d *docket) closeAppeal(ctx context.Context, result AppealState, alone bool) (bool, error) {
	var id int64
	err := d.tx.QueryRow(ctx, `
		UPDATE appeals SET state = $2, decided_by = $3, decided_at = now() WHERE case_id = $1 AND state = 'pending'
		RETURNING id`, d.ID, result, d.actor.id).Scan(&id)
	if errors.Is(err, pgx.ErrNoRows) {
		return false, nil
	} else if err != nil {
		return false, err
	}
	return true, d.audit(ctx, "appeal."+string(result), detail{"appeal": id, "alone": alone})
}
