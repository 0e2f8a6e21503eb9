package cases

import (
	"cmp"
	"context"
	"fmt"
	"maps"
	"strings"
	"time"

	"github.com/jackc/pgx/v5"

	"github.com/hindsight-anticheat/hindsight/internal/refusal"
)

// A Period runs from From up to but not including To. A zero time leaves that
// end open.
type Period struct{ From, To time.Time }

// A sieve gathers the conditions of a list's query. Only those that were asked
// for reach the statement, so that each mix keeps a plan on its own index.
type sieve struct {
	conditions []string
	args       pgx.NamedArgs
	err        error
}

func (s *sieve) where(condition string, args pgx.NamedArgs) {
	if s.args == nil {
		s.args = pgx.NamedArgs{}
	}
	s.conditions = append(s.conditions, "("+condition+")")
	maps.Copy(s.args, args)
}

// text adds a condition on @name, unless the value is empty.
func (s *sieve) text(condition, name, value string) {
	switch {
	case value == "":
	case len(value) > maxText || !storable(value):
		s.err = refusal.New(ErrInvalid, "%s must be UTF-8 without NUL, of at most %d bytes", name, maxText)
	default:
		s.where(condition, pgx.NamedArgs{name: value})
	}
}

func (s *sieve) during(column string, p Period) {
	if !p.From.IsZero() {
		s.where(column+` >= @from`, pgx.NamedArgs{"from": p.From})
	}
	if !p.To.IsZero() {
		s.where(column+` < @to`, pgx.NamedArgs{"to": p.To})
	}
	if !p.To.IsZero() && !p.From.Before(p.To) {
		s.err = refusal.New(ErrInvalid, "from must be before to")
	}
}

func (s *sieve) clause() string {
	return " WHERE " + strings.Join(append([]string{"true"}, s.conditions...), " AND ") + " "
}

// A listing is a query whose rows are read a page at a time.
type listing[T any] struct {
	// fields are those of T, in order.
	fields, from string
	// order falls in each key, and tells every two rows apart.
	order []sortKey
}

type sortKey struct{ expression, sqlType string }

// A sorted row carries its sort keys as text, which is what a cursor holds.
type sorted[T any] struct {
	item T
	keys []string
}

// withKeys scans a row's last column into keys, and the rest as the caller asks.
type withKeys struct {
	pgx.CollectableRow
	keys *[]string
}

func (r withKeys) Scan(into ...any) error { return r.CollectableRow.Scan(append(into, r.keys)...) }

func (r withKeys) RawValues() [][]byte {
	values := r.CollectableRow.RawValues()
	return values[:len(values)-1]
}

func (l listing[T]) page(ctx context.Context, store *Store, only sieve, paging Paging) (Page[T], error) {
	var after []string
	limit, err := paging.start(&after)
	if err := cmp.Or(err, only.err); err != nil {
		return Page[T]{}, err
	}
	if paging.Cursor != "" && len(after) != len(l.order) {
		return Page[T]{}, errCursor
	}
	var keys, texts, bounds []string
	for i, key := range l.order {
		keys, texts = append(keys, key.expression), append(texts, `to_json(`+key.expression+`) #>> '{}'`)
		bounds = append(bounds, fmt.Sprintf(`(@after::text[])[%d]::%s`, i+1, key.sqlType))
	}
	if after != nil {
		only.where(`(`+strings.Join(keys, ", ")+`) < (`+strings.Join(bounds, ", ")+`)`, pgx.NamedArgs{"after": after})
	}
	sql := fmt.Sprintf(`SELECT %s, ARRAY[%s] FROM %s %s ORDER BY %s DESC LIMIT %d`,
		l.fields, strings.Join(texts, ", "), l.from, only.clause(), strings.Join(keys, " DESC, "), limit+1)
	// Planned for these values, since Postgres must see a prefix to use an index for it.
	rows, _ := store.pool.Query(ctx, sql, pgx.QueryExecModeCacheDescribe, only.args)
	found, err := pgx.CollectRows(rows, func(row pgx.CollectableRow) (s sorted[T], err error) {
		s.item, err = pgx.RowToStructByPos[T](withKeys{row, &s.keys})
		return s, err
	})
	if refusedContent(err) && after != nil {
		return Page[T]{}, errCursor
	} else if err != nil {
		return Page[T]{}, err
	}
	keyed, err := paginate(found, limit, func(s sorted[T]) any { return s.keys })
	page := Page[T]{Items: make([]T, len(keyed.Items)), Next: keyed.Next}
	for i, s := range keyed.Items {
		page.Items[i] = s.item
	}
	return page, err
}

var likeEscaper = strings.NewReplacer(`\`, `\\`, `%`, `\%`, `_`, `\_`)

// startingWith returns the LIKE pattern for a prefix, and none for none.
func startingWith(prefix string) string {
	if prefix == "" {
		return ""
	}
	return likeEscaper.Replace(prefix) + "%"
}
