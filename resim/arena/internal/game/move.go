package game

import (
	"github.com/hindsight-anticheat/hindsight/match"
	"github.com/hindsight-anticheat/hindsight/resim/arena/internal/level"
	"github.com/hindsight-anticheat/hindsight/resim/fixed"
)

// Movement, close to Counter-Strike's so that its players are a fair comparison.
const (
	// RunSpeed is 250 units a second, and nothing moves a player faster over the ground.
	RunSpeed    = 250 * unit / Second
	walkSpeed   = 130 * unit / Second
	crouchSpeed = 85 * unit / Second
	jumpSpeed   = 300 * unit / Second
	fallSpeed   = 1200 * unit / Second
	gravity     = 800 * unit / Second / Second

	// Friction takes its share of the speed in a tick, or of stopSpeed if that is more.
	friction           = fixed.One * 5 / Second
	stopSpeed          = 80 * unit / Second
	groundAcceleration = 30
	airAcceleration    = 3

	// StepHeight is the highest ledge that needs no jump.
	StepHeight = 18 * unit
)

// Noise.
const (
	// SoundRadius is how far footsteps, landings and teleporters carry, and
	// ShotRadius gunfire.
	SoundRadius = 1100 * unit
	ShotRadius  = 4000 * unit
	// Steps are silent up to quietSpeed, and landings up to softLanding.
	quietSpeed   = 135 * unit / Second
	softLanding  = 250 * unit / Second
	strideLength = 80 * unit
)

// move takes a living player through one tick of movement.
func (g *Game) move(slot int) {
	p := &g.Players[slot]
	p.crouch(g.Level)
	p.jump()
	p.brake()
	p.accelerate()
	p.stepSlide(g.Level)
	impact := p.fall(g.Level)
	p.Feet = bounded(p.Feet)
	if stepped := p.tread(); stepped || impact > softLanding {
		g.emitAt(match.Sound, slot, p.Feet, SoundRadius)
	}
}

func (p *Player) crouch(l *level.Level) {
	switch {
	case p.holds(match.Crouch):
		p.duck = min(p.duck+1, duckTicks)
	case p.duck > 0 && l.Fits(Pose{p.Feet, p.duck - 1}.hull()):
		p.duck--
	}
}

func (p *Player) jump() {
	if p.grounded && p.pressed&match.Jump != 0 {
		p.grounded, p.Velocity.Z = false, jumpSpeed
	}
}

func (p *Player) brake() {
	if speed := p.Velocity.Flat(); p.grounded && speed > 0 {
		p.Velocity = p.Velocity.Scale(max(speed-friction.Of(max(speed, stopSpeed)), 0), speed)
	}
}

// axis is 1 or -1 while just one of two opposite keys is down.
func (p *Player) axis(plus, minus match.Buttons) (sum int64) {
	if p.holds(plus) {
		sum++
	}
	if p.holds(minus) {
		sum--
	}
	return sum
}

func (p *Player) accelerate() {
	forward, left := p.axis(match.Forward, match.Back), p.axis(match.Left, match.Right)
	if forward == 0 && left == 0 {
		return
	}
	var wanted, push int64 = RunSpeed, groundAcceleration
	switch {
	case !p.grounded:
		push = airAcceleration
	case p.crouched():
		wanted = crouchSpeed
	case p.holds(match.Walk):
		wanted = walkSpeed
	}
	// Keys never add speed past what is wanted, so strafing gains nothing.
	limit := min(max(wanted, p.Velocity.Flat()), RunSpeed)
	heading := p.View.Yaw + fixed.Atan2(left, forward)
	v := fixed.Vec{X: p.Velocity.X + heading.Cos().Of(push), Y: p.Velocity.Y + heading.Sin().Of(push)}
	if speed := v.Flat() + 1; speed > limit {
		v = fixed.Vec{X: v.X * limit / speed, Y: v.Y * limit / speed}
	}
	p.Velocity = v.Up(p.Velocity.Z)
}

// shift returns the pose after as much of a move along one axis as there is room for.
func (p Pose) shift(l *level.Level, move fixed.Vec) Pose {
	p.Feet = p.Feet.Add(l.Sweep(p.hull(), move))
	return p
}

// slide moves over the ground, and along any wall in the way.
func (p Pose) slide(l *level.Level, v fixed.Vec) Pose {
	return p.shift(l, fixed.Vec{X: v.X}).shift(l, fixed.Vec{Y: v.Y})
}

// stepSlide slides, and if that is cut short tries again from a step higher.
func (p *Player) stepSlide(l *level.Level) {
	start := p.Pose
	p.Pose = start.slide(l, p.Velocity)
	gone := p.Feet.Sub(start.Feet)
	if p.grounded && gone != p.Velocity {
		stepped := start.shift(l, fixed.Vec{Z: StepHeight}).slide(l, p.Velocity).shift(l, fixed.Vec{Z: -StepHeight})
		if further := stepped.Feet.Sub(start.Feet); further.Flat() > gone.Flat() {
			p.Pose, gone = stepped, further
		}
	}
	p.Velocity.X, p.Velocity.Y = gone.X, gone.Y
}

// fall keeps a player on the stairs or lets them drop, and returns the speed of any landing.
func (p *Player) fall(l *level.Level) (impact int64) {
	if p.grounded {
		if below := p.shift(l, fixed.Vec{Z: -StepHeight - 1}); p.Feet.Z-below.Feet.Z <= StepHeight {
			p.Pose = below
			return 0
		}
		p.grounded = false
	}
	speed := max(p.Velocity.Z-gravity, -fallSpeed)
	free := p.Feet.Z + speed
	if p.Pose = p.shift(l, fixed.Vec{Z: speed}); p.Feet.Z == free {
		p.Velocity.Z = speed
		return 0
	}
	p.grounded, p.Velocity.Z = speed < 0, 0
	return -speed
}

// tread reports whether a foot came down loudly.
func (p *Player) tread() bool {
	speed := p.Velocity.Flat()
	if !p.grounded || speed <= quietSpeed {
		return false
	}
	p.stride += speed
	loud := p.stride >= strideLength
	p.stride %= strideLength
	return loud
}
