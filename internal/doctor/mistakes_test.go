package doctor

import (
	"flag"
	"maps"
	"math"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"github.com/hindsight-anticheat/hindsight/internal/matchtest"
	"github.com/hindsight-anticheat/hindsight/match"
)

var whole = flag.Bool("whole", false, "make the seven mistakes in every whole match of the corpus that has a mesh")

func flipPitch(s *studio) { s.eachTrack(func(t *match.Track, i int) { t.Pitch[i] = -t.Pitch[i] }) }
func flipYaw(s *studio)   { s.eachTrack(func(t *match.Track, i int) { t.Yaw[i] = -t.Yaw[i] }) }

func radians(s *studio) {
	s.eachTrack(func(t *match.Track, i int) { t.Yaw[i], t.Pitch[i] = t.Yaw[i]*math.Pi/180, t.Pitch[i]*math.Pi/180 })
}

func eyeAsFeet(s *studio) {
	s.eachTrack(func(t *match.Track, i int) {
		if t.Crouched.At(i) == match.Yes {
			t.Z[i] += float32(s.profile.Body.CrouchedEye)
		} else {
			t.Z[i] += float32(s.profile.Body.Eye)
		}
	})
}

func wrongMap(s *studio) {
	names := slices.Sorted(maps.Keys(s.meshes))
	s.match.Map = names[(slices.Index(names, s.match.Map)+1)%len(names)]
}

func times(k float32) func(match.Point) match.Point {
	return func(p match.Point) match.Point { return match.Point{k * p[0], k * p[1], k * p[2]} }
}

func swapXY(p match.Point) match.Point  { return match.Point{p[1], p[0], p[2]} }
func swapYZ(p match.Point) match.Point  { return match.Point{p[0], p[2], p[1]} }
func mirrorX(p match.Point) match.Point { return match.Point{-p[0], p[1], p[2]} }
func mirrorY(p match.Point) match.Point { return match.Point{p[0], -p[1], p[2]} }
func toGodot(p match.Point) match.Point { return match.Point{-p[1], p[2], -p[0]} }
func toUnity(p match.Point) match.Point { return match.Point{-p[1], p[2], p[0]} }

// A mistake is made in a studio's files. Its fix is the lines to paste, in which
// MAP stands for the true map.
type mistake struct {
	name string
	make func(*studio)
	fix  string
}

var sevenMistakes = []mistake{
	{"flipped pitch", flipPitch, `[angles] pitch_positive = "up"`},
	{"x and y swapped", func(s *studio) { s.movePlayers(swapXY) }, `[coordinates] axes = "left forward up"`},
	{"y and z swapped", func(s *studio) { s.movePlayers(swapYZ) }, `[coordinates] axes = "forward up left"`},
	{"radians", radians, `[angles] unit = "radians"`},
	{"eye as feet", eyeAsFeet, `[coordinates] position = "eye"`},
	{"metres", func(s *studio) { s.movePlayers(times(0.0254)) }, `[coordinates] scale = 39.37`},
	{"centimetres", func(s *studio) { s.movePlayers(times(2.54)) }, `[coordinates] scale = 0.3937`},
	{"mesh mirrored in x", func(s *studio) { s.moveMesh(mirrorX) }, `[mesh] axes = "back left up"`},
	{"mesh mirrored in y", func(s *studio) { s.moveMesh(mirrorY) }, `[mesh] axes = "forward right up"`},
	{"wrong map", wrongMap, `"map": "MAP"`},
}

var furtherMistakes = []mistake{
	{"yaw turning right", flipYaw, `[angles] yaw_positive = "right"`},
	{"yaw offset", func(s *studio) { s.eachTrack(func(t *match.Track, i int) { t.Yaw[i] -= 90 }) }, `[angles] yaw_zero = "left"`},
	{"mesh in metres with y up", func(s *studio) { s.moveMesh(toUnity); s.moveMesh(times(0.0254)) }, `[mesh] axes = "right up forward" scale = 39.37`},
	{"Unity", func(s *studio) { s.movePlayers(toUnity); s.movePlayers(times(0.0254)); flipYaw(s) },
		`[coordinates] axes = "right up forward" scale = 39.37 [angles] yaw_positive = "right"`},
	{"Godot", func(s *studio) { s.movePlayers(toGodot); s.movePlayers(times(0.0254)); radians(s); flipPitch(s) },
		`[coordinates] axes = "right up back" scale = 39.37 [angles] unit = "radians" pitch_positive = "up"`},
	// No match can tell Unreal's left-handed tables from a mirrored mesh, which is the shorter fix.
	{"Unreal", func(s *studio) { s.movePlayers(mirrorY); s.movePlayers(times(2.54)); flipYaw(s); flipPitch(s) },
		`[coordinates] scale = 0.3937 [angles] pitch_positive = "up" [mesh] axes = "forward right up"`},
	{"radians, the eye and the wrong map", func(s *studio) { radians(s); eyeAsFeet(s); wrongMap(s) },
		`[coordinates] position = "eye" [angles] unit = "radians" "map": "MAP"`},
	{"the wrong preset", func(s *studio) {
		s.paste("    coordinates = {axes = 'right up forward', scale = 39.37}\n    angles.yaw_positive = 'right'\n    mesh.axes = 'left up forward'")
	}, `[coordinates] axes = "forward left up" scale = 1 [angles] yaw_positive = "left" [mesh] axes = "forward left up"`},
}

func testMistakes(t *testing.T, clean *studio, mistakes []mistake) {
	if r, text := clean.examine(t); !strings.Contains(text, "The data makes sense.") || r.Status != Passed {
		t.Fatalf("the unchanged match:\n%s", text)
	}
	for _, mistake := range mistakes {
		t.Run(mistake.name, func(t *testing.T) {
			s := clean.copy()
			mistake.make(s)
			r, text := s.examine(t)
			t.Log(text)
			want := strings.ReplaceAll(mistake.fix, "MAP", clean.match.Map)
			if got := strings.Join(pasted(text), " "); r.Status != Failed || got != want {
				t.Fatalf("the status is %s and the fix is %q, want %q", r.Status, got, want)
			}
			s.paste(text)
			if r, text = s.examine(t); r.Status != Passed {
				t.Errorf("with the fix pasted:\n%s", text)
			}
		})
	}
}

func TestMistakesInTheArena(t *testing.T) {
	t.Parallel()
	testMistakes(t, arenaStudio(t), sevenMistakes)
}

func TestFurtherMistakesAndSeveralAtOnce(t *testing.T) {
	t.Parallel()
	skipIfRacing(t)
	testMistakes(t, arenaStudio(t), furtherMistakes)
}

func TestMistakesInRealMatches(t *testing.T) {
	t.Parallel()
	patterns := []string{"cs2-honest/league-2.zip", "assaultcube/ac-d21a45.zip"}
	if *whole {
		patterns = []string{"assaultcube/*.zip", "cs2-honest/*.zip", "cs2-planted/*.zip"}
	}
	others := map[byte][]string{'c': {"de_mirage", "de_nuke"}, 'a': {"ac_desert", "ac_desert3"}}
	seconds := map[byte]float64{'c': 300, 'a': 100}
	for _, pattern := range patterns {
		for _, path := range matchtest.Corpus(t, pattern) {
			t.Run(filepath.Base(path), func(t *testing.T) {
				s := realStudio(t, path, others[pattern[0]]...)
				if s == nil {
					t.Skip("there is no mesh for it")
				}
				if !*whole {
					cut(s.match, seconds[pattern[0]], 0)
				}
				testMistakes(t, s, sevenMistakes)
			})
		}
	}
}
