package bots

import (
	"slices"

	"github.com/hindsight-anticheat/hindsight/match"
	"github.com/hindsight-anticheat/hindsight/resim/arena/internal/game"
	"github.com/hindsight-anticheat/hindsight/resim/arena/internal/level"
	"github.com/hindsight-anticheat/hindsight/resim/fixed"
)

// memory is the ticks of the past that are kept, enough for the longest view
// delay and the slowest reaction together.
const memory = 128

// A world is the game with its recent past, from which screens are drawn.
type world struct {
	*game.Game
	graph *graph
	// frames is a ring by tick, each with a figure for every bot.
	frames [memory][]figure
	clouds []cloud
}

// A figure is what others could notice of a player in one tick.
type figure struct {
	game.Pose
	alive bool
	// spotted is set when an enemy has them in sight, which puts them on the radar.
	spotted bool
	// noise is how far they can be heard.
	noise int64
}

type cloud struct {
	middle fixed.Vec
	until  int64
}

func newWorld(g *game.Game) *world {
	w := &world{Game: g, graph: graphs[g.Level.Name]()}
	for i := range w.frames {
		w.frames[i] = make([]figure, len(g.Players))
	}
	return w
}

// ago returns a player as they were some ticks before the present.
func (w *world) ago(ticks int64, slot int) *figure { return &w.frames[(w.Tick-ticks)&(memory-1)][slot] }

// record adds the present to the past.
func (w *world) record() {
	frame := w.frames[w.Tick&(memory-1)]
	for slot := range frame {
		frame[slot] = figure{Pose: w.Players[slot].Pose, alive: w.Players[slot].Alive()}
	}
	w.clouds = slices.DeleteFunc(w.clouds, func(c cloud) bool { return c.until <= w.Tick })
	for i := range w.Events {
		switch e := &w.Events[i]; {
		case e.Kind == match.Smoke:
			// The point came from integers with no rounding, and goes back with none.
			middle := fixed.Vec{X: int64(e.At[0] * unit), Y: int64(e.At[1] * unit), Z: int64(e.At[2] * unit)}
			w.clouds = append(w.clouds, cloud{middle, w.Tick + game.SmokeTicks})
		case e.Player >= len(frame):
		case e.Kind == match.Sound:
			frame[e.Player].noise = game.SoundRadius
		case e.Kind == match.Shot:
			frame[e.Player].noise = game.ShotRadius
		}
	}
}

// clear reports whether neither wall nor smoke lies between two points.
func (w *world) clear(from, to fixed.Vec, hint *level.Hint) bool {
	return !w.Level.Blocked(from, to, hint) && !w.smoked(from, to)
}

func (w *world) smoked(from, to fixed.Vec) bool {
	const closeUp = 100 * unit // within which one sees even inside a cloud
	line := to.Sub(from)
	length := line.Dot(line)
	return length > closeUp*closeUp && slices.ContainsFunc(w.clouds, func(c cloud) bool {
		offset := c.middle.Sub(from)
		miss := offset.Sub(line.Scale(fixed.Clamp(offset.Dot(line), 0, length), length))
		return miss.Dot(miss) < game.SmokeRadius*game.SmokeRadius
	})
}
