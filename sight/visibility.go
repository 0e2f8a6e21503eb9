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

const (
	// delayDoubt is by how many seconds a view delay may be off.
	delayDoubt = 0.05
	// screenDoubt is by how many degrees the edge of the screen may be off,
	// for a view that turned between samples.
	screenDoubt = 10
)

// A pair is what a scene remembers of one viewer and one target.
type pair struct {
	// blockers holds the face that last stopped the ray from each eye to each
	// point. Players move little between questions, so it usually does again.
	blockers [2][len(outline)]int32
	cells    []recollection
}

func (s *Scene) pair(viewer, target int) *pair {
	key := viewer*len(s.players) + target
	if s.pairs[key] == nil {
		s.pairs[key] = new(pair)
	}
	return s.pairs[key]
}

// A look is a viewer and a target at one moment.
type look struct {
	time           float64
	viewer, target Pose
	pair           *pair
}

func (s *Scene) look(viewer, target int, time float64) (l look, ok bool) {
	if l.viewer, ok = s.Pose(viewer, time); ok {
		l.target, ok = s.Drawn(viewer, target, time)
	}
	if ok {
		l.time, l.pair = time, s.pair(viewer, target)
	}
	return l, ok
}

// LineOfSight reports whether the map may leave a line from the viewer's eye
// to some part of the target as drawn, wherever the viewer is looking.
func (s *Scene) LineOfSight(viewer, target int, time float64) bool {
	l, ok := s.look(viewer, target, time)
	return ok && s.anyLine(&l, func(_, _ r3.Vec) bool { return true })
}

// Visibility says whether the target was on the viewer's screen, allowing for
// walls, the field of view, smoke and blindness. It is Hidden while either is
// dead or unrecorded.
func (s *Scene) Visibility(viewer, target int, time float64) Visibility {
	l, ok := s.look(viewer, target, time)
	if !ok {
		return Hidden
	}
	framed := s.framing(viewer, &l)
	if framed == Hidden || !s.anyLine(&l, func(eye, point r3.Vec) bool { return s.throughSmoke(eye, point, time) != Hidden }) {
		return Hidden
	}
	// A flash may be total or a faint haze, so it can only cast doubt.
	if framed == Visible && s.walls != nil && !s.Blinded(viewer, time) && s.trunkInView(&l) {
		return Visible
	}
	return Doubtful
}

// framing is the visibility that the field of view alone allows.
func (s *Scene) framing(viewer int, l *look) Visibility {
	toTarget := r3.Sub(l.target.Above(l.target.Low.Height/2), l.viewer.Eye())
	distance := r3.Norm(toTarget)
	offAxis := radian * math.Acos(max(-1, min(r3.Dot(l.viewer.View.Forward(), toTarget)/(distance+1e-9), 1)))
	narrowest, widest := s.fov(viewer, l.viewer.Sample)
	// A screen is taken as two cones: the one inside its top and bottom edges,
	// and the one around its corners.
	const inner, outer = 0.6, 1.15 // of half the horizontal field
	switch {
	case offAxis <= inner*narrowest/2:
		return Visible
	case offAxis-Subtends(l.target.High.Height, distance) <= outer*widest/2+screenDoubt:
		return Doubtful
	}
	return Hidden
}

// anyLine reports whether some ray, from any eye that the viewer may have had
// to the target's outline, misses the walls and passes the test.
func (s *Scene) anyLine(l *look, passes func(eye, point r3.Vec) bool) bool {
	d := r3.Sub(l.target.Feet, l.viewer.Feet)
	flat := math.Sqrt(d.X*d.X+d.Y*d.Y) + 1e-9
	across := r3.Vec{X: -d.Y / flat, Y: d.X / flat}
	halfWidth := s.profile.Body.Width/2 + delayDoubt*math.Abs(r3.Dot(l.target.Velocity, across))
	open := s.doors.openAt(l.time)
	for e, height := range l.viewer.eyeHeights() {
		eye := l.viewer.Above(height)
		for i, p := range outline {
			point := r3.Add(l.target.Above(p.up*l.target.High.Height), r3.Scale(p.across*halfWidth, across))
			if !s.blocked(eye, point, open, &l.pair.blockers[e][i]) && passes(eye, point) {
				return true
			}
		}
	}
	return false
}

// trunkInView reports whether every eye that the viewer may have had sees the
// target's trunk, with every door taken as shut.
func (s *Scene) trunkInView(l *look) bool {
	for _, height := range l.viewer.eyeHeights() {
		eye, seen := l.viewer.Above(height), false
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

func (p *Pose) eyeHeights() []float64 {
	heights := []float64{p.High.Eye, p.Low.Eye}
	if p.High == p.Low {
		return heights[:1]
	}
	return heights
}

// blocked casts one ray, trying first the face that stopped it last time.
func (s *Scene) blocked(from, to r3.Vec, open func(int32) bool, last *int32) bool {
	if s.walls == nil || len(s.walls.faces) == 0 {
		return false
	}
	r := rayBetween(from, to)
	if s.walls.faces[*last].blocks(&r, open) {
		return true
	}
	face := s.walls.blocker(&r, open)
	if face != noFace {
		*last = face
	}
	return face != noFace
}
