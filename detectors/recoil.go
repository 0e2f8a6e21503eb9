package detectors

import (
	"math"
	"slices"
	"sort"
)

const (
	// joltLength is the seconds for which a shot fired, or a hit taken, moves the view.
	joltLength = 0.5
	// hardestJolt is the most degrees by which a run of them does, and
	// quickestRecovery the most by which it comes back between two samples.
	hardestJolt, quickestRecovery = 20, 6
)

// recoils reports whether a shot of the player's may be moving their recorded view.
func (p *Pass) recoils(time float64) bool {
	if p.Profile.View.WithoutRecoil {
		return false
	}
	shots := p.gunShots()
	next := sort.Search(len(shots), func(i int) bool { return shots[i].Time > time })
	return next > 0 && shots[next-1].Time >= time-joltLength
}

// flinches reports whether a hit taken may be moving the player's recorded view
// at any moment from one time to another.
func (p *Pass) flinches(from, to float64) bool {
	hurt := p.facts.hurt[p.Player]
	first, _ := slices.BinarySearch(hurt, from-joltLength)
	return !p.Profile.View.WithoutRecoil && first < len(hurt) && hurt[first] <= to
}

func (p *Pass) jolted(time float64) bool { return p.recoils(time) || p.flinches(time, time) }

// settles reports whether a turn may be the view coming back down after a jolt.
// Any other turn is judged, so that firing first buys a cheat nothing.
func (p *Pass) settles(from, to *Aim) bool {
	turn := from.View.To(to.View)
	return turn.Down > math.Abs(turn.Left) && turn.Size() < quickestRecovery && p.jolted(to.Time)
}
