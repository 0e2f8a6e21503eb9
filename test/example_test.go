package test

import (
	"os/exec"
	"path/filepath"
	"slices"
	"testing"

	"github.com/hindsight-anticheat/hindsight/internal/broker"
	"github.com/hindsight-anticheat/hindsight/internal/cases"
	"github.com/hindsight-anticheat/hindsight/internal/embedded"
	"github.com/hindsight-anticheat/hindsight/internal/embedded/embeddedtest"
	"github.com/hindsight-anticheat/hindsight/internal/matchtest"
)

// spinDuel is a match in which one player whirls through each of twelve fights,
// and the other holds still.
func spinDuel() []byte {
	s := matchtest.NewStage("m", 64, "spinner", "honest")
	for fight := range 12 {
		start := 4 * float64(fight)
		s.Play(0, start, 3, func(t float64) matchtest.State { return matchtest.State{Yaw: 1800 * t} })
		s.Play(1, start, 3, matchtest.Still(matchtest.State{X: 800, Yaw: 180}))
		s.Hit(start+1.7, 1, 0)
		s.Hit(start+2+float64(fight)/64, 0, 1) // never after the same delay, as a trigger bot would
	}
	return s.Zip()
}

func TestAStudiosOwnDetectorOpensACase(t *testing.T) {
	t.Parallel()
	if output, err := exec.Command("go", "build", "-C", "../examples/detector", "-o", programs+string(filepath.Separator)).CombinedOutput(); err != nil {
		t.Fatalf("building the example: %v\n%s", err, output)
	}
	// The example gets no more rights on NATS than the analyzer has.
	user := func(role broker.Role) embedded.NATSUser {
		return embedded.NATSUser{Name: role.User, Password: "secret", Publish: role.Publish, Subscribe: role.Subscribe, Apart: role.Apart}
	}
	analyzer, backend := user(broker.Analyzer()), user(broker.Backend())
	server := must(embedded.StartNATS(t.Context(), embedded.NATSConfig{Dir: t.TempDir(), Disposable: true, Users: []embedded.NATSUser{analyzer, backend}}))
	t.Cleanup(server.Stop)
	database := embeddedtest.Database(t)
	store := must(cases.Open(t.Context(), database))
	t.Cleanup(store.Close)

	example := start(t, "HINDSIGHT_DATABASE_URL="+database, "HINDSIGHT_NATS="+server.URL(analyzer), "detector")
	file := writeFile(t, "m.zip", spinDuel())
	embeddedtest.Until(t, "the example to make its streams", func() bool {
		return start(t, "hindsight", "publish", "--nats", server.URL(backend), file).wait() == 0
	})
	example.await(`(replay analysed)`)
	example.stop()

	open := must(store.Queue(t.Context(), 0, cases.Filter{State: cases.AwaitingReview}, cases.Paging{})).Items
	if len(open) != 1 || open[0].PlayerID != "spinner" || !slices.Equal(open[0].Detectors, []string{"spin-bot"}) {
		t.Fatalf("cases %+v, want the spinner's alone, from spin-bot alone", open)
	}
	findings := must(store.FileFor(t.Context(), open[0].ID, 0)).Matches[0].Findings
	first, own := findings[0], findings[len(findings)-1]
	if first.Detector != "aim-snap" || len(own.Evidence) == 0 || own.Evidence[0].Plot == nil || own.Measures[0].Successes != 12 {
		t.Errorf("findings %+v, want the built-in ones and then 12 spins with plots", findings)
	}
}
