package live

import (
	"context"
	"fmt"
	"time"

	"github.com/jackc/pgx/v5"

	"github.com/hindsight-anticheat/hindsight/match"
)

const (
	// maxBytes is the size of the largest replay.
	maxBytes = 1 << 30
	// maxParts is as many as a replay may have chunks.
	maxParts = 1 << 20
	// maxAge ends the stream of a server that has hung, and only keeps it alive.
	maxAge = match.MaxSeconds*time.Second + resumeTime
	// partsPerRead bounds a reader's memory, at a megabyte a part.
	partsPerRead = 16
)

// A State says how a stream ended, if it has.
type State string

// A stream that fell silent is opened again by its next part.
const (
	Open    State = "open"
	Whole   State = "whole"
	Silent  State = "silent"
	Refused State = "refused"
)

// A Part is one message of a stream.
type Part struct {
	Game, Match, Recording string
	// Number counts from 1.
	Number int
	Last   bool
	Data   []byte
}

// Receive keeps a part. Parts may come in any order, and of two with one number the
// first counts.
func (s *Store) Receive(ctx context.Context, p Part) error {
	args := s.args(pgx.NamedArgs{
		"game": p.Game, "match": p.Match, "recording": p.Recording, "number": p.Number, "last": p.Last, "data": append([]byte{}, p.Data...),
	})
	return pgx.BeginTxFunc(ctx, s.pool, pgx.TxOptions{IsoLevel: pgx.ReadCommitted}, func(tx pgx.Tx) error {
		var (
			id, bytes int64
			parts     int
			state     State
			age       time.Duration
		)
		err := tx.QueryRow(ctx, `
			INSERT INTO live_matches AS m (game, external_id, recording, opened_at, heard_at) VALUES (@game, @match, @recording, `+now+`, `+now+`)
			ON CONFLICT (game, external_id, recording) DO UPDATE SET parts = m.parts
			RETURNING id, bytes, parts, state, `+now+` - opened_at`, args).Scan(&id, &bytes, &parts, &state, &age)
		if err != nil || state == Whole || state == Refused || p.Number <= parts {
			return err
		}
		if args["id"] = id; p.Number > maxParts || bytes+int64(len(p.Data)) > maxBytes || age > maxAge {
			args["reason"] = fmt.Sprintf("the stream is over the limit of %d parts, %d MiB or %.0f hours", maxParts, maxBytes>>20, maxAge.Hours())
			_, err = tx.Exec(ctx, `UPDATE live_matches SET state = 'refused', reason = @reason, ended_at = `+now+` WHERE id = @id`, args)
			return err
		}
		_, err = tx.Exec(ctx, `
			WITH added AS (INSERT INTO live_parts VALUES (@id, @number, @last, `+now+`, @data) ON CONFLICT DO NOTHING RETURNING data)
			UPDATE live_matches SET bytes = bytes + length(data) FROM added WHERE id = @id`, args)
		if err == nil && p.Number == parts+1 {
			_, err = tx.Exec(ctx, advance, args)
		}
		return err
	})
}

// advance takes in the part that was due, and those that were waiting behind it.
const advance = `
	WITH reached AS (
		SELECT number, last FROM live_parts p
		WHERE match_id = @id AND number >= @number AND (last OR NOT EXISTS (SELECT FROM live_parts WHERE match_id = @id AND number = p.number + 1))
		ORDER BY number LIMIT 1
	)
	UPDATE live_matches SET
		parts = number, heard_at = greatest(heard_at, ` + now + `), reason = '', filed_at = NULL, cleared_at = NULL,
		state = CASE WHEN last THEN 'whole' ELSE 'open' END, ended_at = CASE WHEN last THEN ` + now + ` END,
		framed_at = CASE WHEN fault <> '' THEN framed_at END
	FROM reached WHERE id = @id`

// A Stream is a recording, as far as it has arrived without a gap.
type Stream struct {
	ID          int64
	Game, Match string
	State       State
	// Reason says why it was cut short.
	Reason string
	Parts  int
	// HeardAt is when the last of those parts arrived.
	HeardAt time.Time
}

const streamColumns = `m.id, m.game, m.external_id, m.state, m.reason, m.parts, m.heard_at`

// GiveUp ends the streams that have not advanced for some time, and returns them.
func (s *Store) GiveUp(ctx context.Context, silence time.Duration) ([]Stream, error) {
	return list[Stream](ctx, s, `
		UPDATE live_matches m SET state = 'silent', ended_at = `+now+`, reason = CASE
			WHEN EXISTS (SELECT FROM live_parts WHERE match_id = m.id AND number > m.parts) THEN format('part %s of the stream never arrived', m.parts + 1)
			ELSE 'the stream fell silent' END
		WHERE cleared_at IS NULL AND state = 'open' AND heard_at <= `+now+` - @silence::interval
		RETURNING `+streamColumns, pgx.NamedArgs{"silence": silence})
}

// A Piece is the body of a part, and when it arrived.
type Piece struct {
	Data      []byte
	ArrivedAt time.Time
}

// Read returns how a stream stands, and the next few of its parts after the given one.
func (s *Store) Read(ctx context.Context, id int64, after int) (Stream, []Piece, error) {
	stream, err := first(list[Stream](ctx, s, `SELECT `+streamColumns+` FROM live_matches m WHERE id = @id`, pgx.NamedArgs{"id": id}))
	if err != nil || stream.Parts <= after {
		return stream, nil, err
	}
	pieces, err := list[Piece](ctx, s, `SELECT data, arrived_at FROM live_parts WHERE match_id = @id AND number > @after AND number <= @to ORDER BY number`,
		pgx.NamedArgs{"id": id, "after": after, "to": min(stream.Parts, after+partsPerRead)})
	if err == nil && len(pieces) == 0 {
		err = fmt.Errorf("its parts are cleared away: %w", ErrNotFound)
	}
	return stream, pieces, err
}
