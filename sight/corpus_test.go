package sight_test

import (
	"os"
	"slices"
	"testing"

	"github.com/hindsight-anticheat/hindsight/internal/importers"
	"github.com/hindsight-anticheat/hindsight/internal/matchtest"
	"github.com/hindsight-anticheat/hindsight/match"
	"github.com/hindsight-anticheat/hindsight/sight"
)

func readMatch(t testing.TB, path string) *match.Match {
	t.Helper()
	f, err := importers.Open(path)
	if err != nil {
		t.Fatal(err)
	}
	defer f.Close()
	m, err := importers.ReadMatch(f, f.Size(), match.BuiltinProfiles())
	if err != nil {
		t.Fatal(err)
	}
	return m
}

// readMesh returns nil for a map that the corpus lacks.
func readMesh(t testing.TB, game, name string) *match.Mesh {
	t.Helper()
	maps := os.DirFS(matchtest.Corpus(t, "maps")[0])
	file, found := importers.FindMesh(maps, game, name)
	if !found {
		return nil
	}
	mesh, err := importers.ReadMesh(maps, file)
	if err != nil {
		t.Fatal(err)
	}
	return mesh
}

// readMap is readMesh, arranged for raycasts.
func readMap(t testing.TB, game, name string) *sight.Map {
	t.Helper()
	if mesh := readMesh(t, game, name); mesh != nil {
		return sight.NewMap(mesh)
	}
	return nil
}

func TestRealKillsHaveLineOfSight(t *testing.T) {
	// An empty map has every line of sight, so each match is also tried on a map
	// where it was not played.
	wrongMap := map[string]string{"de_mirage": "de_dust2", "de_nuke": "de_mirage", "ac_desert": "ac_desert3", "ac_lainio": "ac_scaffold"}
	checked := 0
	for _, path := range slices.Concat(matchtest.Corpus(t, "assaultcube/*.zip"), matchtest.Corpus(t, "cs2-honest/*.zip")) {
		m := readMatch(t, path)
		fitOn := func(walls *sight.Map) sight.Fit {
			fit := sight.NewScene(m, match.BuiltinProfiles()[m.Game], walls).Fit()
			t.Logf("%s: %+v", m.ID, fit)
			return fit
		}
		walls := readMap(t, m.Game, m.Map)
		if walls == nil {
			continue
		}
		checked++
		if fit := fitOn(walls); fit.Kills < 50 || fit.Clear*100 < fit.Kills*96 || fit.Err() != nil {
			t.Errorf("%s: want a line of sight at 96%% of direct kills, and a mesh that fits: %v", m.ID, fit.Err())
		}
		if other := wrongMap[m.Map]; other != "" && fitOn(readMap(t, m.Game, other)).Err() == nil {
			t.Errorf("%s: it fits %s too", m.ID, other)
		}
	}
	if checked == 0 {
		t.Error("no match had a mesh")
	}
}
