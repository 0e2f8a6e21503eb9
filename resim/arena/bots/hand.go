package bots

import (
	"github.com/hindsight-anticheat/hindsight/resim/arena/internal/game"
	"github.com/hindsight-anticheat/hindsight/resim/fixed"
)

// A goal is where a bot wants its crosshair, as the bot judges it.
type goal struct {
	// off is the turn that would get there, and drift how far it moves in a tick.
	off, drift fixed.Aim
	// tolerance is the error that is not worth a correction.
	tolerance fixed.Angle
	// urgent is set in a fight, when the hand is quick and never rests.
	urgent bool
}

// goalAt returns the goal of keeping the crosshair on a moving point.
func (b *bot) goalAt(point, velocity fixed.Vec) goal {
	line := point.Sub(b.me.Eye())
	bearing := fixed.Bearing(line)
	g := goal{off: bearing.Sub(b.view).Add(b.hand.misjudged)}
	if relative := velocity.Sub(b.me.Velocity); relative.X != 0 || relative.Y != 0 {
		relative.Z = 0 // nobody follows the arc of a jump
		g.drift = fixed.Bearing(line.Add(relative)).Sub(bearing)
	}
	return g
}

// A hand moves the mouse as people do: in flicks that are planned whole and
// land a little off, each followed by a smaller one, over a pursuit that lags.
type hand struct {
	// A correction may start before the flick that it corrects has ended.
	flicks [2]flick
	// ready is when the next flick may start.
	ready int64
	// glide is the speed of the pursuit, pull that against recoil, and tremor that of the shaking.
	glide, pull, tremor fixed.Aim
	// misjudged is the present error in where the crosshair seems to be.
	misjudged fixed.Aim
	// slack is movement that has not yet made up a whole count.
	slack fixed.Aim
}

type flick struct {
	length, done fixed.Aim
	tick, ticks  int64
}

func (f *flick) moving() bool { return f.tick < f.ticks }

// advance returns a tick's share of the flick. Its speed is a bell that peaks
// early, at two fifths of the time, as an aimed movement's does.
func (f *flick) advance() fixed.Aim {
	if !f.moving() {
		return fixed.Aim{}
	}
	f.tick++
	const one = int64(fixed.One)
	t := fixed.Ratio(f.tick * one / f.ticks)
	// The integral of the speed 60t²(1-t)³.
	share := t.Of(t.Of(t.Of(20*one - t.Of(45*one-t.Of(36*one-t.Of(10*one))))))
	before := f.done
	f.done = f.length.Scale(share, one)
	return f.done.Sub(before)
}

// landing returns what is left of the flicks under way, and the ticks that it will take.
func (h *hand) landing() (left fixed.Aim, ticks int64) {
	for _, f := range h.flicks {
		left, ticks = left.Add(f.length.Sub(f.done)), max(ticks, f.ticks-f.tick)
	}
	return left, ticks
}

// moveHand returns a tick's mouse counts.
func (b *bot) moveHand(g goal) fixed.Aim {
	h := &b.hand
	if b.now%8 == 0 {
		h.misjudged = h.misjudged.Scale(4, 5).Add(b.scattered(b.blur * 3 / 5))
	}
	left, _ := h.landing()
	g.off = g.off.Sub(left)
	if b.now >= h.ready && g.off.Size() > g.tolerance {
		b.startFlick(g)
	}
	b.pursue(g)
	move := h.flicks[0].advance().Add(h.flicks[1].advance()).Add(h.glide).Add(h.pull)
	speed := move.Size()
	if speed < stiction && !g.urgent {
		return fixed.Aim{}
	}
	// Muscles are noisier the harder they work, and a tick catches more or fewer
	// of the mouse's reports.
	h.tremor = h.tremor.Scale(3, 4).Add(b.scattered(b.shake + speed/40))
	move = move.Scale(100+b.rand.Normal(reportJitter), 100).Add(h.tremor).Add(h.slack)
	counts := b.counts(move)
	h.slack = move.Sub(counts.Scale(int64(b.sensitivity), 1))
	return counts
}

const (
	// stiction is the speed, about 3° a second, under which a relaxed hand stays put.
	stiction = 3 * degree / second
	// reportJitter is the percentage by which a tick's movement varies from the hand's.
	reportJitter = 10
)

func (b *bot) startFlick(g goal) {
	h := &b.hand
	free := &h.flicks[0]
	if free.moving() {
		if free = &h.flicks[1]; free.moving() {
			return
		}
	}
	// Longer flicks take longer, though far less than in proportion.
	size := g.off.Size()
	ticks := (500 + 14*fixed.Sqrt(int64(size*100/degree))) * b.haste * b.rand.Between(80, 125) / 1_000_000
	scatter, pause := b.scatter, b.rand.Between(-2, b.lag-2)
	if !g.urgent {
		ticks, pause = ticks*b.rand.Between(85, 220)/100, b.rand.Between(0, 16)
	}
	length := g.off.Scale(b.reach+b.rand.Normal(scatter), 100)
	// A sideways sweep turns about the wrist or elbow, and so strays up or down.
	length = length.Add(b.scattered(min(size, 30*degree) * fixed.Angle(scatter) / 200))
	length.Yaw = fixed.Clamp(length.Yaw, -170*degree, 170*degree)
	*free = flick{length: length, ticks: ticks}
	h.ready = b.now + ticks + pause
}

// pursue matches the goal's movement in part and late, and pulls against recoil.
func (b *bot) pursue(g goal) {
	const fastest = 3 * degree // in a tick; anything faster takes flicks
	h := &b.hand
	wanted := g.drift.Scale(b.pursuit, 100)
	wanted = fixed.Aim{Yaw: fixed.Clamp(wanted.Yaw, -fastest, fastest), Pitch: fixed.Clamp(wanted.Pitch, -fastest, fastest)}
	h.glide = h.glide.Add(wanted.Sub(h.glide).Scale(1, 4))

	// The pull is a habit, at the gun's steady rate: it knows nothing of each kick.
	var pull fixed.Aim
	if spec := b.me.Weapon.Spec(); spec.Automatic && b.duel.firing(b.now) {
		pull.Pitch = max(spec.Kick/fixed.Angle(spec.Cycle)+b.me.Punch.Pitch*(100-game.PunchKept)/100, 0) * fixed.Angle(b.control) / 100
	}
	h.pull = h.pull.Add(pull).Scale(1, 2)
}
