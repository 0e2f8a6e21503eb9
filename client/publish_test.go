package client_test

import (
	"bytes"
	"crypto/sha256"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"math/rand/v2"
	"os/exec"
	"strings"
	"testing"
	"testing/iotest"

	"github.com/nats-io/nats.go/jetstream"

	"github.com/hindsight-anticheat/hindsight/client"
	"github.com/hindsight-anticheat/hindsight/internal/broker"
	"github.com/hindsight-anticheat/hindsight/internal/embedded/embeddedtest"
)

func must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}

func check(t *testing.T, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

func noise(size int64) io.Reader { return io.LimitReader(rand.NewChaCha8([32]byte{}), size) }

func withStreams(t *testing.T) jetstream.JetStream {
	t.Helper()
	js := embeddedtest.JetStream(t, embeddedtest.NATS(t))
	check(t, errors.Join(broker.EnsureReplays(t.Context(), js), broker.EnsureVerdicts(t.Context(), js)))
	return js
}

func TestPublishedBytesReadBackWithTheStockClient(t *testing.T) {
	t.Parallel()
	const chunk = 512 << 10
	js := withStreams(t)
	jobs, bucket := must(js.Stream(t.Context(), broker.JobStream)), must(js.ObjectStore(t.Context(), client.UploadBucket))
	for _, size := range []int64{0, 1, chunk - 1, chunk, chunk + 1, 2 * chunk, 20*chunk + 7} {
		sent := must(io.ReadAll(noise(size)))
		receipt, err := client.Publish(t.Context(), js.Conn(), "é\r\n.zip", iotest.HalfReader(bytes.NewReader(sent)))
		if want := (client.Receipt{SHA256: fmt.Sprintf("%x", sha256.Sum256(sent)), Size: size}); err != nil || receipt != want {
			t.Fatalf("receipt %v, %v; want %v", receipt, err, want)
		}
		job := must(jobs.GetLastMsgForSubject(t.Context(), client.UploadSubject))
		got, isNotice := job.Data, job.Header.Get("Content-Type") == "application/json"
		if isNotice {
			var notice client.Notice
			check(t, json.Unmarshal(job.Data, &notice))
			got = must(bucket.GetBytes(t.Context(), notice.Object))
		}
		if !bytes.Equal(got, sent) || isNotice != (size >= chunk) {
			t.Errorf("sent %d bytes, got %d; as a notice: %t", size, len(got), isNotice)
		}
		if name := job.Header.Get(client.NameHeader); name != "%C3%A9%0D%0A.zip" {
			t.Errorf("name header %q", name)
		}
	}
}

func TestAFailedUploadQueuesNothing(t *testing.T) {
	t.Parallel()
	js := withStreams(t)
	broken := errors.New("bad sector")
	if _, err := client.Publish(t.Context(), js.Conn(), "", io.MultiReader(noise(2<<20), iotest.ErrReader(broken))); !errors.Is(err, broken) {
		t.Errorf("an unreadable file: %v", err)
	}
	bucket := must(js.UpdateObjectStore(t.Context(), jetstream.ObjectStoreConfig{Bucket: client.UploadBucket, MaxBytes: 4 << 20}))
	if _, err := client.Publish(t.Context(), js.Conn(), "", noise(8<<20)); err == nil || !strings.Contains(err.Error(), "maximum bytes") {
		t.Errorf("a full bucket: %v", err)
	}
	if objects, err := bucket.List(t.Context()); !errors.Is(err, jetstream.ErrNoObjectsFound) {
		t.Errorf("the bucket lists %v, %v", objects, err)
	}
	for _, stream := range []string{broker.JobStream, "OBJ_" + client.UploadBucket} {
		if left := must(js.Stream(t.Context(), stream)).CachedInfo().State.Msgs; left != 0 {
			t.Errorf("%d messages are left in %s", left, stream)
		}
	}
}

func TestAFullQueueRefusesThePublisher(t *testing.T) {
	t.Parallel()
	js := withStreams(t)
	config := must(js.Stream(t.Context(), broker.JobStream)).CachedInfo().Config
	config.MaxMsgs = 1
	must(js.UpdateStream(t.Context(), config))
	check(t, broker.EnsureReplays(t.Context(), js)) // must leave the operator's limit alone
	must(client.Publish(t.Context(), js.Conn(), "", noise(1)))
	if _, err := client.Publish(t.Context(), js.Conn(), "", noise(2)); err == nil || !strings.Contains(err.Error(), "maximum messages") {
		t.Errorf("got %v", err)
	}
}

func TestPublishNamesAMissingAnalyzer(t *testing.T) {
	t.Parallel()
	js := embeddedtest.JetStream(t, embeddedtest.NATS(t))
	for _, size := range []int64{1, 1 << 20} {
		if _, err := client.Publish(t.Context(), js.Conn(), "", noise(size)); err == nil || !strings.Contains(err.Error(), "analyzer") {
			t.Errorf("%d bytes: %v", size, err)
		}
	}
}

func TestLinksNothingHeavy(t *testing.T) {
	t.Parallel()
	deps := string(must(exec.CommandContext(t.Context(), "go", "list", "-deps", ".").Output()))
	for _, heavy := range []string{"gin-gonic", "jackc", "nats-server", "hindsight/internal"} {
		if strings.Contains(deps, heavy) {
			t.Errorf("the package links %s", heavy)
		}
	}
}
