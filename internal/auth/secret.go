package auth

import (
	"cmp"
	"context"
	"crypto/rand"
	"crypto/sha256"
	"errors"
	"strings"
	"time"

	"github.com/jackc/pgx/v5"
)

const (
	// SessionLifetime is a working day with room to spare.
	SessionLifetime = 12 * time.Hour
	// DeviceLifetime is how long a browser is remembered as its owner's.
	DeviceLifetime = 90 * 24 * time.Hour
	// vouchedFor is how long after an OIDC sign-in the person's tokens work. A
	// provider does not tell us when someone leaves.
	vouchedFor = 30 * 24 * time.Hour
	// maxKept is how many secrets of one passing kind an account holds. Another
	// pushes the oldest out.
	maxKept = 50
)

// A kind is a sort of secret. One kind is never taken for another.
type kind struct {
	name string
	// prefix lets people and secret scanners tell what they have found.
	prefix string
	// lifetime is zero for a secret whose holder chooses when it ends.
	lifetime time.Duration
}

var (
	token = kind{name: "token", prefix: "hst_"}
	// A code signs a person in, and an invitation lets them choose a password.
	code       = kind{name: "code", prefix: "hsc_", lifetime: time.Hour}
	invitation = kind{name: "invitation", prefix: "hsi_", lifetime: 72 * time.Hour}
	session    = kind{name: "session", prefix: "hss_", lifetime: SessionLifetime}
	// A device admits no one. It marks a browser that once knew the password.
	device = kind{name: "device", prefix: "hsd_", lifetime: DeviceLifetime}
)

// hash needs no salt or stretching: a secret has at least 128 random bits.
func hash(secret string) []byte {
	sum := sha256.Sum256([]byte(secret))
	return sum[:]
}

// A credential is what is stored beside a secret's hash.
type credential struct {
	kind           kind
	account        int64
	label, address string
	scopes         []Scope
	expires        *time.Time
	// parent is the key of a credential that this one must not outlive, or zero.
	parent int64
}

// issue stores a new secret, and sweeps out those that are over. An expired
// token stays, so that its owner can see why it stopped working.
func issue(ctx context.Context, tx pgx.Tx, c credential) (secret string, id int64, err error) {
	secret = c.kind.prefix + rand.Text()
	err = tx.QueryRow(ctx, `
		WITH swept AS (
			DELETE FROM credentials WHERE id IN (
				SELECT id FROM credentials
				WHERE kind <> 'token' AND (expires_at < now() OR id = ANY (ARRAY(
					SELECT id FROM credentials WHERE account_id = $2 AND kind = $3 ORDER BY id DESC OFFSET $10)))
				FOR UPDATE SKIP LOCKED)
		)
		INSERT INTO credentials (hash, account_id, kind, label, address, scopes, parent_id, expires_at)
		VALUES ($1, $2, $3, $4, $5, coalesce($6::text[], '{}'), nullif($7::bigint, 0),
			least($8, now() + nullif($9::interval, '0'), (SELECT expires_at FROM credentials WHERE id = $7)))
		RETURNING id`,
		hash(secret), c.account, c.kind.name, c.label, c.address, c.scopes, c.parent, c.expires, c.kind.lifetime, maxKept-1).Scan(&id)
	return secret, id, err
}

func issueLink(ctx context.Context, tx pgx.Tx, by Account, p Profile, k kind) (string, error) {
	if err := cmp.Or(p.checkLocal(), p.checkEnabled()); err != nil {
		return "", err
	}
	secret, _, err := issue(ctx, tx, credential{kind: k, account: p.ID})
	if err != nil {
		return "", err
	}
	return secret, audit(ctx, tx, by, "link.issued", p.Name, detail{"kind": k.name})
}

// standing is the credentials c that still admit their accounts a. $1 is vouchedFor.
const standing = `credentials c JOIN accounts a ON a.id = c.account_id
	WHERE coalesce(c.expires_at > now(), true)
	  AND a.disabled_at IS NULL AND (a.issuer IS NULL OR a.signed_in_at > now() - $1::interval)`

// holder returns the account that a live secret belongs to. It notes the use
// once a minute at most, so that most requests write nothing.
func holder(ctx context.Context, db database, k kind, secret string) (Account, error) {
	var a Account
	if !strings.HasPrefix(secret, k.prefix) {
		return a, ErrDenied
	}
	err := db.QueryRow(ctx, `
		WITH live AS (
			SELECT a.id, a.name, a.role, c.scopes, c.id AS credential
			FROM `+standing+` AND c.hash = $2 AND c.kind = $3
		), used AS (
			UPDATE credentials SET last_used_at = now() WHERE id = (
				SELECT id FROM credentials
				WHERE id = (SELECT credential FROM live) AND coalesce(last_used_at < now() - interval '1 minute', true)
				FOR NO KEY UPDATE SKIP LOCKED)
		)
		SELECT * FROM live`,
		vouchedFor, hash(secret), k.name).Scan(&a.ID, &a.Name, &a.Role, &a.Scopes, &a.credential)
	if errors.Is(err, pgx.ErrNoRows) {
		return a, ErrDenied
	}
	return a, err
}

// ByToken returns the holder of a token.
func (a *Accounts) ByToken(ctx context.Context, secret string) (Account, error) {
	return holder(ctx, a.pool, token, secret)
}

// BySession returns the holder of a session.
func (a *Accounts) BySession(ctx context.Context, secret string) (Account, error) {
	return holder(ctx, a.pool, session, secret)
}
