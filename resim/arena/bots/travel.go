package bots

import (
	"github.com/hindsight-anticheat/hindsight/match"
	"github.com/hindsight-anticheat/hindsight/resim/fixed"
)

// A trip is where a bot is going, or staying.
type trip struct {
	goal  node
	until int64
	// hunting is set when the goal is where an enemy was, and holding once the
	// bot has stopped to watch the way to watched.
	hunting, holding bool
	watched          node
	// gait is Walk, Crouch or neither.
	gait match.Buttons

	// keys are held until rethink.
	keys    match.Buttons
	rethink int64
	// stalls counts the rethinks in a row at which the bot had not moved.
	stalls int
}

// travel returns the keys that carry out the plan, and makes a new one when it is due.
func (b *bot) travel() match.Buttons {
	t := &b.trip
	if b.now >= t.rethink {
		t.rethink = b.within(7, 14)
		switch {
		case b.now >= t.until:
			b.plan()
		case !t.holding && b.node == t.goal:
			b.arrive()
		case !t.holding && !t.hunting && b.rand.Chance(8) && b.threat() != nil:
			b.plan()
		}
		t.keys = b.steer()
	}
	return t.keys | t.gait
}

func (b *bot) plan() {
	graph := b.world.graph
	b.trip = trip{rethink: b.trip.rethink, keys: b.trip.keys, until: b.within(6*second, 14*second)}
	t, threat := &b.trip, b.threat()
	switch {
	case threat == nil || b.rand.Chance(15):
		t.goal = node(b.rand.Index(len(graph.places)))
		if b.rand.Chance(b.stealth / 3) {
			t.gait, t.until = match.Walk, b.within(2*second, 6*second)
		}
	case b.me.Reloading || b.rand.Chance(b.patience):
		b.hold(graph.nodeAt(threat.pose.Feet))
	default:
		t.goal, t.hunting, t.until = graph.nodeAt(threat.pose.Feet), true, b.within(2*second, 6*second)
		if threat.pose.Feet.Sub(b.me.Feet).Len() < 1200*unit && b.rand.Chance(b.stealth+20) {
			t.gait = match.Walk
		}
	}
}

func (b *bot) arrive() {
	if b.rand.Chance(b.patience + 20) {
		b.hold(b.enemyGround())
	} else {
		b.plan()
	}
}

func (b *bot) hold(watched node) {
	t := &b.trip
	t.holding, t.watched, t.gait, t.until = true, watched, 0, b.within(second, 6*second)
	if b.rand.Chance(20) {
		t.gait = match.Crouch
	}
}

// enemyGround returns one of the places where the other team usually spawns.
func (b *bot) enemyGround() node {
	spawns := b.world.Level.Spawns[b.me.Team%2]
	return b.world.graph.nodeAt(spawns[b.rand.Index(len(spawns))])
}

// compass lists the keys for each eighth of a turn to the left of the view.
var compass = [8]match.Buttons{
	match.Forward, match.Forward | match.Left, match.Left, match.Back | match.Left,
	match.Back, match.Back | match.Right, match.Right, match.Forward | match.Right,
}

const eighth = fixed.Turn / 8

func keysFor(aside fixed.Angle) match.Buttons { return compass[(aside+eighth/2)&(fixed.Turn-1)/eighth] }

// steer returns the keys that lead along the way, wherever the bot is looking.
func (b *bot) steer() match.Buttons {
	graph, t := b.world.graph, &b.trip
	if t.holding {
		return 0
	}
	if t.stalls++; t.keys == 0 || b.me.Velocity.Flat() > unit/2 {
		t.stalls = 0
	}
	next := graph.places[graph.ahead(b.node, t.goal, 1)]
	switch {
	case t.stalls > 2:
		return compass[b.rand.Index(len(compass))] | match.Jump*match.Buttons(t.stalls%2)
	case t.stalls > 0:
		next = next.Add(graph.places[b.node]).Scale(1, 2)
	default:
		next = next.Add(next).Add(graph.places[graph.ahead(b.node, t.goal, 2)]).Scale(1, 3)
	}
	way := next.Sub(b.me.Feet)
	aside := fixed.Atan2(way.Y, way.X) - b.view.Yaw
	// Fingers stay on keys that are nearly right.
	for i, keys := range compass {
		if keys == t.keys && t.stalls == 0 && fixed.Abs((aside-fixed.Angle(i)*eighth).Wrap()) < eighth*3/4 {
			return keys
		}
	}
	return keysFor(aside)
}
