package auth

import (
	"context"
	"maps"
	"slices"
	"sync"
	"time"

	"github.com/jackc/pgx/v5"
)

// rollInterval is how long a request can outlast its caller's access.
const rollInterval = 2 * time.Second

// A Roll ends requests in progress whose callers are no longer who they were.
// It asks after all of them in one query, and runs only while there are any.
type Roll struct {
	lapsed func(context.Context, []Account) ([]int, error)

	mu      sync.Mutex
	present map[*attendee]struct{}
	calling bool
}

type attendee struct {
	Account
	end func()
}

// NewRoll returns an empty roll.
func (a *Accounts) NewRoll() *Roll { return &Roll{lapsed: a.lapsed, present: map[*attendee]struct{}{}} }

// Attend returns a context that also ends when the caller's secret is revoked or
// expires, or their role changes. An outage of the database is no reason to.
func (r *Roll) Attend(ctx context.Context, caller Account) (_ context.Context, leave func()) {
	ctx, end := context.WithCancel(ctx)
	one := &attendee{caller, end}
	r.mu.Lock()
	defer r.mu.Unlock()
	r.present[one] = struct{}{}
	if !r.calling {
		r.calling = true
		go r.call(context.WithoutCancel(ctx))
	}
	return ctx, func() {
		end()
		r.mu.Lock()
		defer r.mu.Unlock()
		delete(r.present, one)
	}
}

func (r *Roll) call(ctx context.Context) {
	for range time.Tick(rollInterval) {
		r.mu.Lock()
		present := slices.Collect(maps.Keys(r.present))
		r.calling = len(present) > 0
		r.mu.Unlock()
		if len(present) == 0 {
			return
		}
		callers := make([]Account, len(present))
		for i, one := range present {
			callers[i] = one.Account
		}
		timed, cancel := context.WithTimeout(ctx, rollInterval)
		lapsed, _ := r.lapsed(timed, callers) // an outage names no one
		cancel()
		for _, i := range lapsed {
			present[i].end()
		}
	}
}

// lapsed returns the indices of the callers who would not be admitted as the same again.
func (a *Accounts) lapsed(ctx context.Context, callers []Account) ([]int, error) {
	credentials, links, roles := make([]int64, len(callers)), make([]int64, len(callers)), make([]Role, len(callers))
	for i, caller := range callers {
		credentials[i], links[i], roles[i] = caller.credential, caller.link, caller.Role
	}
	rows, _ := a.pool.Query(ctx, `
		SELECT n - 1 FROM unnest($2::bigint[], $3::bigint[], $4::text[]) WITH ORDINALITY AS was (credential, link, role, n)
		WHERE NOT EXISTS (SELECT FROM `+standing+` AND c.id = was.credential AND a.role = was.role)
		  AND NOT EXISTS (SELECT FROM match_links WHERE id = was.link AND expires_at > now())`,
		vouchedFor, credentials, links, roles)
	return pgx.CollectRows(rows, pgx.RowTo[int])
}
