package detectors

import (
	"cmp"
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
	var (
		closely, roughly      = p.Threshold(followWithin), p.Threshold(followStart)
		farEnough, farLoosely = p.Threshold(farShift), p.Threshold(farWithin)

		// Each condition starts with what is cheapest to tell.
		unknown       = run{wanted: func(f *following) bool { return f.unknown() }}
		unknownKeptUp = run{wanted: func(f *following) bool { return f.worst < closely && f.unknown() && f.fits() }}
		unknownNear   = run{wanted: func(f *following) bool { return f.worst < roughly && f.unknown() && f.fits() }}
		hidden        = run{wanted: func(f *following) bool { return f.hidden() }}
		hiddenKeptUp  = run{wanted: func(f *following) bool { return f.worst < closely && f.hidden() && f.fits() }}
		far           = run{wanted: func(f *following) bool { return f.net >= farEnough && f.hidden() }}
		farKeptUp     = run{wanted: func(f *following) bool {
			return f.net >= farEnough && f.worst < farLoosely && f.slip < f.net/2 && f.hidden() && f.fits()
		}}
	)
	for f := range p.followings(max(closely, roughly, farLoosely)) {
		for _, r := range [...]*run{&unknown, &unknownKeptUp, &unknownNear, &hidden, &hiddenKeptUp, &far, &farKeptUp} {
			r.offer(f)
		}
	}
	allowance := cluedPerUnexplained * len(unknownNear.picked)
	countFollowing(p, followsUnknown, len(unknown.picked), unknownKeptUp.picked, 0)
	countFollowing(p, followsHidden, len(hidden.picked), hiddenKeptUp.picked, allowance)
	countFollowing(p, followsFar, len(far.picked), farKeptUp.picked, allowance)
}

// A run picks as many wanted followings as it can that do not overlap, so that one
// sweep of the view is one chance however many enemies it passes. It asks nothing
// about those that overlap, which in a crowd are most.
type run struct {
	wanted func(*following) bool
	picked []*following
}

// offer is to be called in order of time.
func (r *run) offer(f *following) {
	if n := len(r.picked); (n == 0 || f.start > r.picked[n-1].start+followLength) && r.wanted(f) {
		r.picked = append(r.picked, f)
	}
}

// countFollowing counts some chances, in which the player kept up with those given.
// At most allowance of the successes may have had a clue to go on.
func countFollowing(p *Pass, signal *Signal, chances int, kept []*following, allowance int) {
	for range chances - len(kept) {
		p.Chance(signal, nil)
	}
	slices.SortStableFunc(kept, func(a, b *following) int { return cmp.Compare(b.fit, a.fit) })
	for _, f := range kept {
		if !f.unknown() {
			if allowance--; allowance < 0 {
				continue
			}
		}
		p.Chance(signal, f.moment())
	}
}
