package evidence_test

import (
	"bytes"
	"errors"
	"io"
	"math/rand/v2"
	"strings"
	"testing"

	"github.com/nats-io/nats.go/jetstream"
	"golang.org/x/sync/errgroup"

	"github.com/hindsight-anticheat/hindsight/internal/broker"
	"github.com/hindsight-anticheat/hindsight/internal/embedded/embeddedtest"
	"github.com/hindsight-anticheat/hindsight/internal/evidence"
)

type fixture struct {
	js      jetstream.JetStream
	store   *evidence.Store
	content []byte
	file    *evidence.File
}

func setUp(t *testing.T, size int) (f fixture) {
	t.Helper()
	f.js, f.content = embeddedtest.JetStream(t, embeddedtest.NATS(t)), make([]byte, size)
	_, errRead := rand.NewChaCha8([32]byte{}).Read(f.content)
	var errOpen, errSpool error
	f.store, errOpen = evidence.Open(t.Context(), f.js)
	f.file, errSpool = evidence.Spool(func(w io.Writer) error { _, err := w.Write(f.content); return err })
	if err := errors.Join(errRead, errOpen, errSpool); err != nil {
		t.Fatal(err)
	}
	t.Cleanup(func() { _ = f.file.Close() })
	return f
}

func (f fixture) stream(t *testing.T) jetstream.Stream {
	t.Helper()
	stream, err := f.js.Stream(t.Context(), "OBJ_"+broker.EvidenceBucket)
	if err != nil {
		t.Fatal(err)
	}
	return stream
}

// wantOneCopy reads the bytes back, ours and the stock client's way.
func (f fixture) wantOneCopy(t *testing.T) {
	t.Helper()
	file, err := f.store.Get(t.Context(), f.file.SHA256())
	if err != nil {
		t.Fatal(err)
	}
	defer file.Close()
	if got, err := io.ReadAll(file); err != nil || !bytes.Equal(got, f.content) {
		t.Errorf("read %d bytes of %d: %v", len(got), len(f.content), err)
	}
	bucket, err := f.js.ObjectStore(t.Context(), broker.EvidenceBucket)
	if err != nil {
		t.Fatal(err)
	}
	if got, err := bucket.GetBytes(t.Context(), f.file.SHA256()); err != nil || !bytes.Equal(got, f.content) {
		t.Errorf("the stock client read %d bytes of %d: %v", len(got), len(f.content), err)
	}
	if used := f.stream(t).CachedInfo().State.Bytes; used > uint64(len(f.content))+10_000 {
		t.Errorf("%d bytes take up %d", len(f.content), used)
	}
}

func TestRacingWritersLeaveOneCopy(t *testing.T) {
	t.Parallel()
	for _, size := range []int{0, 1, 5<<20 + 3} {
		f := setUp(t, size)
		var writers errgroup.Group
		for range 4 {
			writers.Go(func() error { return f.store.Put(t.Context(), f.file) })
		}
		if err := writers.Wait(); err != nil {
			t.Fatal(err)
		}
		f.wantOneCopy(t)
	}
}

func TestAnInterruptedPutResumes(t *testing.T) {
	t.Parallel()
	f := setUp(t, 3<<20)
	limit := func(bytes int64) {
		if _, err := f.js.UpdateObjectStore(t.Context(), jetstream.ObjectStoreConfig{Bucket: broker.EvidenceBucket, MaxBytes: bytes}); err != nil {
			t.Fatal(err)
		}
	}
	limit(2 << 20)
	if err := f.store.Put(t.Context(), f.file); err == nil {
		t.Fatal("a full bucket took the file")
	}
	if _, err := f.store.Get(t.Context(), f.file.SHA256()); !errors.Is(err, evidence.ErrNotFound) {
		t.Errorf("half a file: %v", err)
	}
	limit(-1)
	if err := f.store.Put(t.Context(), f.file); err != nil {
		t.Fatal(err)
	}
	f.wantOneCopy(t)
}

func TestDamageIsNoticed(t *testing.T) {
	t.Parallel()
	f := setUp(t, 2<<20)
	if err := errors.Join(f.store.Put(t.Context(), f.file), f.stream(t).DeleteMsg(t.Context(), 2)); err != nil {
		t.Fatal(err)
	}
	if _, err := f.store.Get(t.Context(), f.file.SHA256()); !errors.Is(err, evidence.ErrDamaged) {
		t.Errorf("a lost chunk: %v", err)
	}
	other := strings.Repeat("0", 64)
	bucket, err := f.js.ObjectStore(t.Context(), broker.EvidenceBucket)
	if err == nil {
		_, err = bucket.PutString(t.Context(), other, "something else")
	}
	if err != nil {
		t.Fatal(err)
	}
	if _, err := f.store.Get(t.Context(), other); !errors.Is(err, evidence.ErrDamaged) {
		t.Errorf("the wrong bytes: %v", err)
	}
}

func TestDeletedBytesCanBePutAgain(t *testing.T) {
	t.Parallel()
	f := setUp(t, 2<<20)
	// First what was never there, and last what is gone already.
	err := errors.Join(f.store.Delete(t.Context(), f.file.SHA256()), f.store.Put(t.Context(), f.file),
		f.store.Delete(t.Context(), f.file.SHA256()), f.store.Delete(t.Context(), f.file.SHA256()))
	if err != nil {
		t.Fatal(err)
	}
	if _, err := f.store.Get(t.Context(), f.file.SHA256()); !errors.Is(err, evidence.ErrNotFound) {
		t.Errorf("after deletion: %v", err)
	}
	if used := f.stream(t).CachedInfo().State.Bytes; used > 1000 {
		t.Errorf("%d bytes are left", used)
	}
	if err := f.store.Put(t.Context(), f.file); err != nil {
		t.Fatal(err)
	}
	f.wantOneCopy(t)
}

func TestAPutMendsWhatAnOverlappingDeletionLeft(t *testing.T) {
	t.Parallel()
	f := setUp(t, 2<<20)
	chunks := jetstream.WithPurgeSubject("$O." + broker.EvidenceBucket + ".C.>")
	if err := errors.Join(f.store.Put(t.Context(), f.file), f.stream(t).Purge(t.Context(), chunks), f.store.Put(t.Context(), f.file)); err != nil {
		t.Fatal(err)
	}
	f.wantOneCopy(t)
}
