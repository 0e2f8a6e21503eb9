package sight

import (
	"cmp"
	"slices"

	"gonum.org/v1/gonum/spatial/r3"

	"github.com/hindsight-anticheat/hindsight/match"
)

// A cloud of smoke billows, drifts and is shot through. So only its core, in
// the middle of its life, hides for certain, and its fringe casts doubt.
const (
	smokeCore   = 0.5 // of the radius
	smokeFringe = 1.5
	smokeBloom  = 2 // seconds that it takes to fill, and again to fade
)

// usualBlindness is the seconds that a blinding lasts when its event does not say.
const usualBlindness = 3

type cloud struct {
	life   span
	centre r3.Vec
	radius float64
}

// Until returns the second at which a smoke, a blinding or a reveal is taken to
// end, also when its event does not say. Any other event ends as it begins.
func (s *Scene) Until(e *match.Event) float64 {
	switch given := float64(e.Duration); e.Kind {
	case match.Smoke:
		return e.Time + min(cmp.Or(given, s.profile.Smoke.Duration), longestSmoke)
	case match.Blind:
		return e.Time + cmp.Or(given, usualBlindness)
	case match.Reveal:
		return e.Time + cmp.Or(given, usualReveal)
	default:
		return e.Time
	}
}

func (s *Scene) addSmoke(e *match.Event) {
	radius := cmp.Or(float64(e.Radius), s.profile.Smoke.Radius)
	s.smokes = append(s.smokes, cloud{span{e.Time, s.Until(e)}, pointR3(e.At), radius})
}

// longestSmoke bounds, in seconds, how far back a search for smoke goes.
const longestSmoke = 120

// throughSmoke says what smoke leaves of a line that is otherwise clear.
func (s *Scene) throughSmoke(from, to r3.Vec, time float64) Visibility {
	left := Visible
	started, _ := slices.BinarySearchFunc(s.smokes, time, func(c cloud, t float64) int { return cmp.Compare(c.life.start, t) })
	for i := started - 1; i >= 0 && s.smokes[i].life.start > time-longestSmoke; i-- {
		c := &s.smokes[i]
		if !c.life.holds(time) {
			continue
		}
		distance := distanceToSegment(c.centre, from, to)
		dense := span{c.life.start + smokeBloom, c.life.end - smokeBloom}.holds(time)
		// Two players who are both inside a cloud may be close enough to see each other.
		if dense && distance < smokeCore*c.radius && r3.Norm(r3.Sub(to, from)) > 2*c.radius {
			return Hidden
		}
		if distance < smokeFringe*c.radius {
			left = Doubtful
		}
	}
	return left
}

func distanceToSegment(p, a, b r3.Vec) float64 {
	along, offset := r3.Sub(b, a), r3.Sub(p, a)
	share := 0.0
	if length := r3.Norm2(along); length > 0 {
		share = max(0, min(r3.Dot(offset, along)/length, 1))
	}
	return r3.Norm(r3.Sub(offset, r3.Scale(share, along)))
}

func (s *Scene) addBlindness(e *match.Event) {
	line := &s.players[e.Player]
	blind := span{e.Time, s.Until(e)}
	if last := len(line.blindness) - 1; last >= 0 && line.blindness[last].end >= blind.start {
		line.blindness[last].end = max(line.blindness[last].end, blind.end)
		return
	}
	line.blindness = append(line.blindness, blind)
}

// Blinded reports whether a player is under a flash at a time.
func (s *Scene) Blinded(player int, time float64) bool {
	spans := s.players[player].blindness
	i, _ := slices.BinarySearchFunc(spans, time, func(b span, t float64) int { return cmp.Compare(b.end, t) })
	return i < len(spans) && spans[i].holds(time)
}
