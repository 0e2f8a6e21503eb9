package worker

import (
	"github.com/nats-io/nats.go"

	"github.com/hindsight-anticheat/hindsight/internal/broker"
)

// Connect opens a connection fit for [Config.NATS]. Once made it reconnects for
// ever, and it takes replies on the only inbox that the URL's user may read.
func Connect(natsURL string) (*nats.Conn, error) {
	return broker.Connect(natsURL, "hindsight analyzer")
}
