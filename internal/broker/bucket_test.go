package broker_test

import (
	"errors"
	"strconv"
	"strings"
	"testing"
	"time"

	"github.com/nats-io/nats.go/jetstream"

	"github.com/hindsight-anticheat/hindsight/internal/broker"
	"github.com/hindsight-anticheat/hindsight/internal/embedded/embeddedtest"
)

func must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}

func buckets(t *testing.T) (*broker.Bucket, jetstream.ObjectStore) {
	js := embeddedtest.JetStream(t, embeddedtest.NATS(t))
	ours := must(broker.OpenBucket(t.Context(), js, "b"))
	return ours, must(js.ObjectStore(t.Context(), "b"))
}

func TestRemoveSparesANewerObjectOfTheSameName(t *testing.T) {
	t.Parallel()
	bucket, stock := buckets(t)
	must(stock.PutString(t.Context(), "match.zip", "first"))
	first := must(bucket.Stat(t.Context(), "match.zip"))
	must(stock.PutString(t.Context(), "match.zip", "second"))
	if err := bucket.Remove(t.Context(), first, nil); err != nil {
		t.Fatal(err)
	}
	if got, err := stock.GetString(t.Context(), "match.zip"); got != "second" {
		t.Errorf("got %q, %v", got, err)
	}
}

func TestRemoveEmptiesABucketThatHasNoRoomForItsMarker(t *testing.T) {
	t.Parallel()
	js := embeddedtest.JetStream(t, embeddedtest.NATS(t))
	bucket := must(broker.OpenBucket(t.Context(), js, "b"))
	must(must(js.ObjectStore(t.Context(), "b")).PutBytes(t.Context(), "match.zip", make([]byte, 10_000)))
	stream := must(js.Stream(t.Context(), "OBJ_b"))
	config := stream.CachedInfo().Config
	config.MaxBytes = int64(stream.CachedInfo().State.Bytes)
	must(js.UpdateStream(t.Context(), config))

	if err := bucket.Remove(t.Context(), must(bucket.Stat(t.Context(), "match.zip")), nil); err != nil {
		t.Fatal(err)
	}
	if left := must(stream.Info(t.Context())).State.Msgs; left != 1 || !must(bucket.Stat(t.Context(), "match.zip")).Deleted {
		t.Errorf("%d messages are left, want the marker alone", left)
	}
}

func TestPurgeBeforeCutsAtTheTime(t *testing.T) {
	t.Parallel()
	bucket, stock := buckets(t)
	var ends []time.Time
	for i := range 7 {
		must(stock.PutString(t.Context(), strconv.Itoa(i), "x"))
		ends = append(ends, must(stock.GetInfo(t.Context(), strconv.Itoa(i))).ModTime.Add(time.Nanosecond))
	}
	for _, c := range []struct {
		cutoff time.Time
		kept   int
	}{{ends[0].Add(-time.Hour), 7}, {ends[0], 6}, {ends[0], 6}, {ends[4], 2}, {ends[6], 0}, {ends[6], 0}} {
		if err := bucket.PurgeBefore(t.Context(), c.cutoff); err != nil {
			t.Fatal(err)
		}
		for i := range 7 {
			_, err := stock.GetString(t.Context(), strconv.Itoa(i))
			if gone := i < 7-c.kept; gone && !errors.Is(err, jetstream.ErrObjectNotFound) || !gone && err != nil {
				t.Errorf("with %d to keep, object %d: %v", c.kept, i, err)
			}
		}
	}
}

func TestConnectKeepsThePasswordOutOfErrors(t *testing.T) {
	t.Parallel()
	server := strings.TrimPrefix(embeddedtest.NATS(t), "nats://")
	_, err := broker.Connect("nats://user:hunter2%@"+server, "test")
	if err == nil || strings.Contains(err.Error(), "hunter2") {
		t.Errorf("got %v", err)
	}
}
