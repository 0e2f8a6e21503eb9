package cs2

import (
	"maps"
	"math"
	"slices"

	"github.com/hindsight-anticheat/hindsight/match"
)

const (
	// blastReach is how near to a smoke's centre a grenade may blow a hole in it: the
	// blast's 350 units and the cloud's 144.
	blastReach = 500
	// holeMiddle is the seconds after the blast at which a cloud is ended and begun anew.
	// Sight doubts a smoke for two seconds at either end, which covers the hole.
	holeMiddle = 1.5
	// maxSmokes is far more than a server can show at once.
	maxSmokes = 256
)

// A smoke is a grenade's cloud, known by the grenade's index among the entities.
type smoke struct {
	// event is the index of its event. Until it ends, that leaves the duration to the profile.
	event int
	ended bool
	// seen is the last second at which its grenade was there, or zero if only events tell of it.
	seen float64
}

func isPlace(at match.Point) bool {
	const reach = 16 * worldReach
	return math.Abs(float64(at[0]))+math.Abs(float64(at[1]))+math.Abs(float64(at[2])) < reach
}

func (r *reader) startSmoke(grenade int, at match.Point) *smoke {
	if old := r.smokes[grenade]; old != nil {
		r.endSmoke(old, r.now)
	}
	r.add(match.Event{Kind: match.Smoke, At: at, Placed: true}, nil, nil)
	cloud := &smoke{event: len(r.match.Events) - 1}
	if delete(r.smokes, grenade); len(r.smokes) < maxSmokes {
		r.smokes[grenade] = cloud
	}
	return cloud
}

func (r *reader) endSmoke(cloud *smoke, at float64) {
	if e := &r.match.Events[cloud.event]; !cloud.ended {
		cloud.ended, e.Duration = true, max(float32(at-e.Time), r.demo.TickInterval)
	}
}

// followSmokes starts and ends clouds by their grenades, for the demos that lack the events.
func (r *reader) followSmokes() error {
	for index, grenade := range r.world.All(smokeGrenades) {
		if !grenade.Bool(grenadeSmoking) {
			continue
		}
		cloud, at := r.smokes[index], match.Point(grenade.Floats(grenadePlace))
		if !isPlace(at) {
			return absurd(smokeGrenades, grenadePlace, at)
		}
		if cloud == nil {
			cloud = r.startSmoke(index, at)
		}
		cloud.seen = r.now
	}
	for index, cloud := range r.smokes {
		if cloud.seen != 0 && cloud.seen < r.now {
			r.endSmoke(cloud, r.now)
			delete(r.smokes, index)
		}
	}
	return nil
}

// blast parts the clouds near an explosion, so that a shot through the hole is not
// taken for one through smoke.
func (r *reader) blast(at match.Point) {
	for _, grenade := range slices.Sorted(maps.Keys(r.smokes)) {
		cloud := r.smokes[grenade]
		rest := r.match.Events[cloud.event]
		distance := math.Hypot(math.Hypot(float64(at[0]-rest.At[0]), float64(at[1]-rest.At[1])), float64(at[2]-rest.At[2]))
		if cloud.ended || distance > blastReach || rest.Time >= r.now+holeMiddle {
			continue
		}
		rest.Time = r.now + holeMiddle
		r.endSmoke(cloud, rest.Time)
		cloud.event, cloud.ended = len(r.match.Events), false
		r.match.Events = append(r.match.Events, rest)
	}
}
