package bots

import (
	"github.com/hindsight-anticheat/hindsight/match"
	"github.com/hindsight-anticheat/hindsight/resim/arena/internal/game"
	"github.com/hindsight-anticheat/hindsight/resim/fixed"
)

// A Cheat is a kind of program that plays for a player.
type Cheat string

// The cheats.
const (
	// Snap puts the crosshair on an enemy in one tick, and keeps it there.
	Snap Cheat = "snap"
	// Smooth removes a steady share of the error each tick, and then stays locked on.
	Smooth Cheat = "smooth"
	// Silent turns onto an enemy for the tick of a shot, and straight back.
	Silent Cheat = "silent"
	// Trigger fires when the crosshair touches an enemy.
	Trigger Cheat = "trigger"
	// Wall shows enemies through walls. The aiming is the player's own.
	Wall Cheat = "wall"
)

// Cheats lists every kind.
func Cheats() []Cheat { return []Cheat{Snap, Smooth, Silent, Trigger, Wall} }

// A program sits between a bot's hand and the game. It reads the client's
// memory, so it knows at once and exactly what the screen is drawn from. The
// zero program is an honest player's, and does nothing.
type program struct {
	cheat Cheat
	rand  fixed.Rand
	settings

	// on is whether the player has it switched on, which they reconsider
	// between fights, at toggle.
	on     bool
	toggle int64
	// locked is set while an aimbot has an enemy in its field.
	locked bool
	// undo is the counts that will take a silent shot's turn back.
	undo fixed.Aim
	// touched counts the ticks for which the crosshair has been on an enemy.
	// The trigger is down from press until release.
	touched, press, release int64
	// followed is the enemy that a wallhacker watches, if any, until tires.
	followed *contact
	tires    int64
}

// settings are what a cheat's menu offers.
type settings struct {
	// usage is the percentage of fights in which it is on.
	usage int64
	// field is how far from the crosshair an aimbot takes an enemy.
	field fixed.Angle
	bone  game.Hitgroup
	// smoothing is the percentage of the error that a smooth aimbot removes in a tick.
	smoothing int64
	// delay is the ticks that a trigger waits.
	delay int64
	// brazen is the percentage of the time that a wallhacker stares at an enemy near by.
	brazen int64
}

func newProgram(cheat Cheat, rand *fixed.Rand) program {
	return program{cheat: cheat, rand: fixed.Rand(rand.Uint64()), settings: settings{
		usage:     rand.Between(50, 100),
		field:     fixed.Angle(rand.Between(6, 30)) * degree,
		bone:      [...]game.Hitgroup{game.Head, game.Head, game.Chest}[rand.Index(3)],
		smoothing: rand.Between(12, 40),
		delay:     rand.Between(0, 3),
		brazen:    rand.Between(45, 85),
	}}
}

func (p *program) restart(now int64) {
	*p = program{cheat: p.cheat, rand: p.rand, settings: p.settings, toggle: now}
}

// alter changes what the hand did into what the game gets.
func (p *program) alter(b *bot, a *action) {
	if p.cheat == "" {
		return
	}
	if b.now >= p.toggle && b.duel.enemy == nil {
		p.on, p.toggle = p.rand.Chance(p.usage), b.now+p.rand.Between(5*second, 15*second)
	}
	undo := p.undo
	p.locked, p.undo = false, fixed.Aim{}
	if p.on {
		switch p.cheat {
		case Snap:
			p.lockOn(b, a, 100)
		case Smooth:
			p.lockOn(b, a, p.smoothing)
		case Silent:
			p.redirect(b, a)
		case Trigger:
			p.pullTrigger(b, a)
		case Wall:
		}
	}
	a.turn = a.turn.Add(undo)
}

// muzzle returns where the next tick's bullet will leave from, and its
// direction if the mouse stays still.
func (b *bot) muzzle() (fixed.Vec, fixed.Aim) {
	return b.me.Eye().Add(b.me.Velocity), b.view.Add(game.Recovered(b.me.Punch))
}

// acquire returns the turn onto the visible enemy who is nearest to the
// crosshair, and who that is, or nobody if none is within the field.
func (p *program) acquire(b *bot) (off fixed.Aim, slot int) {
	eye, aim := b.muzzle()
	slot, least := nobody, p.field
	for i := range b.contacts {
		c := &b.contacts[i]
		if c.shown&1 == 0 {
			continue
		}
		for _, bone := range [...]game.Hitgroup{p.bone, game.Head} {
			point := aimPoint(b.drawn(c.slot, 0).Pose, bone)
			if turn := fixed.Bearing(point.Sub(eye)).Sub(aim); turn.Size() < least && !b.world.Level.Blocked(eye, point, &c.hints[0]) {
				off, slot, least = turn, c.slot, turn.Size()
				break
			}
		}
	}
	return off, slot
}

// lockOn takes the mouse over while the aim key is down, which is while the
// player is fighting, and removes a percentage of the error.
func (p *program) lockOn(b *bot, a *action, percent int64) {
	if b.duel.enemy == nil {
		return
	}
	off, slot := p.acquire(b)
	if slot == nobody {
		return
	}
	// The enemy's movement in this tick is followed in full, or the lock would trail.
	eye, _ := b.muzzle()
	drift := fixed.Bearing(b.drawn(slot, 0).Eye().Sub(eye)).Sub(fixed.Bearing(b.drawn(slot, 1).Eye().Sub(b.me.Eye())))
	if !b.drawn(slot, 1).alive || drift.Size() > p.field {
		drift = fixed.Aim{}
	}
	a.turn = b.counts(drift.Add(off.Sub(drift).Scale(percent, 100)))
	p.locked = off.Sub(drift).Size() < 2*degree
	// The player feels the pull, and lets it work.
	b.hand.flicks, b.hand.ready = [2]flick{}, b.now+b.lag
}

func (p *program) redirect(b *bot, a *action) {
	if off, slot := p.acquire(b); slot != nobody && b.me.Fires(a.buttons) {
		onto := b.counts(off)
		a.turn, p.undo = onto, a.turn.Sub(onto)
	}
}

func (p *program) pullTrigger(b *bot, a *action) {
	eye, aim := b.muzzle()
	aim = aim.Add(a.turn.Scale(int64(b.sensitivity), 1))
	touching := false
	for i := range b.contacts {
		if c := &b.contacts[i]; c.shown&1 != 0 && !touching {
			_, _, touching = b.drawn(c.slot, 0).Struck(b.world.Level, eye, aim)
		}
	}
	if p.touched++; !touching {
		p.touched = 0
	}
	if touching && b.now > p.release {
		p.press = b.now + max(p.delay+1-p.touched, 0)
		p.release = p.press + p.rand.Between(2, 5)
	}
	if b.now >= p.press && b.now < p.release {
		a.buttons |= match.Fire
	}
}

// confident says whether the player decides to fire, given whether their own
// aim looks right. They trust a lock, and leave the timing to a trigger.
func (p *program) confident(aimed bool) bool {
	switch {
	case p.on && p.cheat == Trigger:
		return aimed && p.rand.Chance(1)
	case p.on && p.cheat == Silent:
		return aimed || p.rand.Chance(10)
	}
	return aimed || p.locked
}

// reveals reports whether a wallhack draws an enemy on the screen.
func (p *program) reveals(b *bot, c *contact, s *screen) bool {
	return p.cheat == Wall && p.on && s.frames(b.drawn(c.slot, b.lag).Eye())
}

// quarry returns the hidden enemy whom a wallhacker is following by hand, or nil.
func (p *program) quarry(b *bot) *contact {
	if p.cheat != Wall || !p.on {
		return nil
	}
	if b.now >= p.tires {
		p.followed, p.tires = nil, b.now+p.rand.Between(second, 3*second)
		if p.rand.Chance(p.brazen) {
			p.followed = b.threat()
		}
	}
	if p.followed != nil && p.followed.learnt == b.now {
		return p.followed
	}
	return nil
}
