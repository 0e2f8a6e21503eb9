package worker

import (
	"bytes"
	"cmp"
	"context"
	"crypto/sha256"
	"encoding/hex"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"mime"
	"net/url"
	"regexp"
	"unicode/utf8"

	"github.com/hindsight-anticheat/hindsight/analyzer"
	"github.com/hindsight-anticheat/hindsight/client"
	"github.com/hindsight-anticheat/hindsight/internal/broker"
	"github.com/hindsight-anticheat/hindsight/internal/evidence"
)

const (
	// maxObjectName is in bytes. The name becomes part of a subject, and the
	// server hangs up on a line of more than 4 KiB.
	maxObjectName = 1024
	// takenKey marks, with the replay's SHA-256, an object that a worker cleared.
	takenKey = "hindsight-taken"
)

var (
	sha256Text = regexp.MustCompile(`^[0-9a-f]{64}$`)
	// errTaken means that the job is a repeated notice for a settled replay.
	errTaken = errors.New("the object was taken already")
)

// replay is what a job turned out to hold.
type replay struct {
	sha256 string
	size   int64
	name   string
	// file has the bytes. It is nil if none could be had.
	file *evidence.File
	// fault is why the replay must be rejected unread, if it must.
	fault string
	// upload is the object to clear from the inbox once the replay is settled.
	upload *broker.Object
}

// intake finds a job's bytes. An error is the environment's; the sender's
// mistakes come back as a fault.
func (q *queue) intake(ctx context.Context, j *job) (*replay, error) {
	if j.Subject() == broker.StoredSubject {
		return q.fromEvidence(ctx, j)
	}
	name := j.header(client.NameHeader)
	if decoded, err := url.PathUnescape(name); err == nil {
		name = decoded
	}
	// No format of match is text, so a binary body is one under the wrong Content-Type.
	if media, _, _ := mime.ParseMediaType(j.header("Content-Type")); media != "application/json" || !utf8.Valid(j.Data()) {
		return fromBody(j, &replay{name: name})
	}
	var notice client.Notice
	body := bytes.TrimPrefix(j.Data(), []byte("\ufeff")) // Windows tools write a byte order mark
	if json.Unmarshal(body, &notice) != nil || notice.Object == "" {
		return fromBody(j, &replay{name: name, fault: `the message has Content-Type application/json but is not a notice of the form {"object": "NAME"}`})
	}
	if len(notice.Object) > maxObjectName {
		return unread(j, name, fmt.Sprintf("the notice names an object of %d bytes; the limit for a name is %d", len(notice.Object), maxObjectName)), nil
	}
	return q.fromInbox(ctx, j, cmp.Or(name, notice.Object), notice.Object)
}

func fromBody(j *job, r *replay) (*replay, error) {
	return r.spool(func(w io.Writer) error {
		_, err := w.Write(j.Data())
		return err
	})
}

func (q *queue) fromInbox(ctx context.Context, j *job, name, objectName string) (*replay, error) {
	object, err := q.inbox.Stat(ctx, objectName)
	switch {
	case err != nil:
	case object.Deleted && object.Metadata[takenKey] != "":
		// Its taker may have died before it had cleared the chunks.
		return nil, cmp.Or(q.inbox.DropChunks(ctx, object), errTaken)
	case object.Deleted:
		err = broker.ErrNoObject
	case object.Size > analyzer.MaxFileSize:
		return unread(j, name, fmt.Sprintf("object %q holds %d bytes; the limit is %d", objectName, object.Size, int64(analyzer.MaxFileSize))), nil
	default:
		var r *replay
		r, err = (&replay{name: name, upload: &object}).spool(func(w io.Writer) error { return q.inbox.Copy(ctx, w, object) })
		if err == nil {
			return r, nil
		}
		// Another worker may have cleared the object halfway through this copy.
		if now, statErr := q.inbox.Stat(ctx, objectName); statErr != nil || now.Deleted || now.NUID != object.NUID {
			err = cmp.Or(statErr, errors.New("it changed while it was being copied"))
		}
	}
	// One look is not proof: the stream's leader may just have been deposed.
	if j.deliveries > 1 && (errors.Is(err, broker.ErrNoObject) || errors.Is(err, broker.ErrDamaged)) {
		return unread(j, name, fmt.Sprintf("object %q in bucket %s: %v; put it again, then send the notice", objectName, client.UploadBucket, err)), nil
	}
	return nil, fmt.Errorf("object %q: %w", objectName, err)
}

func (q *queue) fromEvidence(ctx context.Context, j *job) (*replay, error) {
	var stored broker.Stored
	if json.Unmarshal(j.Data(), &stored) != nil || !sha256Text.MatchString(stored.SHA256) {
		return unread(j, "", `the message on `+broker.StoredSubject+` is not of the form {"sha256": "HEX"}`), nil
	}
	file, err := q.evidence.Get(ctx, stored.SHA256)
	if j.deliveries > 1 && (errors.Is(err, evidence.ErrNotFound) || errors.Is(err, evidence.ErrDamaged)) {
		return &replay{sha256: stored.SHA256, fault: fmt.Sprintf("the replay is %v; publish it again", err)}, nil
	}
	if err != nil {
		return nil, err
	}
	return &replay{sha256: stored.SHA256, size: file.Size(), file: file}, nil
}

// spool completes r with what write writes.
func (r *replay) spool(write func(io.Writer) error) (*replay, error) {
	file, err := evidence.Spool(write)
	if err != nil {
		return nil, err
	}
	r.sha256, r.size, r.file = file.SHA256(), file.Size(), file
	return r, nil
}

// unread stands for a replay whose bytes cannot be had. It goes under the
// digest of the message: the one that the sender claims could be another
// replay's.
func unread(j *job, name, fault string) *replay {
	sum := sha256.Sum256(j.Data())
	return &replay{sha256: hex.EncodeToString(sum[:]), name: name, fault: fault}
}

// clear takes a settled replay's upload out of the inbox.
func (q *queue) clear(ctx context.Context, r *replay) error {
	if r.upload == nil {
		return nil
	}
	return q.inbox.Remove(ctx, *r.upload, map[string]string{takenKey: r.sha256})
}
