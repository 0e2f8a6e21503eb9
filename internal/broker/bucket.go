package broker

import (
	"context"
	"crypto/sha256"
	"encoding/base64"
	"encoding/hex"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"regexp"
	"strings"
	"time"

	"github.com/nats-io/nats.go"
	"github.com/nats-io/nats.go/jetstream"
)

// chunkSize is the most that one message of an object holds, in bytes: half
// of NATS's default limit.
const chunkSize = 512 << 10

// The errors that are an object's own, and will not pass with time.
var (
	ErrNoObject = errors.New("no such object")
	ErrDamaged  = errors.New("the object is damaged")
)

// plainToken matches an id that is safe as one token of a subject.
var plainToken = regexp.MustCompile(`^[\w-]{1,128}$`)

// Bucket is an object store bucket, worked on as the stream that it is. The
// NATS client's own Get blocks on an object whose chunks are missing and
// follows links into other buckets; its Put overflows the server's buffer; and
// its Delete can hit a newer object of the same name.
type Bucket struct {
	js     jetstream.JetStream
	stream jetstream.Stream
	name   string
}

// Object is one version of an object's metadata.
type Object struct {
	jetstream.ObjectInfo
	revision uint64
}

// OpenBucket opens the named bucket, and makes it unless it exists.
func OpenBucket(ctx context.Context, js jetstream.JetStream, name string) (*Bucket, error) {
	// As the NATS clients make a bucket.
	stream, err := ensureStream(ctx, js, jetstream.StreamConfig{
		Name:        bucketStream(name),
		Subjects:    []string{"$O." + name + ".C.>", "$O." + name + ".M.>"},
		Discard:     jetstream.DiscardNew,
		AllowRollup: true,
		AllowDirect: true,
	})
	if err != nil {
		return nil, err
	}
	return &Bucket{js: js, stream: stream, name: name}, nil
}

func bucketStream(bucket string) string { return "OBJ_" + bucket }

func (b *Bucket) chunkSubject(id string) string { return "$O." + b.name + ".C." + id }

func (b *Bucket) metaSubject(name string) string {
	return "$O." + b.name + ".M." + base64.URLEncoding.EncodeToString([]byte(name))
}

// Stat returns the named object's metadata, even if that says it is deleted.
func (b *Bucket) Stat(ctx context.Context, name string) (Object, error) {
	msg, err := b.askLeader(ctx, query{LastFor: b.metaSubject(name)})
	if errors.Is(err, jetstream.ErrMsgNotFound) {
		return Object{}, ErrNoObject
	}
	if err != nil {
		return Object{}, err
	}
	object := Object{revision: msg.Sequence}
	if json.Unmarshal(msg.Data, &object.ObjectInfo) != nil || object.Name != name || !plainToken.MatchString(object.NUID) {
		return Object{}, fmt.Errorf("%w: its metadata is unreadable", ErrDamaged)
	}
	if object.Opts != nil && object.Opts.Link != nil {
		return Object{}, fmt.Errorf("%w: it is a link, not a file", ErrDamaged)
	}
	return object, nil
}

// Copy writes an object's bytes to w, and holds them to the size and digest in
// its metadata.
func (b *Bucket) Copy(ctx context.Context, w io.Writer, object Object) error {
	digest := sha256.New()
	w = io.MultiWriter(w, digest)
	var copied, last uint64
	for copied < object.Size {
		chunk, err := b.after(ctx, last, b.chunkSubject(object.NUID))
		if errors.Is(err, jetstream.ErrMsgNotFound) {
			break
		}
		if err != nil {
			return err
		}
		if _, err := w.Write(chunk.Data); err != nil {
			return err
		}
		copied, last = copied+uint64(len(chunk.Data)), chunk.Sequence
	}
	if copied != object.Size {
		return fmt.Errorf("%w: it should hold %d bytes and holds %d", ErrDamaged, object.Size, copied)
	}
	// Some NATS clients leave out the base64 padding.
	if strings.TrimRight(object.Digest, "=") != strings.TrimRight(jetstream.GetObjectDigestValue(digest), "=") {
		return fmt.Errorf("%w: its bytes do not match its digest", ErrDamaged)
	}
	return nil
}

// after returns the first message on subject that follows the given sequence. Any
// replica can give it, but only the leader can say that there is none.
func (b *Bucket) after(ctx context.Context, sequence uint64, subject string) (*jetstream.RawStreamMsg, error) {
	msg, err := b.stream.GetMsg(ctx, sequence+1, jetstream.WithGetMsgSubject(subject))
	if errors.Is(err, jetstream.ErrMsgNotFound) {
		return b.askLeader(ctx, query{From: sequence + 1, NextFor: subject})
	}
	return msg, err
}

// PutByContent stores a file under its SHA-256, given in hexadecimal. Each
// chunk is stored only on top of the one before it, so writers of the same
// bytes share one copy, and a put that was cut short resumes where it stopped.
func (b *Bucket) PutByContent(ctx context.Context, sum string, file io.ReaderAt, size int64) error {
	raw, err := hex.DecodeString(sum)
	if err != nil || len(raw) != sha256.Size {
		return fmt.Errorf("%.80q is not a SHA-256", sum)
	}
	info := jetstream.ObjectInfo{
		ObjectMeta: jetstream.ObjectMeta{Name: sum},
		Bucket:     b.name, NUID: sum, Size: uint64(size),
		Digest: "SHA-256=" + base64.URLEncoding.EncodeToString(raw),
	}
	subject := b.chunkSubject(sum)
	buffer := make([]byte, min(chunkSize, size, b.js.Conn().MaxPayload()/2))
	var last uint64
	for stored := int64(0); stored < size; info.Chunks++ {
		chunk := buffer[:min(int64(len(buffer)), size-stored)]
		if n, err := file.ReadAt(chunk, stored); n < len(chunk) {
			return fmt.Errorf("reading the file: %w", err)
		}
		ack, err := b.publish(ctx, &nats.Msg{Subject: subject, Data: chunk}, jetstream.WithExpectLastSequencePerSubject(last))
		switch {
		case err == nil:
			stored, last = stored+int64(len(chunk)), ack.Sequence
		case isConflict(err):
			theirs, err := b.after(ctx, last, subject)
			if err != nil {
				return err
			}
			stored, last = stored+int64(len(theirs.Data)), theirs.Sequence
		default:
			return err
		}
	}
	return b.putMeta(ctx, info)
}

// Remove deletes this version of an object, and keeps the given metadata on
// the marker left in its place. A newer object of the same name stays.
func (b *Bucket) Remove(ctx context.Context, object Object, metadata map[string]string) error {
	marker := jetstream.ObjectInfo{
		ObjectMeta: jetstream.ObjectMeta{Name: object.Name, Metadata: metadata},
		Bucket:     b.name, NUID: object.NUID, Deleted: true,
	}
	mark := func() error {
		if err := b.putMeta(ctx, marker, jetstream.WithExpectLastSequencePerSubject(object.revision)); !isConflict(err) {
			return err
		}
		return nil
	}
	// The marker goes first, so that a crash leaves no name without its bytes. But
	// a full bucket has no room for it until the chunks are gone.
	err := mark()
	if err != nil && !hasCode(err, codeStoreFailed) {
		return err
	}
	if dropErr := b.DropChunks(ctx, object); dropErr != nil || err == nil {
		return dropErr
	}
	return mark()
}

// DropChunks finishes a [Bucket.Remove] that was cut short after its marker.
func (b *Bucket) DropChunks(ctx context.Context, object Object) error {
	return b.stream.Purge(ctx, jetstream.WithPurgeSubject(b.chunkSubject(object.NUID)))
}

func (b *Bucket) putMeta(ctx context.Context, info jetstream.ObjectInfo, options ...jetstream.PublishOpt) error {
	body, err := json.Marshal(info)
	if err != nil {
		return err
	}
	_, err = b.publish(ctx, &nats.Msg{
		Subject: b.metaSubject(info.Name),
		Header:  nats.Header{jetstream.MsgRollup: {jetstream.MsgRollupSubject}},
		Data:    body,
	}, options...)
	return err
}

// PurgeBefore drops every chunk, object and marker stored before cutoff.
func (b *Bucket) PurgeBefore(ctx context.Context, cutoff time.Time) error {
	// A handle of its own, since refreshing b.stream would race with its readers.
	stream, err := b.js.Stream(ctx, bucketStream(b.name))
	if err != nil {
		return err
	}
	state := stream.CachedInfo().State
	// Bisect: all up to sequence old is too old, and all after young is not.
	old, young := max(state.FirstSeq, 1)-1, state.LastSeq
	for old < young {
		middle := old + (young-old)/2
		msg, err := b.after(ctx, middle, "$O."+b.name+".>")
		switch {
		case err == nil && msg.Time.Before(cutoff):
			old = msg.Sequence
		case err == nil || errors.Is(err, jetstream.ErrMsgNotFound):
			young = middle
		default:
			return err
		}
	}
	if old < max(state.FirstSeq, 1) {
		return nil
	}
	return stream.Purge(ctx, jetstream.WithPurgeSequence(old+1))
}

// isConflict tells whether a publish lost to another on the same subject.
func isConflict(err error) bool { return hasCode(err, jetstream.JSErrCodeStreamWrongLastSequence) }
