package worker_test

import (
	"context"
	"testing"
	"time"

	"github.com/hindsight-anticheat/hindsight/client"
	"github.com/hindsight-anticheat/hindsight/internal/evidence"
	"github.com/hindsight-anticheat/hindsight/internal/matchtest"
	"github.com/hindsight-anticheat/hindsight/replay"
)

func TestTheMatchIsKeptBesideItsReport(t *testing.T) {
	t.Parallel()
	r := newRig(t)
	r.start(nil)
	stage := matchtest.Aimbot("m", "a", "b")
	r.sendJSON(client.UploadSubject, "mislabelled.zip", string(stage.Zip()))
	r.want(map[string]string{"mislabelled.zip": "analysed"})

	var digest string
	r.check(r.store.Pool().QueryRow(t.Context(), `SELECT state_replay FROM reports`).Scan(&digest))
	file := must(must(evidence.Open(t.Context(), r.js)).Get(t.Context(), digest))
	defer file.Close()
	if diff := matchtest.Diff(stage.Match, must(must(replay.Open(file, file.Size())).Match())); diff != "" {
		t.Error(diff)
	}
}

func TestAnEndlessAnalysisIsRejected(t *testing.T) {
	t.Parallel()
	r := newRig(t)
	r.timeLimit = 50 * time.Millisecond
	r.start(func(ctx context.Context, _ string) error {
		<-ctx.Done()
		return ctx.Err()
	})
	r.publish("endless.zip", matchtest.AimbotZip("m"))
	r.want(map[string]string{"endless.zip": "stopped at the limit of 50ms"})
}
