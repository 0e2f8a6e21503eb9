// Package evidence keeps replays by the SHA-256 of their bytes, out of the game
// backend's reach. Nothing in it is ever overwritten, and only retention deletes.
package evidence

import (
	"context"
	"errors"
	"fmt"
	"io"

	"github.com/nats-io/nats.go/jetstream"

	"github.com/hindsight-anticheat/hindsight/internal/broker"
)

// The errors that will not pass with time.
var (
	ErrNotFound = errors.New("not in the evidence store")
	ErrDamaged  = errors.New("damaged in the evidence store")
)

// Store is safe for concurrent use, also by several processes.
type Store struct {
	bucket *broker.Bucket
}

// Open opens the store, and makes it unless it exists.
func Open(ctx context.Context, js jetstream.JetStream) (*Store, error) {
	return OpenBucket(ctx, js, broker.EvidenceBucket)
}

// OpenBucket is [Open] for other files that are kept in the same way.
func OpenBucket(ctx context.Context, js jetstream.JetStream, name string) (*Store, error) {
	bucket, err := broker.OpenBucket(ctx, js, name)
	if err != nil {
		return nil, err
	}
	return &Store{bucket: bucket}, nil
}

// Put stores a file unless its bytes are there already.
func (s *Store) Put(ctx context.Context, file *File) error {
	object, err := s.bucket.Stat(ctx, file.SHA256())
	if err == nil && !object.Deleted {
		// A put that overlapped a deletion leaves a name without any bytes.
		if err = s.bucket.Copy(ctx, firstChunk{}, object); errors.Is(err, errHasBytes) {
			return nil
		}
	}
	if object.Deleted || errors.Is(err, broker.ErrNoObject) || errors.Is(err, broker.ErrDamaged) {
		err = s.bucket.PutByContent(ctx, file.SHA256(), file, file.Size())
	}
	if err != nil {
		return fmt.Errorf("storing evidence: %w", err)
	}
	return nil
}

var errHasBytes = errors.New("the object has bytes")

// firstChunk ends a copy as soon as it has begun.
type firstChunk struct{}

func (firstChunk) Write([]byte) (int, error) { return 0, errHasBytes }

// Delete removes the bytes with the given SHA-256, or whatever an interrupted
// put or deletion left of them. A put of the same bytes that overlaps it must be
// repeated.
func (s *Store) Delete(ctx context.Context, sha256 string) error {
	object, err := s.bucket.Stat(ctx, sha256)
	if errors.Is(err, broker.ErrNoObject) || errors.Is(err, broker.ErrDamaged) {
		object.Name, object.NUID, err = sha256, sha256, nil
	}
	if err == nil {
		err = s.bucket.Remove(ctx, object, nil)
	}
	if err != nil {
		return fmt.Errorf("deleting evidence: %w", err)
	}
	return nil
}

// Get fetches the bytes with the given SHA-256, and checks them against it.
func (s *Store) Get(ctx context.Context, sha256 string) (*File, error) {
	file, err := Spool(func(w io.Writer) error {
		object, err := s.bucket.Stat(ctx, sha256)
		if err != nil {
			return err
		}
		if object.Deleted {
			return broker.ErrNoObject
		}
		return s.bucket.Copy(ctx, w, object)
	})
	switch {
	case errors.Is(err, broker.ErrNoObject):
		return nil, ErrNotFound
	case errors.Is(err, broker.ErrDamaged):
		return nil, fmt.Errorf("%w: %w", ErrDamaged, err)
	case err != nil:
		return nil, fmt.Errorf("fetching evidence: %w", err)
	case file.SHA256() != sha256:
		return nil, errors.Join(fmt.Errorf("%w: other bytes stand under its name", ErrDamaged), file.Close())
	}
	return file, nil
}
