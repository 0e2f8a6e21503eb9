package client

import (
	"context"
	"crypto/rand"
	"crypto/sha256"
	"encoding/base64"
	"encoding/hex"
	"encoding/json"
	"errors"
	"fmt"
	"hash"
	"io"
	"net/url"
	"strings"
	"time"

	"github.com/nats-io/nats.go"
	"github.com/nats-io/nats.go/jetstream"
)

const (
	// UploadSubject takes a match file as the body or, with Content-Type
	// application/json, a [Notice].
	UploadSubject = "hindsight.replays.uploaded"
	// UploadBucket is the object store bucket for files too large for a message.
	UploadBucket = "hindsight-replays"
	// NameHeader optionally holds the file's name, percent-encoded. Operators
	// see it beside the replay and in the reason for a rejection.
	NameHeader = "Hindsight-Name"
)

const (
	// maxChunk bounds one message's body, in bytes: half of NATS's default limit.
	maxChunk = 512 << 10
	// chunkWindow is how many chunks may await the server's answer. The NATS
	// client's own put allows 4,000, which overflows a stream's buffer.
	chunkWindow = 8
	// maxName is how many bytes of a name are sent.
	maxName = 255
	// headerRoom is the part of a message kept for headers, in bytes.
	headerRoom = 1024
	// answerWait is how long the server may take to store one message.
	answerWait = 30 * time.Second
	// electionWait is how long a cluster may take to replace a lost leader.
	electionWait = 20 * time.Second
	// withdrawWait is how long a failed upload spends on clearing up.
	withdrawWait = 2 * time.Second
)

// Notice announces a finished put into [UploadBucket].
type Notice struct {
	Object string `json:"object"`
}

// Receipt identifies the bytes that [Publish] sent.
type Receipt struct {
	// SHA256 is the replay's id in the HTTP API, in hexadecimal.
	SHA256 string
	Size   int64
}

// Publish sends one match file of any size for analysis, holding a few
// megabytes of it in memory at most. The name is only a label.
//
// A nil error means that JetStream has stored the job. After an error, call
// Publish again with the same bytes: a replay counts once however often it
// arrives.
func Publish(ctx context.Context, nc *nats.Conn, name string, file io.Reader) (Receipt, error) {
	js, err := jetstream.New(nc, jetstream.WithDefaultTimeout(answerWait), jetstream.WithPublishAsyncTimeout(answerWait))
	if err != nil {
		return Receipt{}, err
	}
	defer js.CleanupPublisher()

	u := upload{js: js, file: file, digest: sha256.New(), chunkSize: bodyRoom(nc)}
	job := nats.NewMsg(UploadSubject)
	job.Header.Set(NameHeader, url.PathEscape(strings.ToValidUTF8(name[:min(len(name), maxName)], "")))
	if job.Data, err = u.nextChunk(); err != nil {
		return Receipt{}, err
	}
	if int64(len(job.Data)) == u.chunkSize {
		u.object = rand.Text()
		if err := u.put(ctx, job.Data); err != nil {
			u.withdraw(ctx)
			return Receipt{}, explain(nc, err)
		}
		job.Header.Set("Content-Type", "application/json")
		if job.Data, err = json.Marshal(Notice{Object: u.object}); err != nil {
			return Receipt{}, err
		}
	}
	if _, err := js.PublishMsg(ctx, job, jetstream.WithRetryAttempts(retries(nc))); err != nil {
		// A notice that went unanswered may be stored all the same, and need its object.
		_, refused := errors.AsType[*jetstream.APIError](err)
		if u.object != "" && (refused || errors.Is(err, jetstream.ErrNoStreamResponse)) {
			u.withdraw(ctx)
		}
		return Receipt{}, explain(nc, fmt.Errorf("queueing the replay: %w", err))
	}
	return Receipt{SHA256: hex.EncodeToString(u.digest.Sum(nil)), Size: u.size}, nil
}

// retries is how often a message that no stream took is sent again. On a cluster that
// outlasts the election of a leader, which is cheaper than a whole new upload.
func retries(nc *nats.Conn) int {
	if nc.ConnectedClusterName() == "" {
		return jetstream.DefaultPubRetryAttempts
	}
	return int(electionWait / jetstream.DefaultPubRetryWait)
}

// bodyRoom returns the most bytes to put in one message.
func bodyRoom(nc *nats.Conn) int64 {
	if room := nc.MaxPayload() - headerRoom; room > 0 { // unknown until the first connection
		return min(maxChunk, room)
	}
	return maxChunk
}

// explain adds the likely cause to the error of a request that nobody answered.
func explain(nc *nats.Conn, err error) error {
	if errors.Is(err, jetstream.ErrNoStreamResponse) {
		return fmt.Errorf("%w (an analyzer makes the streams when it first starts: has one run on this server? A cluster is also silent while it elects a leader)", err)
	}
	if last := nc.LastError(); errors.Is(last, nats.ErrPermissionViolation) {
		return fmt.Errorf("%w (the server last said: %w)", err, last)
	}
	return err
}

// upload is a file on its way out.
type upload struct {
	js        jetstream.JetStream
	file      io.Reader
	chunkSize int64
	digest    hash.Hash
	size      int64
	// object is its name in the bucket, if it is too large for a message.
	object string
}

func (u *upload) chunkSubject() string { return "$O." + UploadBucket + ".C." + u.object }

func (u *upload) metaSubject() string {
	return "$O." + UploadBucket + ".M." + base64.URLEncoding.EncodeToString([]byte(u.object))
}

// nextChunk returns fewer than chunkSize bytes only at the end of the file.
func (u *upload) nextChunk() ([]byte, error) {
	chunk, err := io.ReadAll(io.LimitReader(u.file, u.chunkSize))
	if err != nil {
		return nil, fmt.Errorf("reading the replay: %w", err)
	}
	u.digest.Write(chunk)
	u.size += int64(len(chunk))
	return chunk, nil
}

// put stores chunk and the rest of the file in the object store's own layout.
// The metadata goes last, once every chunk is confirmed, so a failed put
// leaves only nameless chunks.
func (u *upload) put(ctx context.Context, chunk []byte) error {
	info := jetstream.ObjectInfo{ObjectMeta: jetstream.ObjectMeta{Name: u.object}, Bucket: UploadBucket, NUID: u.object}
	var window []jetstream.PubAckFuture
	for len(chunk) > 0 {
		answer, err := u.js.PublishAsync(u.chunkSubject(), chunk, jetstream.WithRetryAttempts(0))
		if err != nil {
			return fmt.Errorf("uploading: %w", err)
		}
		window = append(window, answer)
		info.Chunks++
		if chunk, err = u.nextChunk(); err != nil {
			return err
		}
		for len(window) == chunkWindow || len(window) > 0 && len(chunk) == 0 {
			select {
			case <-window[0].Ok():
				window = window[1:]
			case err := <-window[0].Err():
				return fmt.Errorf("uploading: %w", err)
			case <-ctx.Done():
				return ctx.Err()
			}
		}
	}
	info.Size, info.Digest = uint64(u.size), jetstream.GetObjectDigestValue(u.digest)
	meta, err := json.Marshal(info)
	if err != nil {
		return err
	}
	if _, err := u.js.Publish(ctx, u.metaSubject(), meta, jetstream.WithRetryAttempts(retries(u.js.Conn()))); err != nil {
		return fmt.Errorf("finishing the upload: %w", err)
	}
	return nil
}

// withdraw takes a failed upload out of the bucket, which it may have filled. What it
// cannot reach, an analyzer sweeps away after a day.
func (u *upload) withdraw(ctx context.Context) {
	ctx, cancel := context.WithTimeout(context.WithoutCancel(ctx), withdrawWait)
	defer cancel()
	select {
	case <-u.js.PublishAsyncComplete(): // or chunks would land behind the purge
	case <-time.After(withdrawWait / 2):
	}
	if bucket, err := u.js.Stream(ctx, "OBJ_"+UploadBucket); err == nil {
		_ = bucket.Purge(ctx, jetstream.WithPurgeSubject(u.metaSubject()))
		_ = bucket.Purge(ctx, jetstream.WithPurgeSubject(u.chunkSubject()))
	}
}
