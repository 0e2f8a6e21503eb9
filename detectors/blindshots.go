package detectors

import (
	"fmt"
	"slices"

	"gonum.org/v1/gonum/spatial/r3"

	"github.com/hindsight-anticheat/hindsight/sight"
)

var shootsUnknown = &Signal{
	Name: "shoots-unknown", Did: "Fired straight at a hidden, silent enemy", Chances: "bursts with no enemy in sight",
	Cautious: Norm{Rate: 0.03, Spread: 0.7},
}

// A habit is a place that a player has fired from, and where to.
type habit struct {
	from r3.Vec
	view sight.Angles
}

const (
	// A shot repeats a habit when it is fired within habitReach body widths of
	// it, and habitAngle degrees.
	habitReach, habitAngle = 6, 10
	// mostHabits bounds the search for one.
	mostHabits = 256
)

// countBlindShots looks at bursts that open with no enemy on the screen. Only
// the first shot counts, since a spray finds an enemy by sweeping, and only the
// first burst at each spot, since players shoot where enemies usually stand.
func (p *Pass) countBlindShots() {
	var habits []habit
	for shot := range p.openingShots(lull) {
		own, alive := p.Scene.Pose(p.Player, shot.Time)
		if !alive || !p.Scene.Steered(p.Player, own.Sample) {
			continue
		}
		repeats := slices.ContainsFunc(habits, func(h habit) bool {
			return r3.Norm(r3.Sub(h.from, own.Feet)) < habitReach*p.Profile.Body.Width && h.view.To(own.View).Size() < habitAngle
		})
		if !repeats && p.seesNobody(shot.Time) {
			habits = append(habits[max(0, len(habits)-mostHabits):], habit{own.Feet, own.View})
			p.Chance(shootsUnknown, p.findUnknownTarget(&own, shot.Time))
		}
	}
}

func (p *Pass) seesNobody(time float64) bool {
	for other := range p.Match.Players {
		if p.Scene.Enemies(p.Player, other, time) && !p.Scene.Hidden(p.Player, other, time) {
			return false
		}
	}
	return true
}

// findUnknownTarget returns the moment of a shot if the crosshair was on an
// enemy of whom the player knew nothing.
func (p *Pass) findUnknownTarget(own *sight.Pose, time float64) *Moment {
	for target := range p.ahead(own, time, wedgeOf(0)) {
		enemy, drawn := p.Scene.Drawn(p.Player, target, time)
		if !drawn || !p.Scene.Enemies(p.Player, target, time) {
			continue
		}
		// The step back is to before a hit itself told where they are.
		if _, on := p.pierces(own, &enemy); !on || !p.unawareBefore(target, time) {
			continue
		}
		a := p.aim(own, &enemy)
		m := &Moment{
			Start: time - 2*leadIn, At: time, End: time + leadIn/2, Target: target, Strength: -a.Radius,
			Summary: fmt.Sprintf("Opened fire exactly on a hidden enemy who was %.1f° wide. No sound or sighting had given them away.", 2*a.Radius),
			Figures: map[string]float64{"width_degrees": 2 * a.Radius},
		}
		m.Plot = func() *Plot { return bearingPlot(p.AimAt(target, m.Start, m.End)) }
		return m
	}
	return nil
}
