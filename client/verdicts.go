package client

import (
	"context"
	"crypto/ed25519"
	"encoding/json"
	"errors"
	"fmt"

	"github.com/nats-io/nats.go"
	"github.com/nats-io/nats.go/jetstream"
)

// Verdicts reads verdict events, oldest first.
type Verdicts struct {
	Conn *nats.Conn
	// Keys are the review API's public keys; see [ParseKey]. At least one is
	// needed, unless Unverified is set.
	Keys []ed25519.PublicKey
	// Unverified accepts events without checking who signed them. Whoever can
	// publish to the stream can then ban anyone.
	Unverified bool
	// Game picks one game's events. The default is all games'.
	Game string
	// Refused is told of a message that is not a rightly signed event. If it
	// returns nil the message is passed over for good; if it returns an error,
	// reading stops with that. The default stops, because the usual cause is a
	// key missing from Keys, and passing over would lose a real verdict.
	Refused func(error) error
}

// Message is an event as it was delivered.
type Message struct {
	Event
	// Body is the exact JSON that was signed, with any fields that this version
	// of the package does not know.
	Body []byte `json:"-"`
}

// Handler acts on one event. An error ends the reading, which returns it.
type Handler func(context.Context, Message) error

// Follow hands over every event so far, and then each new one, until ctx ends;
// it then returns nil. It leaves no trace on the server, and is for watching:
// only [Verdicts.Consume] misses nothing when NATS loses its data.
func (v Verdicts) Follow(ctx context.Context, handle Handler) error {
	messages, _, err := v.fromStart(ctx)
	if err != nil {
		return err
	}
	defer messages.Stop()
	for {
		msg, err := messages.Next(jetstream.NextContext(ctx))
		if ctx.Err() != nil {
			return nil // being told to stop is the ordinary end
		}
		if err != nil {
			return fmt.Errorf("reading verdicts: %w", err)
		}
		if err := v.deliver(ctx, msg, handle); err != nil {
			return err
		}
	}
}

// Read hands over every event so far, and returns.
func (v Verdicts) Read(ctx context.Context, handle Handler) error {
	messages, count, err := v.fromStart(ctx)
	if err != nil {
		return err
	}
	defer messages.Stop()
	for range count {
		wait, cancel := context.WithTimeout(ctx, answerWait)
		msg, err := messages.Next(jetstream.NextContext(wait))
		cancel()
		if err != nil {
			return fmt.Errorf("reading verdicts: %w", err)
		}
		if err := v.deliver(ctx, msg, handle); err != nil {
			return err
		}
	}
	return nil
}

func (v Verdicts) subject() string {
	if v.Game == "" {
		return verdictPrefix + "*"
	}
	return VerdictSubject(v.Game)
}

func (v Verdicts) stream(ctx context.Context) (jetstream.Stream, error) {
	if len(v.Keys) == 0 && !v.Unverified {
		return nil, errors.New("no key to verify verdicts with: set Keys, or Unverified")
	}
	js, err := jetstream.New(v.Conn)
	if err != nil {
		return nil, err
	}
	stream, err := js.Stream(ctx, VerdictStream)
	if errors.Is(err, jetstream.ErrStreamNotFound) {
		err = fmt.Errorf("%w (the review API makes it when it first starts)", err)
	}
	if err != nil {
		return nil, fmt.Errorf("opening stream %s: %w", VerdictStream, explain(v.Conn, err))
	}
	return stream, nil
}

// fromStart also returns how many events there are so far.
func (v Verdicts) fromStart(ctx context.Context) (jetstream.MessagesContext, uint64, error) {
	stream, err := v.stream(ctx)
	if err != nil {
		return nil, 0, err
	}
	consumer, err := stream.OrderedConsumer(ctx, jetstream.OrderedConsumerConfig{FilterSubjects: []string{v.subject()}})
	if err != nil {
		return nil, 0, fmt.Errorf("reading verdicts: %w", err)
	}
	count := consumer.CachedInfo().NumPending
	messages, err := consumer.Messages()
	return messages, count, err
}

func (v Verdicts) deliver(ctx context.Context, msg jetstream.Msg, handle Handler) error {
	message, err := v.open(msg)
	if err == nil {
		return handle(ctx, message)
	}
	if meta, metaErr := msg.Metadata(); metaErr == nil {
		err = fmt.Errorf("message %d of %s: %w", meta.Sequence.Stream, VerdictStream, err)
	}
	if v.Refused == nil {
		return err
	}
	return v.Refused(err)
}

func (v Verdicts) open(msg jetstream.Msg) (Message, error) {
	message := Message{Body: msg.Data()}
	if !v.Unverified {
		if err := Verify(msg.Headers().Get(SignatureHeader), message.Body, v.Keys...); err != nil {
			return Message{}, err
		}
	}
	if err := json.Unmarshal(message.Body, &message.Event); err != nil {
		return Message{}, fmt.Errorf("not a verdict event: %w", err)
	}
	if message.Type != EventType {
		return Message{}, fmt.Errorf("its type is %.64q, not %s", message.Type, EventType)
	}
	// The signature covers only the body, which could be sent again under
	// another game's subject.
	if VerdictSubject(message.Data.Game) != msg.Subject() {
		return Message{}, fmt.Errorf("a verdict for game %.64q came on subject %s", message.Data.Game, msg.Subject())
	}
	return message, nil
}
