package frames_test

import (
	"bytes"
	"context"
	"encoding/json"
	"errors"
	"io"
	"math"
	"slices"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"
	"pgregory.net/rapid"

	"github.com/hindsight-anticheat/hindsight/internal/frames"
	"github.com/hindsight-anticheat/hindsight/internal/matchtest"
	"github.com/hindsight-anticheat/hindsight/match"
	"github.com/hindsight-anticheat/hindsight/replay"
	"github.com/hindsight-anticheat/hindsight/sight"
)

var cs2 = match.BuiltinProfiles()["cs2"]

func must[T any](v T, err error) T {
	if err != nil {
		panic(err)
	}
	return v
}

// jsonOf drops the sign of zero, as a replay does.
func jsonOf(v any) string {
	return strings.NewReplacer("-0,", "0,", "-0]", "0]", "-0}", "0}").Replace(string(must(json.Marshal(v))))
}

// A show is a match both in memory and as the analyzer stores it.
type show struct {
	stage          *frames.Stage
	memory, stored *frames.Reel
	states         *meter
}

// A meter counts the bytes that are read.
type meter struct {
	*bytes.Reader
	read int
}

func (m *meter) ReadAt(p []byte, offset int64) (int, error) {
	m.read += len(p)
	return m.Reader.ReadAt(p, offset)
}

func written(write func(io.Writer) error) *bytes.Reader {
	var file bytes.Buffer
	must(0, write(&file))
	return bytes.NewReader(file.Bytes())
}

func showOf(m *match.Match, knowledge *sight.KnowledgeFile) show {
	scene := sight.NewScene(m, cs2, nil)
	walls := matchtest.Wall(0, 0, 0, 9)
	walls.Parts = []match.Part{{Name: "door", End: 1}, {Name: "Gate.001", Start: 1, End: 2}}
	stage := frames.NewStage(m, cs2, scene, must(frames.NewMesh(context.Background(), walls, 32)), knowledge != nil)
	s := show{stage: must(frames.ReadStage(written(stage.Write))), memory: stage.MatchReel(m, scene, knowledge)}
	s.states = &meter{Reader: written(func(w io.Writer) error { return replay.WriteMatch(w, m) })}
	s.stored = s.stage.StoredReel(must(replay.Open(s.states, s.states.Size())), knowledge)
	return s
}

func (s show) window(t interface{ Fatalf(string, ...any) }, index int) *frames.Window {
	stored := must(s.stored.Window(index))
	if want, got := jsonOf(must(s.memory.Window(index))), jsonOf(stored); want != got {
		t.Fatalf("window %d in memory (-) and stored (+):\n%s", index, cmp.Diff(want, got))
	}
	return stored
}

func TestStoredWindowsAreThoseOfTheMatchInMemory(t *testing.T) {
	matchtest.Check(t, func(t *rapid.T) {
		m := matchtest.Random(t)
		s := showOf(m, nil)
		for _, p := range m.Players {
			for i := 0; i < p.Track.Len(); i += 20 {
				s.window(t, s.stage.Anonymous.WindowAt(p.Track.Time[i]))
			}
		}
	})
}

// stroll is two enemies who walk side by side, at 64 samples a second.
func stroll(seconds float64) matchtest.Stage {
	s := matchtest.NewStage("m", 64, "ann", "bob")
	for player := range 2 {
		s.Play(player, 0, seconds, func(t float64) matchtest.State {
			return matchtest.State{X: 100 * math.Sin(t), Y: 300 * float64(player), Yaw: 90 + 20*math.Sin(t*t)}
		})
	}
	return s
}

func TestAWindowReadsOnlyItsOwnChunks(t *testing.T) {
	s := showOf(stroll(3600).Match, nil)
	s.window(t, s.stage.Anonymous.WindowAt(3300)) // on the seam between two chunks
	if share := float64(s.states.read) / float64(s.states.Size()); share > 0.025 {
		t.Errorf("read %d of %d bytes, want two chunks of 120 and the index", s.states.read, s.states.Size())
	}
}

func TestEverySampleIsKeptAndBreaksAreMarked(t *testing.T) {
	m := stroll(70)
	ann := &m.Players[0].Track
	ann.Yaw[64*5] = -170.125 // a snap of one tick
	ann.Forced = make(match.Flags, ann.Len())
	ann.Forced[64*6] = match.Yes
	m.Add(match.Event{Time: 7, Kind: match.Teleport, Player: 0, Target: match.Nobody})
	// Bob's corpse goes on being recorded, into chunks that do not hold the kill.
	m.Add(match.Event{Time: 7.5, Kind: match.Kill, Player: 0, Target: 1})
	s := showOf(m.Match, nil)

	w := s.window(t, 1)
	track := w.Tracks[0]
	first := ann.Index(track.Time[0])
	if want := ann.Time[first : first+len(track.Time)]; !slices.Equal(track.Time, want) || want[0] > 3.75 || want[len(want)-1] < 8.25 {
		t.Errorf("the samples run from %v to %v, or some are missing", want[0], want[len(want)-1])
	}
	if got := track.Yaw[64*5-first]; got != -170.125 {
		t.Errorf("the snap's yaw is %v", got)
	}
	for second, want := range map[int]string{5: "3", 6: "2", 7: "1"} {
		if got := jsonOf(track.State[64*second-first]); got != want {
			t.Errorf("the state at %d s is %s, want %s", second, got, want)
		}
	}
	if late := jsonOf(s.window(t, 16).Tracks[1].State); strings.Trim(late, "[0,]") != "" {
		t.Errorf("a minute after his death, Bob's states are %s", late)
	}
}

func TestAWindowReachesBackByTheLongestViewDelay(t *testing.T) {
	m := stroll(40)
	ann := &m.Players[0].Track
	ann.Ping = slices.Repeat(match.Numbers{700}, ann.Len())
	ann.Ping[64*33] = match.Unknown()
	w := showOf(m.Match, nil).window(t, 8)
	delay := float64(w.Tracks[0].Delay[0])
	if math.Abs(delay-0.7-cs2.View.Delay) > 1e-4 || w.Tracks[1].Time[0] > w.Start-delay {
		t.Errorf("with a delay of %v, the enemy's samples start at %v for a window from %v", delay, w.Tracks[1].Time[0], w.Start)
	}
	if !strings.Contains(jsonOf(w.Tracks[0]), "700,null,700") || strings.Contains(jsonOf(w.Tracks[1]), "ping") {
		t.Error("an unknown ping is not null, or an unrecorded one is not absent")
	}
}

func TestEffectsFromEarlierChunksLast(t *testing.T) {
	m := stroll(70)
	for _, e := range []match.Event{
		{Time: 1, Kind: match.Open, Part: "door"},
		{Time: 2, Kind: match.Open, Part: "door"},
		{Time: 3, Kind: match.Close, Part: "gate"},
		{Time: 25, Kind: match.Smoke, Placed: true, At: match.Point{1, 2, 3}, Duration: 40},
		{Time: 26, Kind: match.Blind},
		{Time: 59, Kind: match.Reveal, Target: 1},
		{Time: 66, Kind: match.Close, Part: "door"},
	} {
		m.Add(e)
	}
	s := showOf(m.Match, nil)
	type effect struct {
		Kind, Part string
		Start, End float64
		Radius     float32
	}
	smoke, door := effect{"smoke", "", 25, 65, float32(cs2.Smoke.Radius)}, effect{"open", "door", 1, 66, 0}
	for index, want := range map[int][]effect{
		0:  {door, {"open", "Gate.001", 0, 3, 0}},
		7:  {smoke, {"blind", "", 26, 29, 0}, door},
		15: {smoke, {"reveal", "", 59, 64, 0}, door},
		17: nil,
	} {
		var got []effect
		for _, e := range s.window(t, index).Effects {
			got = append(got, effect{e.Kind, e.Part, e.Start, e.End, e.Radius})
		}
		if !slices.Equal(want, got) {
			t.Errorf("window %d has %v, want %v", index, got, want)
		}
	}
}

func TestKnowledgeIsTheDetectors(t *testing.T) {
	m := stroll(12)
	m.Fire(9, 0)
	scene := sight.NewScene(m.Match, cs2, sight.NewMap(matchtest.Wall(-900, 150, 900, 150)))
	file := written(func(w io.Writer) error { return scene.WriteKnowledge(t.Context(), w) })
	w := showOf(m.Match, must(sight.OpenKnowledge(file, file.Size()))).window(t, 2)
	words := map[string]sight.Knowledge{"unknown": sight.Unknown, "heard": sight.Heard, "recent": sight.Recent}
	seen := map[string]bool{}
	for _, s := range w.Knowledge {
		seen[s.Level] = true
		if want := scene.Knowledge(s.Viewer, s.Target, s.Start); words[s.Level] != want || s.Start < w.Start || s.End > w.End {
			t.Errorf("%+v, want %v within the window", s, want)
		}
	}
	if len(seen) != len(words) {
		t.Errorf("the levels are %v", seen)
	}
}

func TestWindowsThatDoNotExist(t *testing.T) {
	eventsOnly := matchtest.NewStage("m", 64, "ann", "bob")
	eventsOnly.Hit(1, 0, 1)
	for _, c := range []struct {
		match *match.Match
		index int
		want  string
	}{{eventsOnly.Match, 0, "only events"}, {stroll(10).Match, 3, "windows 0 to 2"}, {stroll(10).Match, -1, "windows 0 to 2"}} {
		if _, err := showOf(c.match, nil).stored.Window(c.index); !errors.Is(err, frames.ErrNoWindow) || !strings.Contains(err.Error(), c.want) {
			t.Errorf("window %d: got %v, want %q", c.index, err, c.want)
		}
	}
}

func TestOverview(t *testing.T) {
	m := stroll(10)
	m.Players[0].Team, m.Players[1].Team = "The Clan", "Bob"
	for time, kind := range map[float64]match.Kind{1: match.RoundStart, 3: match.RoundEnd, 4: match.RoundEnd, 5: match.RoundStart, 8: match.RoundStart} {
		m.Add(match.Event{Time: time, Kind: kind, Player: match.Nobody, Target: match.Nobody})
	}
	m.Add(match.Event{Time: 2, Kind: match.Kill, Player: match.Nobody, Target: 0})
	stage, players := showOf(m.Match, nil).stage, []frames.Identity{{ID: "a", Name: "Ann"}, {ID: "b"}}
	got := jsonOf(must(stage.Overview(players)))
	for _, want := range []string{
		`"teams":["The Clan","Team 2"]`,
		`"players":[{"id":"a","name":"Ann","bot":false,"team":0},{"id":"b","name":"b","bot":false,"team":1}]`,
		`"rounds":[{"start":1,"end":3},{"start":5,"end":8},{"start":8,"end":9.984375}]`,
		`"kills":[{"time":2,"kind":"kill","target":0}]`,
	} {
		if !strings.Contains(got, want) {
			t.Errorf("%s is not in %s", want, got)
		}
	}
	if teams := must(stage.BlindOverview([]string{"Suspect", "Player 1"})).Teams; !slices.Equal(teams, []string{"Team 1", "Team 2"}) {
		t.Errorf("blind review has the teams %q", teams)
	}
}
