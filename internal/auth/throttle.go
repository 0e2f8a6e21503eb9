package auth

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"maps"
	"strings"
	"time"

	"github.com/jackc/pgx/v5"
)

// A ThrottledError means that a password was not looked at.
type ThrottledError struct {
	// Wait is how long until another attempt can be.
	Wait time.Duration
}

// Seconds is the wait, rounded up.
func (e ThrottledError) Seconds() int { return int(e.Wait/time.Second) + 1 }

func (e ThrottledError) Error() string {
	return fmt.Sprintf("too many attempts; try again in %d s", e.Seconds())
}

// A bucket allows a burst of uses, and then one in each interval. A refused use
// costs nothing, so no wait is ever longer than the interval.
type bucket struct {
	key      []byte
	burst    int
	interval time.Duration
}

// nameBucket is the same whether or not the account exists. What was typed may
// be a password, so the key keeps too little of it to test guesses against.
func nameBucket(name string) bucket {
	return bucket{append([]byte("name "), hash(strings.ToLower(name))[:2]...), 10, 5 * time.Minute}
}

// addressBucket takes an IPv6 network, which one subscriber has whole, as one address.
func addressBucket(v Visitor) bucket {
	network, _ := v.Address.Prefix(min(v.Address.BitLen(), 64)) // the length is in range
	return bucket{[]byte("address " + network.String()), 30, 20 * time.Second}
}

// ownBucket is for a caller who has shown a secret, and is out of strangers' reach.
func ownBucket(what string, id int64) bucket {
	return bucket{fmt.Appendf(nil, "%s %d", what, id), 10, 5 * time.Minute}
}

// logBucket bounds the audit log's entries on one sort of failed sign-in.
func logBucket(sort string) bucket { return bucket{[]byte("log " + sort), 10, time.Hour} }

// take uses each bucket once, or none of them if one is empty.
func (a *Accounts) take(ctx context.Context, buckets ...bucket) error {
	return pgx.BeginFunc(ctx, a.pool, func(tx pgx.Tx) error {
		for _, b := range buckets {
			var untilFull time.Duration
			err := tx.QueryRow(ctx, `
				INSERT INTO throttles AS t (key, full_at) VALUES ($1, clock_timestamp() + $2::interval)
				ON CONFLICT (key) DO UPDATE SET full_at = greatest(t.full_at, clock_timestamp()) + $2::interval
				RETURNING full_at - clock_timestamp()`, b.key, b.interval).Scan(&untilFull)
			if err != nil {
				return err
			}
			if wait := untilFull - time.Duration(b.burst)*b.interval; wait > 0 {
				return ThrottledError{wait}
			}
		}
		_, err := tx.Exec(ctx, `
			DELETE FROM throttles WHERE key IN (SELECT key FROM throttles WHERE full_at < now() FOR UPDATE SKIP LOCKED)`)
		return err
	})
}

// refund undoes a take.
func (a *Accounts) refund(ctx context.Context, buckets ...bucket) error {
	for _, b := range buckets {
		if _, err := a.pool.Exec(ctx, `UPDATE throttles SET full_at = full_at - $2::interval WHERE key = $1`, b.key, b.interval); err != nil {
			return err
		}
	}
	return nil
}

// deny logs a failed sign-in, unless the log has had its fill of them, and
// returns [ErrDenied]. The name is that of an account, or empty: what a stranger
// typed may be a password in the wrong field.
func (a *Accounts) deny(ctx context.Context, v Visitor, name, with string, more detail) error {
	// Hanging up does not keep a failure out of the log.
	ctx, cancel := context.WithTimeout(context.WithoutCancel(ctx), 5*time.Second)
	defer cancel()
	err := a.take(ctx, logBucket(with+" "+name))
	if err == nil {
		entry := detail{"with": with, "address": v.address()}
		maps.Copy(entry, more)
		err = audit(ctx, a.pool, Account{}, "signin.failed", name, entry)
	} else if errors.As(err, new(ThrottledError)) {
		err = nil
	}
	return cmp.Or(err, ErrDenied)
}
