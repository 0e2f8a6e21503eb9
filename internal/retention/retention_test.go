package retention_test

import (
	"bytes"
	"errors"
	"log/slog"
	"testing"

	"github.com/hindsight-anticheat/hindsight/analyzer"
	"github.com/hindsight-anticheat/hindsight/analyzer/worker"
	"github.com/hindsight-anticheat/hindsight/client"
	"github.com/hindsight-anticheat/hindsight/internal/broker"
	"github.com/hindsight-anticheat/hindsight/internal/cases"
	"github.com/hindsight-anticheat/hindsight/internal/desktest"
	"github.com/hindsight-anticheat/hindsight/internal/embedded/embeddedtest"
	"github.com/hindsight-anticheat/hindsight/internal/evidence"
	"github.com/hindsight-anticheat/hindsight/internal/matchtest"
	"github.com/hindsight-anticheat/hindsight/internal/retention"
)

func TestMain(m *testing.M) { embeddedtest.Main(m) }

var check = desktest.Check

func TestAMatchLeavesTheStoreAndComesBack(t *testing.T) {
	t.Parallel()
	ctx, d, log := t.Context(), desktest.New(t), slog.New(slog.NewTextHandler(t.Output(), nil))
	js := embeddedtest.JetStream(t, embeddedtest.NATS(t))
	check(t, broker.EnsureReplays(ctx, js))
	files, err := evidence.Open(ctx, js)
	check(t, err)
	bucket, err := js.ObjectStore(ctx, broker.EvidenceBucket)
	check(t, err)
	detect, err := analyzer.New(analyzer.Options{})
	check(t, err)
	ended := make(chan error)
	go func() {
		ended <- worker.Run(ctx, worker.Config{Analyzer: detect, Database: (*worker.Database)(d.Store), NATS: js.Conn(), Concurrency: 1, Log: log})
	}()
	t.Cleanup(func() { check(t, <-ended) })
	job := retention.Job{Store: d.Store, JetStream: js, Log: log}

	upload := matchtest.AimbotZip("m")
	send := func() (replay cases.Replay) {
		receipt, err := client.Publish(ctx, js.Conn(), "m.zip", bytes.NewReader(upload))
		check(t, err)
		desktest.Until(t, "the analysis", func() bool {
			replay, _ = d.Replay(ctx, receipt.SHA256)
			return replay.Status == cases.Analysed && replay.Removed == nil
		})
		return replay
	}
	wantStored := func(replay cases.Replay) {
		t.Helper()
		views, err := d.Views(ctx, *replay.Game, "m")
		check(t, err)
		for _, digest := range []string{replay.SHA256, views.StateReplay, views.Knowledge, views.Stage} {
			file, err := files.Get(ctx, digest)
			check(t, err)
			check(t, file.Close())
		}
	}

	replay := send()
	d.ConfigureGame(*replay.Game, func(s *cases.Settings) { s.KeepReplaysDays = 1 })
	d.Exec(`UPDATE replays SET last_sent_at = now() - interval '2 days'`)
	check(t, job.Round(ctx))
	wantStored(replay) // for the aimbot's case

	d.Exec(`UPDATE cases SET state = 'expired', closed_at = now() - interval '2 days'`)
	check(t, job.Round(ctx))
	if left, _ := bucket.List(ctx); len(left) > 0 {
		t.Errorf("%d files are left", len(left))
	}
	if _, err := d.Views(ctx, *replay.Game, "m"); !errors.Is(err, cases.ErrRemoved) {
		t.Errorf("the views of a removed match: %v", err)
	}

	send()
	check(t, job.Round(ctx))
	wantStored(replay)
}
