package mvd_test

import (
	"bytes"
	"compress/gzip"
	"encoding/binary"
	"encoding/json"
	"io"
	"iter"
	"math"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"github.com/hindsight-anticheat/hindsight/internal/importers"
	"github.com/hindsight-anticheat/hindsight/internal/matchtest"
	"github.com/hindsight-anticheat/hindsight/match"
	"github.com/hindsight-anticheat/hindsight/sight"
)

// realDemos yields the unpacked demos of the corpus, by name.
func realDemos(t testing.TB, pattern string) iter.Seq2[string, []byte] {
	t.Helper()
	paths := matchtest.Corpus(t, "quakeworld/"+pattern+".mvd.gz")
	return func(yield func(string, []byte) bool) {
		for _, path := range paths {
			packed, err := os.ReadFile(path)
			if err != nil {
				t.Fatal(err)
			}
			r, err := gzip.NewReader(bytes.NewReader(packed))
			if err != nil {
				t.Fatal(err)
			}
			demo, err := io.ReadAll(r)
			if err != nil {
				t.Fatal(err)
			}
			if !yield(strings.TrimSuffix(filepath.Base(path), ".mvd.gz"), demo) {
				return
			}
		}
	}
}

// withoutHidden returns a demo as an old server would have written it, and the
// statistics that were among its hidden messages.
func withoutHidden(demo []byte) (old, statistics []byte) {
	for len(demo) > 0 {
		head := 2
		switch demo[1] & 7 {
		case 2: // sequence numbers
			demo = demo[10:]
			continue
		case 3: // to the seats in a mask
			head += 4
		}
		end := head + 4 + int(binary.LittleEndian.Uint32(demo[head:]))
		if head == 2 || binary.LittleEndian.Uint32(demo[2:]) != 0 {
			old, demo = append(old, demo[:end]...), demo[end:]
			continue
		}
		for rest := demo[head+4 : end]; len(rest) > 0; {
			size := 6 + binary.LittleEndian.Uint32(rest)
			if rest[4] == 3 {
				statistics = append(statistics, rest[8:size]...)
			}
			rest = rest[size:]
		}
		old, demo = append(old, demo[0], 6, 0, 0, 0, 0), demo[end:]
	}
	return old, statistics
}

func isGuessed(m *match.Match) bool {
	return strings.Contains(strings.Join(m.Warnings, ""), "who did damage")
}

type score struct{ Deaths, Kills int }

// scores leaves suicides out of the kills, as the server does.
func scores(m *match.Match) []score {
	all := make([]score, len(m.Players))
	for _, e := range eventsOf(m, match.Kill) {
		all[e.Target].Deaths++
		if e.Player != match.Nobody && e.Player != e.Target {
			all[e.Player].Kills++
		}
	}
	return all
}

func TestKnownAnswers(t *testing.T) {
	players := map[string]int{"duel-bravado": 2, "duel-povdmm4": 2, "duel-tron": 2, "bots-dm4": 5, "4on4-dm2": 8, "duel-dm4": 2}
	deaths := map[string]int{
		"duel-bravado": 64, "duel-povdmm4": 43, "duel-tron": 10, "bots-dm4": 41, // by the server's statistics
		"4on4-dm2": 170, "bots-e1m2": 56, "duel-dm4": 70, "wipeout-q3dm6qw": 29, // by counting obituaries
	}
	for name, demo := range realDemos(t, "*") {
		m := read(t, demo)
		if want, known := players[name]; known && len(m.Players) != want {
			t.Errorf("%s: %d players, want %d", name, len(m.Players), want)
		}
		if want, known := deaths[name]; known && len(eventsOf(m, match.Kill)) != want {
			t.Errorf("%s: %d deaths, want %d", name, len(eventsOf(m, match.Kill)), want)
		}
		humans := slices.DeleteFunc(slices.Clone(m.Players), func(p match.Player) bool { return p.Bot })
		if strings.HasPrefix(name, "bots-") && len(humans) != 1 {
			t.Errorf("%s: %d humans, want one", name, len(humans))
		}
		if name == "duel-dm4" && !isGuessed(m) {
			t.Errorf("%s is too old to name attackers, but warns only of %q", name, m.Warnings)
		}
	}
}

func TestScoresAreThoseOfTheServersStatistics(t *testing.T) {
	checked := 0
	for name, demo := range realDemos(t, "*") {
		old, text := withoutHidden(demo)
		if len(text) == 0 {
			continue
		}
		var statistics struct{ Players []struct{ Stats score } }
		if err := json.NewDecoder(bytes.NewReader(text)).Decode(&statistics); err != nil {
			t.Fatal(name, err)
		}
		var want []score
		for _, p := range statistics.Players { // in the order of their seats, as ours are
			want = append(want, p.Stats)
		}
		for form, demo := range map[string][]byte{"whole": demo, "without hidden messages": old} {
			if got := scores(read(t, demo)); !slices.Equal(got, want) {
				t.Errorf("%s, %s: deaths and kills %v, want %v", name, form, got, want)
			}
		}
		checked++
	}
	if checked == 0 {
		t.Error("no demo has statistics")
	}
}

func TestHitsThatAreWorkedOutAgreeWithThoseReported(t *testing.T) {
	profile := match.BuiltinProfiles()["quakeworld"]
	gunHits := func(m *match.Match) []match.Event {
		return slices.DeleteFunc(eventsOf(m, match.Hit), func(e match.Event) bool { return !profile.Class(e.Weapon).Hitscan() })
	}
	var reported, guessed, right int
	for _, demo := range realDemos(t, "*") {
		old, _ := withoutHidden(demo)
		whole := read(t, demo)
		if isGuessed(whole) {
			continue
		}
		truth, guesses := gunHits(whole), gunHits(read(t, old))
		reported, guessed = reported+len(truth), guessed+len(guesses)
		for _, e := range guesses {
			if slices.ContainsFunc(truth, func(h match.Event) bool {
				return h.Time == e.Time && h.Player == e.Player && h.Target == e.Target && h.Weapon == e.Weapon
			}) {
				right++
			}
		}
	}
	t.Logf("%d hits by gun reported, %d worked out, %d of them right", reported, guessed, right)
	if right == 0 || right*100 < guessed*97 || right*100 < reported*90 {
		t.Error("want 97% of the guesses right, and 90% of the hits found")
	}
}

func TestGunHitsHaveAClearRayAndTheMeshesFit(t *testing.T) {
	profile, maps := match.BuiltinProfiles()["quakeworld"], os.DirFS(matchtest.Corpus(t, "maps")[0])
	var hits, open, aimed int
	for name, demo := range realDemos(t, "*") {
		m := read(t, demo)
		file, found := importers.FindMesh(maps, m.Game, m.Map)
		if !found {
			continue
		}
		mesh, err := importers.ReadMesh(maps, file)
		if err != nil {
			t.Fatal(err)
		}
		walls := sight.NewMap(mesh)
		scene := sight.NewScene(m, profile, walls)
		if fit := scene.Fit(); fit.Err() != nil {
			t.Errorf("%s: %v", name, fit.Err())
		} else {
			t.Logf("%s: %+v", name, fit)
		}
		for _, e := range eventsOf(m, match.Hit) {
			if !profile.Class(e.Weapon).Hitscan() {
				continue
			}
			own, alive := scene.Pose(e.Player, e.Time)
			target, drawn := scene.Drawn(e.Player, e.Target, e.Time)
			if !alive || !drawn {
				continue
			}
			centre := target.Above(profile.Body.Height / 2)
			if hits++; !walls.Blocked(own.Eye(), centre) {
				open++
			}
			// This fails if an angle that is absent from an update is taken for zero.
			if own.View.To(sight.Bearing(own.Eye(), centre)).Size() < 30 {
				aimed++
			}
		}
	}
	t.Logf("of %d hits, %d have a clear ray and %d the view on the target", hits, open, aimed)
	if hits == 0 || math.Round(100*float64(open)/float64(hits)) < 98 || aimed*100 < hits*98 {
		t.Error("want 98% of each")
	}
}

func TestTheEliminatedAreOutOfPlay(t *testing.T) {
	for name, demo := range realDemos(t, "wipeout-*") {
		m := read(t, demo)
		scene := sight.NewScene(m, match.BuiltinProfiles()[m.Game], nil)
		kills := eventsOf(m, match.Kill)
		for _, e := range kills {
			// They are up and watching within a second, and wait five or more.
			if _, alive := scene.Pose(e.Target, e.Time+2); alive {
				t.Errorf("%s: the player killed at second %g is in play two seconds later", name, e.Time)
			}
		}
		if len(kills) == 0 {
			t.Errorf("%s: no one dies", name)
		}
	}
}
