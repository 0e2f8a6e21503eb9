package evidence

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"net/url"
	"strings"

	"github.com/spf13/pflag"
	"gocloud.dev/blob"
	"gocloud.dev/blob/s3blob"
)

// markKey names the object that says which database an archive belongs to.
const markKey = "hindsight-archive"

// ErrWrongArchive is the failure of [CheckArchive] that will not pass with time.
var ErrWrongArchive = errors.New("the evidence is not where this service looks")

// AddFlag adds the flag for the URL that [OpenArchive] takes.
func AddFlag(flags *pflag.FlagSet, bucketURL *string) {
	flags.StringVar(bucketURL, "evidence-url", "", "`URL` of the bucket that keeps evidence, as in s3://BUCKET?region=REGION (default: NATS keeps it)")
}

// OpenArchive opens s3://BUCKET/FOLDER?OPTIONS, with the options of [s3blob.URLOpener].
// For an empty URL it returns nil. No error quotes the URL, which may hold a secret by mistake.
func OpenArchive(ctx context.Context, bucketURL string) (*blob.Bucket, error) {
	if bucketURL == "" {
		return nil, nil
	}
	where, _, _ := strings.Cut(bucketURL, "?")
	u, err := url.Parse(bucketURL)
	switch {
	case strings.Contains(where, "@") || err == nil && strings.Contains(u.Query().Get("endpoint"), "@"):
		return nil, errors.New("the evidence URL takes no credentials: set AWS_ACCESS_KEY_ID and AWS_SECRET_ACCESS_KEY")
	case err != nil || u.Scheme != s3blob.Scheme || u.Host == "":
		return nil, errors.New("the evidence URL is not of the form s3://BUCKET?region=REGION")
	}
	options := u.Query()
	if !options.Has("response_checksum_validation") {
		// Every file is held to its SHA-256, and the SDK warns of each that it cannot check.
		options.Set("response_checksum_validation", "when_required")
	}
	u.RawQuery = options.Encode()
	bucket, err := new(s3blob.URLOpener).OpenBucketURL(ctx, u)
	if err != nil {
		return nil, fmt.Errorf("the evidence URL: %w", cmp.Or(errors.Unwrap(err), err))
	}
	if folder := strings.Trim(u.Path, "/"); folder != "" {
		bucket = blob.PrefixedBucket(bucket, folder+"/")
	}
	return bucket, nil
}

// A Database knows whether its evidence is archived, as a cases.Store does.
type Database interface {
	Archive(context.Context) (id string, inUse bool, _ error)
	UseArchive(context.Context) error
}

// CheckArchive fails unless a bucket, or nil for none, is where a database's evidence is
// kept, and can be read and written. The first bucket that it is given becomes that place.
//
// A service that looked elsewhere would take replays for lost and erasures for done, and
// two databases in one bucket would delete each other's files.
func CheckArchive(ctx context.Context, bucket *blob.Bucket, db Database) error {
	ctx, cancel := context.WithTimeout(ctx, answerWait)
	defer cancel()
	id, inUse, err := db.Archive(ctx)
	switch {
	case err != nil:
		return fmt.Errorf("asking Postgres where evidence is kept: %w", err)
	case bucket == nil && inUse:
		return fmt.Errorf("%w: it is archived in a bucket, so give every service its --evidence-url", ErrWrongArchive)
	case bucket == nil:
		return nil
	}
	switch mark, err := bucket.ReadAll(ctx, markKey); {
	case isNoObject(err) && inUse:
		return fmt.Errorf("%w: it is in another bucket or folder, since this one lacks the object %s", ErrWrongArchive, markKey)
	case isNoObject(err):
	case err != nil:
		return fmt.Errorf("the evidence bucket cannot be read: %w", err)
	case string(mark) != id:
		return fmt.Errorf("%w: the bucket is another database's, and each needs a bucket or folder of its own", ErrWrongArchive)
	}
	if err := bucket.WriteAll(ctx, markKey, []byte(id), nil); err != nil {
		return fmt.Errorf("the evidence bucket cannot be written: %w", err)
	}
	return db.UseArchive(ctx)
}
