package sight

import (
	"cmp"

	"gonum.org/v1/gonum/spatial/r3"

	"github.com/hindsight-anticheat/hindsight/match"
)

// A Pose is where a living player is and looks at one moment.
type Pose struct {
	Feet r3.Vec
	View Angles
	// Velocity is in units per second. It is zero where a track breaks off.
	Velocity r3.Vec
	// Low and High are the lowest and highest that the player may be standing.
	// They are the same when the track tells whether the player crouches.
	Low, High Stance
	// Sample is the player's last sample at or before the moment.
	Sample int
}

// A Stance is the heights of the eye and of the top of the head above the feet.
type Stance struct{ Eye, Height float64 }

// Above returns the point at a height above the feet.
func (p *Pose) Above(height float64) r3.Vec {
	return r3.Vec{X: p.Feet.X, Y: p.Feet.Y, Z: p.Feet.Z + height}
}

// Eye returns where the player looks from, standing unless known to crouch.
func (p *Pose) Eye() r3.Vec { return p.Above(p.High.Eye) }

// hold is how long, in seconds, the last sample before a break still tells
// where the player is: an event may fall just after it.
const hold = 0.13

// Pose returns a player's pose at a time, between samples too. It returns
// false while the player is dead or unrecorded.
func (s *Scene) Pose(player int, time float64) (p Pose, ok bool) {
	ok = s.place(&p, player, time)
	return p, ok
}

// place is [Scene.Pose] without the copy.
func (s *Scene) place(p *Pose, player int, time float64) bool {
	i := s.index(player, time)
	if i < 0 || !s.Playing(player, i) {
		return false
	}
	t, states := &s.match.Players[player].Track, s.players[player].states
	from, yaw, pitch := feet(t, i), float64(t.Yaw[i]), float64(t.Pitch[i])
	p.Sample = i
	p.Low, p.High = s.stances(t, i)
	elapsed := time - t.Time[i]
	if i+1 == t.Len() || states[i+1]&joined == 0 {
		p.Feet, p.View, p.Velocity = from, Angles{yaw, pitch}, r3.Vec{}
		return elapsed <= hold
	}
	step := t.Time[i+1] - t.Time[i]
	velocity := r3.Scale(1/step, r3.Sub(feet(t, i+1), from))
	p.Feet, p.Velocity = r3.Add(from, r3.Scale(elapsed, velocity)), velocity
	p.View.Yaw = yaw + match.WrapAngle(float64(t.Yaw[i+1])-yaw)*elapsed/step
	p.View.Pitch = pitch + (float64(t.Pitch[i+1])-pitch)*elapsed/step
	return true
}

// Drawn returns the target's pose as the viewer's screen had it at a time,
// which is as it was a view delay earlier.
func (s *Scene) Drawn(viewer, target int, time float64) (p Pose, ok bool) {
	ok = s.place(&p, target, time-s.ViewDelay(viewer, time))
	return p, ok
}

// maxViewDelay is the most seconds that any game rewinds for a player.
const maxViewDelay = 1

// ViewDelay returns the seconds by which a player saw the others late: what
// the track says, or else the profile's delay plus the track's ping.
func (s *Scene) ViewDelay(player int, time float64) float64 {
	t := &s.match.Players[player].Track
	if len(t.ViewDelay) == 0 && len(t.Ping) == 0 {
		return s.profile.View.Delay
	}
	i := max(s.index(player, time), 0)
	delay, known := t.ViewDelay.At(i)
	if !known {
		ping, _ := t.Ping.At(i)
		delay = s.profile.View.Delay + ping/1000
	}
	return max(0, min(delay, maxViewDelay))
}

func feet(t *match.Track, i int) r3.Vec {
	return r3.Vec{X: float64(t.X[i]), Y: float64(t.Y[i]), Z: float64(t.Z[i])}
}

func (s *Scene) stances(t *match.Track, i int) (low, high Stance) {
	body := &s.profile.Body
	low, high = Stance{body.CrouchedEye, body.CrouchedHeight}, Stance{body.Eye, body.Height}
	if eye, known := t.EyeHeight.At(i); known {
		exact := Stance{eye, eye + body.Height - body.Eye}
		return exact, exact
	}
	switch t.Crouched.At(i) {
	case match.Yes:
		return low, low
	case match.No:
		return high, high
	}
	return low, high
}

// fov returns the narrowest and the widest that a player's view may be at a sample.
func (s *Scene) fov(player, sample int) (narrowest, widest float64) {
	t, view := &s.match.Players[player].Track, &s.profile.View
	own, _ := t.FOV.At(sample)
	if own <= 0 && t.Scoped.At(sample) == match.Yes {
		return scopeFOV, view.WidestFOV
	}
	own = max(own, 0)
	return cmp.Or(own, view.FOV), cmp.Or(own, view.WidestFOV)
}

// scopeFOV is the narrowest view through a scope, in degrees.
const scopeFOV = 10
