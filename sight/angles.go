package sight

import (
	"math"

	"gonum.org/v1/gonum/spatial/r3"

	"github.com/hindsight-anticheat/hindsight/match"
)

const radian = 180 / math.Pi // in degrees

// Angles is a direction in degrees, by the conventions of package match.
type Angles struct{ Yaw, Pitch float64 }

// Bearing returns the direction from one point to another.
func Bearing(from, to r3.Vec) Angles {
	d := r3.Sub(to, from)
	return Angles{radian * math.Atan2(d.Y, d.X), radian * math.Atan2(-d.Z, math.Sqrt(d.X*d.X+d.Y*d.Y))}
}

// Forward returns the direction as a unit vector.
func (a Angles) Forward() r3.Vec {
	sinYaw, cosYaw := math.Sincos(a.Yaw / radian)
	sinPitch, cosPitch := math.Sincos(a.Pitch / radian)
	return r3.Vec{X: cosPitch * cosYaw, Y: cosPitch * sinYaw, Z: -sinPitch}
}

// To returns the turn that leads from a to b, the short way round.
func (a Angles) To(b Angles) Turn {
	return Turn{
		Left: match.WrapAngle(b.Yaw-a.Yaw) * math.Cos((a.Pitch+b.Pitch)/2/radian),
		Down: b.Pitch - a.Pitch,
	}
}

// A Turn is a change of direction as it appears on the screen, in degrees.
// Unlike a difference in yaw, it is small for any spin while looking straight up.
type Turn struct{ Left, Down float64 }

// Size returns the angle that the turn covers.
func (t Turn) Size() float64 { return math.Sqrt(t.Dot(t)) }

// Dot returns the scalar product of two turns.
func (t Turn) Dot(u Turn) float64 { return t.Left*u.Left + t.Down*u.Down }

// Sub returns what is left of t after u.
func (t Turn) Sub(u Turn) Turn { return Turn{t.Left - u.Left, t.Down - u.Down} }

// Subtends returns the angle, in degrees, under which a length appears from a distance.
func Subtends(length, distance float64) float64 { return radian * math.Atan2(length, distance) }
