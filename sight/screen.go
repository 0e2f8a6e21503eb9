package sight

import (
	"math"

	"gonum.org/v1/gonum/spatial/r3"
)

const (
	// A screen is taken as two cones: the one inside its top and bottom edges,
	// and the one around its corners. These are their shares of the horizontal field.
	innerCone, outerCone = 0.6, 1.15
	// screenDoubt is by how many degrees the edge of the screen may be off,
	// for a view that turned between samples.
	screenDoubt = 10
)

// A screen is a player's field of view at one moment.
type screen struct {
	eye, forward r3.Vec
	inner, outer cone
}

// A cone is an angle from the line of sight. Comparing cosines spares each
// target the trigonometry.
type cone struct{ degrees, sin, cos float64 }

func (c *cone) open(degrees float64) {
	if *c == (cone{}) || c.degrees != degrees {
		c.degrees = degrees
		c.sin, c.cos = math.Sincos(min(degrees, 180) / radian)
	}
}

// aim turns the screen to a pose, with the narrowest and widest view that it may have.
func (s *screen) aim(p *Pose, narrowest, widest float64) {
	s.eye, s.forward = p.Eye(), p.View.Forward()
	s.inner.open(innerCone * narrowest / 2)
	s.outer.open(outerCone*widest/2 + screenDoubt)
}

// frames returns the visibility that the field of view alone allows.
func (s *screen) frames(target *Pose) Visibility {
	toTarget := r3.Sub(target.Above(target.Low.Height/2), s.eye)
	distance, height := math.Sqrt(r3.Norm2(toTarget)), target.High.Height
	offAxis := r3.Dot(s.forward, toTarget) / (distance + 1e-9) // as a cosine
	if offAxis >= s.inner.cos {
		return Visible
	}
	// The outer cone is widened by the angle that the target subtends, which
	// may take it all the way round.
	sin, cos := s.outer.sin*distance+s.outer.cos*height, s.outer.cos*distance-s.outer.sin*height
	if sin <= 0 || offAxis*math.Sqrt(distance*distance+height*height) >= cos {
		return Doubtful
	}
	return Hidden
}
