package bots

import (
	"github.com/hindsight-anticheat/hindsight/match"
	"github.com/hindsight-anticheat/hindsight/replay"
	"github.com/hindsight-anticheat/hindsight/resim/arena/internal/game"
	"github.com/hindsight-anticheat/hindsight/resim/arena/internal/level"
	"github.com/hindsight-anticheat/hindsight/resim/fixed"
)

// Lengths and times are the game's: 64ths of a unit, and ticks.
const (
	unit      = level.Unit
	second    = game.Second
	degree    = fixed.Degree
	hundredth = degree / 100

	nobody = match.Nobody
)

// A bot is one player: what they are like, and what is on their mind.
type bot struct {
	world *world
	slot  int
	// Reaction times are drawn from nerves, so that an enemy who has not yet
	// been noticed changes nothing, not even the next random number.
	rand, nerves fixed.Rand
	traits
	link    link
	program program

	// me is the bot's own player, the only one that it may read directly.
	me  *game.Player
	now int64
	// view is where the bot's own screen points.
	view fixed.Aim
	// contacts has one for each enemy.
	contacts []contact
	mind
}

// A mind lasts for one life.
type mind struct {
	// awake is when the bot has found its bearings after a spawn or a teleport.
	awake int64
	// last is where it stood a tick ago, and node its place in the graph.
	last fixed.Vec
	node node
	// health is what it had a tick ago.
	health int64
	hand   hand
	gaze   gaze
	trip   trip
	duel   duel
}

// traits are what makes one player unlike another.
type traits struct {
	// skill is from 0 to 100.
	skill int64
	// sensitivity is the turn for one mouse count.
	sensitivity fixed.Angle
	// reaction is the usual ticks from an enemy's appearing to the hand's
	// starting, and lag those by which the hand trails what it follows.
	reaction, lag int64
	// haste scales the time that a flick takes, and reach its length, as percentages.
	haste, reach int64
	// scatter is a flick's error, as a percentage of its length.
	scatter int64
	// shake is the size of the tremor, and blur that of the error in judging where the crosshair is.
	shake, blur fixed.Angle
	// pursuit and control are the percentages of a target's movement and of the recoil that the hand makes up for.
	pursuit, control int64
	// patience is the percentage of trips that end in holding an angle, and stealth of those walked quietly.
	patience, stealth int64
	weapon            game.Weapon
}

// newTraits draws a player. The ranges were set by comparing the result with
// real players, in humans_test.go.
func newTraits(rand *fixed.Rand) traits {
	skill := rand.Between(0, 100)
	// graded runs from the worst player's value to the best's, give or take a tenth.
	graded := func(worst, best int64) int64 {
		return fixed.Div((worst*(100-skill)+best*skill)*rand.Between(90, 110), 100*100)
	}
	arsenal := []game.Weapon{game.Rifle, game.Rifle, game.Rifle, game.Rifle, game.Rifle, game.SMG, game.SMG, game.Pistol, game.Marksman}
	return traits{
		skill:       skill,
		sensitivity: fixed.Angle(rand.Between(36, 84) * rand.Between(36, 84) / 95),
		reaction:    graded(18, 9),
		lag:         graded(11, 7),
		haste:       graded(130, 75),
		reach:       rand.Between(92, 106),
		scatter:     graded(17, 7),
		shake:       fixed.Angle(graded(22, 12)),
		blur:        fixed.Angle(graded(55, 14)) * hundredth,
		pursuit:     graded(60, 88),
		control:     graded(40, 88),
		patience:    rand.Between(20, 65),
		stealth:     rand.Between(15, 60),
		weapon:      arsenal[rand.Index(len(arsenal))],
	}
}

func newBot(w *world, slot int, rand fixed.Rand) bot {
	b := bot{world: w, slot: slot, rand: rand}
	b.traits, b.link = newTraits(&b.rand), newLink(&b.rand)
	b.nerves = fixed.Rand(b.rand.Uint64())
	for other := range w.Players {
		if w.Enemies(slot, other) {
			b.contacts = append(b.contacts, contact{slot: other})
		}
	}
	return b
}

// An action is what leaves the player's hands in one tick.
type action struct {
	buttons match.Buttons
	// turn is in mouse counts, signed as the angles that they change.
	turn fixed.Aim
}

// command plays one tick.
func (b *bot) command() replay.Command {
	b.me, b.now = &b.world.Players[b.slot], b.world.Tick
	b.link.drift(b.now, &b.rand)
	var a action
	if b.me.Alive() {
		b.orient()
		b.perceive()
		a = b.act()
		b.program.alter(b, &a)
	} else {
		b.awake = 0
	}
	return b.link.send(a, b.sensitivity)
}

// orient finds where the bot is, and starts afresh if the game has moved it.
func (b *bot) orient() {
	if jump := b.me.Feet.Sub(b.last); b.awake == 0 || jump.Dot(jump) > level.Cell*level.Cell {
		b.mind = mind{awake: b.now + b.reaction + b.rand.Between(0, second/3)}
		b.link.unsent = fixed.Aim{}
		b.program.restart(b.now)
		for i := range b.contacts {
			b.contacts[i] = contact{slot: b.contacts[i].slot}
		}
	}
	b.last, b.node = b.me.Feet, b.world.graph.nodeAt(b.me.Feet)
	b.view = b.me.View.Add(b.link.unsent.Add(b.program.undo).Scale(int64(b.sensitivity), 1))
}

func (b *bot) act() action {
	if b.now < b.awake {
		return action{}
	}
	var (
		buttons match.Buttons
		aim     goal
	)
	if enemy := b.chooseTarget(); enemy != nil {
		aim = b.aimAt(enemy)
		buttons = b.footwork(enemy) | b.shoot(enemy, aim)
	} else {
		buttons = b.travel()
		aim = b.look()
		buttons |= b.prepare(aim)
	}
	return action{buttons, b.moveHand(aim)}
}

// counts returns the whole mouse counts that come nearest to a turn.
func (b *bot) counts(turn fixed.Aim) fixed.Aim { return turn.Scale(1, int64(b.sensitivity)) }

// within returns a time from low to high ticks ahead.
func (b *bot) within(low, high int64) int64 { return b.now + b.rand.Between(low, high) }

// scattered returns a bell-shaped error on both axes. Hands and eyes err less up and down.
func (b *bot) scattered(deviation fixed.Angle) fixed.Aim {
	return fixed.Aim{Yaw: fixed.Angle(b.rand.Normal(int64(deviation))), Pitch: fixed.Angle(b.rand.Normal(int64(deviation) / 2))}
}
