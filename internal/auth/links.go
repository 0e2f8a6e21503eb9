package auth

import (
	"context"
	"crypto/rand"
	"errors"
	"strings"
	"time"
	"unicode/utf8"

	"github.com/jackc/pgx/v5"

	"github.com/hindsight-anticheat/hindsight/internal/refusal"
)

const (
	matchLinkPrefix = "hsl_"
	// A link lasts a day of a tournament unless asked otherwise, and at most a season's month.
	defaultLinkLifetime, maxLinkLifetime = 24 * time.Hour, 30 * 24 * time.Hour
	// maxLinks is how many may work at once, so that one answer lists them all.
	maxLinks = 1000
)

// A Pass is what a link lets its holder watch, and until when.
type Pass struct {
	Game      string    `json:"game"`
	Match     string    `json:"match"`
	ExpiresAt time.Time `json:"expires_at"`
}

// A LinkRequest describes a link to be made. A zero ExpiresAt asks for the default.
type LinkRequest struct {
	Pass
	// Name says whom it is for.
	Name string `json:"name"`
}

// A MatchLink lets someone without an account watch one match.
type MatchLink struct {
	ID int64 `json:"id"`
	LinkRequest
	CreatedBy string    `json:"created_by"`
	CreatedAt time.Time `json:"created_at"`
	// Secret and Path are set only on a link that has just been made.
	Secret string `json:"secret,omitempty" db:"-"`
	Path   string `json:"path,omitempty" db:"-"`
}

const linkFields = `l.id, l.game, l.match, l.expires_at, l.name, (SELECT name FROM accounts WHERE id = l.created_by), l.created_at`

func (r LinkRequest) check() error {
	switch {
	case utf8.RuneCountInString(r.Name) > maxTokenName || strings.ContainsFunc(r.Name, unprintable):
		return refusal.New(ErrInvalid, "a link's name is at most %d printable characters", maxTokenName)
	case r.ExpiresAt.Before(time.Now()):
		return refusal.New(ErrInvalid, "expires_at has passed")
	case time.Until(r.ExpiresAt) > maxLinkLifetime+time.Hour: // the caller's clock may be ahead, or on summer time
		return refusal.New(ErrInvalid, "a link lasts at most %d days", maxLinkLifetime/(24*time.Hour))
	}
	return nil
}

// IssueMatchLink makes a link to a match, which the caller has found to exist,
// and sweeps out those that are over.
func (a *Accounts) IssueMatchLink(ctx context.Context, by Account, r LinkRequest) (link MatchLink, err error) {
	if r.Name = strings.TrimSpace(r.Name); r.ExpiresAt.IsZero() {
		r.ExpiresAt = time.Now().Add(defaultLinkLifetime)
	}
	if err := r.check(); err != nil {
		return link, err
	}
	secret := matchLinkPrefix + rand.Text()
	err = pgx.BeginFunc(ctx, a.pool, func(tx pgx.Tx) error {
		rows, _ := tx.Query(ctx, `
			WITH swept AS (DELETE FROM match_links WHERE expires_at <= now())
			INSERT INTO match_links AS l (hash, game, match, name, created_by, expires_at)
			SELECT $1, $2, $3, $4, $5, $6 WHERE (SELECT count(*) FROM match_links WHERE expires_at > now()) < $7
			RETURNING `+linkFields, hash(secret), r.Game, r.Match, r.Name, by.ID, r.ExpiresAt, maxLinks)
		if link, err = pgx.CollectOneRow(rows, pgx.RowToStructByPos[MatchLink]); errors.Is(err, pgx.ErrNoRows) {
			return refusal.New(ErrConflict, "%d links are in use; revoke one first", maxLinks)
		} else if err != nil {
			return err
		}
		link.Secret, link.Path = secret, "/watch#"+secret
		return link.audit(ctx, tx, by, "match_link.issued")
	})
	return link, err
}

func (l MatchLink) audit(ctx context.Context, tx pgx.Tx, by Account, action string) error {
	return audit(ctx, tx, by, action, l.Match, detail{"id": l.ID, "game": l.Game, "name": l.Name, "expires_at": l.ExpiresAt})
}

// MatchLinks returns the links that still work, the newest first.
func (a *Accounts) MatchLinks(ctx context.Context) ([]MatchLink, error) {
	rows, _ := a.pool.Query(ctx, `SELECT `+linkFields+` FROM match_links l WHERE expires_at > now() ORDER BY id DESC`)
	return pgx.CollectRows(rows, pgx.RowToStructByPos[MatchLink])
}

// RevokeMatchLink ends a link.
func (a *Accounts) RevokeMatchLink(ctx context.Context, by Account, id int64) error {
	return pgx.BeginFunc(ctx, a.pool, func(tx pgx.Tx) error {
		rows, _ := tx.Query(ctx, `DELETE FROM match_links l WHERE id = $1 RETURNING `+linkFields, id)
		link, err := pgx.CollectOneRow(rows, pgx.RowToStructByPos[MatchLink])
		if errors.Is(err, pgx.ErrNoRows) {
			return refusal.New(ErrNotFound, "there is no such link")
		} else if err != nil {
			return err
		}
		return link.audit(ctx, tx, by, "match_link.revoked")
	})
}

// ByBearer returns the holder of a token, or a [Guest] for the secret of a link.
func (a *Accounts) ByBearer(ctx context.Context, secret string) (Account, error) {
	if !strings.HasPrefix(secret, matchLinkPrefix) {
		return a.ByToken(ctx, secret)
	}
	guest := Account{Role: Guest}
	err := a.pool.QueryRow(ctx, `SELECT id, game, match, expires_at FROM match_links WHERE hash = $1 AND expires_at > now()`, hash(secret)).
		Scan(&guest.link, &guest.Pass.Game, &guest.Pass.Match, &guest.Pass.ExpiresAt)
	if errors.Is(err, pgx.ErrNoRows) {
		return Account{}, ErrDenied
	}
	return guest, err
}
