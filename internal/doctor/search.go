package doctor

import (
	"cmp"
	"context"
	"math"
	"slices"

	"github.com/hindsight-anticheat/hindsight/match"
)

const (
	// glance is how many moments are tried before a hopeless candidate is dropped.
	glance = fewestHits
	// margin is the difference in a share within which two candidates are as good
	// as each other, so that the simpler wins.
	margin = 0.06
	// usualSpeed is the share of the top speed at which players usually run.
	usualSpeed = 0.75
)

// A candidate is settings under which a sample makes sense.
type candidate struct {
	settings
	changes []Change
	// cost is two for each change, or one if it goes back to the default, as from a wrong preset.
	cost int
	// aim and fit are shares of the hits and of the rays cast at the mesh.
	aim, fit float64
	// oddness is how far the pace of running and firing is from the usual, as a logarithm.
	oddness float64
}

// A search looks for the settings that a match was really written in. It settles
// first what the tables show by themselves, and then how they lie on a mesh.
type search struct {
	*subject
	source  *source
	current settings
	// tried counts the candidates.
	tried int
}

// readings returns the settings under which aim, speed and fire make sense. Turning
// or mirroring places and views together changes none of those, so there are several.
func (s *search) readings(ctx context.Context) (found []candidate) {
	ratios := usualRatios
	if s.mesh != nil {
		ratios = slices.Concat(usualRatios, rareRatios)
	}
	rates := s.tickRates()
	for _, axes := range allAxes {
		c := candidate{settings: s.current}
		c.coordinates.Axes, c.coordinates.Scale = axes, 1
		speed := s.placed(c.settings).speed() / s.profile.Body.TopSpeed
		for _, scale := range scales(s.current.coordinates.Scale, ratios) {
			if s.mesh == nil && scale != s.current.coordinates.Scale && plausible(speed*s.current.coordinates.Scale) {
				break // nothing speaks against the units, and shrinking the world mends any aim
			}
			c.coordinates.Scale = scale
			var paced []candidate
			for _, c.tickRate = range rates {
				if s.keepsPace(&c, speed*scale) {
					paced = append(paced, c)
				}
			}
			if len(paced) == 0 || ctx.Err() != nil {
				continue
			}
			for _, aimed := range s.aimed(c) {
				for _, p := range paced {
					p.angles, p.aim = aimed.angles, aimed.aim
					found = append(found, p)
				}
			}
		}
	}
	// A smaller world makes bodies easier to hit, so aim is compared within a scale.
	best := map[float64]float64{}
	for _, c := range found {
		best[c.coordinates.Scale] = max(best[c.coordinates.Scale], c.aim)
	}
	return s.ranked(slices.DeleteFunc(found, func(c candidate) bool { return c.aim < best[c.coordinates.Scale]-margin }))
}

// tickRates lists the rate in force, and others if the match counts in ticks and its pace is off.
func (s *search) tickRates() []float64 {
	rates := []float64{s.current.tickRate}
	if s.current.tickRate > 0 && (s.checkSpeed().Status == Failed || s.checkFire().Status == Failed) {
		rates = append(rates, slices.DeleteFunc(slices.Clone(tickRates), func(rate float64) bool { return rate == s.current.tickRate })...)
	}
	return rates
}

// keepsPace reports whether running and firing make sense at the candidate's tick
// rate, and sets its oddness. The speed is a share of the top speed at the rate in
// force, or zero.
func (s *search) keepsPace(c *candidate, speed float64) bool {
	s.tried++
	faster, fire, rescaled := 1.0, s.fire, c.coordinates.Scale != s.current.coordinates.Scale
	if c.tickRate != s.current.tickRate {
		faster = c.tickRate / s.current.tickRate
		if rescaled && fire == 0 {
			return false // speed alone cannot tell two factors
		}
	}
	odd := func(ratio float64) float64 { return math.Abs(math.Log(ratio)) }
	switch {
	case speed == 0:
		return faster == 1 && (!rescaled || s.mesh != nil)
	case !plausible(speed * faster):
		return false
	case fire == 0:
		c.oddness = odd(speed * faster / usualSpeed)
		return true
	}
	// Weapons keep time far better than feet do.
	c.oddness = odd(speed*faster/usualSpeed) + 4*odd(fire/faster)
	return fire/faster >= hastiest && odd(fire/faster) <= odd(fire)
}

// aimed returns the candidate with each choice of angles under which the views make sense.
func (s *search) aimed(c candidate) (found []candidate) {
	placed, body := s.placed(c.settings), &s.profile.Body
	for _, c.angles = range s.source.angleChoices(s.current.angles) {
		s.tried++
		profile := c.over(*s.profile)
		if len(placed.hits) < fewestHits {
			// Without hits, all that shows is whether the players turn.
			converter := profile.Converter()
			degrees := func(yaw float64) float64 { d, _ := converter.Euler(yaw, 0); return float64(d) }
			if !s.source.hasAngles() || s.checkView().Status != Failed || yawSpan(placed.strides, degrees) >= narrowestYaws {
				return []candidate{c}
			}
			continue
		}
		views := s.source.views(profile)
		var first tally
		for i := range glance {
			first.add(placed.hits[i].onTarget(views(i), body))
		}
		if first.share() < 0.25 {
			continue
		}
		if c.aim = placed.aim(views, body).share(); c.aim >= aimedShare && !placed.turnedOver(views, body).beatsChance() {
			found = append(found, c)
		}
	}
	return found
}

func (s *search) placed(at settings) *sample {
	return s.source.raw.moved(at.over(*s.profile).Converter())
}

// ranked sorts candidates, the likeliest first.
func (s *search) ranked(all []candidate) []candidate {
	defaults := settingsOf(&subject{match: s.match, profile: new(match.Profile)}, match.Conventions{})
	for i := range all {
		c := &all[i]
		c.changes = s.current.changesTo(c.settings)
		c.cost = len(c.changes)
		for _, unusual := range defaults.changesTo(c.settings) {
			if slices.ContainsFunc(c.changes, func(change Change) bool { return change.Setting == unusual.Setting }) {
				c.cost++
			}
		}
	}
	exotic := func(c candidate) (n int) {
		for _, axes := range []match.Axes{c.coordinates.Axes, c.mesh.Axes} {
			if !slices.Contains(engineAxes, axes) {
				n++
			}
		}
		if c.mesh != s.current.mesh {
			n++
		}
		return n
	}
	slices.SortStableFunc(all, func(a, b candidate) int {
		return cmp.Or(a.cost-b.cost, len(a.changes)-len(b.changes), exotic(a)-exotic(b), cmp.Compare(b.fit, a.fit), cmp.Compare(a.oddness, b.oddness))
	})
	return all
}
