package eval

import (
	"math"

	"github.com/hindsight-anticheat/hindsight/analyzer"
	"github.com/hindsight-anticheat/hindsight/match"
	"github.com/hindsight-anticheat/hindsight/sight"
)

// The textbook's rules flag a player for one event. They are here only to be
// compared with, and are given the same care over teleports, deaths and the wrap
// of yaw as the detectors.
var textbook = []struct {
	name, needs string
	apply       func(*trial) ruling
}{
	{"one-tick turn over 45°", "view angles, 20 times a second", (*trial).snaps},
	{"reaction under 100 ms", "positions, hits and a mesh that fits", (*trial).reactions},
	{"within 18° through a wall", "positions and a mesh that fits", (*trial).stares},
}

// The textbook's limits, in degrees and seconds.
const (
	textbookTurn     = 45
	textbookReaction = 0.1
	textbookCone     = 18
)

// A ruling is how often a player broke a rule, out of the chances to. One who
// had none cannot be judged.
type ruling struct{ breaches, chances int }

func (r *ruling) count(breach bool) {
	if r.chances++; breach {
		r.breaches++
	}
}

// mark ranks players by how often they broke the rule.
func (r ruling) mark(needs string) mark {
	if r.chances == 0 {
		return mark{abstained: "it needs " + needs}
	}
	return mark{score: float64(r.breaches) / float64(r.chances), flagged: r.breaches > 0}
}

// A trial is the textbook's look at one player.
type trial struct {
	match   *match.Match
	profile *match.Profile
	scene   *sight.Scene
	player  int
}

// applyTextbook returns each player's ruling under each rule.
func applyTextbook(result *analyzer.Result, profile *match.Profile) [][]ruling {
	rulings := make([][]ruling, len(result.Match.Players))
	for player := range rulings {
		for _, rule := range textbook {
			rulings[player] = append(rulings[player], rule.apply(&trial{result.Match, profile, result.Scene, player}))
		}
	}
	return rulings
}

func (t *trial) track() *match.Track { return &t.match.Players[t.player].Track }

// snaps takes a tick to be any step between samples of up to a twentieth of a second.
func (t *trial) snaps() (r ruling) {
	const longestTick = 0.0501
	track := t.track()
	view := func(i int) sight.Angles {
		return sight.Angles{Yaw: float64(track.Yaw[i]), Pitch: float64(track.Pitch[i])}
	}
	for i := 1; i < track.Len(); i++ {
		if track.Time[i]-track.Time[i-1] <= longestTick && t.scene.Steered(t.player, i) {
			r.count(view(i-1).To(view(i)).Size() > textbookTurn)
		}
	}
	return r
}

// reactions times the first hit of each fight from when the enemy came into plain view.
func (t *trial) reactions() (r ruling) {
	const lull, step = 1.5, 0.01
	if !t.scene.HasMap() {
		return r
	}
	latest := map[int]float64{}
	for _, e := range t.match.Events {
		if e.Player != t.player || e.Kind != match.Hit && e.Kind != match.Kill || e.Target == match.Nobody ||
			!t.scene.Enemies(t.player, e.Target, e.Time) || e.Weapon != "" && !t.profile.Class(e.Weapon).Hitscan() {
			continue
		}
		before, fought := latest[e.Target]
		latest[e.Target] = e.Time
		_, recorded := t.scene.Drawn(t.player, e.Target, e.Time-textbookReaction)
		hidden := func(ago float64) bool { return t.scene.Visibility(t.player, e.Target, e.Time-ago) != sight.Visible }
		if fought && e.Time-before <= lull || !recorded || hidden(0) {
			continue
		}
		quick := false
		for ago := step; ago < textbookReaction && !quick; ago += step {
			quick = hidden(ago)
		}
		r.count(quick)
	}
	return r
}

// stares looks at the player four times a second.
func (t *trial) stares() (r ruling) {
	const step = 0.25
	if !t.scene.HasMap() {
		return r
	}
	next := math.Inf(-1)
	for _, time := range t.track().Time {
		if time < next {
			continue
		}
		next = time + step
		if own, alive := t.scene.Pose(t.player, time); alive {
			r.count(t.facesHiddenEnemy(&own, time))
		}
	}
	return r
}

func (t *trial) facesHiddenEnemy(own *sight.Pose, time float64) bool {
	for target := range t.match.Players {
		if !t.scene.Enemies(t.player, target, time) {
			continue
		}
		enemy, alive := t.scene.Drawn(t.player, target, time)
		if alive && own.View.To(sight.Bearing(own.Eye(), enemy.Eye())).Size() <= textbookCone && !t.scene.LineOfSight(t.player, target, time) {
			return true
		}
	}
	return false
}
