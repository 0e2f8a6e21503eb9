package auth

import (
	"cmp"
	"context"
	"errors"
	"net/url"
	"slices"
	"strings"
	"unicode/utf8"

	"github.com/jackc/pgx/v5"

	"github.com/hindsight-anticheat/hindsight/internal/refusal"
)

// The lengths of a password, in characters. It is the only factor, so it is long.
const (
	MinPassword = 15
	MaxPassword = 256
)

// minVariety is how many different characters a password has besides the name.
const minVariety = 5

func checkPassword(name, password string) error {
	if n := utf8.RuneCountInString(password); n < MinPassword || n > MaxPassword {
		return refusal.New(ErrInvalid, "a password is %d to %d characters long, and this has %d", MinPassword, MaxPassword, n)
	}
	rest := []rune(strings.ReplaceAll(strings.ToLower(password), strings.ToLower(name), ""))
	if slices.Sort(rest); len(slices.Compact(rest)) < minVariety {
		return refusal.New(ErrInvalid, "a password needs at least %d different characters besides the account's name", minVariety)
	}
	return nil
}

// verify checks a password, with the same work whether or not the account has
// one. The attempt is paid for first, so that guesses in parallel gain nothing.
func (a *Accounts) verify(ctx context.Context, v Visitor, p Profile, password string, buckets ...bucket) (stored digest, err error) {
	if utf8.RuneCountInString(password) > MaxPassword {
		return stored, refusal.New(ErrInvalid, "a password is at most %d characters long", MaxPassword)
	}
	if err := a.take(ctx, buckets...); err != nil {
		return stored, err
	}
	if stored = decoy; p.HasPassword && p.DisabledAt == nil {
		if stored, err = parseDigest(p.passwordHash); err != nil {
			return stored, err
		}
	}
	right, err := stored.matches(ctx, password)
	if err == nil && !right {
		return stored, a.deny(ctx, v, p.Name, "password", nil)
	}
	return stored, cmp.Or(err, a.refund(ctx, buckets...))
}

// SignInWithPassword is throttled by name and by address. A browser in which the
// person has used their password before has an allowance of its own instead, so
// that strangers' guesses cannot keep them out.
func (a *Accounts) SignInWithPassword(ctx context.Context, v Visitor, name, password string) (admission Admission, err error) {
	p, err := a.Profile(ctx, name)
	if err != nil && !errors.Is(err, ErrNotFound) {
		return admission, err
	}
	owner, err := holder(ctx, a.pool, device, v.Device)
	if err != nil && !errors.Is(err, ErrDenied) {
		return admission, err
	}
	known := err == nil && owner.ID == p.ID
	buckets := []bucket{addressBucket(v), nameBucket(name)}
	if known {
		buckets = []bucket{ownBucket("device", owner.credential)}
	}
	stored, err := a.verify(ctx, v, p, password, buckets...)
	if err != nil {
		return admission, err
	}
	fresh := p.passwordHash
	if stored.cost != currentCost {
		if fresh, err = hashPassword(ctx, password); err != nil {
			return admission, err
		}
	}
	err = a.editUnchanged(ctx, p, func(tx pgx.Tx) error {
		if _, err := tx.Exec(ctx, `UPDATE accounts SET password_hash = $2 WHERE id = $1 AND password_hash <> $2`, p.ID, fresh); err != nil {
			return err
		}
		if admission, err = admit(ctx, tx, p, v, "password", 0); err != nil || known {
			return err
		}
		admission.Device, _, err = issue(ctx, tx, credential{kind: device, account: p.ID})
		return err
	})
	return admission, err
}

// editUnchanged is edit for a password that was verified outside the lock, so
// that no connection waits on a hash.
func (a *Accounts) editUnchanged(ctx context.Context, verified Profile, do func(pgx.Tx) error) error {
	return a.edit(ctx, verified.Name, func(tx pgx.Tx, p Profile) error {
		if p.passwordHash != verified.passwordHash || p.DisabledAt != nil {
			return ErrDenied
		}
		return do(tx)
	})
}

// ChangePassword sets the caller's password, given the current one if they have
// one, and ends their other sessions. It returns the browser's new device secret.
func (a *Accounts) ChangePassword(ctx context.Context, v Visitor, by Account, current, password string) (deviceSecret string, err error) {
	p, err := a.Profile(ctx, by.Name)
	if err := cmp.Or(err, p.checkLocal(), checkPassword(by.Name, password)); err != nil {
		return "", err
	}
	if p.HasPassword {
		if _, err := a.verify(ctx, v, p, current, ownBucket("account", p.ID)); err != nil {
			return "", err
		}
	}
	hashed, err := hashPassword(ctx, password)
	if err != nil {
		return "", err
	}
	err = a.editUnchanged(ctx, p, func(tx pgx.Tx) error {
		if err := checkStanding(ctx, tx, by); err != nil {
			return err
		}
		deviceSecret, err = setPassword(ctx, tx, by, hashed, "password.changed")
		return err
	})
	return deviceSecret, err
}

// checkStanding refuses a caller whose credential was revoked while their
// request was on its way, which would otherwise leave them a new one.
func checkStanding(ctx context.Context, tx pgx.Tx, by Account) error {
	if by.ID == Operator.ID {
		return nil
	}
	err := tx.QueryRow(ctx, `SELECT FROM credentials WHERE id = $1`, by.credential).Scan()
	if errors.Is(err, pgx.ErrNoRows) {
		return refusal.New(ErrConflict, "the caller's token or session has just been revoked")
	}
	return err
}

// setPassword ends all of the person's secrets but their tokens and the session
// that they are using, and returns a new device secret.
func setPassword(ctx context.Context, tx pgx.Tx, person Account, hashed, action string) (string, error) {
	_, err := tx.Exec(ctx, `
		WITH stored AS (UPDATE accounts SET password_hash = $2 WHERE id = $1)
		DELETE FROM credentials WHERE account_id = $1 AND kind <> 'token' AND id <> $3`, person.ID, hashed, person.credential)
	if err != nil {
		return "", err
	}
	secret, _, err := issue(ctx, tx, credential{kind: device, account: person.ID})
	if err != nil {
		return "", err
	}
	return secret, audit(ctx, tx, person, action, person.Name, nil)
}

// Invite returns the path of a link at which the named person chooses a
// password, once. It replaces any earlier such link.
func (a *Accounts) Invite(ctx context.Context, by Account, name string) (link string, err error) {
	err = a.edit(ctx, name, func(tx pgx.Tx, p Profile) error {
		link, err = invite(ctx, tx, by, p)
		return err
	})
	return link, err
}

func invite(ctx context.Context, tx pgx.Tx, by Account, p Profile) (string, error) {
	if _, err := tx.Exec(ctx, `DELETE FROM credentials WHERE account_id = $1 AND kind = 'invitation'`, p.ID); err != nil {
		return "", err
	}
	secret, err := issueLink(ctx, tx, by, p, invitation)
	return "/welcome#" + url.Values{"code": {secret}, "name": {p.Name}}.Encode(), err
}

// AcceptInvitation sets a password, ends the person's sessions and starts a new
// one. A password that is refused does not spend the link.
func (a *Accounts) AcceptInvitation(ctx context.Context, v Visitor, secret, password string) (Admission, error) {
	invited, err := holder(ctx, a.pool, invitation, secret)
	if errors.Is(err, ErrDenied) {
		return Admission{}, a.deny(ctx, v, "", invitation.name, nil)
	}
	if err := cmp.Or(err, checkPassword(invited.Name, password)); err != nil {
		return Admission{}, err
	}
	hashed, err := hashPassword(ctx, password)
	if err != nil {
		return Admission{}, err
	}
	return a.redeem(ctx, v, invitation, secret, func(tx pgx.Tx, p Profile, _ int64) (Admission, error) {
		deviceSecret, err := setPassword(ctx, tx, p.account(), hashed, "password.set")
		if err != nil {
			return Admission{}, err
		}
		admission, err := admit(ctx, tx, p, v, invitation.name, 0)
		admission.Device = deviceSecret
		return admission, err
	})
}
