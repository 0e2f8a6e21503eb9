package detectors

import (
	"math"
	"slices"
	"sort"

	"gonum.org/v1/gonum/spatial/r3"

	"github.com/hindsight-anticheat/hindsight/match"
	"github.com/hindsight-anticheat/hindsight/sight"
)

// An Engagement is one fight of the player's with one enemy: a run of hits by
// gun, with the aim around them. It is the unit of chance for aim, since the
// hits of one burst are not independent.
type Engagement struct {
	Target int
	// First and Last are the times of the first and the last hit.
	First, Last float64
	// Hits holds the time of each.
	Hits []float64
	// Aim holds the player's samples from a little before the first hit to a
	// little after the last, as far as the enemy is on record.
	Aim []Aim
	// Spacing is the median of the seconds between them.
	Spacing float64
}

// finestSpacing is the least seconds between samples that a count of steps
// allows for, which no game's tick rate reaches.
const finestSpacing = 0.001

// steps returns how many of the fight's samples fit into some seconds, and at least one.
func (e *Engagement) steps(seconds float64) int {
	return max(int(seconds/max(e.Spacing, finestSpacing)), 1)
}

// An Aim is one sample of a player's view, beside an enemy as the player's
// screen had them.
type Aim struct {
	Time float64
	// Sample indexes the player's track.
	Sample int
	View   sight.Angles
	// Steered is false when the change of view since the Aim before is not the
	// player's own, or not known to be.
	Steered bool
	// Head is the bearing of the enemy's head.
	Head sight.Angles
	// Distance is to the enemy, and Radius is half their width, in degrees.
	Distance, Radius float64
	// top and bottom are the pitches between which the enemy's head and chest
	// lie, in every stance that either player may be in.
	top, bottom float64
}

// Miss returns the turn that would take a view to the enemy's head or chest,
// whichever is nearer.
func (a *Aim) Miss(view sight.Angles) sight.Turn {
	return view.To(sight.Angles{Yaw: a.Head.Yaw, Pitch: max(a.top, min(view.Pitch, a.bottom))})
}

// Off returns by how many degrees the player's own view misses.
func (a *Aim) Off() float64 { return a.Miss(a.View).Size() }

// onTarget reports whether the view is within some of the enemy's half-widths of
// them. A distant enemy is given half a degree.
func (a *Aim) onTarget(halfWidths float64) bool { return a.Off() <= halfWidths*max(a.Radius, 0.5) }

// The extent of an engagement, in seconds.
const (
	// lull is the pause between hits that starts a new fight.
	lull = 1.5
	// leadIn covers a reaction and a turn, and leadOut a turn back.
	leadIn, leadOut = 1.0, 0.2
)

// pointBlank is the distance, in body widths, inside which an enemy fills so
// much of the screen that any aim is on them.
const pointBlank = 2.5

// Engagements returns the player's fights, in the order in which they began.
func (p *Pass) Engagements() []*Engagement {
	fights, known := p.facts.engagements[p.Player]
	if !known {
		fights = p.findEngagements()
		p.facts.engagements[p.Player] = fights
	}
	return fights
}

func isBlow(e *match.Event) bool { return e.Kind == match.Hit || e.Kind == match.Kill }

func (p *Pass) findEngagements() []*Engagement {
	var fights []*Engagement
	latest := map[int]*Engagement{}
	for _, e := range p.Events() {
		if !isBlow(e) || e.Target == match.Nobody || !p.Scene.Enemies(p.Player, e.Target, e.Time) || !p.Class(e).Hitscan() {
			continue
		}
		fight := latest[e.Target]
		if fight == nil || e.Time-fight.Last > lull {
			fight = &Engagement{Target: e.Target, First: e.Time}
			latest[e.Target], fights = fight, append(fights, fight)
		}
		fight.Last, fight.Hits = e.Time, append(fight.Hits, e.Time)
	}
	for _, fight := range fights {
		if p.Stopped() {
			return nil
		}
		fight.Hits = slices.Compact(fight.Hits) // pellets, and the kill beside its hit
		fight.Aim = p.AimAt(fight.Target, fight.First-leadIn, fight.Last+leadOut)
		fight.Spacing = spacing(fight.Aim)
	}
	return slices.DeleteFunc(fights, func(fight *Engagement) bool { return fight.Spacing == 0 })
}

// Class returns the class of weapon behind one of the player's events. Where
// the event names no weapon, it is that of the shot at the same moment, or else
// of the weapon in hand.
func (p *Pass) Class(e *match.Event) match.Class {
	if e.Weapon != "" {
		return p.Profile.Class(e.Weapon)
	}
	const pellets = 64 // more events than one shot makes
	together := p.eventsBetween(e.Time, e.Time)
	for _, shot := range together[:min(len(together), pellets)] {
		if shot.Kind == match.Shot && shot.Weapon != "" {
			return p.Profile.Class(shot.Weapon)
		}
	}
	if i := p.Track().Index(e.Time); i >= 0 {
		return p.Profile.Class(p.Match.Text(p.Track().Weapon.At(i)))
	}
	return p.Profile.Class("")
}

// eventsBetween returns the player's events from one time to another, inclusive.
func (p *Pass) eventsBetween(from, to float64) []*match.Event {
	events := p.Events()
	first := sort.Search(len(events), func(i int) bool { return events[i].Time >= from })
	end := sort.Search(len(events), func(i int) bool { return events[i].Time > to })
	return events[first:max(first, end)]
}

// AimAt returns the player's samples from one time to another beside an enemy,
// leaving out those at which either is dead or unrecorded.
func (p *Pass) AimAt(target int, from, to float64) []Aim {
	t := p.Track()
	first, last := t.Index(from)+1, t.Index(to)
	aims := slices.Grow([]Aim(nil), max(last+1-first, 0))
	for i := first; i <= last; i++ {
		own, alive := p.Scene.Pose(p.Player, t.Time[i])
		enemy, drawn := p.Scene.Drawn(p.Player, target, t.Time[i])
		if !alive || !drawn {
			continue
		}
		a := p.aim(&own, &enemy)
		a.Time = t.Time[i]
		a.Steered = len(aims) > 0 && aims[len(aims)-1].Sample == i-1 && p.Scene.Steered(p.Player, i)
		aims = append(aims, a)
	}
	return aims
}

// chest is the height of the lowest point at which a cheat aims, as a share of the body's.
const chest = 0.6

func (p *Pass) aim(own, enemy *sight.Pose) Aim {
	head := enemy.Above(enemy.High.Eye)
	a := Aim{Sample: own.Sample, View: own.View, Head: sight.Bearing(own.Eye(), head), Distance: r3.Norm(r3.Sub(head, own.Eye()))}
	a.Radius = sight.Subtends(p.Profile.Body.Width/2, a.Distance)
	a.top = pitchTo(own.Above(own.Low.Eye), head)
	a.bottom = pitchTo(own.Eye(), enemy.Above(chest*enemy.Low.Height))
	return a
}

const radian = 180 / math.Pi // in degrees

// pitchTo is the pitch of [sight.Bearing], at half the cost.
func pitchTo(from, to r3.Vec) float64 {
	d := r3.Sub(to, from)
	return radian * math.Atan2(-d.Z, math.Sqrt(d.X*d.X+d.Y*d.Y))
}

// tooClose reports whether the enemy is at point-blank range.
func (p *Pass) tooClose(a *Aim) bool { return a.Distance < pointBlank*p.Profile.Body.Width }

// spacing returns the median of the seconds between samples, or zero if no two
// follow each other.
func spacing(aims []Aim) float64 {
	var steps []float64
	for i := range aims {
		if aims[i].Steered {
			steps = append(steps, aims[i].Time-aims[i-1].Time)
		}
	}
	return median(steps)
}

// median sorts the values, and returns their middle or zero.
func median(values []float64) float64 {
	if len(values) == 0 {
		return 0
	}
	slices.Sort(values)
	return values[len(values)/2]
}

// allSteered reports whether every step within the run is the player's own.
func allSteered(run []Aim) bool {
	for i := 1; i < len(run); i++ {
		if !run[i].Steered {
			return false
		}
	}
	return true
}

// travel returns the degrees that the view covers within the run.
func travel(run []Aim) float64 {
	sum := 0.0
	for i := 1; i < len(run); i++ {
		sum += run[i-1].View.To(run[i].View).Size()
	}
	return sum
}
