package doctor

import (
	"math"
	"slices"
	"strings"

	"github.com/hindsight-anticheat/hindsight/match"
	"github.com/hindsight-anticheat/hindsight/sight"
)

// Timing is the match's clock as measured. It fails no check.
type Timing struct {
	// TickRate is what the match declares, or zero.
	TickRate float64 `json:"tick_rate,omitempty"`
	// SampleRate is the samples a second that a player has for most of the time,
	// and FightRate those at hits. Each is zero where nothing tells.
	SampleRate float64 `json:"sample_rate,omitempty"`
	FightRate  float64 `json:"fight_sample_rate,omitempty"`
	// ViewDelay is the seconds by which shots trail moving victims, or nil if too
	// few show it. AssumedDelay is what the detectors take it to be.
	ViewDelay    *float64 `json:"view_delay,omitempty"`
	AssumedDelay float64  `json:"assumed_view_delay"`
	// AssumedFrom is "profile", "profile and ping" or "match".
	AssumedFrom string `json:"assumed_from"`
}

func measureTiming(m *match.Match, profile *match.Profile, s *sample, aimed bool) Timing {
	timing := Timing{TickRate: m.TickRate, AssumedDelay: profile.View.Delay, AssumedFrom: "profile"}
	var rates, inFights, assumed []float64
	for p := range m.Players {
		t := &m.Players[p].Track
		const probes = 200
		for i := 0; i < probes && t.Len() > 1; i++ {
			rates = appendRate(rates, t, t.Time[0]+(t.Time[t.Len()-1]-t.Time[0])*float64(i)/probes)
		}
		if len(t.ViewDelay) > 0 {
			timing.AssumedFrom = "match"
		} else if len(t.Ping) > 0 && timing.AssumedFrom != "match" {
			timing.AssumedFrom = "profile and ping"
		}
	}
	scene := sight.NewScene(m, profile, nil)
	for i := range s.hits {
		e := s.hits[i].event
		inFights = appendRate(inFights, &m.Players[e.Player].Track, e.Time-strideTime)
		assumed = append(assumed, scene.ViewDelay(e.Player, e.Time))
	}
	timing.SampleRate, timing.FightRate = quantile(rates, 0.5), quantile(inFights, 0.5)
	if len(assumed) > 0 {
		timing.AssumedDelay = quantile(assumed, 0.5)
	}
	if aimed {
		timing.ViewDelay = viewDelay(scene, s.hits, &profile.Body)
	}
	return timing
}

// appendRate adds the rate of the few samples from a time on, unless they break off.
func appendRate(rates []float64, t *match.Track, time float64) []float64 {
	const steps, longestStep = 8, 2 // seconds
	first := max(t.Index(time), 0)
	last := first
	for last-first < steps && last+1 < t.Len() && t.Time[last+1]-t.Time[last] <= longestStep {
		last++
	}
	if last == first {
		return rates
	}
	return append(rates, float64(last-first)/(t.Time[last]-t.Time[first]))
}

// viewDelay returns the delay at which victims who cross the screen lie nearest
// to the crosshair.
func viewDelay(scene *sight.Scene, hits []hit, body *match.Body) *float64 {
	const step, steps = 0.005, 80 // to 0.4 s
	var misses [steps + 1]float64
	crossing := 0
	for i := range hits {
		h, aside := &hits[i], make([]float64, 0, len(misses))
		sin, cos := math.Sincos(h.shooter.View.Yaw * math.Pi / 180)
		for j := range misses {
			if victim, ok := scene.Pose(h.event.Target, h.event.Time-float64(j)*step); ok {
				aside = append(aside, (victim.Feet.Y-h.shooter.Feet.Y)*cos-(victim.Feet.X-h.shooter.Feet.X)*sin)
			}
		}
		if len(aside) < len(misses) || slices.Max(aside)-slices.Min(aside) < body.Width {
			continue
		}
		crossing++
		for j := range misses {
			misses[j] += min(math.Abs(aside[j]), body.Width) // a wild shot counts no more than a near miss
		}
	}
	if crossing < fewestHits {
		return nil
	}
	return new(float64(slices.Index(misses[:], slices.Min(misses[:]))) / (1 / step))
}

// firePace returns the typical player's short gaps between shots, as a share of
// their weapons' cycles, or zero if too few players show it.
func firePace(m *match.Match, profile *match.Profile) float64 {
	const longestGap, fewestGaps, fewestPlayers = 20, 10, 3 // the first in cycles
	gaps, latest := make([][]float64, len(m.Players)), map[int]*match.Event{}
	for i := range m.Events {
		e := &m.Events[i]
		if e.Kind != match.Shot || e.Player == match.Nobody {
			continue
		}
		before, cycle := latest[e.Player], profile.Cycles[strings.ToLower(e.Weapon)]
		if before != nil && before.Weapon == e.Weapon && e.Time > before.Time && e.Time-before.Time < longestGap*cycle {
			gaps[e.Player] = append(gaps[e.Player], (e.Time-before.Time)/cycle)
		}
		latest[e.Player] = e
	}
	if gaps = slices.DeleteFunc(gaps, func(g []float64) bool { return len(g) < fewestGaps }); len(gaps) < fewestPlayers {
		return 0
	}
	return typical(gaps, 0.25)
}
