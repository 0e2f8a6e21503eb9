package evidence

import (
	"context"
	"errors"
	"fmt"
	"io"

	"github.com/hindsight-anticheat/hindsight/internal/broker"
)

// objectStore is a [place] in NATS.
type objectStore struct{ bucket *broker.Bucket }

func (o objectStore) has(ctx context.Context, sha256 string, _ int64) (bool, error) {
	// A put that overlapped a deletion leaves a name without any bytes.
	switch err := o.copy(ctx, firstChunk{}, sha256); {
	case err == nil || errors.Is(err, errHasBytes):
		return true, nil
	case errors.Is(err, ErrNotFound) || errors.Is(err, ErrDamaged):
		return false, nil
	default:
		return false, err
	}
}

var errHasBytes = errors.New("the object has bytes")

// firstChunk ends a copy as soon as it has begun.
type firstChunk struct{}

func (firstChunk) Write([]byte) (int, error) { return 0, errHasBytes }

func (o objectStore) put(ctx context.Context, file *File) error {
	return o.bucket.PutByContent(ctx, file.SHA256(), file, file.Size())
}

func (o objectStore) copy(ctx context.Context, w io.Writer, sha256 string) error {
	object, err := o.bucket.Stat(ctx, sha256)
	if err == nil && !object.Deleted {
		err = o.bucket.Copy(ctx, w, object)
	}
	switch {
	case object.Deleted || errors.Is(err, broker.ErrNoObject):
		return ErrNotFound
	case errors.Is(err, broker.ErrDamaged):
		return fmt.Errorf("%w: %w", ErrDamaged, err)
	}
	return err
}

func (o objectStore) delete(ctx context.Context, sha256 string) error {
	object, err := o.bucket.Stat(ctx, sha256)
	if errors.Is(err, broker.ErrNoObject) || errors.Is(err, broker.ErrDamaged) {
		object.Name, object.NUID, err = sha256, sha256, nil
	}
	if err != nil {
		return err
	}
	return o.bucket.Remove(ctx, object, nil)
}
