package game

import (
	"github.com/hindsight-anticheat/hindsight/match"
	"github.com/hindsight-anticheat/hindsight/resim/arena/internal/level"
	"github.com/hindsight-anticheat/hindsight/resim/fixed"
)

// A Weapon is one of the guns, all of which everyone carries.
type Weapon int64

// The weapons, in the order of the keys that draw them.
const (
	Rifle Weapon = iota
	Pistol
	SMG
	Marksman
	weaponCount
)

// A Spec is how a weapon behaves.
type Spec struct {
	Name string
	// Automatic weapons fire for as long as the button is held.
	Automatic bool
	// Cycle is the ticks between shots.
	Cycle, Magazine int64
	// damage is that of a hit in the chest.
	damage int64
	// spread is the deviation of a bullet on each axis when standing still, and
	// running is what full speed adds to it.
	spread, running fixed.Angle
	// Kick is how far a shot lifts the next.
	Kick fixed.Angle
}

const hundredth = fixed.Degree / 100

var specs = [weaponCount]Spec{
	Rifle:    {Name: "rifle", Automatic: true, Cycle: 6, Magazine: 30, damage: 26, spread: 18 * hundredth, running: 300 * hundredth, Kick: 110 * hundredth},
	Pistol:   {Name: "pistol", Cycle: 10, Magazine: 12, damage: 28, spread: 25 * hundredth, running: 110 * hundredth, Kick: 120 * hundredth},
	SMG:      {Name: "smg", Automatic: true, Cycle: 5, Magazine: 30, damage: 18, spread: 45 * hundredth, running: 90 * hundredth, Kick: 65 * hundredth},
	Marksman: {Name: "marksman", Cycle: 45, Magazine: 10, damage: 70, spread: 6 * hundredth, running: 400 * hundredth, Kick: 250 * hundredth},
}

// Spec returns how the weapon behaves.
func (w Weapon) Spec() *Spec { return &specs[w] }

// Key returns the button that draws the weapon.
func (w Weapon) Key() match.Buttons { return match.Slot1 << w }

const (
	drawTicks   = Second / 2
	reloadTicks = 2 * Second
	bulletRange = 4096 * unit
	maxPunch    = 12 * fixed.Degree
	// PunchKept is the percentage of the recoil that is left after a tick.
	PunchKept = 96
)

// A Hitgroup is a part of the body.
type Hitgroup int

// The hitgroups.
const (
	Head Hitgroup = iota
	Chest
	legs
)

var hitgroups = [...]struct {
	name string
	// damage is a percentage of the weapon's.
	damage int64
}{Head: {"head", 400}, Chest: {"chest", 100}, legs: {"legs", 75}}

// Hitbox returns a part of the body.
func (p Pose) Hitbox(part Hitgroup) level.Box {
	eye := p.eyeHeight()
	neck, waist := eye-3*unit, eye/2
	switch part {
	case Head:
		return level.Column(p.Feet, 4*unit+unit/2, neck, eye+crown)
	case Chest:
		return level.Column(p.Feet, 10*unit, waist, neck)
	default:
		return level.Column(p.Feet, 8*unit, 0, waist)
	}
}

// Struck returns the part of the body that a bullet would meet first, how far
// it flies to get there, and whether it does so before any wall.
func (p Pose) Struck(l *level.Level, from fixed.Vec, aim fixed.Aim) (part Hitgroup, distance int64, ok bool) {
	path := aim.Forward(bulletRange)
	nearest := fixed.One
	for group := range Hitgroup(len(hitgroups)) {
		box := p.Hitbox(group)
		if share, enters := box.Entry(from, from.Add(path)); enters && share < nearest {
			part, nearest, ok = group, share, true
		}
	}
	ok = ok && !l.Blocked(from, from.Add(path.Scale(int64(nearest), int64(fixed.One))), new(level.Hint))
	return part, nearest.Of(bulletRange), ok
}

// Fires reports whether the weapon will go off in the next tick, given its buttons.
func (p *Player) Fires(buttons match.Buttons) bool {
	return p.Busy <= 1 && p.triggered(buttons, buttons&^p.buttons)
}

func (p *Player) triggered(held, pressed match.Buttons) bool {
	if p.Weapon.Spec().Automatic {
		pressed = held
	}
	return pressed&match.Fire != 0 && p.Ammo[p.Weapon] > 0 && !p.Reloading
}

// Recovered returns what a tick leaves of a punch.
func Recovered(punch fixed.Aim) fixed.Aim {
	return fixed.Aim{Yaw: punch.Yaw * PunchKept / 100, Pitch: punch.Pitch * PunchKept / 100}
}

func (g *Game) useWeapon(slot int) {
	p := &g.Players[slot]
	if !p.Alive() {
		return
	}
	p.Punch, p.Busy = Recovered(p.Punch), max(p.Busy-1, 0)
	p.draw()
	full := p.Weapon.Spec().Magazine
	switch {
	case p.Busy > 0:
	case p.Reloading:
		p.Ammo[p.Weapon], p.Reloading = full, false
	case p.triggered(p.buttons, p.pressed):
		g.fire(slot)
	case p.Ammo[p.Weapon] == 0, p.holds(match.Reload) && p.Ammo[p.Weapon] < full:
		p.Busy, p.Reloading = reloadTicks, true
	case p.holds(match.Throw) && p.HasSmoke && p.grenade.fuse == 0:
		g.throw(slot)
	}
	p.pressed = 0
}

func (p *Player) draw() {
	for w := range weaponCount {
		if p.pressed&w.Key() != 0 && w != p.Weapon {
			p.Weapon, p.Busy, p.Reloading = w, drawTicks, false
		}
	}
}

// spread grows with speed above a crouching pace, and with recoil.
func (p *Player) spread() int64 {
	spec := p.Weapon.Spec()
	pace := int64(RunSpeed)
	if p.grounded {
		pace = max(p.Velocity.Flat()-crouchSpeed, 0)
	}
	return int64(spec.spread+p.Punch.Size()/10) + int64(spec.running)*pace/(RunSpeed-crouchSpeed)
}

func (g *Game) fire(slot int) {
	p := &g.Players[slot]
	spec := p.Weapon.Spec()
	g.emit(match.Shot, slot, match.Nobody).Weapon = spec.Name
	g.trace(slot, p.View.Add(p.Punch).Add(fixed.Aim{Yaw: fixed.Angle(g.rand.Normal(p.spread())), Pitch: fixed.Angle(g.rand.Normal(p.spread()))}))
	p.Ammo[p.Weapon]--
	p.Busy = spec.Cycle
	p.Punch.Yaw = fixed.Clamp(p.Punch.Yaw+fixed.Angle(g.rand.Normal(int64(spec.Kick/3))), -maxPunch, maxPunch)
	p.Punch.Pitch = max(p.Punch.Pitch-spec.Kick, -maxPunch)
}

// trace sends a bullet among the enemies as the shooter's screen had them.
func (g *Game) trace(slot int, aim fixed.Aim) {
	p := &g.Players[slot]
	victim, where, nearest := match.Nobody, Head, int64(bulletRange)
	for other := range g.Players {
		if o := &g.Players[other]; p.rewind < o.remembered && g.Enemies(slot, other) {
			if part, distance, ok := o.trail[p.rewind].Struck(g.Level, p.Eye(), aim); ok && distance < nearest {
				victim, where, nearest = other, part, distance
			}
		}
	}
	if victim != match.Nobody {
		g.hurt(slot, victim, where)
	}
}

func (g *Game) hurt(slot, victim int, part Hitgroup) {
	spec, group, v := g.Players[slot].Weapon.Spec(), hitgroups[part], &g.Players[victim]
	damage := min(spec.damage*group.damage/100, v.Health)
	hit := g.emit(match.Hit, slot, victim)
	hit.Weapon, hit.Hitgroup, hit.Amount = spec.Name, group.name, float32(damage)
	if v.Health -= damage; v.Health == 0 {
		kill := g.emit(match.Kill, slot, victim)
		kill.Weapon, kill.Hitgroup = spec.Name, group.name
		v.life, v.respawnIn = life{}, respawnTicks
	}
}
