package broker

import (
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"log/slog"
	"sync"
	"time"

	"github.com/nats-io/nats.go"
	"github.com/nats-io/nats.go/jetstream"
)

// Replicas is how many nodes of a cluster hold each stream: the fewest that work on
// when one is lost.
const Replicas = 3

// The server's error codes that the NATS client has no name for.
const (
	codeNoPeers      jetstream.ErrorCode = 10005
	codeNoLeader     jetstream.ErrorCode = 10008
	codeNotClustered jetstream.ErrorCode = 10074
	codeStoreFailed  jetstream.ErrorCode = 10077
)

// A publish that met another on its subject waits this long, so many times.
const (
	turnWait  = 20 * time.Millisecond
	turnTries = 250
)

// warned holds the streams whose lack of replicas has been logged.
var warned sync.Map

// ensureStream leaves an existing stream alone, so that an operator's replicas
// and limits stand.
func ensureStream(ctx context.Context, js jetstream.JetStream, config jetstream.StreamConfig) (jetstream.Stream, error) {
	stream, err := js.Stream(ctx, config.Name)
	if errors.Is(err, jetstream.ErrStreamNotFound) {
		if stream, err = createStream(ctx, js, config); errors.Is(err, jetstream.ErrStreamNameAlreadyInUse) {
			stream, err = js.Stream(ctx, config.Name)
		}
	}
	if hasCode(err, codeNoPeers) || hasCode(err, codeNoLeader) {
		return nil, fmt.Errorf("stream %s: the cluster needs %d nodes up to start, and most of them to work on: %w", config.Name, Replicas, err)
	}
	if err != nil {
		return nil, fmt.Errorf("stream %s: %w", config.Name, err)
	}
	if info := stream.CachedInfo(); info.Cluster != nil && info.Cluster.Name != "" && info.Config.Replicas < Replicas {
		if _, said := warned.LoadOrStore(config.Name, true); !said {
			slog.Warn("a stream will not outlast the loss of a NATS node; give it three replicas", "stream", config.Name, "replicas", info.Config.Replicas)
		}
	}
	return stream, nil
}

// createStream settles for one replica only when the server says that it stands alone.
// A cluster that is short of nodes may not have met them all yet.
func createStream(ctx context.Context, js jetstream.JetStream, config jetstream.StreamConfig) (jetstream.Stream, error) {
	config.Replicas = Replicas
	stream, err := js.CreateStream(ctx, config)
	if hasCode(err, codeNotClustered) {
		config.Replicas = 1
		return js.CreateStream(ctx, config)
	}
	return stream, err
}

// query asks for the last message on a subject, or for the next from a sequence on.
type query struct {
	LastFor string `json:"last_by_subj,omitempty"`
	NextFor string `json:"next_by_subj,omitempty"`
	From    uint64 `json:"seq,omitempty"`
}

// askLeader reads a message as of every write that was acknowledged. The NATS client's
// own reads of a bucket go to any replica, and one that lags tells of the past.
func (b *Bucket) askLeader(ctx context.Context, q query) (*jetstream.RawStreamMsg, error) {
	request, err := json.Marshal(q)
	if err != nil {
		return nil, err
	}
	ctx, cancel := context.WithTimeout(ctx, b.js.Options().DefaultTimeout)
	defer cancel()
	reply, err := b.js.Conn().RequestWithContext(ctx, api(bucketStream(b.name), "STREAM.MSG.GET")[0], request)
	if err != nil {
		return nil, err
	}
	var answer struct {
		Error   *jetstream.APIError `json:"error"`
		Message struct {
			Sequence uint64    `json:"seq"`
			Data     []byte    `json:"data"`
			Time     time.Time `json:"time"`
		} `json:"message"`
	}
	switch err := json.Unmarshal(reply.Data, &answer); {
	case err != nil:
		return nil, err
	case answer.Error != nil:
		return nil, answer.Error
	}
	return &jetstream.RawStreamMsg{Sequence: answer.Message.Sequence, Data: answer.Message.Data, Time: answer.Message.Time}, nil
}

// publish waits its turn. While one message is on its way to the replicas, the leader
// cannot judge another's condition on the same subject, and refuses it.
func (b *Bucket) publish(ctx context.Context, msg *nats.Msg, options ...jetstream.PublishOpt) (*jetstream.PubAck, error) {
	for try := 1; ; try++ {
		ack, err := b.js.PublishMsg(ctx, msg, options...)
		if try == turnTries || !hasCode(err, jetstream.JSErrCodeStreamWrongLastSequenceConstant) {
			return ack, err
		}
		select {
		case <-time.After(turnWait):
		case <-ctx.Done():
			return nil, ctx.Err()
		}
	}
}

func hasCode(err error, code jetstream.ErrorCode) bool {
	api, ok := errors.AsType[*jetstream.APIError](err)
	return ok && api.ErrorCode == code
}
