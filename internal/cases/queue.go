package cases

import (
	"cmp"
	"context"
	"encoding/binary"
	"math"
	"slices"
	"strconv"
	"strings"

	"github.com/google/uuid"
	"github.com/jackc/pgx/v5"

	"github.com/hindsight-anticheat/hindsight/internal/refusal"
)

// A Filter narrows the queue. An empty field lets every case through.
type Filter struct {
	Game     string
	Detector string
	// State lets through, when empty, all but the expired and the withdrawn.
	State State
	// Search is a player's id, a match's id, or the start of a player's name in
	// either case. It finds nothing in a game that blinds the caller.
	Search string
}

// Queue lists cases as an account may see them: the escalated, the open and
// those in further review, each the most urgent first, and then the closed ones,
// the latest first. Where the account is blinded, it lists only the cases that
// wait for its vote.
func (s *Store) Queue(ctx context.Context, account int64, filter Filter, paging Paging) (Page[Case], error) {
	var sealed []byte
	limit, err := paging.start(&sealed)
	if err != nil {
		return Page[Case]{}, err
	}
	var page Page[Case]
	err = s.read(ctx, func(tx pgx.Tx) error {
		a, err := actorOf(ctx, tx, account)
		if err != nil {
			return err
		}
		w, err := newWalk(filter, a)
		if err != nil {
			return err
		}
		if a.role == reviewerRole {
			if err := w.blindfold(ctx, tx); err != nil {
				return err
			}
		}
		if paging.Cursor != "" {
			if err := w.resume(s.secret, sealed); err != nil {
				return err
			}
		}
		rows, _ := tx.Query(ctx, selectCases(w.sql("c.*")+inOrder(limit+1)), w.args)
		found, err := pgx.CollectRows(rows, scanCase)
		if err != nil {
			return err
		}
		if page, err = s.secret.queuePage(found, limit); err != nil {
			return err
		}
		return s.present(ctx, tx, a, page.Items)
	})
	return page, err
}

// present turns cases, in place, into what a list shows an actor of them.
func (s *Store) present(ctx context.Context, tx pgx.Tx, a actor, cases []Case) (err error) {
	var plain []*Case
	games := map[string]Settings{}
	for i := range cases {
		c := &cases[i]
		settings, ok := games[c.Game]
		if !ok {
			if settings, err = settingsOf(ctx, tx, c.Game); err != nil {
				return err
			}
			games[c.Game] = settings
		}
		if settings.Blinds(a.role) {
			*c = c.blinded()
			continue
		}
		c.foresee(settings)
		if c.Sum != nil {
			c.Sum.Findings = nil
		}
		plain = append(plain, c)
	}
	return s.secret.addMatches(ctx, tx, plain, false)
}

// A walk is a way along the queue, on the index that suits its filter. In its
// SQL, c is a case and q is that case's entry in the index.
type walk struct {
	filter      Filter
	first, last State
	tests       []string
	args        pgx.NamedArgs
}

func newWalk(f Filter, a actor) (*walk, error) {
	if f.State != "" && !slices.Contains(states, f.State) {
		return nil, refusal.New(ErrInvalid, "state must be one of %s", states)
	}
	for _, text := range []string{f.Game, f.Detector, f.Search} {
		if !storable(text) || len(text) > maxID {
			return nil, refusal.New(ErrInvalid, "a filter must be UTF-8 without NUL, and at most %d bytes long", maxID)
		}
	}
	w := &walk{
		filter: f, first: cmp.Or(f.State, Escalated), last: cmp.Or(f.State, Overturned),
		tests: []string{`(q.state, q.place, q.id) > (@state, @place, @id)`, `q.state <= @last`, `(c.dealt_to IS NULL OR c.dealt_to = @me)`},
		args:  pgx.NamedArgs{"me": a.id, "game": f.Game, "detector": f.Detector, "search": f.Search},
	}
	w.span(w.first, w.last)
	if f.Game != "" {
		w.tests = append(w.tests, `q.game = @game`)
	}
	if f.Detector != "" {
		w.tests = append(w.tests, `q.detector = @detector`)
	}
	if f.Search != "" {
		w.tests = append(w.tests, searchTest)
	}
	return w, nil
}

// searchTest finds copies as it does their originals.
const searchTest = `c.id = ANY (ARRAY(
	WITH start AS (
		SELECT left(lower(@search), 256) COLLATE "C" AS name
	), found AS (
		SELECT id FROM cases WHERE player_id = ANY (ARRAY(
			SELECT id FROM players WHERE external_id = @search
			UNION SELECT id FROM players, start
			WHERE left(lower(players.name), 256) COLLATE "C" BETWEEN start.name AND start.name || chr(1114111)))
		UNION SELECT case_id FROM evidence WHERE match_id = ANY (ARRAY(SELECT id FROM matches WHERE external_id = @search))
	)
	SELECT id FROM found UNION SELECT id FROM cases WHERE dealt_to = @me AND copy_of IN (SELECT id FROM found)))`

// span makes the walk run from the start of one state to the end of another.
func (w *walk) span(first, last State) {
	w.first, w.last = first, last
	w.args["state"], w.args["place"], w.args["id"], w.args["last"] = first, -math.MaxFloat64, uuid.Nil, last
}

// sql selects columns of the cases on the walk that pass some further tests.
func (w *walk) sql(columns string, more ...string) string {
	tests := strings.Join(slices.Concat(w.tests, more), " AND ")
	if w.filter.Detector != "" {
		return `SELECT ` + columns + ` FROM detector_queue q JOIN cases c USING (id) WHERE ` + tests
	}
	return `SELECT ` + columns + ` FROM cases c, LATERAL (SELECT c.game, c.state, c.place, c.id) q WHERE ` + tests
}

// inOrder spells the limit out. Postgres takes a parameter there for a tenth of
// the table, and would plan a large queue's every page anew.
func inOrder(limit int) string {
	return ` ORDER BY q.state, q.place, q.id LIMIT ` + strconv.Itoa(limit)
}

// queueKey is a case's position in the queue. Its size is fixed, so the length
// of a cursor tells nothing either.
type queueKey struct {
	State uint8
	Place float64
	ID    uuid.UUID
}

func (k secret) queuePage(found []Case, limit int) (Page[Case], error) {
	aead, err := k.cursors()
	if err != nil {
		return Page[Case]{}, err
	}
	return paginate(found, limit, func(c Case) any {
		key := queueKey{uint8(slices.Index(states, c.State)), c.place, uuid.MustParse(c.ID)}
		plain, _ := binary.Append(nil, binary.BigEndian, key) // fails only on a size that is not fixed
		return aead.Seal(nil, nil, plain, nil)
	})
}

// resume starts the walk after the case that a cursor names.
func (w *walk) resume(k secret, sealed []byte) error {
	aead, err := k.cursors()
	if err != nil {
		return err
	}
	plain, err := aead.Open(nil, nil, sealed, nil)
	if err != nil {
		return errCursor
	}
	var key queueKey
	if _, err := binary.Decode(plain, binary.BigEndian, &key); err != nil {
		return errCursor
	}
	if i := int(key.State); i < slices.Index(states, w.first) || i > slices.Index(states, w.last) {
		return errCursor
	}
	w.args["state"], w.args["place"], w.args["id"] = states[key.State], key.Place, key.ID
	return nil
}
