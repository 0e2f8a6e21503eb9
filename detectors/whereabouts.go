package detectors

import (
	"iter"
	"math"

	"github.com/hindsight-anticheat/hindsight/match"
	"github.com/hindsight-anticheat/hindsight/sight"
)

// whereabouts lists, for each second of a match, the players who are on record
// then and roughly where. It spares a crowded match the poses of all those whom
// a view is nowhere near.
type whereabouts struct {
	start   float64
	seconds [][]haunt
}

// A haunt is a circle, seen from above, that a player's body stays within for a second.
type haunt struct {
	player       int
	x, y, radius float64
}

func newWhereabouts(m *match.Match, body *match.Body) *whereabouts {
	start, end := m.Span()
	w := &whereabouts{start, make([][]haunt, int(end-start)+2)}
	girth := max(body.Width, body.TrunkWidth, body.HeadWidth) / 2
	for player := range m.Players {
		t, next := &m.Players[player].Track, 0
		for _, time := range t.Time {
			// A sample still places a player at the start of the next second.
			for next = max(next, w.second(time)); next <= w.second(time)+1; next++ {
				from := start + float64(next)
				x, y, radius := circleAround(t, max(t.Index(from)-1, 0), min(t.Index(from+1)+2, t.Len()))
				w.seconds[next] = append(w.seconds[next], haunt{player, x, y, radius + girth})
			}
		}
	}
	return w
}

func (w *whereabouts) second(time float64) int { return int(time - w.start) }

// circleAround returns one that holds the samples from first up to end.
func circleAround(t *match.Track, first, end int) (x, y, radius float64) {
	x, width := middleOf(t.X[first:end])
	y, depth := middleOf(t.Y[first:end])
	return x, y, math.Hypot(width, depth) / 2
}

func middleOf(values []float32) (middle, extent float64) {
	low, high := values[0], values[0]
	for _, v := range values {
		if v < low {
			low = v
		} else if v > high {
			high = v
		}
	}
	return (float64(low) + float64(high)) / 2, float64(high) - float64(low)
}

// A wedge is the yaws within some degrees to either side of a view.
type wedge struct{ sin, cos float64 }

func wedgeOf(degrees float64) wedge {
	sin, cos := math.Sincos(min(degrees, 180) / radian)
	return wedge{sin, cos}
}

// ahead yields, in order, all the others of whom some part may be drawn within a
// wedge around the player's view, and a few more.
func (p *Pass) ahead(own *sight.Pose, time float64, within wedge) iter.Seq[int] {
	return func(yield func(int) bool) {
		if p.facts.whereabouts == nil {
			p.facts.whereabouts = newWhereabouts(p.Match, &p.Profile.Body)
		}
		w := p.facts.whereabouts
		second := w.second(time - p.Scene.ViewDelay(p.Player, time))
		if second < 0 || second >= len(w.seconds) {
			return
		}
		sin, cos := math.Sincos(own.View.Yaw / radian)
		for _, h := range w.seconds[second] {
			x, y := h.x-own.Feet.X, h.y-own.Feet.Y
			along, across := x*cos+y*sin, math.Abs(y*cos-x*sin)
			if across*within.cos-along*within.sin <= h.radius && h.player != p.Player && !yield(h.player) {
				return
			}
		}
	}
}
