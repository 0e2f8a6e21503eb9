package analyzer

import (
	"errors"
	"strings"
	"sync"
	"sync/atomic"
	"testing"
	"testing/synctest"

	"github.com/hindsight-anticheat/hindsight/internal/matchtest"
	"github.com/hindsight-anticheat/hindsight/match"
	"github.com/hindsight-anticheat/hindsight/sight"
)

func wall() (*match.Mesh, string, error) { return matchtest.Wall(0, 0, 0, 100), "", nil }

// roomFor returns a cache that holds so many walls.
func roomFor(walls int) *mapCache {
	mesh, _, _ := wall()
	return &mapCache{room: walls * len(mesh.Triangles)}
}

func TestAMapIsBuiltOnceForAllWhoWaitForIt(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		var (
			cache   = roomFor(1)
			reads   atomic.Int32
			release = make(chan struct{})
			got     [8]*sight.Map
			all     sync.WaitGroup
		)
		ask := func(i int) {
			got[i], _, _ = cache.get(mapKey{name: "slow"}, func() (*match.Mesh, string, error) {
				reads.Add(1)
				<-release
				return wall()
			})
		}
		all.Go(func() { ask(0) })
		synctest.Wait()
		// Other maps neither wait for it, nor push it out while it loads.
		for _, name := range []string{"a", "b"} {
			if walls, _, err := cache.get(mapKey{name: name}, wall); walls == nil {
				t.Fatal(err)
			}
		}
		for i := 1; i < len(got); i++ {
			all.Go(func() { ask(i) })
		}
		close(release)
		all.Wait()
		for _, walls := range got {
			if walls == nil || walls != got[0] || reads.Load() != 1 {
				t.Fatalf("%d reads gave the maps %v", reads.Load(), got)
			}
		}
	})
}

func TestTheCacheForgetsTheMapsUsedLongestAgo(t *testing.T) {
	for _, c := range []struct {
		room         int
		asked, built string
	}{
		{2, "a b a b a", "a b"},
		{2, "a b a c a b", "a b c b"},
		{0, "a a b a", "a b a"},
		{2, "a broken broken a", "a broken broken"},
	} {
		cache, built := roomFor(c.room), []string(nil)
		for name := range strings.FieldsSeq(c.asked) {
			_, _, _ = cache.get(mapKey{name: name}, func() (*match.Mesh, string, error) {
				if built = append(built, name); name == "broken" {
					return nil, "", errors.New("it is broken")
				}
				return wall()
			})
		}
		if got := strings.Join(built, " "); got != c.built {
			t.Errorf("with room for %d, asking for %q built %q, want %q", c.room, c.asked, got, c.built)
		}
	}
}
