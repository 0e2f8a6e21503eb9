package worker

import (
	"context"

	"github.com/nats-io/nats.go"
	"gocloud.dev/blob"

	"github.com/hindsight-anticheat/hindsight/internal/broker"
	"github.com/hindsight-anticheat/hindsight/internal/cases"
	"github.com/hindsight-anticheat/hindsight/internal/evidence"
)

// A Database is a pool of connections to Hindsight's Postgres. Its tables are
// Hindsight's own: other programs read them through the HTTP API.
type Database cases.Store

// OpenDatabase connects to Postgres and brings the schema up to date. Several
// processes may do so at once.
func OpenDatabase(ctx context.Context, databaseURL string) (*Database, error) {
	store, err := cases.Open(ctx, databaseURL)
	return (*Database)(store), err
}

// Close waits for running queries and closes the pool.
func (d *Database) Close() { (*cases.Store)(d).Close() }

// Connect opens a connection fit for [Config.NATS]. Once made it reconnects for
// ever, and it takes replies on the only inbox that the URL's user may read.
func Connect(natsURL string) (*nats.Conn, error) {
	return broker.Connect(natsURL, "hindsight analyzer")
}

// OpenArchive opens a bucket fit for [Config.Archive], from a URL such as
// s3://BUCKET?region=REGION. For an empty one it returns nil.
func OpenArchive(ctx context.Context, bucketURL string) (*blob.Bucket, error) {
	return evidence.OpenArchive(ctx, bucketURL)
}
