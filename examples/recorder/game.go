package main

import (
	"math"

	"github.com/hindsight-anticheat/hindsight/match"
	"github.com/hindsight-anticheat/hindsight/replay"
)

const (
	tickRate   = 64
	roundTicks = 3 * tickRate
	matchTicks = 30 * roundTicks

	cheater, honest = 0, 1 // slots
)

// play stands in for one tick of the game, in metres with Z up.
func play(tick int, seen *replay.Observation) {
	round, now := tick/roundTicks, tick%roundTicks
	seconds := float64(now) / tickRate
	// Both spawn facing past each other. One turns by hand, and the other snaps.
	past := 12 + 7*math.Sin(float64(round))
	byHand := float32(180 + past*(1-flick((seconds-1.2)/0.3)))
	snapping := float32(past)
	if seconds > 1.9 {
		snapping = 0
	}
	spawned := match.FlagOf(now == 0)
	seen.Samples = append(seen.Samples,
		replay.Sample{Slot: cheater, Sample: match.Sample{X: 0, Yaw: snapping, Forced: spawned}},
		replay.Sample{Slot: honest, Sample: match.Sample{X: 20, Yaw: byHand, Forced: spawned}})

	switch trigger := 110 + round*7%12; now {
	case trigger:
		shoot(seen, honest, cheater)
	case trigger + 18:
		shoot(seen, cheater, honest)
	}
}

func shoot(seen *replay.Observation, shooter, victim int) {
	seen.Events = append(seen.Events,
		match.Event{Kind: match.Shot, Player: shooter, Target: match.Nobody, Weapon: "rifle"},
		match.Event{Kind: match.Hit, Player: shooter, Target: victim, Weapon: "rifle", Amount: 50})
}

// flick is the share of a turn that a hand has made after a share of its time.
func flick(share float64) float64 {
	x := max(0, min(share, 1))
	return x * x * x * (10 - 15*x + 6*x*x)
}
