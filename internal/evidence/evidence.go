// Package evidence keeps replays by the SHA-256 of their bytes, out of the game
// backend's reach: in NATS, or in an archive on S3. Nothing in it is ever
// overwritten, and only retention deletes.
package evidence

import (
	"context"
	"errors"
	"fmt"
	"io"

	"github.com/nats-io/nats.go/jetstream"
	"gocloud.dev/blob"

	"github.com/hindsight-anticheat/hindsight/internal/broker"
)

// The errors that will not pass with time.
var (
	ErrNotFound = errors.New("not in the evidence store")
	ErrDamaged  = errors.New("damaged in the evidence store")
)

// Store is safe for concurrent use, also by several processes.
type Store struct {
	// places may each hold any file. New ones go to the first.
	places []place
}

// A place keeps files under their SHA-256s.
type place interface {
	has(ctx context.Context, sha256 string, size int64) (bool, error)
	put(ctx context.Context, file *File) error
	// copy fails with [ErrNotFound], having written nothing, for a file that is not there.
	copy(ctx context.Context, w io.Writer, sha256 string) error
	// delete does not mind a file that is not there.
	delete(ctx context.Context, sha256 string) error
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
	return &Store{places: []place{objectStore{bucket}}}, nil
}

// WithArchive returns a store that puts files into a bucket that has passed [CheckArchive],
// or s itself for nil. What s holds can still be fetched and deleted through it.
func (s *Store) WithArchive(bucket *blob.Bucket) *Store {
	if bucket == nil {
		return s
	}
	return &Store{places: append([]place{archive{bucket}}, s.places...)}
}

// Has reports whether a put of the given file would find its bytes there already.
func (s *Store) Has(ctx context.Context, sha256 string, size int64) (bool, error) {
	has, err := s.places[0].has(ctx, sha256, size)
	if err != nil {
		return false, fmt.Errorf("storing evidence: %w", err)
	}
	return has, nil
}

// Put stores a file unless its bytes are there already.
func (s *Store) Put(ctx context.Context, file *File) error {
	if has, err := s.Has(ctx, file.SHA256(), file.Size()); has || err != nil {
		return err
	}
	if err := s.places[0].put(ctx, file); err != nil {
		return fmt.Errorf("storing evidence: %w", err)
	}
	return nil
}

// Delete removes the bytes with the given SHA-256, or whatever an interrupted
// put or deletion left of them. A put of the same bytes that overlaps it must be
// repeated.
func (s *Store) Delete(ctx context.Context, sha256 string) error {
	for _, p := range s.places {
		if err := p.delete(ctx, sha256); err != nil {
			return fmt.Errorf("deleting evidence: %w", err)
		}
	}
	return nil
}

// Get fetches the bytes with the given SHA-256, and checks them against it.
func (s *Store) Get(ctx context.Context, sha256 string) (*File, error) {
	file, err := Spool(func(w io.Writer) error {
		for _, p := range s.places {
			if err := p.copy(ctx, w, sha256); !errors.Is(err, ErrNotFound) {
				return err
			}
		}
		return ErrNotFound
	})
	switch {
	case errors.Is(err, ErrNotFound):
		return nil, ErrNotFound
	case errors.Is(err, ErrDamaged):
		return nil, err
	case err != nil:
		return nil, fmt.Errorf("fetching evidence: %w", err)
	case file.SHA256() != sha256:
		return nil, errors.Join(fmt.Errorf("%w: other bytes stand under its name", ErrDamaged), file.Close())
	}
	return file, nil
}
