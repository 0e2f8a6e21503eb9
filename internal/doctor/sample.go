package doctor

import (
	"cmp"
	"math"
	"math/rand/v2"
	"slices"

	"gonum.org/v1/gonum/spatial/r3"

	"github.com/hindsight-anticheat/hindsight/match"
	"github.com/hindsight-anticheat/hindsight/sight"
)

const (
	// mostHits and mostStrides bound a sample. The players share them equally,
	// so that no cheater can fill it.
	mostHits, mostStrides = 300, 600
	// lull is the seconds without a hit after which the next one counts. Later
	// hits of a burst are moved by recoil, which a recorded view may leave out.
	lull = 0.5
	// strideTime is the seconds over which a speed is taken, which evens out
	// positions that are rounded or come in bursts.
	strideTime = 0.2
)

// lookbacks are the seconds before a hit at which the victim is looked for. They
// span the view delays of real games, so that a wrong one does not fail the aim.
var lookbacks = [...]float64{0, 0.05, 0.1, 0.17, 0.25}

// A sample is a few hundred moments of a match: enough to judge it by, and few
// enough to try thousands of settings on. They are in random order.
type sample struct {
	players int
	hits    []hit
	strides []stride
}

// A hit is the first of a burst from a gun.
type hit struct {
	event   *match.Event
	shooter sight.Pose
	// crouched is the shooter's.
	crouched match.Flag
	// victim is by lookback.
	victim [len(lookbacks)]r3.Vec
}

// A stride is a short stretch of a living player's track.
type stride struct {
	player   int
	from, to r3.Vec
	seconds  float64
	crouched bool
	yaw      float64
}

// looseScene takes no step for a teleport, since the units may be wrong.
func looseScene(m *match.Match, profile match.Profile) *sight.Scene {
	profile.Body.TopSpeed = math.MaxFloat32
	return sight.NewScene(m, &profile, nil)
}

func newSample(m *match.Match, profile *match.Profile) *sample {
	scene, s := looseScene(m, *profile), &sample{players: len(m.Players)}
	share := func(most int) int { return max(most/s.players, 8) }
	for player, hits := range firstHits(m, profile, scene) {
		for i := 0; i < len(hits); i += len(hits)/share(mostHits) + 1 {
			s.hits = append(s.hits, hits[i])
		}
		t := &m.Players[player].Track
		for i := 0; i < t.Len(); i += t.Len()/share(mostStrides) + 1 {
			end := i
			for end+1 < t.Len() && t.Time[end]-t.Time[i] < strideTime && scene.Joined(player, end+1) {
				end++
			}
			if scene.Playing(player, i) {
				at := func(i int) r3.Vec { return wide(match.Point{t.X[i], t.Y[i], t.Z[i]}) }
				s.strides = append(s.strides, stride{player, at(i), at(end), t.Time[end] - t.Time[i], t.Crouched.At(i) == match.Yes, float64(t.Yaw[i])})
			}
		}
	}
	shuffle(s.hits)
	shuffle(s.strides)
	return s
}

// firstHits returns each player's hits on victims whose place is recorded.
func firstHits(m *match.Match, profile *match.Profile, scene *sight.Scene) [][]hit {
	hits, latest, fired := make([][]hit, len(m.Players)), map[int]float64{}, map[int]string{}
	for i := range m.Events {
		e := &m.Events[i]
		if e.Kind == match.Shot {
			fired[e.Player] = e.Weapon
		}
		if !isBlow(e) || e.Target == match.Nobody || e.Player == e.Target {
			continue
		}
		shooter, recorded := scene.Pose(e.Player, e.Time)
		if !recorded {
			continue
		}
		track := &m.Players[e.Player].Track
		held := m.Text(track.Weapon.At(shooter.Sample))
		if !profile.Class(cmp.Or(e.Weapon, held, fired[e.Player])).Hitscan() {
			continue
		}
		before, again := latest[e.Player]
		if latest[e.Player] = e.Time; again && e.Time-before < lull {
			continue
		}
		h, victim := hit{event: e, shooter: shooter, crouched: track.Crouched.At(shooter.Sample)}, (*sight.Pose)(nil)
		for j, back := range slices.Backward(lookbacks[:]) {
			// Some games mark the victim dead at the very tick of the kill.
			if pose, ok := scene.Pose(e.Target, e.Time-back); ok {
				victim = &pose
			}
			if recorded = recorded && victim != nil; recorded {
				h.victim[j] = victim.Feet
			}
		}
		if recorded {
			hits[e.Player] = append(hits[e.Player], h)
		}
	}
	return hits
}

func isBlow(e *match.Event) bool {
	return (e.Kind == match.Hit || e.Kind == match.Kill) && e.Player != match.Nobody
}

// shuffle is the same for every list of one length.
func shuffle[T any](list []T) {
	rand.New(rand.NewPCG(1, 1)).Shuffle(len(list), func(i, j int) { list[i], list[j] = list[j], list[i] })
}

// moved returns the sample with its places converted.
func (s *sample) moved(c *match.Converter) *sample {
	feet := func(v r3.Vec, crouched bool) r3.Vec { return wide(c.Feet(narrow(v), crouched, 0)) }
	to := &sample{s.players, slices.Clone(s.hits), slices.Clone(s.strides)}
	for i := range to.hits {
		h := &to.hits[i]
		h.shooter.Feet = feet(h.shooter.Feet, h.crouched == match.Yes)
		for j := range h.victim {
			h.victim[j] = feet(h.victim[j], false)
		}
	}
	for i := range to.strides {
		st := &to.strides[i]
		st.from, st.to = feet(st.from, st.crouched), feet(st.to, st.crouched)
	}
	return to
}

// view returns where the shooter of a hit looked.
func (s *sample) view(hit int) sight.Angles { return s.hits[hit].shooter.View }

func wide(p match.Point) r3.Vec {
	return r3.Vec{X: float64(p[0]), Y: float64(p[1]), Z: float64(p[2])}
}

func narrow(v r3.Vec) match.Point { return match.Point{float32(v.X), float32(v.Y), float32(v.Z)} }

func above(v r3.Vec, height float64) r3.Vec { return r3.Vec{X: v.X, Y: v.Y, Z: v.Z + height} }
