package evidence

import (
	"context"
	"errors"
	"fmt"
	"io"
	"time"

	"gocloud.dev/blob"
	"gocloud.dev/gcerrors"
)

// A transfer that takes longer than answerWait, and a second for each slowestRate
// bytes, has met an outage. The SDK itself would wait for ever.
const (
	answerWait  = 30 * time.Second
	slowestRate = 256 << 10
)

func transferTime(size int64) time.Duration {
	return answerWait + time.Duration(size/slowestRate)*time.Second
}

// archive is a [place] in a bucket of S3 or its like.
type archive struct{ bucket *blob.Bucket }

func (a archive) has(ctx context.Context, sha256 string, size int64) (bool, error) {
	ctx, cancel := context.WithTimeout(ctx, answerWait)
	defer cancel()
	object, err := a.bucket.Attributes(ctx, sha256)
	if gcerrors.Code(err) == gcerrors.NotFound {
		return false, nil
	}
	return err == nil && object.Size == size, err
}

func (a archive) put(ctx context.Context, file *File) error {
	ctx, cancel := context.WithTimeout(ctx, transferTime(file.Size()))
	defer cancel()
	// Each part in flight is 8 MiB of memory.
	return a.bucket.Upload(ctx, file.SHA256(), io.NewSectionReader(file, 0, file.Size()),
		&blob.WriterOptions{ContentType: "application/octet-stream", MaxConcurrency: 2})
}

func (a archive) copy(ctx context.Context, w io.Writer, sha256 string) error {
	ctx, cancel := context.WithCancel(ctx)
	defer cancel()
	limit := time.AfterFunc(answerWait, cancel)
	defer limit.Stop()
	object, err := a.bucket.NewReader(ctx, sha256, nil)
	if isNoObject(err) {
		return ErrNotFound
	} else if err != nil {
		return err
	}
	defer object.Close()
	limit.Reset(transferTime(object.Size()))
	_, err = io.Copy(w, object)
	return err
}

// isNoObject is narrower than [gcerrors.NotFound], which also stands for a missing bucket
// and for an object in cold storage. Neither means that a replay is lost.
func isNoObject(err error) bool {
	answer, ofS3 := errors.AsType[s3Error](err)
	return gcerrors.Code(err) == gcerrors.NotFound && (!ofS3 || answer.ErrorCode() == "NoSuchKey")
}

type s3Error interface {
	error
	ErrorCode() string
}

func (a archive) delete(ctx context.Context, sha256 string) error {
	ctx, cancel := context.WithTimeout(ctx, answerWait)
	defer cancel()
	err := a.bucket.Delete(ctx, sha256)
	if gcerrors.Code(err) != gcerrors.NotFound {
		return err
	}
	// S3 gives the same answer when it is the bucket that is out of reach.
	if _, err := a.bucket.Attributes(ctx, markKey); err != nil {
		return fmt.Errorf("the archive's mark: %w", err)
	}
	return nil
}
