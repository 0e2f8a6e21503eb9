package cases

import (
	"context"
	"encoding/json"
	"strings"
	"time"
)

// An AuditEntry is one line of the audit log.
type AuditEntry struct {
	ID int64     `json:"id"`
	At time.Time `json:"at"`
	// Actor is an account's name, or nil when the pipeline or the command line acted.
	Actor   *string         `json:"actor"`
	Action  string          `json:"action"`
	Subject string          `json:"subject"`
	Detail  json.RawMessage `json:"detail"`
}

// An AuditFilter narrows the audit log. An empty field narrows nothing.
type AuditFilter struct {
	Actor string
	// Action is a whole name, or the start of several and a star, as in "case.*".
	Action  string
	Subject string
	Period
}

// Audit lists the audit log, the latest first.
func (s *Store) Audit(ctx context.Context, f AuditFilter, paging Paging) (Page[AuditEntry], error) {
	var only sieve
	only.text(`l.account_id = (SELECT id FROM accounts WHERE lower(name) = lower(@actor))`, "actor", f.Actor)
	if start, starred := strings.CutSuffix(f.Action, "*"); starred {
		only.text(`l.action LIKE @action`, "action", startingWith(start))
	} else {
		only.text(`l.action = @action`, "action", f.Action)
	}
	only.text(`l.subject = @subject`, "subject", f.Subject)
	only.during(`l.at`, f.Period)
	return listing[AuditEntry]{
		fields: `l.id, l.at, (SELECT name FROM accounts WHERE id = l.account_id), l.action, l.subject, l.detail`,
		from:   `audit_log l`,
		order:  []sortKey{{`l.id`, "bigint"}},
	}.page(ctx, s, only, paging)
}
