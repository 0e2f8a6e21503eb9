package match_test

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"github.com/hindsight-anticheat/hindsight/match"
)

func TestPlacingAMesh(t *testing.T) {
	mesh := &match.Mesh{
		GLTF:      true,
		Parts:     []match.Part{{"house", 0, 4}, {"Fence (2)", 1, 3}, {"fence post", 4, 5}},
		Materials: []match.Part{{"M_Glass_Dirty", 2, 4}},
	}
	for i := range 5 {
		mesh.Triangles = append(mesh.Triangles, match.Triangle{{1, 2, float32(i)}})
	}
	format := match.MeshFormat{Space: match.Space{Scale: 10}, SeeThrough: []string{"*glass*", "fence", "[water"}}
	placed := mesh.Placed(format)
	if want := []match.Triangle{{{10, 0, 20}}, {{10, -40, 20}}}; !slices.Equal(placed.Triangles, want) {
		t.Errorf("the triangles are %v, want %v", placed.Triangles, want)
	}
	if want := []match.Part{{"house", 0, 1}, {"Fence (2)", 1, 1}, {"fence post", 1, 2}}; !slices.Equal(placed.Parts, want) {
		t.Errorf("the parts are %v, want %v", placed.Parts, want)
	}
	if got := mesh.Unmatched(format); !slices.Equal(got, []string{"[water"}) {
		t.Errorf("%q matched nothing", got)
	}
	format.Axes = "left up forward"
	if got, want := mesh.Placed(format).Triangles[1][0], (match.Point{40, 10, 20}); got != want {
		t.Errorf("in the profile's axes a corner is at %v, want %v", got, want)
	}
	unturned := &match.Mesh{GLTF: true, Triangles: []match.Triangle{{{9, 0, 0}, {0, 9, 0}, {0, 0, 1}}}}
	if got := unturned.Placed(match.MeshFormat{}).Triangles; !slices.Equal(got, unturned.Triangles) {
		t.Errorf("a glTF that has Z up was turned to %v", got)
	}
}

func TestOpenings(t *testing.T) {
	var parts []match.Part
	for _, name := range []string{"Big Door", "gate", "gate.001", "gate.002"} {
		parts = append(parts, match.Part{Name: name})
	}
	for name, c := range map[string]struct{ events, want string }{
		"a door":                 {"5 open big_door, 5 open big_door, 9 close big_door", "[Big Door] [5 9]"},
		"a wall stays broken":    {"5 open BigDoor, 20 round_start -", "[Big Door] [5]"},
		"a wall is reset":        {"0 close BigDoor, 5 open BigDoor, 19.9 close BigDoor, 20 round_start -, 40 round_start -, 40.1 close BigDoor", "[Big Door] [0 0 5 19.9]"},
		"open as rounds start":   {"5 close BigDoor, 20 round_start -, 25 close BigDoor, 40 round_start -, 60 round_start -", "[Big Door] [0 5 20 25 40]"},
		"an opening is missing":  {"5 open BigDoor, 9 close BigDoor, 20 round_start -, 25 close BigDoor", "[Big Door] [5 9 20 25]"},
		"two of a name are open": {"5 open gate, 6 open gate, 7 close gate, 9 close gate", "[gate gate.001 gate.002] [5 9]"},
		"a copy has its own":     {"5 open gate, 6 open Gate_002", "[gate gate.001] [5], [gate.002] [6]"},
		"no such part":           {"5 open hatch", "[] [5]"},
	} {
		m := &match.Match{Events: []match.Event{{Kind: match.RoundStart}}}
		for text := range strings.SplitSeq(c.events, ", ") {
			var e match.Event
			var kind string
			if _, err := fmt.Sscan(text, &e.Time, &kind, &e.Part); err != nil {
				t.Fatal(err)
			}
			e.Kind = map[string]match.Kind{"open": match.Open, "close": match.Close, "round_start": match.RoundStart}[kind]
			m.Events = append(m.Events, e)
		}
		var got []string
		for _, o := range m.Openings(parts) {
			var names []string
			for _, p := range o.Parts {
				names = append(names, p.Name)
			}
			got = append(got, fmt.Sprint(names, o.Times))
		}
		if got := strings.Join(got, ", "); got != c.want {
			t.Errorf("%s: got %s, want %s", name, got, c.want)
		}
	}
}
