package arenaplay_test

import (
	"bytes"
	"flag"
	"testing"
	"time"

	"github.com/hindsight-anticheat/hindsight/analyzer"
	"github.com/hindsight-anticheat/hindsight/internal/arenaplay"
	"github.com/hindsight-anticheat/hindsight/replay"
	"github.com/hindsight-anticheat/hindsight/resim/arena/bots"
)

var (
	matches   = flag.Uint64("matches", 0, "how many ten-minute matches TestDetection plays")
	firstSeed = flag.Uint64("first-seed", 10_000, "the seed of the first of them; the built-in baseline is fitted on seeds up to 100")
)

// TestDetection takes about two seconds a match, so it runs only when asked to.
func TestDetection(t *testing.T) {
	if *matches == 0 {
		t.Skip("give -matches 200 to measure the detectors on the arena")
	}
	const honest, skilled = "honest", "honest, skill 90 or more"
	players, flagged := map[bots.Cheat]float64{}, map[bots.Cheat]float64{}
	count := func(kind bots.Cheat, isFlagged bool) {
		if players[kind]++; isFlagged {
			flagged[kind]++
		}
	}
	a := must(analyzer.New(analyzer.Options{}))
	for seed := *firstSeed; seed < *firstSeed+*matches; seed++ {
		var file bytes.Buffer
		m := must(bots.New(bots.Options{Seed: seed, Players: 10, Cheats: bots.Cheats()}))
		must(0, arenaplay.Record(t.Context(), &file, m, replay.Hybrid, 10*time.Minute))
		for _, p := range must(a.Analyze(t.Context(), "", bytes.NewReader(file.Bytes()), int64(file.Len()))).Report.Players {
			if cheat, cheats := m.Cheaters()[p.ID]; cheats {
				count(cheat, p.Flagged)
			} else if count(honest, p.Flagged); m.Skill(p.ID) >= 90 {
				count(skilled, p.Flagged)
			}
		}
	}
	for _, kind := range append(bots.Cheats(), honest, skilled) {
		t.Logf("%s: %.0f of %.0f flagged", kind, flagged[kind], players[kind])
	}
	for _, kind := range bots.Cheats() {
		if flagged[kind] < 0.95*players[kind] {
			t.Errorf("under 95%% of the %s cheats are flagged", kind)
		}
	}
	if flagged[honest] > 0.002*players[honest] {
		t.Error("over 0.2% of the honest players are flagged")
	}
}
