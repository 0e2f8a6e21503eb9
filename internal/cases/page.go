package cases

import (
	"encoding/base64"
	"encoding/json"
	"math"
	"sort"
	"strings"

	"github.com/hindsight-anticheat/hindsight/internal/refusal"
)

// Sizes of a page, in items.
const (
	defaultLimit = 50
	maxLimit     = 500
)

// Paging picks one page of a list.
type Paging struct {
	// Limit is the most items to return: up to 500, and 50 when zero.
	Limit int
	// Cursor is the Next of the page before, or empty for the first page.
	Cursor string
}

// A Page is part of a list.
type Page[T any] struct {
	Items []T `json:"items"`
	// Next is the cursor of the following page, or nil on the last.
	Next *string `json:"next"`
}

var errCursor = refusal.New(ErrInvalid, "the cursor is not one that this list gave out")

// start returns the page's size and, when there is a cursor, decodes it into
// after. A cursor is the sort key of the last item seen, so a page costs the
// same however deep it lies.
func (p Paging) start(after any) (limit int, err error) {
	switch {
	case p.Limit < 0 || p.Limit > maxLimit:
		return 0, refusal.New(ErrInvalid, "limit must be from 1 to %d", maxLimit)
	case p.Limit == 0:
		p.Limit = defaultLimit
	}
	if p.Cursor == "" {
		return p.Limit, nil
	}
	decoder := json.NewDecoder(base64.NewDecoder(base64.RawURLEncoding, strings.NewReader(p.Cursor)))
	decoder.DisallowUnknownFields()
	if decoder.Decode(after) != nil {
		return 0, errCursor
	}
	return p.Limit, nil
}

// PageOf picks a page from a whole list, whose keys fall.
func PageOf[T any](all []T, p Paging, key func(T) int64) (Page[T], error) {
	before := int64(math.MaxInt64)
	limit, err := p.start(&before)
	if err != nil {
		return Page[T]{}, err
	}
	first := sort.Search(len(all), func(i int) bool { return key(all[i]) < before })
	return paginate(all[first:], limit, func(item T) any { return key(item) })
}

// paginate makes a page from a query that asked for limit+1 rows.
func paginate[T any](rows []T, limit int, key func(T) any) (Page[T], error) {
	if len(rows) <= limit {
		return Page[T]{Items: rows}, nil
	}
	last, err := json.Marshal(key(rows[limit-1]))
	return Page[T]{Items: rows[:limit], Next: new(base64.RawURLEncoding.EncodeToString(last))}, err
}
