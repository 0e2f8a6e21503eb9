package evidence_test

import (
	"bytes"
	"errors"
	"io"
	"net/http"
	"slices"
	"strings"
	"testing"

	"gocloud.dev/blob"

	"github.com/hindsight-anticheat/hindsight/internal/desktest"
	"github.com/hindsight-anticheat/hindsight/internal/embedded/embeddedtest"
	"github.com/hindsight-anticheat/hindsight/internal/evidence"
	"github.com/hindsight-anticheat/hindsight/internal/evidence/s3test"
)

func TestMain(m *testing.M) { embeddedtest.Main(m) }

var check = desktest.Check

func openArchive(t *testing.T, url string, db evidence.Database) (*blob.Bucket, error) {
	bucket, err := evidence.OpenArchive(t.Context(), url)
	if err != nil {
		return nil, err
	}
	return bucket, evidence.CheckArchive(t.Context(), bucket, db)
}

type archived struct {
	fixture
	s3     *s3test.Server
	bucket *blob.Bucket
	both   *evidence.Store
}

func setUpArchive(t *testing.T, size int) archived {
	a := archived{fixture: setUp(t, size), s3: s3test.Start(t)}
	var err error
	a.bucket, err = openArchive(t, a.s3.URL(s3test.Bucket+"/eu"), desktest.New(t))
	check(t, err)
	a.both = a.store.WithArchive(a.bucket)
	return a
}

// get also holds the bytes to those that were put.
func (a archived) get(t *testing.T, from *evidence.Store) error {
	t.Helper()
	file, err := from.Get(t.Context(), a.file.SHA256())
	if err != nil {
		return err
	}
	defer file.Close()
	if got, err := io.ReadAll(file); err != nil || !bytes.Equal(got, a.content) {
		t.Errorf("read %d bytes of %d: %v", len(got), len(a.content), err)
	}
	return nil
}

func TestTheArchiveKeepsAFileByContentUntilItIsDeleted(t *testing.T) {
	t.Parallel()
	for _, size := range []int{0, 1000, 17 << 20} { // the last goes up in parts
		a := setUpArchive(t, size)
		for range 2 {
			check(t, a.both.Put(t.Context(), a.file))
		}
		check(t, a.get(t, a.both))
		if !slices.Contains(a.s3.Keys(), "eu/"+a.file.SHA256()) || !errors.Is(a.get(t, a.store), evidence.ErrNotFound) {
			t.Errorf("the file is not in the bucket alone, which has %v", a.s3.Keys())
		}
		for range 2 {
			check(t, a.both.Delete(t.Context(), a.file.SHA256()))
		}
		if err := a.get(t, a.both); !errors.Is(err, evidence.ErrNotFound) {
			t.Errorf("after its deletion: %v", err)
		}
	}
}

func TestWhatNATSKeptBeforeTheArchiveIsReadAndDeleted(t *testing.T) {
	t.Parallel()
	a := setUpArchive(t, 1000)
	check(t, a.store.Put(t.Context(), a.file))
	check(t, a.get(t, a.both))
	check(t, a.both.Put(t.Context(), a.file)) // as when it is sent again
	check(t, a.both.Delete(t.Context(), a.file.SHA256()))
	if err := a.get(t, a.both); !errors.Is(err, evidence.ErrNotFound) {
		t.Errorf("a copy is left: %v", err)
	}
}

func TestTheArchiveIsNotTrustedWithAFilesContent(t *testing.T) {
	t.Parallel()
	a := setUpArchive(t, 1000)
	check(t, a.bucket.WriteAll(t.Context(), a.file.SHA256(), a.content[:999], nil))
	if err := a.get(t, a.both); !errors.Is(err, evidence.ErrDamaged) {
		t.Errorf("a file that was cut short: %v", err)
	}
	check(t, a.both.Put(t.Context(), a.file))
	check(t, a.get(t, a.both))
}

func TestAnArchiveOutOfReachLosesAndDeletesNothing(t *testing.T) {
	t.Parallel()
	a := setUpArchive(t, 1000)
	check(t, a.both.Put(t.Context(), a.file))
	for code, status := range map[string]int{
		"SlowDown": http.StatusServiceUnavailable, "AccessDenied": http.StatusForbidden, "NoSuchBucket": http.StatusNotFound,
	} {
		resume := a.s3.Refuse(status, code)
		for call, err := range map[string]error{
			"get": a.get(t, a.both), "put": a.both.Put(t.Context(), a.file), "delete": a.both.Delete(t.Context(), a.file.SHA256()),
		} {
			if err == nil || errors.Is(err, evidence.ErrNotFound) || errors.Is(err, evidence.ErrDamaged) {
				t.Errorf("a %s that meets %s: %v, want an error that may pass", call, code, err)
			}
		}
		resume()
	}
	check(t, a.get(t, a.both))
}

func TestAWrongArchiveIsRefusedWithoutItsSecrets(t *testing.T) {
	t.Parallel()
	s3, ours, theirs := s3test.Start(t), desktest.New(t), desktest.New(t)
	right := s3.URL(s3test.Bucket)
	refuses := func(url string, db evidence.Database, want string) {
		t.Helper()
		if _, err := openArchive(t, url, db); err == nil || !strings.Contains(err.Error(), want) || strings.Contains(err.Error(), s3test.Secret) {
			t.Errorf("%s: %v, want %q and no secret", url, err, want)
		}
	}
	refuses(s3.URL("misspelt"), ours, "NoSuchBucket")
	refuses(s3.URL("key:"+s3test.Secret+"/x@evidence"), ours, "takes no credentials")
	refuses(strings.Replace(right, "http://", "http://key:"+s3test.Secret+"@", 1), ours, "takes no credentials")
	refuses(right+"&secret_key="+s3test.Secret, ours, `unknown query parameter "secret_key"`)
	refuses("evidence", ours, "not of the form")
	resume := s3.Refuse(http.StatusForbidden, "SignatureDoesNotMatch")
	refuses(right, ours, "SignatureDoesNotMatch")
	resume()

	// None of those has tied the database to a bucket, and then the right one does.
	for _, url := range []string{"", right, right} {
		_, err := openArchive(t, url, ours)
		check(t, err)
	}
	refuses("", ours, "give every service its --evidence-url")
	refuses(s3.URL(s3test.Bucket+"/elsewhere"), ours, "in another bucket or folder")
	refuses(right, theirs, "another database's")
}
