package auth

import (
	"context"
	"crypto/rand"
	"crypto/sha256"
	"errors"
	"fmt"
	"strings"
	"time"

	"github.com/jackc/pgx/v5"
)

// SessionLifetime is a working day with room to spare.
const SessionLifetime = 12 * time.Hour

// A kind is a sort of secret. One kind is never taken for another.
type kind struct {
	name string
	// prefix lets people and secret scanners tell what they have found.
	prefix string
	// lifetime is zero for a secret that lasts until it is revoked.
	lifetime time.Duration
}

var (
	token   = kind{name: "token", prefix: "hst_"}
	code    = kind{name: "code", prefix: "hsc_", lifetime: time.Hour}
	session = kind{name: "session", prefix: "hss_", lifetime: SessionLifetime}
)

// hash needs no salt or stretching: a secret has at least 128 random bits.
func hash(secret string) []byte {
	sum := sha256.Sum256([]byte(secret))
	return sum[:]
}

// issue stores a new secret for the named account, and sweeps out expired ones.
func issue(ctx context.Context, tx pgx.Tx, name string, k kind) (string, error) {
	secret := k.prefix + rand.Text()
	stored, err := tx.Exec(ctx, `
		WITH swept AS (
			DELETE FROM credentials
			WHERE hash IN (SELECT hash FROM credentials WHERE expires_at < now() FOR UPDATE SKIP LOCKED)
		)
		INSERT INTO credentials (hash, account_id, kind, expires_at)
		SELECT $1, id, $2, now() + nullif($3::interval, '0') FROM accounts WHERE name = $4`,
		hash(secret), k.name, k.lifetime, name)
	if err != nil {
		return "", err
	}
	if stored.RowsAffected() == 0 {
		return "", fmt.Errorf("there is no account %q", name)
	}
	return secret, nil
}

type querier interface {
	QueryRow(ctx context.Context, sql string, args ...any) pgx.Row
}

// holder returns the account that a live secret belongs to.
func holder(ctx context.Context, db querier, k kind, secret string) (Account, error) {
	var a Account
	if !strings.HasPrefix(secret, k.prefix) {
		return a, ErrDenied
	}
	err := db.QueryRow(ctx, `
		SELECT a.id, a.name, a.role, c.scopes
		FROM credentials c JOIN accounts a ON a.id = c.account_id
		WHERE c.hash = $1 AND c.kind = $2 AND coalesce(c.expires_at > now(), true) AND a.disabled_at IS NULL`,
		hash(secret), k.name).Scan(&a.ID, &a.Name, &a.Role, &a.Scopes)
	if errors.Is(err, pgx.ErrNoRows) {
		return a, ErrDenied
	}
	return a, err
}
