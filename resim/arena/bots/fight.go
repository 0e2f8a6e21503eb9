package bots

import (
	"github.com/hindsight-anticheat/hindsight/match"
	"github.com/hindsight-anticheat/hindsight/resim/arena/internal/game"
	"github.com/hindsight-anticheat/hindsight/resim/fixed"
)

// A duel is a bot's side of its present fight.
type duel struct {
	// enemy is nil between fights.
	enemy *contact
	part  game.Hitgroup
	// distance is to the enemy as believed.
	distance int64
	// The finger is down from press until release, and then waits until again.
	press, release, again int64
	// planted is set when the bot stops for its bursts, and ducks when it crouches too.
	planted, ducks bool
	// hasty is set while it means to fire as its first flick lands, without checking.
	hasty bool
	// dodge is the keys held until swerve.
	dodge  match.Buttons
	swerve int64
}

func (d *duel) firing(now int64) bool { return now >= d.press && now < d.release }

// chooseTarget stays with an enemy while they are in sight, and then takes the
// one nearest to the crosshair.
func (b *bot) chooseTarget() *contact {
	d := &b.duel
	if d.enemy != nil && d.enemy.sighted {
		return d.enemy
	}
	if d.enemy != nil {
		// It takes a moment to look away, and the plan may no longer suit.
		b.gaze = gaze{point: b.me.Eye().Add(b.view.Forward(max(d.distance, 200*unit))), until: b.within(second/6, second*2/3)}
		b.trip.until, d.enemy = 0, nil
		d.release = min(d.release, b.within(0, 6))
	}
	least := fixed.Turn
	for i := range b.contacts {
		if c := &b.contacts[i]; c.sighted {
			if off := fixed.Bearing(c.pose.Eye().Sub(b.me.Eye())).Sub(b.view).Size(); off < least {
				d.enemy, least = c, off
			}
		}
	}
	if d.enemy != nil {
		d.part = game.Chest
		if b.me.Weapon != game.Marksman && b.rand.Chance(15+b.skill*2/3) {
			d.part = game.Head
		}
		d.planted = b.me.Weapon == game.Marksman || b.rand.Chance(45+b.skill/2)
		d.ducks = d.planted && b.rand.Chance(20)
		d.hasty = b.rand.Chance(10 + b.skill*3/4)
		// Whatever the hand was doing gives way, and tails off in its glide.
		b.hand.glide = b.hand.glide.Add(b.hand.flicks[0].advance().Add(b.hand.flicks[1].advance()).Scale(1, 2))
		b.hand.flicks, b.hand.ready = [2]flick{}, b.now
	}
	return d.enemy
}

// leading returns the goal of a part of an enemy, carried forward over as much
// of the bot's lag as it has learnt to allow for.
func (b *bot) leading(c *contact, part game.Hitgroup) goal {
	velocity := fixed.Vec{X: c.velocity.X, Y: c.velocity.Y}
	point := aimPoint(c.pose, part).Add(velocity.Scale(b.lag*b.pursuit, 100))
	if c.learnt < b.now {
		velocity = fixed.Vec{}
	}
	return b.goalAt(point, velocity)
}

func (b *bot) aimAt(c *contact) goal {
	d := &b.duel
	part, radius := d.part, int64(9*unit)
	if c.headOnly || part == game.Head {
		part, radius = game.Head, 5*unit
	}
	d.distance = c.pose.Feet.Sub(b.me.Feet).Len()
	g := b.leading(c, part)
	g.off.Pitch += b.me.Punch.Pitch * fixed.Angle(-b.control) / 100
	g.tolerance, g.urgent = fixed.Atan2(radius, d.distance)+b.blur/2, true
	return g
}

// shoot decides on a burst when the crosshair seems about right. The finger
// follows a moment later, wherever the crosshair is by then.
func (b *bot) shoot(c *contact, g goal) match.Buttons {
	d := &b.duel
	near := g.tolerance * fixed.Angle(220-b.skill) / 100
	if b.now < d.again || c.learnt < b.now || b.me.Busy >= b.lag {
		return b.finger()
	}
	_, landing := b.hand.landing()
	switch {
	case b.program.confident(g.off.Size() < near):
		b.burst(b.rand.Between(1, 4)+b.rand.Between(0, (120-b.skill)/10), d.distance)
	case d.hasty && landing > 0 && g.off.Size() < 4*near && b.program.confident(true):
		b.burst(max(landing+b.rand.Between(-2, 2), 1), d.distance)
	}
	return b.finger()
}

// burst fires after a delay, for longer at close range.
func (b *bot) burst(delay, distance int64) {
	d, spec := &b.duel, b.me.Weapon.Spec()
	d.press, d.hasty = b.now+delay, false
	if !spec.Automatic {
		d.release = d.press + b.rand.Between(3, 6)
		d.again = d.release + b.rand.Between(0, 4)
		return
	}
	shots := b.rand.Between(2, 4+3000*unit/max(distance, 300*unit))
	d.release = d.press + shots*spec.Cycle - b.rand.Between(0, spec.Cycle-1)
	d.again = d.release + b.rand.Between(4, 14)
}

func (b *bot) finger() match.Buttons {
	if b.duel.firing(b.now) {
		return match.Fire
	}
	return 0
}

// counterStrafers is the skill from which a player stops short by tapping the opposite key.
const counterStrafers = 55

// footwork strafes from side to side, stands still to shoot, and backs off to reload.
func (b *bot) footwork(c *contact) match.Buttons {
	d := &b.duel
	if d.planted && b.now < d.release && d.distance > 200*unit {
		switch v := b.me.Velocity; {
		case b.skill >= counterStrafers && v.Flat() > game.RunSpeed/3:
			return keysFor(fixed.Atan2(-v.Y, -v.X) - b.view.Yaw)
		case d.ducks && !c.headOnly:
			return match.Crouch
		}
		return 0
	}
	if b.now >= d.swerve {
		d.swerve = b.within(second/4, second*3/4)
		d.dodge = [...]match.Buttons{match.Left, match.Right, match.Left, match.Right, 0}[b.rand.Index(5)]
		switch {
		case b.me.Reloading:
			d.dodge |= match.Back
		case d.distance > closeBy && b.rand.Chance(30):
			d.dodge |= match.Forward
		}
	}
	return d.dodge
}

// prepare is what the hands do between fights: draw, reload, throw smoke, and pre-fire.
func (b *bot) prepare(g goal) match.Buttons {
	onSpot := g.off.Size() < 3*degree
	switch {
	case b.me.Weapon != b.weapon:
		return b.weapon.Key()
	case b.gaze.prefire && onSpot && b.now >= b.duel.again:
		b.gaze.prefire = false
		b.burst(b.rand.Between(2, second/3), 1000*unit)
	case b.gaze.smoke && onSpot && b.me.HasSmoke:
		return match.Throw
	case b.gaze.calm && !b.me.Reloading && 3*b.me.Ammo[b.weapon] < 2*b.weapon.Spec().Magazine:
		return match.Reload
	}
	return b.finger()
}
