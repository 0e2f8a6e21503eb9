package reduce_test

import (
	"errors"
	"math"
	"os"
	"testing"

	"gonum.org/v1/gonum/spatial/r3"

	"github.com/hindsight-anticheat/hindsight/internal/importers"
	"github.com/hindsight-anticheat/hindsight/internal/matchtest"
	"github.com/hindsight-anticheat/hindsight/match"
	"github.com/hindsight-anticheat/hindsight/sight"
)

// sightLines returns, for each kill, the lines from the killer's eye to the victim's
// head and trunk at every eighth of the last two seconds, in which many are blocked.
func sightLines(m *match.Match, profile *match.Profile) (lines [][2]r3.Vec) {
	scene := sight.NewScene(m, profile, nil)
	for _, e := range m.Events {
		for back := 0.0; back < 2 && e.Kind == match.Kill && e.Player != match.Nobody && e.Target != match.Nobody; back += 0.125 {
			killer, alive := scene.Pose(e.Player, e.Time-back)
			if victim, drawn := scene.Drawn(e.Player, e.Target, e.Time-back); alive && drawn {
				lines = append(lines, [2]r3.Vec{killer.Eye(), victim.Eye()}, [2]r3.Vec{killer.Eye(), victim.Above(victim.High.Height / 2)})
			}
		}
	}
	return lines
}

// roughened cuts each triangle into 16, and moves every vertex by up to half a unit
// each way, as in a mesh that was made to be looked at.
func roughened(mesh *match.Mesh) *match.Mesh {
	triangles := mesh.Triangles
	middle := func(p, q match.Point) match.Point {
		return match.Point{(p[0] + q[0]) / 2, (p[1] + q[1]) / 2, (p[2] + q[2]) / 2}
	}
	for range 2 {
		finer := make([]match.Triangle, 0, 4*len(triangles))
		for _, t := range triangles {
			a, b, c := middle(t[1], t[2]), middle(t[2], t[0]), middle(t[0], t[1])
			finer = append(finer, match.Triangle{t[0], c, b}, match.Triangle{t[1], a, c}, match.Triangle{t[2], b, a}, match.Triangle{a, b, c})
		}
		triangles = finer
	}
	wave := func(v float32) float32 { return float32(math.Sin(float64(v)/5) / 2) }
	for i := range triangles {
		for k, p := range triangles[i] {
			triangles[i][k] = match.Point{p[0] + wave(p[1]+p[2]), p[1] + wave(p[2]+p[0]), p[2] + wave(p[0]+p[1])}
		}
	}
	return &match.Mesh{Triangles: triangles}
}

// The maps on which the corpus has kills are within the viewer's budget. So each is
// cut by a quarter, as the corpus's largest is, and also roughened into millions of
// triangles and then cut to the budget.
func TestSightLinesAtRealKillsAgree(t *testing.T) {
	maps, profiles := os.DirFS(matchtest.Corpus(t, "maps")[0]), match.BuiltinProfiles()
	lines := map[string][][2]r3.Vec{}
	for _, path := range matchtest.Corpus(t, "cs2-honest/*.zip") {
		file, err := importers.Open(path)
		if err != nil {
			t.Fatal(err)
		}
		m, err := importers.ReadMatch(file, file.Size(), profiles)
		if err = errors.Join(err, file.Close()); err != nil {
			t.Fatal(err)
		}
		if name, found := importers.FindMesh(maps, m.Game, m.Map); found {
			lines[name] = append(lines[name], sightLines(m, profiles[m.Game])...)
		}
	}
	if len(lines) == 0 {
		t.Fatal("no match has a mesh")
	}
	for name, lines := range lines {
		mesh, err := importers.ReadMesh(maps, name)
		if err != nil {
			t.Fatal(err)
		}
		mustAgree(t, name, mesh, len(mesh.Triangles)*3/4, lines)
		mustAgree(t, name+", roughened", roughened(mesh), 200_000, lines)
	}
}

func mustAgree(t *testing.T, name string, mesh *match.Mesh, faces int, lines [][2]r3.Vec) {
	t.Helper()
	full, small := sight.NewMap(mesh), sight.NewMap(reduced(t, mesh, faces))
	var blocked, opened, closed int
	for _, line := range lines {
		switch was, is := full.Blocked(line[0], line[1]), small.Blocked(line[0], line[1]); {
		case was && is:
			blocked++
		case was:
			opened++
		case is:
			closed++
		}
	}
	agreed := 1 - float64(opened+closed)/float64(len(lines))
	t.Logf("%s, %d to %d triangles: %.2f%% of %d lines agree; %d stay blocked, %d open, %d close",
		name, full.Triangles(), small.Triangles(), 100*agreed, len(lines), blocked, opened, closed)
	if agreed < 0.98 {
		t.Error("want 98%")
	}
}
