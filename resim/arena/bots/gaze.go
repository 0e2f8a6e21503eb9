package bots

import (
	"github.com/hindsight-anticheat/hindsight/resim/arena/internal/game"
	"github.com/hindsight-anticheat/hindsight/resim/fixed"
)

// A gaze is what a bot looks at while it has nobody to shoot.
type gaze struct {
	point fixed.Vec
	until int64
	// prefire and smoke are what it means to do once the crosshair is there.
	prefire, smoke bool
	// calm is set when it knows of no enemy close by.
	calm bool
	// loose is set when it lets the spot drift as it walks, and only flicks back now and then.
	loose bool
}

// arm is the distance within which a spot is too close to be worth looking at.
const arm = 140 * unit

func (b *bot) look() goal {
	if c := b.program.quarry(b); c != nil {
		g := b.leading(c, game.Head)
		g.tolerance = degree
		return g
	}
	if line := b.gaze.point.Sub(b.me.Eye()); b.now >= b.gaze.until || line.Dot(line) < arm*arm/2 {
		b.gaze = b.chooseGaze()
	}
	g := b.goalAt(b.gaze.point, fixed.Vec{})
	g.tolerance = degree * fixed.Angle(350-2*b.skill) / 100
	if b.gaze.loose {
		g.drift, g.tolerance = fixed.Aim{}, 3*g.tolerance
	}
	return g
}

func (b *bot) chooseGaze() gaze {
	graph := b.world.graph
	g := gaze{until: b.within(second/2, second*3/2), calm: true}
	threat := b.threat()
	if threat != nil {
		g.calm = threat.pose.Feet.Sub(b.me.Feet).Len() > closeBy
	}
	switch {
	case threat != nil && (!g.calm || b.rand.Chance(60)):
		// Either straight at the noise, wall or no wall, or at the corner that they must come round.
		g.point = threat.pose.Eye()
		if corner := graph.head(graph.corner(b.node, graph.nodeAt(threat.pose.Feet))); b.rand.Chance(70) && corner.Sub(b.me.Eye()).Len() > arm {
			g.point = corner
		}
		distance := g.point.Sub(b.me.Eye()).Len()
		g.prefire = b.now-threat.learnt < second && !g.calm && b.rand.Chance(8)
		g.smoke = distance > 500*unit && b.rand.Chance(4)
	case b.trip.holding:
		g.point, g.until = graph.head(graph.corner(b.node, b.trip.watched)), b.within(second, 3*second)
		if b.rand.Chance(30) {
			b.trip.watched = b.enemyGround()
		}
	case b.rand.Chance(6):
		// A quick check to the side or behind.
		vista := graph.vista[b.node]
		g.point, g.until = graph.head(vista[b.rand.Index(len(vista))]), b.within(second/3, second*2/3)
	default:
		g.point, g.loose = graph.head(b.nextAngle()), b.rand.Chance(70-b.skill/2)
	}
	if line := g.point.Sub(b.me.Eye()); line.Flat() < arm {
		g.point = b.me.Eye().Add(fixed.Aim{Yaw: fixed.Atan2(line.Y, line.X)}.Forward(3 * arm))
	}
	// The less skilled carry the crosshair below head height.
	g.point.Z -= b.rand.Between(0, (100-b.skill)*unit/4)
	return g
}

// nextAngle returns a spot that the next few steps will uncover, to have the
// crosshair on it beforehand, or else the way ahead.
func (b *bot) nextAngle() node {
	const glances = 12
	graph := b.world.graph
	soon, best := graph.ahead(b.node, b.trip.goal, 3), graph.ahead(b.node, b.trip.goal, 7)
	if !b.rand.Chance(45 + b.skill/2) {
		return best
	}
	way := fixed.Bearing(graph.places[best].Sub(b.me.Feet)).Yaw
	least := 75 * degree
	for range glances {
		n := graph.vista[soon][b.rand.Index(len(graph.vista[soon]))]
		if line := graph.places[n].Sub(b.me.Feet); !graph.sees[b.node][n] && line.Flat() > 2*arm {
			if aside := fixed.Abs((fixed.Atan2(line.Y, line.X) - way).Wrap()); aside < least {
				best, least = n, aside
			}
		}
	}
	return best
}
