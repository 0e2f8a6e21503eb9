package bots_test

import (
	"fmt"
	"maps"
	"math"
	"reflect"
	"slices"
	"strings"
	"testing"

	"github.com/hindsight-anticheat/hindsight/match"
	"github.com/hindsight-anticheat/hindsight/resim/arena"
	"github.com/hindsight-anticheat/hindsight/resim/arena/bots"
	"github.com/hindsight-anticheat/hindsight/sight"
)

// The hash changes with any change to the bots, but never with the processor.
func TestASeedGivesOneMatch(t *testing.T) {
	t.Parallel()
	p := play(t, bots.Options{Seed: 1, Players: 10, Cheats: bots.Cheats()}, minute)
	if got, want := must(p.truth.Simulation().Hash()), uint64(0x679484aa47a62f6d); got != want {
		t.Errorf("the match ends on hash %#x, want %#x", got, want)
	}
}

func TestBadOptions(t *testing.T) {
	t.Parallel()
	for want, o := range map[string]bots.Options{
		"not 0":                  {},
		"not 101":                {Players: 101},
		"5 cheats are too many":  {Players: 4, Cheats: bots.Cheats()},
		`"speed" is not one of `: {Players: 4, Cheats: []bots.Cheat{"speed"}},
		`no map "moon"`:          {Players: 4, Map: "moon"},
	} {
		if _, err := bots.New(o); !strings.Contains(fmt.Sprint(err), want) {
			t.Errorf("got %v, want an error with %q", err, want)
		}
	}
}

func TestAnyNumberCanPlay(t *testing.T) {
	t.Parallel()
	for _, players := range []int{1, 2, 100} {
		p := play(t, bots.Options{Seed: 2, Players: players}, 2*minute/(1+players/10))
		if kills := len(p.gunplay(match.Kill)); (kills > 0) != (players > 1) {
			t.Errorf("%d players made %d kills", players, kills)
		}
	}
}

func TestOnlyPlayShowsWhoCheats(t *testing.T) {
	t.Parallel()
	honest := must(bots.New(bots.Options{Seed: 5, Players: 10}))
	rigged := must(bots.New(bots.Options{Seed: 5, Players: 10, Cheats: bots.Cheats()}))
	a, b := honest.Header(), rigged.Header()
	if a.MatchID == b.MatchID {
		t.Error("two matches have one id")
	}
	if a.MatchID = b.MatchID; !reflect.DeepEqual(a, b) {
		t.Errorf("the headers differ:\n%+v\n%+v", a, b)
	}
	for slot, c := range honest.Input().Commands {
		if c != rigged.Input().Commands[slot] {
			t.Errorf("slot %d has another ping or sensitivity", slot)
		}
	}
	if got := slices.Sorted(maps.Values(rigged.Cheaters())); len(honest.Cheaters()) > 0 || !slices.Equal(got, slices.Sorted(slices.Values(bots.Cheats()))) {
		t.Errorf("the cheats are %v", got)
	}
	if other := must(bots.New(bots.Options{Seed: 6, Players: 10})); other.Header().Players[0].ID == a.Players[0].ID {
		t.Error("two seeds share a player")
	}
}

func TestMatchesFitTheirMeshes(t *testing.T) {
	t.Parallel()
	for _, name := range arena.Maps() {
		p := play(t, bots.Options{Seed: 3, Players: 10, Map: name}, 5*minute)
		if fit := p.scene.Fit(); fit.Kills < 50 || fit.Clear < fit.Kills*99/100 || fit.Err() != nil {
			t.Errorf("%s: %+v", name, fit)
		}
		for _, kind := range []match.Kind{match.Teleport, match.Smoke, match.Sound} {
			if !slices.ContainsFunc(p.Events, func(e match.Event) bool { return e.Kind == kind }) {
				t.Errorf("%s: no %s", name, kind)
			}
		}
	}
}

// onHidden returns the share of the time that the crosshair is within 3° of an enemy behind a wall.
func onHidden(p *played) float64 {
	var on, all float64
	for player := range p.Players {
		track := &p.Players[player].Track
		for i := 0; i < track.Len(); i += 20 {
			me, _ := p.scene.Pose(player, track.Time[i])
			all++
			for enemy := 1 - player%2; enemy < len(p.Players); enemy += 2 {
				it, alive := p.scene.Drawn(player, enemy, track.Time[i])
				if alive && me.View.To(sight.Bearing(me.Eye(), it.Eye())).Size() < 3 && !p.scene.LineOfSight(player, enemy, track.Time[i]) {
					on++
				}
			}
		}
	}
	return on / all
}

// shareOfHits returns the share of hits for which a test of the shooter's track holds.
func shareOfHits(holds func(p *played, hit match.Event, track *match.Track, i int) bool) func(*played) float64 {
	return func(p *played) float64 {
		hits, n := p.gunplay(match.Hit), 0.0
		for _, hit := range hits {
			track := &p.Players[hit.Player].Track
			if i := track.Index(hit.Time); i > 30 && i < track.Len()-1 && holds(p, hit, track, i) {
				n++
			}
		}
		return n / float64(len(hits))
	}
}

func turn(track *match.Track, from, to int) float64 {
	return view(track, from).To(view(track, to)).Size()
}

func TestEachCheatLeavesItsMark(t *testing.T) {
	t.Parallel()
	honest := play(t, bots.Options{Seed: 4, Players: 10}, 3*minute)
	for cheat, mark := range map[bots.Cheat]func(*played) float64{
		// One tick's turn dwarfs those on both sides of it.
		bots.Snap: shareOfHits(func(_ *played, _ match.Event, track *match.Track, i int) bool {
			for j := i - 20; j < i; j++ {
				if turn(track, j-1, j) > 1+3*math.Max(turn(track, j-2, j-1), turn(track, j, j+1)) {
					return true
				}
			}
			return false
		}),
		// A sudden turn falls away over several ticks.
		bots.Smooth: shareOfHits(func(_ *played, _ match.Event, track *match.Track, i int) bool {
			for j := i - 25; j < i-1; j++ {
				a, b, c := turn(track, j-1, j), turn(track, j, j+1), turn(track, j+1, j+2)
				if a > 0.5+3*turn(track, j-2, j-1) && b < a && c < b && c > a/4 {
					return true
				}
			}
			return false
		}),
		bots.Silent: shareOfHits(func(_ *played, _ match.Event, track *match.Track, i int) bool {
			return turn(track, i-1, i) > 0.5+2*turn(track, i-1, i+1)
		}),
		// The button was down for less time than a finger holds it on an automatic.
		bots.Trigger: shareOfHits(func(_ *played, hit match.Event, track *match.Track, i int) bool {
			down := func(i int) bool { return match.Buttons(track.Buttons[min(i, track.Len()-1)])&match.Fire != 0 }
			return hit.Weapon == "rifle" && !down(i-1) && (!down(i+2) || !down(i+3) || !down(i+4))
		}),
		bots.Wall: onHidden,
	} {
		cheating := play(t, bots.Options{Seed: 4, Players: 10, Cheats: slices.Repeat([]bots.Cheat{cheat}, 10)}, 3*minute)
		with, without := mark(cheating), mark(honest)
		if t.Logf("%s: %.3f with, %.3f without", cheat, with, without); with < 0.1 || with < 2*without {
			t.Errorf("%s makes too little difference", cheat)
		}
	}
}

func BenchmarkPlayTenMinutes(b *testing.B) {
	for b.Loop() {
		m := must(bots.New(bots.Options{Seed: 7, Players: 10}))
		for range 10 * minute {
			if err := m.Simulation().Step(m.Input()); err != nil {
				b.Fatal(err)
			}
		}
	}
}
