package mvd

import (
	"cmp"
	"math"
	"slices"

	"gonum.org/v1/gonum/spatial/r3"

	"github.com/hindsight-anticheat/hindsight/match"
)

// A shot is kept for a while, in case a wound has to be traced back to it.
type shot struct {
	seconds float64
	weapon  *weapon
	from    body
}

// keptShots is how many of a player's shots can be in the air at once.
const keptShots = 16

func (r *recorder) recordShots(present []*seat) {
	for _, s := range present {
		if s.fired == nil && !s.flashed || !s.stood && !s.standing() {
			continue
		}
		// What was heard comes first: scripts put a weapon away as soon as it has fired.
		w, e := cmp.Or(s.fired, s.holding, otherCause), r.event(match.Shot, s, nil)
		e.Weapon = w.name
		r.add(e)
		s.shots = append(slices.Delete(s.shots, 0, len(s.shots)/keptShots), shot{e.Time, w, s.body})
	}
}

func (r *recorder) recordHits() {
	frame := &r.server.frame
	for _, b := range frame.blows {
		r.addHit(b, r.server.seconds())
	}
	if r.server.namesAttackers {
		return
	}
	for _, w := range frame.wounds {
		r.addHit(r.trace(w))
		r.guessed = true
	}
}

func (r *recorder) addHit(b blow, seconds float64) {
	if e := r.event(match.Hit, b.attacker, b.target); e.Target != match.Nobody {
		e.Time, e.Weapon, e.Amount = seconds, b.weapon.name, float32(b.amount)
		r.add(e)
	}
}

// trace returns the blow that best explains a wound, and its time. It is the
// world's if no shot does, as for a grenade, which bounces.
func (r *recorder) trace(w wound) (b blow, seconds float64) {
	now, best := r.server.seconds(), 1.0
	b, seconds = blow{target: w.target, weapon: otherCause, amount: w.amount}, now
	for i := range r.server.seats {
		s := &r.server.seats[i]
		for _, fired := range s.shots {
			doubt := fired.doubt(s, w, now)
			if doubt > best {
				continue
			}
			best, b.attacker, b.weapon, seconds = doubt, s, fired.weapon, now
			if fired.weapon.instant {
				seconds = fired.seconds
			}
		}
	}
	return b, seconds
}

const (
	// woundDelay is the most seconds by which a target is told of a wound late.
	woundDelay = 0.09
	// A wound may come from shooterSlack units beside a shooter, or missileSlack
	// beside where their missile should be, and missileDrift of its flight more.
	shooterSlack, missileSlack, missileDrift = 40, 100, 0.3
)

// doubt measures how badly a shot explains a wound. Above 1, it does not.
func (f shot) doubt(shooter *seat, w wound, now float64) float64 {
	age := now - f.seconds
	switch {
	case f.weapon.instant && age <= woundDelay && shooter != w.target:
		return distance(w.from, shooter.body.origin) / shooterSlack
	case f.weapon.speed > 0:
		const longestFlight = 3 // seconds
		sinYaw, cosYaw := math.Sincos(f.from.yaw * math.Pi / 180)
		sinPitch, cosPitch := math.Sincos(f.from.pitch * math.Pi / 180)
		flight := age * f.weapon.speed
		expected := r3.Add(f.from.origin, r3.Scale(flight, r3.Vec{X: cosYaw * cosPitch, Y: sinYaw * cosPitch, Z: -sinPitch}))
		if age <= longestFlight {
			return distance(w.from, expected) / (missileSlack + missileDrift*flight)
		}
	}
	return math.Inf(1)
}
