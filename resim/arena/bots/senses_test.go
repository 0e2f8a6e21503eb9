package bots

import (
	"testing"

	"github.com/hindsight-anticheat/hindsight/replay"
	"github.com/hindsight-anticheat/hindsight/resim/arena"
	"github.com/hindsight-anticheat/hindsight/resim/arena/internal/game"
	"github.com/hindsight-anticheat/hindsight/resim/fixed"
)

// firstDifference plays a duel twice, with a silent enemy standing at one of
// two places. It returns the first tick at which the bot acts differently, and
// the first at which either place was on its screen; each is -1 for never.
func firstDifference(t *testing.T, seed uint64, cheat Cheat) (differs, shown int64) {
	var twins [2]*Match
	for i := range twins {
		m, err := New(Options{Seed: seed, Players: 2})
		if err != nil {
			t.Fatal(err)
		}
		m.bots[0].program = newProgram(cheat, new(fixed.Rand(seed)))
		twins[i] = m
	}
	shown = -1
	for tick := range int64(30 * second) {
		var commands [2]replay.Command
		for i, m := range twins {
			places := m.world.graph.places
			m.world.Players[1].Pose = game.Pose{Feet: places[(1+i)*len(places)/3]}
			commands[i] = m.Input().Commands[0]
			if shown < 0 && m.bots[0].contacts[0].shown != 0 {
				shown = tick
			}
			if err := m.world.Step(&replay.Input{Commands: commands[i : i+1]}); err != nil {
				t.Fatal(err)
			}
		}
		if commands[0] != commands[1] {
			return tick, shown
		}
	}
	return -1, shown
}

func TestOnlyAWallhackKnowsOfHiddenEnemies(t *testing.T) {
	t.Parallel()
	reacted, peeked := 0, 0
	for seed := range uint64(40) {
		if differs, shown := firstDifference(t, seed, ""); differs >= 0 {
			if reacted++; shown < 0 || differs < shown+second/10 {
				t.Errorf("seed %d: an honest bot acted at tick %d on what it saw at tick %d", seed, differs, shown)
			}
		}
		if differs, shown := firstDifference(t, seed, Wall); differs >= 0 && shown < 0 {
			peeked++
		}
	}
	if reacted < 15 || peeked < 15 {
		t.Errorf("in 40 duels, %d honest bots reacted and %d wallhackers acted on the unseen", reacted, peeked)
	}
}

func TestEveryPlaceCanBeReached(t *testing.T) {
	t.Parallel()
	for _, name := range arena.Maps() {
		g := graphs[name]()
		home := g.nodeAt(g.level.Spawns[0][0])
		for n := range node(len(g.places)) {
			if n != home && (g.toward[home][n] == n || g.toward[n][home] == home) {
				t.Errorf("%s: %v is cut off", name, g.places[n].Scale(1, unit))
			}
		}
	}
}
