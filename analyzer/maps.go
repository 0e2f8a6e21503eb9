package analyzer

import (
	"fmt"
	"io/fs"
	"os"
	"slices"
	"sync"

	"github.com/hindsight-anticheat/hindsight/internal/gamefiles"
	"github.com/hindsight-anticheat/hindsight/internal/importers"
	"github.com/hindsight-anticheat/hindsight/match"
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
	// Read reads the mesh anew, as the game's profile places it.
	Read func() (*match.Mesh, error)

	// content is the version that a report records.
	content string
}

// A mapCache builds each map once, and forgets those used longest ago.
type mapCache struct {
	// files is nil without a folder of maps.
	files fs.FS
	games resim.Registry
	// room is in triangles.
	room int

	mu sync.Mutex
	// recent has the latest used last.
	recent []*cachedMap
}

type cachedMap struct {
	key  mapKey
	load func() (*sight.Map, error)
	// content is set by load.
	content string
	// triangles is zero until then.
	triangles int
}

// A mapKey changes when a file is replaced, so that needs no restart. It names an
// upload by its content, and a map that is built into a simulation by that.
type mapKey struct {
	name              string
	size, modified    int64
	game, gameVersion string
	// format is how the profile places the mesh.
	format string
}

func newMapCache(dir string, games resim.Registry) (*mapCache, error) {
	c := &mapCache{games: games, room: cachedTriangles}
	if dir == "" {
		return c, nil
	}
	if _, err := os.ReadDir(dir); err != nil {
		return nil, fmt.Errorf("the folder of maps: %w", err)
	}
	c.files = os.DirFS(dir)
	return c, nil
}

// forMatch returns the match's map, or nil when it has none or no use for one. An
// uploaded one comes first, then one built into a simulation, then the folder's.
func (c *mapCache) forMatch(m *match.Match, format match.MeshFormat, uploaded *gamefiles.Map) (*sight.Map, *MapSource, error) {
	if !hasTracks(m) {
		return nil, nil, nil
	}
	if uploaded != nil {
		return c.getPlaced(mapKey{name: uploaded.Version}, format, func() (*match.Mesh, string, error) {
			mesh, err := uploaded.Read()
			return mesh, uploaded.Version, err
		})
	}
	if walls, source := c.builtIn(m.Game, m.GameVersion, m.Map); walls != nil {
		return walls, source, nil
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
	key := mapKey{name: file, size: info.Size(), modified: info.ModTime().UnixNano()}
	return c.getPlaced(key, format, func() (*match.Mesh, string, error) { return readVersioned(c.files, file) })
}

func hasTracks(m *match.Match) bool {
	return slices.ContainsFunc(m.Players, func(p match.Player) bool { return p.Track.Len() > 0 })
}

// builtIn also finds the map of a simulation that a module, which has none, stands in for.
func (c *mapCache) builtIn(game, version, name string) (*sight.Map, *MapSource) {
	for _, g := range slices.Backward(c.games) {
		if g.Name != game || g.Version != version || g.Mesh == nil {
			continue
		}
		walls, source, _ := c.get(mapKey{name: name, game: game, gameVersion: version}, func() (*match.Mesh, string, error) {
			if mesh := g.Mesh(name); mesh != nil {
				return mesh, meshVersion(mesh), nil
			}
			return nil, "", nil
		})
		return walls, source
	}
	return nil, nil
}

// A meshReader returns a mesh, or nil, and the version of its content.
type meshReader func() (*match.Mesh, string, error)

// getPlaced is get for a mesh that is in its file's own axes.
func (c *mapCache) getPlaced(key mapKey, format match.MeshFormat, read meshReader) (*sight.Map, *MapSource, error) {
	key.format = fmt.Sprintf("%#v", format)
	return c.get(key, func() (*match.Mesh, string, error) {
		mesh, version, err := read()
		if err != nil {
			return nil, "", err
		}
		return mesh.Placed(format), version, nil
	})
}

// get returns a map, which it builds from read's mesh unless it has it.
func (c *mapCache) get(key mapKey, read meshReader) (*sight.Map, *MapSource, error) {
	fresh := &cachedMap{key: key}
	fresh.load = sync.OnceValues(func() (*sight.Map, error) {
		mesh, content, err := read()
		if err != nil || mesh == nil {
			return nil, err
		}
		fresh.content = content
		return sight.NewMap(mesh), nil
	})
	entry := c.use(fresh)
	walls, err := entry.load()
	c.settle(entry, walls)
	if walls == nil {
		return nil, nil, err
	}
	return walls, &MapSource{Version: fmt.Sprintf("%#v", key), content: entry.content, Read: func() (*match.Mesh, error) {
		mesh, _, err := read()
		return mesh, err
	}}, nil
}

// use returns the entry that the cache has for the same key, or else the one
// given, and makes it the latest used.
func (c *mapCache) use(entry *cachedMap) *cachedMap {
	c.mu.Lock()
	defer c.mu.Unlock()
	if i := slices.IndexFunc(c.recent, func(e *cachedMap) bool { return e.key == entry.key }); i >= 0 {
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
	entry.triangles = max(walls.Triangles(), 1)
	total := 0
	for _, e := range c.recent {
		total += e.triangles
	}
	// One that is still loading counts for nothing yet, and others may be waiting for it.
	c.recent = slices.DeleteFunc(c.recent, func(e *cachedMap) bool {
		forget := total > c.room && e.triangles > 0 && e != entry
		if forget {
			total -= e.triangles
		}
		return forget
	})
}
