package detectors

import (
	"cmp"
	"math"
	"slices"
)

var wallTracking = &Detector{
	Name:    "wall-tracking",
	Version: 1,
	Doc: "Looks for a crosshair that follows an enemy's own movement while nothing tells the player where they are: " +
		"no sight, no sound, no teammate, and none of those just before. It also counts bursts that open right on such an enemy. " +
		"Holding an angle or pre-aiming a corner does not count. " +
		"A sweep across a common spot can match an enemy by luck, and the record holds no voice chat.",
	Requires:   []Requirement{NeedsTrack, NeedsMap},
	Signals:    []*Signal{followsUnknown, followsHidden, followsFar, shootsUnknown},
	Thresholds: []*Threshold{followStart, followShift, followWithin, farShift, farWithin},
	Run:        runWallTracking,
}

var (
	followsUnknown = &Signal{
		Name: "follows-unknown", Did: "Kept up with a hidden, silent enemy", Chances: "chances",
		Cautious: Norm{Rate: 0.02, Spread: 0.6},
	}
	followsHidden = &Signal{
		Name: "follows-hidden", Did: "Kept up with a hidden enemy, silent or not,", Chances: "chances",
		Cautious: Norm{Rate: 0.02, Spread: 0.6},
	}
	followsFar = &Signal{
		Name: "follows-far", Did: "Swung along with a hidden enemy, silent or not,", Chances: "chances",
		Cautious: Norm{Rate: 0.02, Spread: 0.6},
	}

	followStart = &Threshold{
		Name: "start_within_degrees", Default: 5,
		Doc: "How near the hidden enemy the crosshair must start for there to be a chance.",
	}
	followShift = &Threshold{
		Name: "min_shift_degrees", Default: 3,
		Doc: "How far the enemy's own movement must shift their bearing. At half of this, honest players succeed twice as often.",
	}
	followWithin = &Threshold{
		Name: "stay_within_degrees", Default: 2,
		Doc: "How near the crosshair must stay. Professionals do it in 0.5% of chances, and no more often when they can hear the enemy.",
	}
	farShift = &Threshold{
		Name: "far_shift_degrees", Default: 6,
		Doc: "A shift, all one way, over which even a clumsy hand's following shows.",
	}
	farWithin = &Threshold{
		Name: "far_within_degrees", Default: 4,
		Doc: "How near the crosshair must stay over that.",
	}
)

const (
	// A chance lasts followSteps of followStep seconds.
	followStep   = 0.125
	followSteps  = 8
	followLength = followSteps * followStep
	// followFit is how much of the scatter around the best innocent account may
	// be left around the enemy.
	followFit = 0.6
	// Sound and radar give a rough place, from which a very good player might
	// follow. That proves nothing alone, so only cluedPerUnexplained of those
	// count for each time that the view roughly followed with nothing to go on.
	cluedPerUnexplained = 3
)

func runWallTracking(p *Pass) {
	p.countBlindShots()
	var hidden, unknown []*following
	t := p.Track()
	for step := 0.0; t.Time[0]+step*followStep < t.Time[t.Len()-1] && !p.Stopped(); step++ {
		time := t.Time[0] + step*followStep
		own, alive := p.Scene.Pose(p.Player, time)
		if !alive { // go on from the next sample
			step = max(step, math.Floor((t.Time[t.Index(time)+1]-t.Time[0])/followStep)-1)
			continue
		}
		for target := range p.Match.Players {
			if f := p.startFollowing(&own, target, time); f != nil {
				hidden = append(hidden, f)
				if f.unknown {
					unknown = append(unknown, f)
				}
			}
		}
	}
	closely := func(f *following) bool { return f.fits && f.worst < p.Threshold(followWithin) }
	roughly := func(f *following) bool { return f.fits && f.worst < p.Threshold(followStart) }
	allowance := cluedPerUnexplained * len(apart(unknown, roughly))
	countFollowing(p, followsUnknown, unknown, closely, 0)
	countFollowing(p, followsHidden, hidden, closely, allowance)
	far := slices.DeleteFunc(hidden, func(f *following) bool { return f.net < p.Threshold(farShift) })
	countFollowing(p, followsFar, far, func(f *following) bool {
		return f.fits && f.worst < p.Threshold(farWithin) && f.slip < f.net/2
	}, allowance)
}

// countFollowing counts the chances that do not overlap, so that one sweep of
// the view is one chance however many enemies it passes. At most allowance of
// the successes may have had a clue to go on.
func countFollowing(p *Pass, signal *Signal, all []*following, keptUp func(*following) bool, allowance int) {
	kept := apart(all, keptUp)
	for range len(apart(all, func(*following) bool { return true })) - len(kept) {
		p.Chance(signal, nil)
	}
	slices.SortStableFunc(kept, func(a, b *following) int { return cmp.Compare(b.fit, a.fit) })
	for _, f := range kept {
		if !f.unknown {
			if allowance--; allowance < 0 {
				continue
			}
		}
		p.Chance(signal, f.moment(p))
	}
}

// apart picks as many wanted ones as it can that do not overlap, from a list in order of time.
func apart(all []*following, wanted func(*following) bool) []*following {
	var picked []*following
	for _, f := range all {
		if wanted(f) && (len(picked) == 0 || f.start > picked[len(picked)-1].start+followLength) {
			picked = append(picked, f)
		}
	}
	return picked
}
