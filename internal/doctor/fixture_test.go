package doctor

import (
	"bytes"
	"encoding/binary"
	"io"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"sync"
	"testing"
	"time"

	"github.com/hindsight-anticheat/hindsight/analyzer"
	"github.com/hindsight-anticheat/hindsight/internal/arenaplay"
	"github.com/hindsight-anticheat/hindsight/internal/importers"
	"github.com/hindsight-anticheat/hindsight/internal/importers/tables"
	"github.com/hindsight-anticheat/hindsight/internal/matchtest"
	"github.com/hindsight-anticheat/hindsight/match"
	"github.com/hindsight-anticheat/hindsight/replay"
	"github.com/hindsight-anticheat/hindsight/resim/arena"
	"github.com/hindsight-anticheat/hindsight/resim/arena/bots"
)

func must[T any](v T, err error) T {
	if err != nil {
		panic(err)
	}
	return v
}

// A studio is the files that an engineer has: a match, meshes and a profile.
type studio struct {
	match   *match.Match
	meshes  map[string][]match.Triangle
	profile *match.Profile
	// write is tables.Write unless set.
	write func(io.Writer, *match.Match) error
	// built is shared by the copies of a studio, within one test.
	built map[string]*mesh
	// meshMoved is set once a mesh is not as built has it.
	meshMoved bool
}

func (s studio) copy() *studio {
	s.match = clone(s.match)
	return &s
}

func (s *studio) eachTrack(change func(t *match.Track, i int)) {
	for p := range s.match.Players {
		t := &s.match.Players[p].Track
		for i := range t.Time {
			change(t, i)
		}
	}
}

func (s *studio) movePlayers(move func(match.Point) match.Point) {
	s.eachTrack(func(t *match.Track, i int) {
		p := move(match.Point{t.X[i], t.Y[i], t.Z[i]})
		t.X[i], t.Y[i], t.Z[i] = p[0], p[1], p[2]
	})
}

func (s *studio) moveMesh(move func(match.Point) match.Point) {
	var moved []match.Triangle
	for _, t := range s.meshes[s.match.Map] {
		moved = append(moved, match.Triangle{move(t[0]), move(t[1]), move(t[2])})
	}
	s.meshes, s.meshMoved = map[string][]match.Triangle{s.match.Map: moved}, true
}

// examine writes the files, and returns the doctor's report and what it prints.
func (s *studio) examine(t *testing.T) (*Report, string) {
	t.Helper()
	dir := t.TempDir()
	for name, triangles := range s.meshes {
		if err := os.WriteFile(filepath.Join(dir, name+".tri"), must(binary.Append(nil, binary.LittleEndian, triangles)), 0o600); err != nil {
			t.Fatal(err)
		}
	}
	write := s.write
	if write == nil {
		write = tables.Write
	}
	var file, text bytes.Buffer
	if err := write(&file, s.match); err != nil {
		t.Fatal(err)
	}
	d := must(New(analyzer.Options{Maps: dir, Profiles: []*match.Profile{s.profile}}))
	if !s.meshMoved && s.meshes != nil {
		d.meshes = s.built
	}
	r := must(d.Examine(t.Context(), "match.zip", bytes.NewReader(file.Bytes()), int64(file.Len())))
	if err := r.Print(&text); err != nil {
		t.Fatal(err)
	}
	return r, text.String()
}

// pasted returns the lines that a report says to paste.
func pasted(text string) (lines []string) {
	for line := range strings.Lines(text) {
		if rest, ok := strings.CutPrefix(line, "    "); ok {
			lines = append(lines, strings.TrimSpace(rest))
		}
	}
	return lines
}

// paste does what the printed report says.
func (s *studio) paste(text string) {
	toml := "game = " + literal(s.match.Game) + "\n"
	for _, line := range pasted(text) {
		if name, ok := strings.CutPrefix(line, `"map": `); ok {
			s.match.Map = strings.Trim(name, `"`)
		} else {
			toml += line + "\n"
		}
	}
	s.profile = must(match.Profiles{s.profile.Game: s.profile}.Amend([]byte(toml)))
}

// cut keeps a match's first seconds, and of those the samples that are some seconds apart.
func cut(m *match.Match, seconds, apart float64) {
	start, _ := m.Span()
	m.Events = slices.DeleteFunc(m.Events, func(e match.Event) bool { return e.Time > start+seconds })
	for p := range m.Players {
		t := &m.Players[p].Track
		var kept []int
		for i, time := range t.Time {
			if time <= start+seconds && (kept == nil || time-t.Time[kept[len(kept)-1]] >= apart) {
				kept = append(kept, i)
			}
		}
		*t = match.Track{
			Time: pick(t.Time, kept), X: pick(t.X, kept), Y: pick(t.Y, kept), Z: pick(t.Z, kept), Yaw: pick(t.Yaw, kept), Pitch: pick(t.Pitch, kept),
			Alive: pick(t.Alive, kept), Health: pick(t.Health, kept), Crouched: pick(t.Crouched, kept), ViewDelay: pick(t.ViewDelay, kept),
		}
	}
}

func pick[S ~[]E, E any](column S, kept []int) (picked S) {
	for _, i := range kept {
		if len(column) > 0 {
			picked = append(picked, column[i])
		}
	}
	return picked
}

func read(t *testing.T, file []byte) *match.Match {
	return must(must(analyzer.New(analyzer.Options{})).Read(t.Context(), "", bytes.NewReader(file), int64(len(file)))).Match
}

// A search has no goroutine for the race detector to watch.
func skipIfRacing(t *testing.T) {
	if matchtest.Racing() {
		t.Skip("too slow under the race detector")
	}
}

var arenaOnce struct {
	sync.Once
	studio
}

// arenaStudio is an arena match with two cheaters, as the tables of a game that
// Hindsight does not know.
func arenaStudio(t *testing.T) *studio {
	arenaOnce.Do(func() {
		var file bytes.Buffer
		play := must(bots.New(bots.Options{Players: 8, Seed: 1, Cheats: []bots.Cheat{"snap", "wall"}}))
		if err := arenaplay.Record(t.Context(), &file, play, replay.StateOnly, 2*time.Minute); err != nil {
			t.Fatal(err)
		}
		m, profile := read(t, file.Bytes()), *match.BuiltinProfiles()[arena.Name]
		cut(m, 120, 0.09)
		m.Game, profile.Game = "mygame", "mygame"
		arenaOnce.studio = studio{match: m, profile: &profile, meshes: map[string][]match.Triangle{}}
		for _, name := range arena.Maps() {
			arenaOnce.meshes[name] = arena.Game().Mesh(name).Triangles
		}
	})
	s := arenaOnce.copy()
	s.built = map[string]*mesh{}
	return s
}

// realStudio has a match of the corpus with its mesh and another, or is nil if it has none.
func realStudio(t *testing.T, path string, otherMaps ...string) *studio {
	m, maps := read(t, must(os.ReadFile(path))), os.DirFS(filepath.Join(path, "../../maps"))
	s := &studio{match: m, profile: match.BuiltinProfiles()[m.Game], meshes: map[string][]match.Triangle{}, built: map[string]*mesh{}}
	for _, name := range append([]string{m.Map}, otherMaps...) {
		file, ok := importers.FindMesh(maps, m.Game, name)
		if !ok {
			return nil
		}
		if len(s.meshes) < 2 {
			s.meshes[name] = must(importers.ReadMesh(maps, file)).Triangles
		}
	}
	return s
}
