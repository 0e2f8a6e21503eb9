package doctor

import (
	"cmp"
	"math"
	"slices"

	"gonum.org/v1/gonum/spatial/r3"
	"gonum.org/v1/gonum/stat"

	"github.com/hindsight-anticheat/hindsight/match"
	"github.com/hindsight-anticheat/hindsight/sight"
)

// A tally counts tries, and the good ones among them.
type tally struct{ good, of int }

func (t *tally) add(good bool) {
	if t.of++; good {
		t.good++
	}
}

func (t tally) share() float64 { return float64(t.good) / float64(max(t.of, 1)) }

// beatsChance reports whether the good tries are three standard deviations more
// than a fair coin would give.
func (t tally) beatsChance() bool { return float64(2*t.good-t.of) > 3*math.Sqrt(float64(t.of)) }

// The slack around a body, as slopes. Sideways it is about 2°, for a view that
// turned between samples. Views move less up and down, and there it is 0.6°.
const sideSlack, pitchSlack = 0.035, 0.01

// onTarget reports whether a view from the shooter passes through the victim.
func (h *hit) onTarget(view sight.Angles, body *match.Body) bool {
	forward := view.Forward()
	level := math.Hypot(forward.X, forward.Y)
	lowEye := body.CrouchedEye
	if h.crouched == match.No {
		lowEye = body.Eye
	}
	for _, victim := range h.victim {
		to := r3.Sub(victim, h.shooter.Feet)
		along, aside := (to.X*forward.X+to.Y*forward.Y)/level, (to.Y*forward.X-to.X*forward.Y)/level
		// rise is how far the ray has climbed over the victim's feet, beyond the eye's height.
		slope := forward.Z / level
		rise, slack := along*slope-to.Z, along*pitchSlack+math.Abs(slope)*body.Width/2
		if along > 0 && math.Abs(aside) <= body.Width/2+along*sideSlack &&
			rise+body.Eye >= -slack && rise+lowEye <= body.Height+slack {
			return true
		}
	}
	return false
}

// aim counts the hits at which the view was on the victim, for the half of the
// players for whom it was most often. A mistake in the data spoils everyone's
// aim, and a cheat that hits without looking only its user's.
func (s *sample) aim(view func(hit int) sight.Angles, body *match.Body) tally {
	byPlayer := make([]tally, s.players)
	for i := range s.hits {
		byPlayer[s.hits[i].event.Player].add(s.hits[i].onTarget(view(i), body))
	}
	byPlayer = slices.DeleteFunc(byPlayer, func(t tally) bool { return t.of == 0 })
	slices.SortStableFunc(byPlayer, func(a, b tally) int { return cmp.Compare(b.share(), a.share()) })
	var sum tally
	for i, t := range byPlayer {
		if 2*i < len(byPlayer) || sum.of < fewestHits {
			sum.good, sum.of = sum.good+t.good, sum.of+t.of
		}
	}
	return sum
}

// turnedOver counts the hits that fit with only one sign of the pitch, and among
// them those that want the other. On level ground most fit either way.
func (s *sample) turnedOver(view func(hit int) sight.Angles, body *match.Body) (better tally) {
	for i := range s.hits {
		v := view(i)
		if flipped := s.hits[i].onTarget(sight.Angles{Yaw: v.Yaw, Pitch: -v.Pitch}, body); flipped != s.hits[i].onTarget(v, body) {
			better.add(flipped)
		}
	}
	return better
}

// footing is how far, in body heights, a floor may be from the feet: a stair, or
// a crouch that the track does not tell of.
const footing = 0.27

// A blocker reports whether a mesh lies between two points.
type blocker func(from, to r3.Vec) bool

// airSpeed is the body heights a second, up or down, from which a player is in the air.
const airSpeed = 1

// standing counts the level strides that begin on a floor. It is stricter than
// [sight.Fit], which an eye that is given as the feet still satisfies.
func standing(strides []stride, blocked blocker, body *match.Body) (t tally) {
	for _, st := range strides {
		if math.Abs(st.to.Z-st.from.Z) <= airSpeed*body.Height*st.seconds {
			t.add(blocked(above(st.from, footing*body.Height), above(st.from, -footing*body.Height)))
		}
	}
	return t
}

// inSight counts the hits with a clear line from eye to eye. It is a quick
// stand-in for [sight.Fit], by which to rank candidates.
func inSight(hits []hit, blocked blocker, body *match.Body) (t tally) {
	for i := range hits {
		t.add(!blocked(above(hits[i].shooter.Feet, body.Eye), above(hits[i].victim[1], body.Eye)))
	}
	return t
}

// hidden counts the pairs of places with a wall between them. A mesh that is far
// too large hides no one, and may still have its floor in the right place.
func hidden(strides []stride, blocked blocker, body *match.Body) (t tally) {
	for i := 1; i < len(strides); i += 2 {
		t.add(blocked(above(strides[i-1].from, body.Eye), above(strides[i].from, body.Eye)))
	}
	return t
}

// nearWalls counts the places that have a wall within two body heights.
func nearWalls(strides []stride, blocked blocker, body *match.Body) (t tally) {
	for _, st := range strides {
		waist := above(st.from, body.Height/2)
		across := func(way r3.Vec) bool { return blocked(r3.Sub(waist, way), r3.Add(waist, way)) }
		t.add(across(r3.Vec{X: 2 * body.Height}) || across(r3.Vec{Y: 2 * body.Height}))
	}
	return t
}

// speed returns how fast the typical player runs, or zero if too few move.
func (s *sample) speed() float64 {
	byPlayer, moving := make([][]float64, s.players), 0
	for _, st := range s.strides {
		if d := r3.Sub(st.to, st.from); d.X != 0 || d.Y != 0 {
			byPlayer[st.player] = append(byPlayer[st.player], math.Hypot(d.X, d.Y)/st.seconds)
			moving++
		}
	}
	if moving < fewestStrides {
		return 0
	}
	return typical(byPlayer, 0.85)
}

// typical returns the median, over the players, of a quantile of each one's values.
func typical(byPlayer [][]float64, q float64) float64 {
	var each []float64
	for _, values := range byPlayer {
		if len(values) > 0 {
			each = append(each, quantile(values, q))
		}
	}
	return quantile(each, 0.5)
}

// quantile sorts the values. It is zero when there are none.
func quantile(values []float64, q float64) float64 {
	if len(values) == 0 {
		return 0
	}
	slices.Sort(values)
	return stat.Quantile(q, stat.Empirical, values, nil)
}
