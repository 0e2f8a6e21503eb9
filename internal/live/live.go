// Package live keeps, in Postgres, the matches that are streamed as they are played:
// the parts of each recording as they came, and the segments that spectators are sent.
//
// Whatever a [Store] gives out for spectators has waited out its game's delay. The
// wait starts when Hindsight stores a part, so no sender has any say in it.
package live

import (
	"context"
	"errors"
	"time"

	"github.com/jackc/pgx/v5"
	"github.com/jackc/pgx/v5/pgxpool"
)

// ErrNotFound means that a match is not streamed, or has nothing to show yet.
var ErrNotFound = errors.New("no such live match")

// A Store is safe for concurrent use, by any number of processes.
type Store struct {
	pool  *pgxpool.Pool
	clock func() time.Time
}

// NewStore uses a database that cases.Open has migrated. The clock is for tests. With
// nil it is Postgres's, which all processes share.
func NewStore(pool *pgxpool.Pool, clock func() time.Time) *Store { return &Store{pool, clock} }

// now is the store's clock, in a statement whose arguments come from [Store.args].
// Leases go by Postgres's own in any case.
const now = `coalesce(@now::timestamptz, statement_timestamp())`

func (s *Store) args(named pgx.NamedArgs) pgx.NamedArgs {
	all := pgx.NamedArgs{"now": nil}
	if s.clock != nil {
		all["now"] = s.clock()
	}
	for name, value := range named {
		all[name] = value
	}
	return all
}

func (s *Store) exec(ctx context.Context, sql string, named pgx.NamedArgs) error {
	_, err := s.pool.Exec(ctx, sql, s.args(named))
	return err
}

// list returns a query's rows, with their columns in the order of T's fields.
func list[T any](ctx context.Context, s *Store, sql string, named pgx.NamedArgs) ([]T, error) {
	rows, _ := s.pool.Query(ctx, sql, s.args(named))
	return pgx.CollectRows(rows, pgx.RowToStructByPos[T])
}
