package doctor

import (
	"bytes"
	"fmt"
	"io"
	"math"
	"slices"
	"strings"
	"testing"

	"github.com/hindsight-anticheat/hindsight/internal/matchtest"
	"github.com/hindsight-anticheat/hindsight/match"
	"github.com/hindsight-anticheat/hindsight/replay"
	"github.com/hindsight-anticheat/hindsight/sight"
)

func statuses(r *Report) string {
	var each []string
	for _, c := range r.Checks {
		if c.Status != Skipped {
			each = append(each, c.Name+" "+string(c.Status))
		}
	}
	return strings.Join(each, ", ")
}

func wantText(t *testing.T, text string, wanted ...string) {
	t.Helper()
	for _, want := range wanted {
		if !strings.Contains(text, want) {
			t.Errorf("the report lacks %q:\n%s", want, text)
		}
	}
}

func withoutVictims(s *studio) {
	for i := range s.match.Events {
		s.match.Events[i].Target = match.Nobody
	}
	s.match.Events = slices.DeleteFunc(s.match.Events, func(e match.Event) bool { return e.Kind != match.Kill })
}

func TestACheckThatLacksDataNeitherPassesNorBlames(t *testing.T) {
	t.Parallel()
	for _, c := range []struct {
		name         string
		strip        func(*studio)
		checks, says string
	}{
		{"no mesh", func(s *studio) { s.meshes = nil }, "aim ok, view ok, speed ok", "as far as it could be checked"},
		{"no victims", withoutVictims, "view ok, floor ok, speed ok", "does not say whom this player hit"},
		{"events only", func(s *studio) {
			for p := range s.match.Players {
				s.match.Players[p].Track = match.Track{}
			}
		}, "", "aim-snap         cannot run: the match has no positions"},
		{"half a second", func(s *studio) { cut(s.match, 0.5, 0) }, "", "too little here to check"},
	} {
		t.Run(c.name, func(t *testing.T) {
			s := arenaStudio(t)
			c.strip(s)
			r, text := s.examine(t)
			if got := statuses(r); got != c.checks {
				t.Errorf("the checks that ran are %q, want %q", got, c.checks)
			}
			wantText(t, text, c.says)
		})
	}
}

func TestCheatersAreNotTakenForMistakes(t *testing.T) {
	t.Parallel()
	skipIfRacing(t)
	clean := arenaStudio(t)
	for p := range 3 {
		track := &clean.match.Players[p].Track
		for i := range track.Time { // they spin, look at their feet, and hit all the same
			track.Yaw[i], track.Pitch[i] = float32(match.WrapAngle(float64(i)*97)), 89
		}
	}
	testMistakes(t, clean, []mistake{{"radians", radians, `[angles] unit = "radians"`}})
}

func TestWithoutAMesh(t *testing.T) {
	t.Parallel()
	skipIfRacing(t)
	for _, c := range []struct {
		name  string
		make  func(*studio)
		fixes []string
	}{
		{"metres", func(s *studio) { s.movePlayers(times(0.0254)) }, []string{`coordinates.scale = 39.37`}},
		{"radians and no victims", func(s *studio) { radians(s); withoutVictims(s) }, []string{`angles.unit = "radians"`}},
		{"a yaw that turns right, or a mirrored y", flipYaw, []string{`angles.yaw_positive = "right"`, `coordinates.axes = "forward right up"`}},
	} {
		t.Run(c.name, func(t *testing.T) {
			s := arenaStudio(t)
			s.meshes = nil
			c.make(s)
			r, text := s.examine(t)
			var fixes []string
			for _, fix := range r.Fixes {
				fixes = append(fixes, inWords(fix.Changes))
			}
			if !slices.Equal(fixes, c.fixes) || strings.Contains(text, "cannot tell which") != (len(fixes) > 1) {
				t.Errorf("the fixes are %q, want %q:\n%s", fixes, c.fixes, text)
			}
		})
	}
}

func TestAWrongTickRateIsToldByTheWeapons(t *testing.T) {
	t.Parallel()
	skipIfRacing(t)
	s := arenaStudio(t)
	s.profile = must(match.Profiles{"mygame": s.profile}.Amend([]byte("game = 'mygame'\n[cycles]\nrifle = 0.1")))
	s.match = must((&source{}).reread(&subject{match: s.match, profile: s.profile}, settings{mapName: s.match.Map, tickRate: 128}))
	r, text := s.examine(t)
	if got := pasted(text); !slices.Equal(got, []string{`"tick_rate": 60`}) || r.Checks.status(fireCheck) != Failed {
		t.Errorf("the fix is %q:\n%s", got, text)
	}
}

func TestNoFixIsMadeUp(t *testing.T) {
	t.Parallel()
	skipIfRacing(t)
	for _, c := range []struct {
		name string
		make func(*studio)
		says string
	}{
		{"the true map is not there", func(s *studio) {
			wrongMap(s)
			s.moveMesh(times(1)) // which leaves no other
		}, `check "map" in match.json`},
		{"hits name the wrong victims", func(s *studio) {
			for i := range s.match.Events {
				if e := &s.match.Events[i]; isBlow(e) {
					e.Target = (e.Target + 1) % len(s.match.Players)
				}
			}
		}, "a hit's player is the shooter"},
	} {
		t.Run(c.name, func(t *testing.T) {
			s := arenaStudio(t)
			c.make(s)
			r, text := s.examine(t)
			if r.Status != Failed || len(r.Fixes) > 0 {
				t.Errorf("the status is %s, with %d fixes", r.Status, len(r.Fixes))
			}
			wantText(t, text, "makes every check pass", c.says)
		})
	}
}

func TestAFixToABuiltInProfileIsAWholeFile(t *testing.T) {
	t.Parallel()
	s := arenaStudio(t)
	s.match.Game = "arena"
	flipPitch(s)
	_, text := s.examine(t)
	fix := strings.Join(pasted(text), "\n")
	if p, err := match.BuiltinProfiles().Amend([]byte(fix)); err != nil || p.Game != "arena" || p.Angles.PitchPositive != "up" {
		t.Errorf("the fix is no profile (%v):\n%s", err, text)
	}
}

func TestAReplayIsMendedInItsRecorder(t *testing.T) {
	t.Parallel()
	s := arenaStudio(t)
	s.write = replay.WriteMatch
	s.paste("    [coordinates]\n    scale = 100") // which a replay does not heed
	radians(s)
	_, text := s.examine(t)
	if got := pasted(text); !slices.Equal(got, []string{"[angles]", `unit = "radians"`}) {
		t.Errorf("the fix is %q", got)
	}
	wantText(t, text, "its recorder must convert")
}

// unityTables writes places as Unity has them, and views as the columns say.
func unityTables(columns string, view func(sight.Angles) string) func(io.Writer, *match.Match) error {
	return func(w io.Writer, m *match.Match) error {
		var ids []string
		ticks := bytes.NewBufferString("time,player,x,y,z," + columns + "\n")
		for _, p := range m.Players {
			ids = append(ids, fmt.Sprintf(`{"id": %q}`, p.ID))
			for i, t := 0, &p.Track; i < t.Len(); i++ {
				fmt.Fprintf(ticks, "%v,%s,%v,%v,%v,%s\n", t.Time[i], p.ID, -t.Y[i], t.Z[i], t.X[i], view(sight.Angles{Yaw: float64(t.Yaw[i]), Pitch: float64(t.Pitch[i])}))
			}
		}
		events := bytes.NewBufferString("time,kind,player,target,weapon\n")
		for _, e := range m.Events {
			if isBlow(&e) {
				fmt.Fprintf(events, "%v,%s,%s,%s,%s\n", e.Time, e.Kind, m.Players[e.Player].ID, m.Players[e.Target].ID, e.Weapon)
			}
		}
		header := fmt.Sprintf(`{"id": "m", "game": %q, "map": %q, "players": [%s]}`, m.Game, m.Map, strings.Join(ids, ","))
		_, err := w.Write(matchtest.Zip(map[string]string{"match.json": header, "ticks.csv": ticks.String(), "events.csv": events.String()}))
		return err
	}
}

func TestViewsThatTurnWithTheAxes(t *testing.T) {
	t.Parallel()
	skipIfRacing(t)
	vectors := unityTables("forward_x,forward_y,forward_z", func(a sight.Angles) string {
		v := a.Forward()
		return fmt.Sprintf("%.5f,%.5f,%.5f", -v.Y, v.Z, v.X)
	})
	quaternions := unityTables("qx,qy,qz,qw", func(a sight.Angles) string {
		sy, cy := math.Sincos(-a.Yaw * math.Pi / 360)
		sp, cp := math.Sincos(a.Pitch * math.Pi / 360)
		return fmt.Sprintf("%.5f,%.5f,%.5f,%.5f", cy*sp, sy*cp, -sy*sp, cy*cp)
	})
	const fix = `[coordinates] axes = "right up forward"`
	testMistakes(t, arenaStudio(t), []mistake{
		{"vectors", func(s *studio) { s.write = vectors }, fix},
		{"quaternions", func(s *studio) { s.write = quaternions }, fix},
	})
}

func TestTimingIsMeasuredAndNotTakenOnTrust(t *testing.T) {
	t.Parallel()
	s := arenaStudio(t)
	honest, _ := s.examine(t)
	// Everyone aims 0.1 s further back if their views, shots and hits come that much later.
	for i := range s.match.Events {
		s.match.Events[i].Time += 0.1
	}
	for p := range s.match.Players {
		track := &s.match.Players[p].Track
		copy(track.Yaw[1:], track.Yaw)
		copy(track.Pitch[1:], track.Pitch)
	}
	late, text := s.examine(t)
	if honest.Timing.ViewDelay == nil || late.Timing.ViewDelay == nil {
		t.Fatalf("no delay was measured:\n%s", text)
	}
	if got, want := *honest.Timing.ViewDelay, honest.Timing.AssumedDelay; math.Abs(got-want) > delayDoubt {
		t.Errorf("the delay is measured as %v, but the arena rewinds by %v", got, want)
	}
	if more := *late.Timing.ViewDelay - *honest.Timing.ViewDelay; math.Abs(more-0.1) > 0.04 {
		t.Errorf("a delay that is 0.1 s longer is measured as %v s longer", more)
	}
	wantText(t, text, "Sample rate: 10 a second; tick_rate is 60", "correct view.delay")
}
