package analyzer

import (
	"fmt"
	"io/fs"
	"os"
	"slices"
	"sync"

	"github.com/hindsight-anticheat/hindsight/internal/importers"
	"github.com/hindsight-anticheat/hindsight/match"
	"github.com/hindsight-anticheat/hindsight/replay"
	"github.com/hindsight-anticheat/hindsight/resim"
	"github.com/hindsight-anticheat/hindsight/sight"
)

// cachedTriangles bounds the cache at about 500 MB: a whole map pool of a game
// like CS2. The map in use always stays.
const cachedTriangles = 8_000_000

// A MapSource leads to the mesh of a match's map, which the analyzer keeps only in
// the form that raycasts need.
type MapSource struct {
	// Version is the same for two results of one analyzer only if their meshes are.
	Version string
	// Read reads the mesh anew.
	Read func() (*match.Mesh, error)
}

// A mapCache builds each map once, and forgets those used longest ago.
type mapCache struct {
	// files is nil without a folder of maps.
	files fs.FS
	games resim.Registry

	mu sync.Mutex
	// recent has the latest used last.
	recent []*cachedMap
}

type cachedMap struct {
	version   mapVersion
	load      func() (*sight.Map, error)
	triangles int
}

// A mapVersion changes when a file is replaced, so that needs no restart. For a
// map that is built into a simulation, it names that instead.
type mapVersion struct {
	name              string
	size, modified    int64
	game, gameVersion string
}

func newMapCache(dir string, games resim.Registry) (*mapCache, error) {
	c := &mapCache{games: games}
	if dir == "" {
		return c, nil
	}
	if _, err := os.ReadDir(dir); err != nil {
		return nil, fmt.Errorf("the folder of maps: %w", err)
	}
	c.files = os.DirFS(dir)
	return c, nil
}

// forMatch returns the match's map, or nil when it has none or no use for one.
func (c *mapCache) forMatch(m *match.Match) (*sight.Map, *MapSource, error) {
	if !slices.ContainsFunc(m.Players, func(p match.Player) bool { return p.Track.Len() > 0 }) {
		return nil, nil, nil
	}
	game, err := c.games.Find(&replay.Header{Game: m.Game, GameVersion: m.GameVersion})
	if err == nil && game.Mesh != nil {
		version := mapVersion{name: m.Map, game: game.Name, gameVersion: game.Version}
		if walls, source, _ := c.get(version, func() (*match.Mesh, error) { return game.Mesh(version.name), nil }); walls != nil {
			return walls, source, nil
		}
	}
	if c.files == nil || m.Map == "" {
		return nil, nil, nil
	}
	file, found := importers.FindMesh(c.files, m.Game, m.Map)
	if !found {
		return nil, nil, nil
	}
	info, err := fs.Stat(c.files, file)
	if err != nil {
		return nil, nil, err
	}
	version := mapVersion{name: file, size: info.Size(), modified: info.ModTime().UnixNano()}
	return c.get(version, func() (*match.Mesh, error) { return importers.ReadMesh(c.files, file) })
}

// get returns a map, which it builds from read's mesh unless it has it.
func (c *mapCache) get(version mapVersion, read func() (*match.Mesh, error)) (*sight.Map, *MapSource, error) {
	entry := c.use(&cachedMap{version: version, load: sync.OnceValues(func() (*sight.Map, error) {
		mesh, err := read()
		if err != nil || mesh == nil {
			return nil, err
		}
		return sight.NewMap(mesh), nil
	})})
	walls, err := entry.load()
	c.settle(entry, walls)
	if walls == nil {
		return nil, nil, err
	}
	return walls, &MapSource{Version: fmt.Sprintf("%#v", version), Read: read}, nil
}

// use returns the entry that the cache has for the same version, or else the one
// given, and makes it the latest used.
func (c *mapCache) use(entry *cachedMap) *cachedMap {
	c.mu.Lock()
	defer c.mu.Unlock()
	if i := slices.IndexFunc(c.recent, func(e *cachedMap) bool { return e.version == entry.version }); i >= 0 {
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
