package bots

import (
	"math/bits"

	"github.com/hindsight-anticheat/hindsight/resim/arena/internal/game"
	"github.com/hindsight-anticheat/hindsight/resim/arena/internal/level"
	"github.com/hindsight-anticheat/hindsight/resim/fixed"
)

// A contact is what a bot believes of one enemy. Only this file and a wallhack
// write to it, and an honest bot's decisions know of enemies through nothing else.
type contact struct {
	slot int
	// shown has a bit for each recent tick, the newest lowest, in which the
	// enemy was on the screen.
	shown uint64
	// noticeAt is when the bot will have reacted to an appearance, or zero.
	noticeAt int64
	// sighted is set from then until the enemy has been gone for a moment.
	sighted bool
	// headOnly is set when cover hides the chest.
	headOnly bool

	// pose and velocity are the belief, and learnt is when it was new, or zero.
	pose     game.Pose
	velocity fixed.Vec
	learnt   int64

	hints [4]level.Hint
}

const (
	// lingering is how long a bot keeps fighting an enemy who has gone from sight.
	lingering = second / 3
	// newsworthy is how long a belief is worth acting on.
	newsworthy = 5 * second
	// closeBy is the distance within which an enemy gets all of a bot's attention.
	closeBy = 600 * unit
	// radarLag is how stale a teammate's sighting is by the time it is read.
	radarLag = second / 2
)

// drawn returns an enemy as the screen had them some ticks ago. The present
// screen is the one that lag compensation will rebuild for the next tick.
func (b *bot) drawn(slot int, ticks int64) *figure { return b.world.ago(b.link.rewind()-1+ticks, slot) }

// A screen is a 16:9 picture that is 106° wide.
type screen struct{ eye, forward, left, up fixed.Vec }

func (b *bot) screen() screen {
	const length = 1 << 10
	cos, sin := b.view.Yaw.Cos(), b.view.Yaw.Sin()
	flat, drop := b.view.Pitch.Cos().Of(length), b.view.Pitch.Sin().Of(length)
	return screen{
		eye:     b.me.Eye(),
		forward: fixed.Vec{X: cos.Of(flat), Y: sin.Of(flat), Z: -drop},
		left:    fixed.Vec{X: -sin.Of(length), Y: cos.Of(length)},
		up:      fixed.Vec{X: cos.Of(drop), Y: sin.Of(drop), Z: flat},
	}
}

func (s *screen) frames(p fixed.Vec) bool {
	d := p.Sub(s.eye)
	depth := d.Dot(s.forward)
	return 100*fixed.Abs(d.Dot(s.left)) < 132*depth && 100*fixed.Abs(d.Dot(s.up)) < 74*depth
}

func (b *bot) perceive() {
	if b.me.Health < b.health {
		// Being hit makes anyone look round, once the shot has been heard.
		b.gaze.until = min(b.gaze.until, b.now+b.link.rewind()+b.reaction)
	}
	b.health = b.me.Health
	s := b.screen()
	// A glance at the radar comes about once a second, and never during a fight.
	glance := b.duel.enemy == nil && b.rand.Index(second) == 0
	for i := range b.contacts {
		c := &b.contacts[i]
		b.watch(c, &s)
		switch {
		case !b.drawn(c.slot, b.lag).alive:
			// The kill feed tells everyone.
			c.sighted, c.learnt, c.noticeAt = false, 0, 0
		case c.sighted:
			b.follow(c)
		case b.program.reveals(b, c, &s):
			b.believe(c, b.lag, velocityTicks)
		default:
			b.listen(c)
			if f := b.drawn(c.slot, radarLag); glance && f.spotted {
				b.guess(c, f, 60*unit)
			}
		}
	}
}

// watch notes whether an enemy is on the screen, and reacts in due course.
func (b *bot) watch(c *contact, s *screen) {
	c.shown <<= 1
	if f := b.drawn(c.slot, 0); f.alive && s.frames(f.Eye()) && b.exposed(c, f, s) {
		c.shown |= 1
		if !c.sighted && c.noticeAt == 0 {
			c.noticeAt = b.now + b.reactionTo(c, f)
		}
	}
	if c.noticeAt != 0 && b.now >= c.noticeAt {
		c.sighted, c.noticeAt = true, 0
	}
}

// exposed looks for the chest, the head, and either shoulder.
func (b *bot) exposed(c *contact, f *figure, s *screen) bool {
	chest := aimPoint(f.Pose, game.Chest)
	if b.world.clear(s.eye, chest, &c.hints[0]) {
		c.headOnly = false
		return true
	}
	if b.world.clear(s.eye, f.Eye(), &c.hints[1]) {
		c.headOnly = true
		return true
	}
	shoulder := s.left.Scale(9*unit, 1<<10)
	return b.world.clear(s.eye, chest.Add(shoulder), &c.hints[2]) || b.world.clear(s.eye, chest.Sub(shoulder), &c.hints[3])
}

// reactionTo draws the ticks that it takes to react to an enemy who has just
// appeared. It has a long tail, and is longer at the edge of the screen.
func (b *bot) reactionTo(c *contact, f *figure) int64 {
	offCentre := fixed.Bearing(f.Eye().Sub(b.me.Eye())).Sub(b.view).Size()
	ticks := b.reaction + b.nerves.Normal(2) + b.nerves.Between(0, b.reaction/4)*b.nerves.Between(0, 3) + int64(offCentre/(6*degree))
	switch {
	case c.learnt != 0 && b.now-c.learnt < second:
		ticks -= b.reaction / 4 // they were expected
	case b.nerves.Chance(25 - b.skill/6):
		ticks += b.nerves.Between(0, second/2) // the mind was elsewhere
	}
	return fixed.Clamp(ticks, b.lag, second)
}

// velocityTicks is the stretch over which the eye judges a movement.
const velocityTicks = 4

// follow takes in the newest picture of an enemy that has had time to sink in.
func (b *bot) follow(c *contact) {
	seen := c.shown >> b.lag
	if seen == 0 {
		c.sighted = false
		return
	}
	gone := int64(bits.TrailingZeros64(seen))
	run := int64(bits.TrailingZeros64(^(seen >> gone)))
	b.believe(c, b.lag+gone, min(run-1, velocityTicks))
	c.learnt, c.sighted = b.now-gone, gone < lingering
	if gone == 0 {
		b.world.ago(0, c.slot).spotted = true
	}
}

// believe takes an enemy's pose from the screen of some ticks ago, and their
// velocity from the span before that.
func (b *bot) believe(c *contact, ticks, span int64) {
	c.pose, c.velocity, c.learnt = b.drawn(c.slot, ticks).Pose, fixed.Vec{}, b.now
	if span > 0 {
		// A spawn or a teleport is not a movement.
		if v := c.pose.Feet.Sub(b.drawn(c.slot, ticks+span).Feet).Scale(1, span); v.Dot(v) < 9*game.RunSpeed*game.RunSpeed {
			c.velocity = v
		}
	}
}

// listen places a noise to within about 8°, and misses some.
func (b *bot) listen(c *contact) {
	f := b.drawn(c.slot, b.reaction)
	if f.noise == 0 {
		return
	}
	if distance := f.Feet.Sub(b.me.Feet).Len(); distance < f.noise && b.rand.Chance(40+b.skill/2) {
		if distance < closeBy && !b.minds(c) {
			b.gaze.until = b.now
		}
		b.guess(c, f, distance/7)
	}
}

// guess places an enemy roughly, and splits the difference with a recent guess.
func (b *bot) guess(c *contact, f *figure, deviation int64) {
	at := f.Feet.Add(fixed.Vec{X: b.rand.Normal(deviation), Y: b.rand.Normal(deviation)})
	if c.learnt != 0 && b.now-c.learnt < second/2 {
		at = at.Add(c.pose.Feet).Scale(1, 2)
	}
	c.pose, c.velocity, c.learnt = game.Pose{Feet: at}, fixed.Vec{}, b.now
}

func (b *bot) minds(c *contact) bool { return c.learnt != 0 && b.now-c.learnt < newsworthy }

// threat returns the enemy who is most worth minding, for being near and
// lately known of, or nil.
func (b *bot) threat() (worst *contact) {
	least := int64(2000 * unit)
	for i := range b.contacts {
		if c := &b.contacts[i]; b.minds(c) {
			if remote := c.pose.Feet.Sub(b.me.Feet).Len() + (b.now-c.learnt)*game.RunSpeed/2; remote < least {
				worst, least = c, remote
			}
		}
	}
	return worst
}

func aimPoint(p game.Pose, part game.Hitgroup) fixed.Vec {
	box := p.Hitbox(part)
	return box.Min.Add(box.Max).Scale(1, 2)
}
