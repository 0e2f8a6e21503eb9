package cases

import (
	"context"
	"strings"
	"time"
	"unicode/utf8"

	"github.com/jackc/pgx/v5"

	"github.com/hindsight-anticheat/hindsight/internal/refusal"
)

const (
	// maxNote is in characters: about a page.
	maxNote = 4000
	// maxNotes is how many one person may add to one case.
	maxNotes = 100
	// maxCamera, in bytes, holds a free camera's position and angles.
	maxCamera = 200
)

// A Note is what a moderator wrote on a case, other than with a vote.
type Note struct {
	ID     int64  `json:"id"`
	Author string `json:"author"`
	// Kind is "note", or the act that it gives the reason for: "opening",
	// "escalation", "appeal" or "overturn".
	Kind      string    `json:"kind"`
	Text      string    `json:"text"`
	Pin       *Pin      `json:"pin,omitempty"`
	WrittenAt time.Time `json:"written_at"`
}

// A Pin is a moment of one of a case's matches.
type Pin struct {
	// Match is a handle.
	Match string `json:"match"`
	// Second is on the match's own clock.
	Second float64 `json:"second"`
	// Camera is whatever a viewer needs to restore its view.
	Camera string `json:"camera"`
}

func checkNote(note string) error {
	if utf8.RuneCountInString(note) > maxNote {
		return refusal.New(ErrInvalid, "the note is over %d characters long", maxNote)
	}
	return nil
}

func requireNote(note string) error {
	if strings.TrimSpace(note) == "" {
		return refusal.New(ErrInvalid, "the note is empty")
	}
	return checkNote(note)
}

// AddNote writes a note on a case, pinned to a moment unless pin is nil. A
// blinded reviewer must hold the case.
func (s *Store) AddNote(ctx context.Context, caseID string, account int64, text string, pin *Pin) (Note, error) {
	if err := requireNote(text); err != nil {
		return Note{}, err
	}
	note := Note{Kind: "note", Text: mend(text), Pin: pin}
	err := s.writeCase(ctx, caseID, account, func(d *docket) error {
		if err := d.maySeeEvidence(); err != nil {
			return err
		}
		if err := d.refuseErased(ctx); err != nil {
			return err
		}
		args := d.args()
		args["text"] = note.Text
		if pin != nil {
			m, err := d.match(ctx, pin.Match)
			if err != nil {
				return err
			}
			if err := pin.fits(m); err != nil {
				return err
			}
			args["match"], args["second"], args["camera"] = m.key, pin.Second, pin.Camera
		}
		var earlier int
		err := d.tx.QueryRow(ctx, `
			INSERT INTO notes (case_id, account_id, kind, text, match_id, second, camera)
			VALUES (@case, @me, 'note', @text, @match, @second, @camera)
			RETURNING id, written_at, (SELECT name FROM accounts WHERE id = @me),
			          (SELECT count(*) FROM notes WHERE case_id = @case AND account_id = @me)`,
			args).Scan(&note.ID, &note.WrittenAt, &note.Author, &earlier)
		if err != nil {
			return err
		}
		if earlier >= maxNotes {
			return refusal.New(ErrConflict, "you have written %d notes on this case, which is the most", maxNotes)
		}
		return d.audit(ctx, "note.added", detail{"note": note.ID})
	})
	return note, err
}

func (p Pin) fits(m Match) error {
	if within := m.Start <= p.Second && p.Second <= m.Start+m.Duration; !within {
		return refusal.New(ErrInvalid, "second must be from %g to %g in this match", m.Start, m.Start+m.Duration)
	}
	if len(p.Camera) > maxCamera || !storable(p.Camera) {
		return refusal.New(ErrInvalid, "camera must be UTF-8 without NUL, and at most %d bytes long", maxCamera)
	}
	return nil
}

// remark keeps the reason for an act. It stays out of the audit log, which
// erasure cannot edit.
func (d *docket) remark(ctx context.Context, kind, text string) error {
	_, err := d.tx.Exec(ctx, `INSERT INTO notes (case_id, account_id, kind, text) VALUES ($1, $2, $3, $4)`, d.ID, d.actor.id, kind, mend(text))
	return err
}

func (d *docket) notes(ctx context.Context) ([]Note, error) {
	rows, _ := d.tx.Query(ctx, `
		SELECT n.id, a.name, n.kind, n.text, n.written_at, n.match_id, coalesce(n.second, 0), coalesce(n.camera, '')
		FROM notes n JOIN accounts a ON a.id = n.account_id
		WHERE n.case_id = $1 AND (NOT $2 OR a.id = $3) ORDER BY n.id`, d.ID, d.Blind, d.actor.id)
	return pgx.CollectRows(rows, func(row pgx.CollectableRow) (n Note, err error) {
		var (
			match *int64
			pin   Pin
		)
		err = row.Scan(&n.ID, &n.Author, &n.Kind, &n.Text, &n.WrittenAt, &match, &pin.Second, &pin.Camera)
		if match != nil {
			pin.Match, n.Pin = d.secret.handle(d.ID, *match), &pin
		}
		return n, err
	})
}
