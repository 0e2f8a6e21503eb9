package analyzer

import (
	"fmt"
	"io/fs"
	"os"
	"slices"
	"sync"

	"github.com/hindsight-anticheat/hindsight/internal/importers"
	"github.com/hindsight-anticheat/hindsight/match"
	"github.com/hindsight-anticheat/hindsight/sight"
)

// cachedTriangles bounds the cache at about 500 MB: a whole map pool of a game
// like CS2. The map in use always stays.
const cachedTriangles = 8_000_000

// A mapCache builds each map once, and forgets those used longest ago.
type mapCache struct {
	// files is nil without a folder of maps.
	files fs.FS

	mu sync.Mutex
	// recent has the latest used last.
	recent []*cachedMap
}

type cachedMap struct {
	version   fileVersion
	load      func() (*sight.Map, error)
	triangles int
}

// A fileVersion changes when a mesh is replaced, so that needs no restart.
type fileVersion struct {
	name           string
	size, modified int64
}

func newMapCache(dir string) (*mapCache, error) {
	if dir == "" {
		return &mapCache{}, nil
	}
	if _, err := os.ReadDir(dir); err != nil {
		return nil, fmt.Errorf("the folder of maps: %w", err)
	}
	return &mapCache{files: os.DirFS(dir)}, nil
}

// forMatch returns the match's map, or nil when it has none or no use for one.
func (c *mapCache) forMatch(m *match.Match) (*sight.Map, error) {
	tracked := slices.ContainsFunc(m.Players, func(p match.Player) bool { return p.Track.Len() > 0 })
	if c.files == nil || m.Map == "" || !tracked {
		return nil, nil
	}
	file, found := importers.FindMesh(c.files, m.Game, m.Map)
	if !found {
		return nil, nil
	}
	info, err := fs.Stat(c.files, file)
	if err != nil {
		return nil, err
	}
	entry := c.use(fileVersion{file, info.Size(), info.ModTime().UnixNano()})
	walls, err := entry.load()
	c.settle(entry, walls)
	return walls, err
}

// use returns the entry for a file, as the latest used.
func (c *mapCache) use(version fileVersion) *cachedMap {
	c.mu.Lock()
	defer c.mu.Unlock()
	entry := &cachedMap{version: version, load: sync.OnceValues(func() (*sight.Map, error) {
		mesh, err := importers.ReadMesh(c.files, version.name)
		if err != nil {
			return nil, err
		}
		return sight.NewMap(mesh), nil
	})}
	if i := slices.IndexFunc(c.recent, func(e *cachedMap) bool { return e.version == version }); i >= 0 {
		entry = c.recent[i]
		c.recent = slices.Delete(c.recent, i, i+1)
	}
	c.recent = append(c.recent, entry)
	return entry
}

// settle makes room for a map that has loaded, or forgets one that has not, so
// that it is tried again.
func (c *mapCache) settle(entry *cachedMap, walls *sight.Map) {
	c.mu.Lock()
	defer c.mu.Unlock()
	if walls == nil {
		c.recent = slices.DeleteFunc(c.recent, func(e *cachedMap) bool { return e == entry })
		return
	}
	entry.triangles = walls.Triangles()
	total := 0
	for i, e := range slices.Backward(c.recent) {
		if total += e.triangles; total > cachedTriangles && i < len(c.recent)-1 {
			c.recent = slices.Delete(c.recent, 0, i+1)
			return
		}
	}
}
