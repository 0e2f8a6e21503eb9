package worker_test

import (
	"context"
	"strconv"
	"testing"
	"time"

	"github.com/hindsight-anticheat/hindsight/analyzer/worker"
	"github.com/hindsight-anticheat/hindsight/client"
	"github.com/hindsight-anticheat/hindsight/internal/evidence"
	"github.com/hindsight-anticheat/hindsight/internal/matchtest"
	"github.com/hindsight-anticheat/hindsight/match"
	"github.com/hindsight-anticheat/hindsight/replay"
	"github.com/hindsight-anticheat/hindsight/sight"
)

func TestTheMatchIsKeptBesideItsReport(t *testing.T) {
	t.Parallel()
	r := newRig(t)
	r.start(nil)
	stage := matchtest.Aimbot("m", "a", "b")
	r.sendJSON(client.UploadSubject, "mislabelled.zip", string(stage.Zip()))
	r.want(map[string]string{"mislabelled.zip": "analysed"})

	var digest string
	r.check(r.store.Pool().QueryRow(t.Context(), `SELECT state_replay FROM views`).Scan(&digest))
	file := must(must(evidence.Open(t.Context(), r.js)).Get(t.Context(), digest))
	defer file.Close()
	if diff := matchtest.Diff(stage.Match, must(must(replay.Open(file, file.Size())).Match())); diff != "" {
		t.Error(diff)
	}
}

func TestKnowledgeIsKeptUnlessTheMatchIsTooCrowded(t *testing.T) {
	t.Parallel()
	r := newRig(t)
	r.configure = func(c *worker.Config) { c.AllViews = true }
	r.start(nil)
	crowd := matchtest.NewStage("crowd", 1)
	for i := range 100 {
		crowd.Players = append(crowd.Players, match.Player{ID: strconv.Itoa(i)})
	}
	crowd.Play(0, 0, 600, matchtest.Still(matchtest.State{}))
	r.publish("crowd.zip", crowd.Zip())
	r.publish("duel.zip", matchtest.AimbotZip("duel"))
	r.want(map[string]string{"crowd.zip": "analysed", "duel.zip": "analysed"})

	var digests []string
	r.check(r.store.Pool().QueryRow(t.Context(), `SELECT array_agg(knowledge::text) FROM views WHERE knowledge IS NOT NULL`).Scan(&digests))
	if len(digests) != 1 {
		t.Fatalf("%d reports have knowledge, want only the duel's", len(digests))
	}
	file := must(must(evidence.Open(t.Context(), r.js)).Get(t.Context(), digests[0]))
	defer file.Close()
	known := must(sight.OpenKnowledge(file, file.Size()))
	if spells := must(known.Window(0, 1, 2)); known.HasMap() || len(spells) != 1 || spells[0].Target != 1 || spells[0].Knowledge != sight.Glimpsed {
		t.Errorf("facing an enemy on an unknown map: %+v, with a map: %v", spells, known.HasMap())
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
