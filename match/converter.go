package match

import (
	"math"
	"slices"
)

// A Converter takes places and views from a game's [Conventions] to those of a
// [Match]. A Go server needs one before it records a replay.
type Converter struct {
	// Transform converts places other than a player's, and lengths.
	Transform
	position string
	body     Body
	// A game's yaw is yawZero + yaw × yawUnit degrees, and its pitch pitch × pitchUnit.
	yawZero, yawUnit, pitchUnit float64
	// The camera's own axes, in the game's.
	ahead, above [3]float64
}

// Converter returns the Converter for a valid profile's conventions.
func (p *Profile) Converter() *Converter {
	a := p.Angles
	c := &Converter{
		Transform: p.Coordinates.Transform(), position: p.Coordinates.Position, body: p.Body,
		yawZero: 90 * float64(max(slices.Index(yawZeros, a.YawZero), 0)), yawUnit: 1, pitchUnit: 1,
	}
	if a.Unit == "radians" {
		c.yawUnit, c.pitchUnit = degreesPerRadian, degreesPerRadian
	}
	if a.YawPositive == "right" {
		c.yawUnit = -c.yawUnit
	}
	if a.PitchPositive == "up" {
		c.pitchUnit = -c.pitchUnit
	}
	c.ahead, c.above = c.Inverse().turn([3]float64{1, 0, 0}), c.Inverse().turn([3]float64{0, 0, 1})
	if i := slices.Index(cameraAxes, a.CameraForward); i >= 0 {
		c.ahead = [3]float64{}
		c.ahead[i/2] = float64(1 - 2*(i%2))
	}
	return c
}

const degreesPerRadian = 180 / math.Pi

// Feet converts a player's position. The eye's height is in the profile's
// units, and zero stands for the profile's own.
func (c *Converter) Feet(position Point, crouched bool, eyeHeight float32) Point {
	feet := c.Point(position)
	feet[2] -= c.rise(crouched, eyeHeight)
	return feet
}

// rise is how far above the feet the game's position lies.
func (c *Converter) rise(crouched bool, eyeHeight float32) float32 {
	height, eye := c.body.Height, c.body.Eye
	if crouched {
		height, eye = c.body.CrouchedHeight, c.body.CrouchedEye
	}
	switch {
	case c.position == "" || c.position == "feet":
		return 0
	case c.position != "eye":
		return float32(height / 2)
	case eyeHeight > 0:
		return eyeHeight
	}
	return float32(eye)
}

// Euler converts a view that is given as two angles. A pitch past straight up
// or down stays so, as evidence.
func (c *Converter) Euler(gameYaw, gamePitch float64) (yaw, pitch float32) {
	return float32(WrapAngle(c.yawZero + gameYaw*c.yawUnit)), float32(WrapAngle(0 + gamePitch*c.pitchUnit))
}

// poleSlope is the slope from the vertical, 0.006°, within which the rounding of
// a float32 moves a vector's yaw by more than a small turn of the mouse does.
const poleSlope = 1e-4

// Vector converts a view that is given as a direction of any length but zero,
// for which ok is false. Straight up or down has no yaw, and keeps lastYaw.
func (c *Converter) Vector(x, y, z float64, lastYaw float32) (yaw, pitch float32, ok bool) {
	v := c.turn([3]float64{x, y, z})
	level := math.Hypot(v[0], v[1])
	if yaw = lastYaw; level > poleSlope*math.Abs(v[2]) {
		yaw = float32(math.Atan2(v[1], v[0]) * degreesPerRadian)
	}
	return yaw, float32(0 - math.Atan2(v[2], level)*degreesPerRadian), v != [3]float64{}
}

// Quaternion is [Converter.Vector] for the camera's rotation in the world. Roll
// is dropped, so the pitch is never past ±90: a camera that is upside down may
// have got there honestly.
func (c *Converter) Quaternion(x, y, z, w float64, lastYaw float32) (yaw, pitch float32, ok bool) {
	// This is q v q*, which needs no unit quaternion: it only comes out longer.
	rotate := func(v [3]float64) (float64, float64, float64) {
		keep, along := w*w-x*x-y*y-z*z, 2*(x*v[0]+y*v[1]+z*v[2])
		return keep*v[0] + along*x + 2*w*(y*v[2]-z*v[1]),
			keep*v[1] + along*y + 2*w*(z*v[0]-x*v[2]),
			keep*v[2] + along*z + 2*w*(x*v[1]-y*v[0])
	}
	vx, vy, vz := rotate(c.ahead)
	if yaw, pitch, ok = c.Vector(vx, vy, vz, Unknown()); math.IsNaN(float64(yaw)) {
		// Looking down, the top of the screen points where the player faces.
		vx, vy, vz = rotate(c.above)
		way := math.Copysign(1, float64(pitch))
		yaw, _, _ = c.Vector(way*vx, way*vy, way*vz, lastYaw)
	}
	return yaw, pitch, ok
}
