package auth

import (
	"context"
	"errors"
	"fmt"
	"regexp"
	"strings"

	"github.com/jackc/pgx/v5"

	"github.com/hindsight-anticheat/hindsight/internal/refusal"
)

// SignInWithIdentity admits a person whom the provider vouches for, with the role
// that it gives them now, and makes their account on the first visit. Someone
// who has lost their role is denied, and loses their tokens and sessions too.
func (a *Accounts) SignInWithIdentity(ctx context.Context, v Visitor, id Identity) (admission Admission, err error) {
	var p Profile
	err = pgx.BeginFunc(ctx, a.pool, func(tx pgx.Tx) error {
		p, err = findIdentity(ctx, tx, id)
		if errors.Is(err, pgx.ErrNoRows) {
			if id.Role == "" {
				return nil
			}
			p, err = enrol(ctx, tx, id)
		}
		switch {
		case err != nil || p.DisabledAt != nil:
			return err
		case id.Role == "":
			return expel(ctx, tx, p)
		}
		if err := setRole(ctx, tx, Account{}, p, id.Role); err != nil {
			return err
		}
		p.Role = id.Role
		admission, err = admit(ctx, tx, p, v, "oidc", 0)
		return err
	})
	if err == nil && admission.Session == "" {
		err = a.deny(ctx, v, p.Name, "oidc", detail{"oidc_subject": printable(id.Subject), "oidc_name": printable(id.Name)})
	}
	return admission, err
}

func findIdentity(ctx context.Context, tx pgx.Tx, id Identity) (Profile, error) {
	return scanProfile(tx.QueryRow(ctx, selectProfile+`WHERE issuer = $1 AND subject = $2 FOR NO KEY UPDATE`, id.Issuer, id.Subject))
}

// expel also takes the rank of someone whom the provider no longer lets in, so
// that they do not count as the administrator who remains.
func expel(ctx context.Context, tx pgx.Tx, p Profile) error {
	ended, err := tx.Exec(ctx, `DELETE FROM credentials WHERE account_id = $1`, p.ID)
	if err == nil && ended.RowsAffected() > 0 {
		err = audit(ctx, tx, Account{}, "account.revoked", p.Name, nil)
	}
	if err != nil {
		return err
	}
	return setRole(ctx, tx, Account{}, p, Reviewer)
}

var unfitForName = regexp.MustCompile(`[^A-Za-z0-9._@+-]+`)

// enrol makes an account under the name that the person wishes for, or, if that
// is someone else's, under the name and a mark of their identity.
func enrol(ctx context.Context, tx pgx.Tx, id Identity) (Profile, error) {
	wish := fmt.Sprintf("%.55s", strings.Trim(unfitForName.ReplaceAllString(id.Name, "-"), "._@+-"))
	marked := strings.TrimPrefix(fmt.Sprintf("%s-%x", wish, hash(id.Issuer + " " + id.Subject)[:4]), "-")
	for _, name := range []string{wish, marked} {
		if name == "" || strings.EqualFold(name, FirstAdministrator) {
			continue
		}
		added, err := tx.Exec(ctx, `
			INSERT INTO accounts (name, role, issuer, subject) VALUES ($1, $2, $3, $4) ON CONFLICT DO NOTHING`,
			name, id.Role, id.Issuer, id.Subject)
		if err == nil && added.RowsAffected() > 0 {
			err = audit(ctx, tx, Account{}, "account.created", name, detail{"role": id.Role, "issuer": id.Issuer, "oidc_subject": id.Subject})
		}
		if err != nil {
			return Profile{}, err
		}
		// A conflict may also be with this person's other tab.
		if p, err := findIdentity(ctx, tx, id); !errors.Is(err, pgx.ErrNoRows) {
			return p, err
		}
	}
	return Profile{}, refusal.New(ErrConflict, "the name %s is taken", marked)
}
