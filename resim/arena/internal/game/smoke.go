package game

import (
	"github.com/hindsight-anticheat/hindsight/match"
	"github.com/hindsight-anticheat/hindsight/resim/arena/internal/level"
	"github.com/hindsight-anticheat/hindsight/resim/fixed"
)

// A cloud stops neither bodies nor bullets, so it is an event and not state.
const (
	SmokeRadius = 144 * unit
	SmokeTicks  = 12 * Second

	fuseTicks   = 2 * Second
	throwSpeed  = 750 * unit / Second
	throwLoft   = 14 * fixed.Degree
	grenadeSize = 2 * unit
	// cloudHeight is that of the cloud's middle above the grenade.
	cloudHeight = 48 * unit
)

// A grenade is in flight while its fuse is above zero.
type grenade struct {
	fuse         int64
	at, velocity fixed.Vec
}

func (g *Game) throw(slot int) {
	p := &g.Players[slot]
	p.HasSmoke, p.Busy = false, drawTicks
	p.grenade = grenade{fuseTicks, p.Eye(), p.View.Add(fixed.Aim{Pitch: -throwLoft}).Forward(throwSpeed)}
	g.emit(match.Shot, slot, match.Nobody).Weapon = "smoke"
}

func (g *Game) flyGrenade(slot int) {
	n := &g.Players[slot].grenade
	if n.fuse == 0 {
		return
	}
	n.velocity.Z = max(n.velocity.Z-gravity, -fallSpeed)
	for _, move := range [...]fixed.Vec{{X: n.velocity.X}, {Y: n.velocity.Y}, {Z: n.velocity.Z}} {
		gone := g.Level.Sweep(level.Column(n.at, grenadeSize, -grenadeSize, grenadeSize), move)
		if n.at = bounded(n.at.Add(gone)); gone != move {
			// It bounces, with a third of its speed.
			n.velocity = n.velocity.Sub(move).Sub(move).Scale(1, 3)
		}
	}
	if n.fuse--; n.fuse == 0 {
		g.emitAt(match.Smoke, slot, n.at.Up(cloudHeight), SmokeRadius).Duration = SmokeTicks / Second
		*n = grenade{}
	}
}
