package worker

import (
	"context"

	"github.com/nats-io/nats.go"
	"gocloud.dev/blob"

	"github.com/hindsight-anticheat/hindsight/internal/broker"
	"github.com/hindsight-anticheat/hindsight/internal/evidence"
)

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
