package webhook

import (
	"cmp"
	"context"
	"crypto/rand"
	"encoding/base64"
	"net/netip"
	"net/url"
	"strings"
	"time"
	"unicode"
	"unicode/utf8"

	"github.com/jackc/pgx/v5"

	"github.com/hindsight-anticheat/hindsight/internal/cases"
	"github.com/hindsight-anticheat/hindsight/internal/refusal"
)

const (
	maxWebhooks = 100
	// In characters.
	maxName = 100
	maxGame = 256
	maxURL  = 2048
	// secretSize is in bytes; the specification asks for 24 to 64.
	secretSize = 32
	// secretOverlap is how long a replaced secret still signs beside the new one.
	secretOverlap = 24 * time.Hour
)

// A Format says what a webhook gets.
type Format string

const (
	// Standard gets verdict events.
	Standard Format = "standard"
	// Discord gets notices of new cases.
	Discord Format = "discord"
)

// A Webhook is an endpoint, without its secrets.
type Webhook struct {
	ID     string `json:"id"`
	Name   string `json:"name"`
	Format Format `json:"format"`
	// Origin is the URL's scheme and host. The rest may be a secret.
	Origin string `json:"origin"`
	// Game is nil for every game.
	Game      *string   `json:"game"`
	Enabled   bool      `json:"enabled"`
	CreatedAt time.Time `json:"created_at"`
	// Pending counts the deliveries that it is owed.
	Pending int `json:"pending"`
	// Secret is set only by the call that made it.
	Secret string `json:"secret,omitempty"`
}

// A Draft describes a new webhook.
type Draft struct {
	// Name defaults to the URL's host, and Format to [Standard].
	Name   string `json:"name"`
	Format Format `json:"format"`
	URL    string `json:"url"`
	Game   string `json:"game"`
}

// A Change leaves alone what it has nil for.
type Change struct {
	Name    *string `json:"name"`
	URL     *string `json:"url"`
	Enabled *bool   `json:"enabled"`
}

const selectWebhooks = `
	SELECT w.id, w.name, w.format, w.url, w.game, w.enabled, w.created_at,
	       (SELECT count(*) FROM deliveries WHERE webhook_id = w.id AND state = 'pending')
	FROM webhooks w `

func scanWebhook(row pgx.CollectableRow) (w Webhook, _ error) {
	var address string
	err := row.Scan(&w.ID, &w.Name, &w.Format, &address, &w.Game, &w.Enabled, &w.CreatedAt, &w.Pending)
	if u, unparsed := url.Parse(address); unparsed == nil {
		w.Origin = u.Scheme + "://" + u.Host
	}
	return w, err
}

// List returns every webhook, the oldest first.
func (s *Store) List(ctx context.Context) ([]Webhook, error) {
	rows, _ := s.pool.Query(ctx, selectWebhooks+`ORDER BY w.created_at, w.id`)
	return pgx.CollectRows(rows, scanWebhook)
}

// Get returns one webhook.
func (s *Store) Get(ctx context.Context, id string) (Webhook, error) {
	return find(ctx, s.pool, id, "")
}

// Create adds a webhook, which is owed whatever happens from now on.
func (s *Store) Create(ctx context.Context, d Draft, account int64) (w Webhook, _ error) {
	address, err := s.parseURL(d.URL)
	if err != nil {
		return w, err
	}
	d.Name, d.Format = cmp.Or(strings.TrimSpace(d.Name), address.Hostname()), cmp.Or(d.Format, Standard)
	if err := cmp.Or(checkText("name", d.Name, maxName), checkText("game", d.Game, maxGame)); err != nil {
		return w, err
	}
	if d.Format != Standard && d.Format != Discord {
		return w, invalid("format must be standard or discord")
	}
	secret, shown := newSecret()
	err = s.write(ctx, func(tx pgx.Tx) error {
		rows, _ := tx.Query(ctx, `
			INSERT INTO webhooks (name, format, url, game, secret)
			SELECT $1, $2, $3, nullif($4, ''), $5 WHERE (SELECT count(*) FROM webhooks) < $6
			RETURNING id`, d.Name, d.Format, address.String(), strings.TrimSpace(d.Game), secret, maxWebhooks)
		ids, err := pgx.CollectRows(rows, pgx.RowTo[string])
		if err != nil {
			return err
		}
		if len(ids) == 0 {
			return invalid("there are %d webhooks already, which is the limit", maxWebhooks)
		}
		if w, err = find(ctx, tx, ids[0], ""); err != nil {
			return err
		}
		return audit(ctx, tx, account, "webhook.created", w.ID, detail{"format": w.Format, "game": w.Game})
	})
	if w.Format == Standard {
		w.Secret = shown
	}
	return w, err
}

// Update changes a webhook. A new URL, or enabling it, ends every backoff.
func (s *Store) Update(ctx context.Context, id string, c Change, account int64) (w Webhook, _ error) {
	d := detail{}
	if c.Name != nil {
		if c.Name = new(strings.TrimSpace(*c.Name)); *c.Name == "" {
			return w, invalid("name cannot be empty")
		}
		if err := checkText("name", *c.Name, maxName); err != nil {
			return w, err
		}
		d["name"] = "changed"
	}
	if c.URL != nil {
		address, err := s.parseURL(*c.URL)
		if err != nil {
			return w, err
		}
		c.URL, d["url"] = new(address.String()), "changed"
	}
	if c.Enabled != nil {
		d["enabled"] = *c.Enabled
	}
	err := s.act(ctx, id, account, "webhook.changed", func(tx pgx.Tx, old Webhook) (detail, error) {
		_, err := tx.Exec(ctx, `
			UPDATE webhooks SET name = coalesce($2, name), url = coalesce($3, url), enabled = coalesce($4, enabled) WHERE id = $1`,
			old.ID, c.Name, c.URL, c.Enabled)
		if err == nil && (c.URL != nil || c.Enabled != nil && *c.Enabled) {
			err = hurry(ctx, tx, old.ID)
		}
		if err == nil {
			w, err = find(ctx, tx, old.ID, "")
		}
		return d, err
	})
	return w, err
}

func hurry(ctx context.Context, tx pgx.Tx, id string) error {
	_, err := tx.Exec(ctx, `
		WITH rested AS (UPDATE webhooks SET free_at = now() WHERE id = $1 AND lease IS NULL)
		UPDATE deliveries SET due_at = now(), failures = 0 WHERE webhook_id = $1 AND state = 'pending' AND failures > 0`, id)
	return err
}

// Delete removes a webhook, with its log and all that it is owed.
func (s *Store) Delete(ctx context.Context, id string, account int64) error {
	return s.act(ctx, id, account, "webhook.deleted", func(tx pgx.Tx, w Webhook) (detail, error) {
		_, err := tx.Exec(ctx, `DELETE FROM webhooks WHERE id = $1`, w.ID)
		return detail{"pending": w.Pending}, err
	})
}

// RotateSecret gives a webhook a new secret. The old one signs too for a day.
func (s *Store) RotateSecret(ctx context.Context, id string, account int64) (rotated Webhook, _ error) {
	secret, shown := newSecret()
	err := s.act(ctx, id, account, "webhook.secret_rotated", func(tx pgx.Tx, w Webhook) (detail, error) {
		if w.Format != Standard {
			return nil, refusal.New(cases.ErrConflict, "a Discord webhook has no secret but its URL")
		}
		rotated, rotated.Secret = w, shown
		_, err := tx.Exec(ctx, `
			UPDATE webhooks SET secret = $2, old_secret = secret, old_secret_until = now() + $3::interval WHERE id = $1`,
			w.ID, secret, secretOverlap)
		return nil, err
	})
	return rotated, err
}

func newSecret() (secret []byte, shown string) {
	secret = make([]byte, secretSize)
	rand.Read(secret)
	return secret, "whsec_" + base64.StdEncoding.EncodeToString(secret)
}

// parseURL never repeats the URL. It refuses a private address early where it
// can see one, as a courtesy: the check that counts is made when dialling.
func (s *Store) parseURL(text string) (*url.URL, error) {
	text = strings.TrimSpace(text)
	if err := checkText("url", text, maxURL); err != nil {
		return nil, err
	}
	u, err := url.Parse(text)
	if err != nil || u.Scheme != "https" && u.Scheme != "http" || u.Hostname() == "" {
		return nil, invalid("url must be of the form https://HOST/PATH or http://HOST/PATH")
	}
	if address, notOne := netip.ParseAddr(u.Hostname()); notOne == nil {
		if err := s.allowed.Admit(address); err != nil {
			return nil, invalid("%v", err)
		}
	}
	return u, nil
}

func checkText(field, text string, limit int) error {
	if utf8.RuneCountInString(text) > limit || strings.ContainsFunc(text, unicode.IsControl) {
		return invalid("%s must be one line of at most %d characters", field, limit)
	}
	return nil
}
