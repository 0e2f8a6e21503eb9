package cs2

import (
	"bytes"
	"errors"
	"io"
	"math"
	"os"
	"slices"
	"strings"
	"testing"

	"github.com/hindsight-anticheat/hindsight/internal/importers/cs2/demo"
	"github.com/hindsight-anticheat/hindsight/internal/importers/cs2/entities"
	"github.com/hindsight-anticheat/hindsight/internal/matchtest"
	"github.com/hindsight-anticheat/hindsight/match"
)

// realDemos holds the known answers: the map, and the shots, hits and kills.
var realDemos = map[string]struct {
	level  string
	fights [3]int
}{
	"14011": {"cs_italy", [3]int{15, 3, 0}}, "14090": {"cs_italy", [3]int{42, 12, 2}}, "14150_ag2": {"de_train", [3]int{22, 7, 0}},
	"14132": {level: "de_ancient"}, "14160": {level: "de_dust2"},
}

func realDemo(t testing.TB, name string) []byte {
	t.Helper()
	data, err := os.ReadFile(matchtest.Corpus(t, "cs2-demos/"+name+".dem")[0])
	if err != nil {
		t.Fatal(err)
	}
	return data
}

func eachRealDemo(t *testing.T, test func(t *testing.T, name string, data []byte)) {
	for name := range realDemos {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			test(t, name, realDemo(t, name))
		})
	}
}

func human(t *testing.T, m *match.Match) *match.Player {
	t.Helper()
	humans := slices.DeleteFunc(slices.Clone(m.Players), func(p match.Player) bool { return p.Bot })
	if len(humans) != 1 || len(humans[0].ID) != 17 || m.Scope != match.ScopeAccount {
		t.Fatalf("got %d humans in the scope %s, want one with an account", len(humans), m.Scope)
	}
	return &humans[0]
}

func TestRealDemosGiveTheKnownAnswers(t *testing.T) {
	t.Parallel()
	eachRealDemo(t, func(t *testing.T, name string, data []byte) {
		m, known := mustRead(t, data), realDemos[name]
		same(t, "warnings", m.Warnings, nil)
		same(t, "map and build", []string{m.Map, m.GameVersion}, []string{known.level, name[:5]})
		same(t, "shots, hits and kills", fights(m), known.fights)
		same(t, "players", len(m.Players), 10)
		for _, p := range m.Players {
			if p.Track.Len() == 0 || len(p.Track.EyeHeight) == 0 || len(p.Track.Crouched) == 0 || len(p.Track.Weapon) == 0 {
				t.Errorf("%s lacks a track, or its eye height, crouch or weapon", p.ID)
			}
		}
		if track := &human(t, m).Track; name == "14090" {
			last := track.Len() - 1
			near(t, "the human's last place and yaw", 0.06, []float32{track.X[last], track.Y[last], track.Z[last], track.Yaw[last]}, 931.8, 1957.1, 128, 153.9)
		}
	})
}

// The events and the entities are separate records, so they check each other in the
// builds that no other reader does.
func TestRealShotsAgreeWithTheTracks(t *testing.T) {
	t.Parallel()
	eachRealDemo(t, func(t *testing.T, _ string, data []byte) {
		m := mustRead(t, data)
		for _, e := range m.Events {
			if e.Kind != match.Shot && e.Kind != match.Hit {
				continue
			}
			own := &m.Players[e.Player].Track
			i := own.Index(e.Time)
			if held := m.Text(own.Weapon[i]); !strings.HasPrefix(held, e.Weapon) {
				t.Errorf("second %g: a %s with %s while holding %s", e.Time, e.Kind, e.Weapon, held)
			}
			if e.Kind == match.Hit {
				other := &m.Players[e.Target].Track
				j := other.Index(e.Time)
				bearing := math.Atan2(float64(other.Y[j]-own.Y[i]), float64(other.X[j]-own.X[i])) * 180 / math.Pi
				if off := match.WrapAngle(bearing - float64(own.Yaw[i])); math.Abs(off) > 10 {
					t.Errorf("second %g: a hit on someone %.0f° from the view", e.Time, off)
				}
			}
		}
	})
}

func TestRealScopesAndRecoilAreRead(t *testing.T) {
	t.Parallel()
	for _, name := range []string{"14011", "14090", "14150_ag2"} {
		players := mustRead(t, realDemo(t, name)).Players
		if !slices.ContainsFunc(players, func(p match.Player) bool { return slices.Contains(p.Track.Scoped, match.Yes) }) ||
			!slices.ContainsFunc(players, func(p match.Player) bool { return len(p.Track.PunchPitch) > 0 }) {
			t.Errorf("%s: players zoom and fire, but no track shows both", name)
		}
	}
}

func TestARealHandStaysOnItsMouseGrid(t *testing.T) {
	t.Parallel()
	const tolerance = 0.00055 // degrees, as mouse-grid has it
	track := &human(t, mustRead(t, realDemo(t, "14090"))).Track
	var turns []float64
	for i := 1; i < track.Len(); i++ {
		if turn := math.Abs(match.WrapAngle(float64(track.Yaw[i] - track.Yaw[i-1]))); turn > 0 && track.Forced[i] == match.No {
			turns = append(turns, turn)
		}
	}
	most := 0
	for step := 0.01; step < 0.1; step += 1e-6 {
		fitting := 0
		for _, turn := range turns {
			if math.Abs(turn-step*math.Round(turn/step)) < tolerance {
				fitting++
			}
		}
		most = max(most, fitting)
	}
	if len(turns) < 50 || most < len(turns) {
		t.Errorf("the best step explains %d of %d turns", most, len(turns))
	}
}

// Each update states its length, so decoding the classes that are otherwise passed
// over checks every encoding that these builds use.
func TestEveryRealEntityDecodesToItsStatedLength(t *testing.T) {
	t.Parallel()
	eachRealDemo(t, func(t *testing.T, _ string, data []byte) {
		everything := &entities.Want{Marker: "m_pEntity"}
		world := entities.NewWorld(everything)
		r, err := demo.NewReader(bytes.NewReader(data), world, isRead)
		for err == nil {
			_, err = r.Next()
		}
		count := 0
		for range world.All(everything) {
			count++
		}
		if !errors.Is(err, io.EOF) || r.Broken != nil || count < 100 {
			t.Errorf("ended with %v and %d entities, broken by %v", err, count, r.Broken)
		}
	})
}
