package auth

import (
	"cmp"
	"context"
	"errors"
	"regexp"
	"slices"
	"time"

	"github.com/jackc/pgx/v5"

	"github.com/hindsight-anticheat/hindsight/internal/refusal"
)

// A name is ASCII, so that none can pass for another in the audit log.
var validName = regexp.MustCompile(`^[A-Za-z0-9][A-Za-z0-9._@+-]{0,63}$`)

// A Profile is what is known of an account.
type Profile struct {
	ID          int64  `json:"-"`
	Name        string `json:"name"`
	Role        Role   `json:"role"`
	HasPassword bool   `json:"has_password"`
	// Issuer is set for a person who signs in through OIDC.
	Issuer     *string    `json:"issuer"`
	CreatedAt  time.Time  `json:"created_at"`
	SignedInAt *time.Time `json:"signed_in_at"`
	DisabledAt *time.Time `json:"disabled_at"`

	passwordHash string
}

const selectProfile = `
	SELECT id, name, role, password_hash IS NOT NULL, issuer, created_at, signed_in_at, disabled_at, coalesce(password_hash, '')
	FROM accounts `

func scanProfile(row pgx.Row) (p Profile, err error) {
	err = row.Scan(&p.ID, &p.Name, &p.Role, &p.HasPassword, &p.Issuer, &p.CreatedAt, &p.SignedInAt, &p.DisabledAt, &p.passwordHash)
	return p, err
}

func (p Profile) account() Account { return Account{ID: p.ID, Name: p.Name, Role: p.Role} }

func (p Profile) administers() bool { return p.Role == Administrator && p.DisabledAt == nil }

func (p Profile) checkEnabled() error {
	if p.DisabledAt != nil {
		return refusal.New(ErrConflict, "%s is disabled", p.Name)
	}
	return nil
}

// checkLocal refuses an account that can have no password or link.
func (p Profile) checkLocal() error {
	switch {
	case p.Role == Machine:
		return refusal.New(ErrConflict, "%s is a machine, which has only tokens", p.Name)
	case p.Issuer != nil:
		return refusal.New(ErrConflict, "%s gets their sign-in and their role from the identity provider", p.Name)
	}
	return nil
}

// find looks an account up by its name, in any case.
func find(ctx context.Context, db database, name, locking string) (Profile, error) {
	if validName.MatchString(name) {
		p, err := scanProfile(db.QueryRow(ctx, selectProfile+`WHERE lower(name) = lower($1) `+locking, name))
		if !errors.Is(err, pgx.ErrNoRows) {
			return p, err
		}
	}
	return Profile{}, refusal.New(ErrNotFound, "there is no account %.64q", name)
}

// Profile returns the named account.
func (a *Accounts) Profile(ctx context.Context, name string) (Profile, error) {
	return find(ctx, a.pool, name, "")
}

// List returns every account, by name.
func (a *Accounts) List(ctx context.Context) ([]Profile, error) {
	rows, _ := a.pool.Query(ctx, selectProfile+`ORDER BY lower(name)`) // the rows carry the error
	return pgx.CollectRows(rows, func(row pgx.CollectableRow) (Profile, error) { return scanProfile(row) })
}

// Create adds an account. For a person it also returns the path of the link at
// which they choose a password.
func (a *Accounts) Create(ctx context.Context, by Account, name string, role Role) (p Profile, link string, err error) {
	err = pgx.BeginFunc(ctx, a.pool, func(tx pgx.Tx) error {
		if p, err = create(ctx, tx, by, name, role); err != nil || role == Machine {
			return err
		}
		link, err = invite(ctx, tx, by, p)
		return err
	})
	return p, link, err
}

func create(ctx context.Context, tx pgx.Tx, by Account, name string, role Role) (Profile, error) {
	if !validName.MatchString(name) {
		return Profile{}, refusal.New(ErrInvalid, "a name is 1 to 64 ASCII letters, digits and . _ @ + -, and starts with a letter or digit")
	}
	if role != Machine && !slices.Contains(ranks, role) {
		return Profile{}, refusal.New(ErrInvalid, "the role must be spectator, reviewer, senior, administrator or machine, not %.20q", role)
	}
	added, err := tx.Exec(ctx, `INSERT INTO accounts (name, role) VALUES ($1, $2) ON CONFLICT DO NOTHING`, name, role)
	if err != nil {
		return Profile{}, err
	}
	if added.RowsAffected() == 0 {
		return Profile{}, refusal.New(ErrConflict, "the name %s is taken", name)
	}
	if err := audit(ctx, tx, by, "account.created", name, detail{"role": role}); err != nil {
		return Profile{}, err
	}
	return find(ctx, tx, name, "")
}

// A Change to an account leaves alone what it does not set.
type Change struct {
	Role     Role  `json:"role"`
	Disabled *bool `json:"disabled"`
}

// Change gives an account another role, or disables or enables it. Disabling
// ends its tokens, links and sessions for good, and keeps its password.
func (a *Accounts) Change(ctx context.Context, by Account, name string, change Change) (after Profile, err error) {
	if change.Role != "" && !slices.Contains(ranks, change.Role) {
		return after, refusal.New(ErrInvalid, "the role must be spectator, reviewer, senior or administrator, not %.20q", change.Role)
	}
	err = a.edit(ctx, name, func(tx pgx.Tx, before Profile) error {
		role := cmp.Or(change.Role, before.Role)
		if role != before.Role {
			if err := before.checkLocal(); err != nil {
				return err
			}
		}
		if err := setRole(ctx, tx, by, before, role); err != nil {
			return err
		}
		if change.Disabled != nil {
			if err := setDisabled(ctx, tx, by, before, *change.Disabled); err != nil {
				return err
			}
		}
		if after, err = find(ctx, tx, name, ""); err != nil || after.administers() || !before.administers() {
			return err
		}
		return checkAdministered(ctx, tx, before.Name)
	})
	return after, err
}

func setRole(ctx context.Context, tx pgx.Tx, by Account, p Profile, role Role) error {
	if role == p.Role {
		return nil
	}
	if _, err := tx.Exec(ctx, `UPDATE accounts SET role = $2 WHERE id = $1`, p.ID, role); err != nil {
		return err
	}
	return audit(ctx, tx, by, "account.role_changed", p.Name, detail{"from": p.Role, "to": role})
}

func setDisabled(ctx context.Context, tx pgx.Tx, by Account, p Profile, disabled bool) error {
	if disabled == (p.DisabledAt != nil) {
		return nil
	}
	if _, err := tx.Exec(ctx, `UPDATE accounts SET disabled_at = CASE WHEN $2 THEN now() END WHERE id = $1`, p.ID, disabled); err != nil {
		return err
	}
	if !disabled {
		return audit(ctx, tx, by, "account.enabled", p.Name, nil)
	}
	if _, err := tx.Exec(ctx, `DELETE FROM credentials WHERE account_id = $1`, p.ID); err != nil {
		return err
	}
	return audit(ctx, tx, by, "account.disabled", p.Name, nil)
}

// checkAdministered refuses a transaction that leaves no administrator. Under
// the lock, the second of two who demote each other sees the first's commit.
func checkAdministered(ctx context.Context, tx pgx.Tx, leaving string) error {
	if _, err := tx.Exec(ctx, `SELECT pg_advisory_xact_lock(hashtextextended('administrators', 0))`); err != nil {
		return err
	}
	var another bool
	err := tx.QueryRow(ctx, `SELECT EXISTS (SELECT FROM accounts WHERE role = 'administrator' AND disabled_at IS NULL)`).Scan(&another)
	if err == nil && !another {
		return refusal.New(ErrConflict, "%s is the last administrator; appoint another first", leaving)
	}
	return err
}

// Revoke takes every secret from an account: its password, tokens, links and sessions.
func (a *Accounts) Revoke(ctx context.Context, by Account, name string) error {
	return a.edit(ctx, name, func(tx pgx.Tx, p Profile) error {
		_, err := tx.Exec(ctx, `
			WITH cleared AS (UPDATE accounts SET password_hash = NULL WHERE id = $1)
			DELETE FROM credentials WHERE account_id = $1`, p.ID)
		if err != nil {
			return err
		}
		return audit(ctx, tx, by, "account.revoked", p.Name, nil)
	})
}
