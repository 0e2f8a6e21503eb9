// Package cases is the review desk's record in Postgres: replays and their
// reports, the cases that those open, votes, verdicts, the audit log and the
// outbox. Every write can be repeated, from any number of processes, with the
// same result.
package cases

import (
	"context"
	"errors"
	"fmt"
	"time"

	"github.com/jackc/pgx/v5"
	"github.com/jackc/pgx/v5/pgtype"
	"github.com/jackc/pgx/v5/pgxpool"
	"github.com/jackc/pgx/v5/stdlib"
	"github.com/pressly/goose/v3"

	"github.com/hindsight-anticheat/hindsight/migrations"
)

// Errors that the caller's request caused. Repeating it will not help, whereas
// any other error may pass.
var (
	// ErrNotFound means that there is no such replay, case or player.
	ErrNotFound = errors.New("not found")
	// ErrConflict means that the request does not fit the present state.
	ErrConflict = errors.New("conflict")
	// ErrForbidden means that the request is not this person's to make.
	ErrForbidden = errors.New("forbidden")
	// ErrInvalid means that the request could never be granted.
	ErrInvalid = errors.New("invalid")
	// ErrUnstorable means that a report holds something that can never be
	// stored, so its replay should be rejected.
	ErrUnstorable = errors.New("the report cannot be stored")
)

// Keys of advisory locks: "hind" in ASCII, then a number.
const (
	migrationLock int64 = 0x68696e64<<32 + iota
	relayLock
)

// connectTimeout applies when the URL sets no connect_timeout.
const connectTimeout = 10 * time.Second

// A Store is a pool of connections to one Hindsight database. It is safe for
// concurrent use.
type Store struct {
	pool   *pgxpool.Pool
	secret secret
}

// Open connects to Postgres and brings the schema up to date. Several
// processes may do so at once.
func Open(ctx context.Context, databaseURL string) (*Store, error) {
	config, err := pgxpool.ParseConfig(databaseURL)
	if err != nil {
		return nil, fmt.Errorf("database URL: %w", err)
	}
	if config.ConnConfig.ConnectTimeout == 0 {
		config.ConnConfig.ConnectTimeout = connectTimeout
	}
	config.AfterConnect = setUpSession
	if err := migrate(ctx, config.ConnConfig); err != nil {
		return nil, err
	}
	// The pool outlives ctx.
	pool, err := pgxpool.NewWithConfig(context.WithoutCancel(ctx), config)
	if err != nil {
		return nil, fmt.Errorf("connect to Postgres: %w", err)
	}
	s := &Store{pool: pool}
	if err := pool.QueryRow(ctx, `SELECT secret FROM desk_secret`).Scan(&s.secret); err != nil {
		pool.Close()
		return nil, fmt.Errorf("read the desk's secret: %w", err)
	}
	return s, nil
}

// setUpSession has times scanned in UTC. Unless the URL or the server sets a limit, it also
// has Postgres end a transaction whose process has fallen silent for 30 seconds: TCP alone
// would leave its locks for hours. None of ours waits that long between statements.
func setUpSession(ctx context.Context, conn *pgx.Conn) error {
	conn.TypeMap().RegisterType(&pgtype.Type{
		Name:  "timestamptz",
		OID:   pgtype.TimestamptzOID,
		Codec: &pgtype.TimestamptzCodec{ScanLocation: time.UTC},
	})
	const limit = "idle_in_transaction_session_timeout"
	_, err := conn.Exec(ctx, `SELECT set_config($1, '30s', false) WHERE current_setting($1) = '0'`, limit)
	return err
}

// migrate takes a lock of its own, because goose creates its version table
// before it takes goose's.
func migrate(ctx context.Context, config *pgx.ConnConfig) error {
	guard, err := pgx.ConnectConfig(ctx, config)
	if err != nil {
		return fmt.Errorf("connect to Postgres: %w", err)
	}
	defer hangUp(ctx, guard)
	if _, err := guard.Exec(ctx, `SELECT pg_advisory_lock($1)`, migrationLock); err != nil {
		return fmt.Errorf("wait for another process's migration: %w", err)
	}

	db := stdlib.OpenDB(*config)
	defer func() { _ = db.Close() }()
	provider, err := goose.NewProvider(goose.DialectPostgres, db, migrations.Files(), goose.WithDisableGlobalRegistry(true))
	if err != nil {
		return fmt.Errorf("read the migrations: %w", err)
	}
	current, known, err := provider.GetVersions(ctx)
	if err != nil {
		return fmt.Errorf("read the schema's version: %w", err)
	}
	if current > known {
		return fmt.Errorf("the database has schema version %d and this program knows only %d: upgrade the program", current, known)
	}
	if _, err := provider.Up(ctx); err != nil {
		return fmt.Errorf("migrate the database: %w", err)
	}
	return nil
}

// hangUp closes a connection, which frees its advisory locks, even after ctx
// has ended.
func hangUp(ctx context.Context, conn *pgx.Conn) {
	ctx, cancel := context.WithTimeout(context.WithoutCancel(ctx), time.Second)
	defer cancel()
	_ = conn.Close(ctx) // the socket is closed whatever the error
}

// Close waits for running queries and closes the pool.
func (s *Store) Close() { s.pool.Close() }

// Ping reports whether Postgres answers.
func (s *Store) Ping(ctx context.Context) error { return s.pool.Ping(ctx) }

// Pool returns the store's connections, for code that keeps other tables in
// the same database.
func (s *Store) Pool() *pgxpool.Pool { return s.pool }

// write runs f in a transaction. The locking here relies on each statement
// seeing what the lock's last holder committed, so the server's default
// isolation level is not left to decide.
func (s *Store) write(ctx context.Context, f func(pgx.Tx) error) error {
	return pgx.BeginTxFunc(ctx, s.pool, pgx.TxOptions{IsoLevel: pgx.ReadCommitted}, f)
}

// errOvertaken means that what a transaction set out to lock changed while it waited.
var errOvertaken = errors.New("overtaken by another transaction")

// writeAfresh is write that starts again for as long as f is overtaken.
func (s *Store) writeAfresh(ctx context.Context, f func(pgx.Tx) error) error {
	for {
		if err := s.write(ctx, f); !errors.Is(err, errOvertaken) {
			return err
		}
	}
}

// read runs f on one snapshot, so that a case's evidence is always that of its
// revision.
func (s *Store) read(ctx context.Context, f func(pgx.Tx) error) error {
	return pgx.BeginTxFunc(ctx, s.pool, pgx.TxOptions{IsoLevel: pgx.RepeatableRead, AccessMode: pgx.ReadOnly}, f)
}

// pipeline stands for the account when no person acted.
const pipeline int64 = 0

type detail map[string]any

// audit adds a line to the log, in the transaction of what it describes.
func audit(ctx context.Context, tx pgx.Tx, account int64, action, subject string, d detail) error {
	_, err := tx.Exec(ctx, `
		INSERT INTO audit_log (account_id, action, subject, detail)
		VALUES (nullif($1::bigint, 0), $2, $3, coalesce($4::jsonb, '{}'))`,
		account, action, subject, d)
	return err
}
