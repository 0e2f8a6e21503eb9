package sight

import (
	"math"

	"gonum.org/v1/gonum/spatial/r3"
)

// Visibility is whether a target was on a player's screen at one moment.
type Visibility uint8

// The degrees of visibility.
const (
	// Hidden is certain: the target was off the screen, or wholly behind walls
	// or dense smoke, however the doubts in the record fall.
	Hidden Visibility = iota
	// Doubtful is everything between.
	Doubtful
	// Visible is certain: the target's trunk was in plain view.
	Visible
)

// A bodyPoint is a place on a target as the viewer faces it: across is in
// half-widths from the middle, and up in heights from the feet.
type bodyPoint struct{ across, up float64 }

// outline is where rays look for any part of a body. Its corners lie outside
// the body, for the arms and weapon that stick out. No two inner points share a
// row or a column, so that a slit in either direction is likely to show one.
var outline = [...]bodyPoint{
	{0, 0.92}, {-0.25, 0.6}, {0.25, 0.4}, {-0.65, 0.25}, {0.65, 0.75},
	{-1.25, 1.05}, {1.25, 1.05}, {-1.25, 0.08}, {1.25, 0.08},
}

// trunk is where rays look for a body that is there in any stance. Its heights
// are those of the lowest stance.
var trunk = [...]bodyPoint{{0, 0.85}, {0, 0.55}}

// delayDoubt is by how many seconds a view delay may be off.
const delayDoubt = 0.05

// A look is a viewer and a target at one moment. It holds until the next.
type look struct {
	time   float64
	viewer *outlook
	target *Pose
}

// A still is a player's pose at the moment last asked for. Questions come in
// runs about one moment, with one player against many.
type still struct {
	Pose
	time         float64
	taken, alive bool
}

// An outlook is the still of a viewer.
type outlook struct {
	still
	screen screen
	// eyes are where the player may be looking from.
	eyes  []r3.Vec
	delay float64
}

// retake moves a still to a time, and reports whether it was at another.
func (s *Scene) retake(st *still, player int, time float64) bool {
	if st.taken && st.time == time {
		return false
	}
	st.time, st.taken, st.alive = time, true, s.place(&st.Pose, player, time)
	return true
}

func (s *Scene) look(viewer, target int, time float64) (l look, ok bool) {
	own, drawn := &s.players[viewer].outlook, &s.players[target].drawn
	if s.retake(&own.still, viewer, time) && own.alive {
		own.delay, own.eyes = s.ViewDelay(viewer, time), append(own.eyes[:0], own.Eye())
		if own.Low != own.High {
			own.eyes = append(own.eyes, own.Above(own.Low.Eye))
		}
		narrowest, widest := s.fov(viewer, own.Sample)
		own.screen.aim(&own.Pose, narrowest, widest)
	}
	if !own.alive {
		return l, false
	}
	s.retake(drawn, target, time-own.delay)
	return look{time, own, &drawn.Pose}, drawn.alive
}

// LineOfSight reports whether the map may leave a line from the viewer's eye
// to some part of the target as drawn, wherever the viewer is looking.
func (s *Scene) LineOfSight(viewer, target int, time float64) bool {
	l, ok := s.look(viewer, target, time)
	return ok && s.anyLine(&l, s.pair(viewer, target), func(_, _ r3.Vec) bool { return true })
}

// Visibility says whether the target was on the viewer's screen, allowing for
// walls, the field of view, smoke and blindness. It is Hidden while either is
// dead or unrecorded.
func (s *Scene) Visibility(viewer, target int, time float64) Visibility {
	l, most := s.atMost(viewer, target, time)
	// A flash may be total or a faint haze, so it can only cast doubt.
	if most == Visible && (s.walls == nil || s.Blinded(viewer, time) || !s.trunkInView(&l)) {
		return Doubtful
	}
	return most
}

// Hidden reports whether [Scene.Visibility] is [Hidden], which takes fewer rays to tell.
func (s *Scene) Hidden(viewer, target int, time float64) bool {
	_, most := s.atMost(viewer, target, time)
	return most == Hidden
}

// atMost returns the visibility that the field of view and the target's outline allow.
func (s *Scene) atMost(viewer, target int, time float64) (look, Visibility) {
	l, ok := s.look(viewer, target, time)
	if !ok {
		return l, Hidden
	}
	framed := l.viewer.screen.frames(l.target)
	if framed == Hidden || !s.anyLine(&l, s.pair(viewer, target), func(eye, point r3.Vec) bool { return s.throughSmoke(eye, point, time) != Hidden }) {
		return l, Hidden
	}
	return l, framed
}

// anyLine reports whether some ray, from any eye that the viewer may have had
// to the target's outline, misses the walls and passes the test.
func (s *Scene) anyLine(l *look, p *pair, passes func(eye, point r3.Vec) bool) bool {
	d := r3.Sub(l.target.Feet, l.viewer.Feet)
	flat := math.Sqrt(d.X*d.X+d.Y*d.Y) + 1e-9
	across := r3.Vec{X: -d.Y / flat, Y: d.X / flat}
	halfWidth := s.profile.Body.Width/2 + delayDoubt*math.Abs(r3.Dot(l.target.Velocity, across))
	var points [len(outline)]r3.Vec
	for i, p := range &outline {
		points[i] = r3.Add(l.target.Above(p.up*l.target.High.Height), r3.Scale(p.across*halfWidth, across))
	}
	eyes, open := l.viewer.eyes, s.doors.openAt(l.time)
	s.fan.join(eyes, points[:])
	for {
		i, found := s.walls.nextClear(&s.fan, &p.occluders, open)
		if !found || passes(eyes[i/len(points)], points[i%len(points)]) {
			return found
		}
	}
}

// trunkInView reports whether every eye that the viewer may have had sees the
// target's trunk, with every door taken as shut.
func (s *Scene) trunkInView(l *look) bool {
	for _, eye := range l.viewer.eyes {
		seen := false
		for _, p := range trunk {
			point := l.target.Above(p.up * l.target.Low.Height)
			seen = seen || !s.walls.Blocked(eye, point) && s.throughSmoke(eye, point, l.time) == Visible
		}
		if !seen {
			return false
		}
	}
	return true
}
