package bots

import (
	"github.com/hindsight-anticheat/hindsight/match"
	"github.com/hindsight-anticheat/hindsight/replay"
	"github.com/hindsight-anticheat/hindsight/resim/arena/internal/game"
	"github.com/hindsight-anticheat/hindsight/resim/fixed"
)

// interpolation is the milliseconds that a client waits, on top of its ping, so
// as to have two states to draw between.
const interpolation = 33

// A link is a player's connection to the server.
type link struct {
	// The ping wanders around usual, in milliseconds, and next moves at remeasure.
	usual, ping, remeasure int64
	// lossy links have a gap about twice a minute, of which gap ticks remain.
	lossy bool
	gap   int64
	// unsent is the mouse counts that a gap has held up.
	unsent  fixed.Aim
	buttons match.Buttons
}

func newLink(rand *fixed.Rand) link {
	l := link{usual: 8 + rand.Between(1, 10)*rand.Between(2, 9), lossy: rand.Chance(15)}
	if rand.Chance(10) {
		l.usual = rand.Between(110, 240)
	}
	l.ping = l.usual
	return l
}

func (l *link) drift(now int64, rand *fixed.Rand) {
	if now >= l.remeasure {
		l.remeasure = now + rand.Between(3*second, 8*second)
		l.ping = max(l.ping+(l.usual-l.ping)/4+rand.Normal(1+l.usual/30), 1)
	}
	l.gap = max(l.gap-1, 0)
	if l.lossy && rand.Index(30*second) == 0 {
		l.gap = rand.Between(2, 12)
	}
}

func (l *link) viewDelay() int32 { return int32(l.ping + interpolation) }

// rewind is the ticks by which the screen shows the others late.
func (l *link) rewind() int64 { return game.Rewind(l.viewDelay()) }

// send returns the command that the server uses. In a gap it keeps the buttons
// down, and the mouse's movement all arrives afterwards.
func (l *link) send(a action, sensitivity fixed.Angle) replay.Command {
	cmd := replay.Command{Sensitivity: int32(sensitivity), Ping: int32(l.ping), ViewDelay: l.viewDelay(), Missing: l.gap > 0}
	l.unsent = l.unsent.Add(a.turn)
	if !cmd.Missing {
		cmd.MouseX, cmd.MouseY = int32(-l.unsent.Yaw), int32(l.unsent.Pitch)
		l.buttons, l.unsent = a.buttons, fixed.Aim{}
	}
	cmd.Buttons = l.buttons
	return cmd
}
