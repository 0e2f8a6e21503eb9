package detectors_test

import (
	"math"

	"github.com/hindsight-anticheat/hindsight/internal/matchtest"
	"github.com/hindsight-anticheat/hindsight/match"
)

// The plays that the scenarios start from. All but the flick are cheats.
var (
	flick = scenario{suspect: turning(25, 0, 1.85, 0.18), hits: []float64{2.1}}
	snap  = scenario{suspect: turning(25, 0, 2, 0), hits: []float64{2.1}}
	// silentAim is on the enemy only for the tick of the shot.
	silentAim = scenario{suspect: switching(2, 2.01, turning(8, 8, 0, 0), turning(0, 0, 0, 0)), hits: []float64{2}, punctual: true}
	// smoothAim closes a quarter of the gap each tick.
	smoothAim = scenario{hits: []float64{2.3}, suspect: func(t float64) state { return state{Yaw: 20 * math.Pow(0.75, max(0, 64*(t-2)))} }}
	lockedOn  = scenario{enemy: pacing(220), suspect: aimingAt(pacing(220), 0.05, tremor(0.02)), hits: []float64{2.7}}
	wallhack  = scenario{wall: true, enemy: pacing(110), suspect: aimingAt(pacing(110), 0.1, tremor(0.3))}
	// ambush hits an enemy as they step out from behind the wall.
	ambush = scenario{wall: true, enemy: stepsOut, suspect: matchtest.Still(state{Yaw: 26.5}), hits: []float64{2.12}, punctual: true}
)

// stepsOut walks out from behind the wall, and first shows at about second 2.
func stepsOut(t float64) state { return state{X: 800, Y: 375 + 120*(t-2), Yaw: 180} }

// turning is a suspect whose yaw goes from one angle to another, starting at a
// second. It is a hand's flick, or a snap if it takes no time.
func turning(from, to, start, seconds float64) script {
	return func(t float64) state {
		return state{Yaw: from + (to-from)*matchtest.Flick(matchtest.Unsteady((t-start+1e-9)/(seconds+1e-12)))}
	}
}

// aimingAt is a suspect at the origin who has the crosshair on where the enemy
// was some seconds ago, plus an error in degrees.
func aimingAt(enemy script, late float64, wobble func(t float64) float64) script {
	return func(t float64) state {
		e := enemy(t - late)
		return state{Yaw: math.Atan2(e.Y, e.X)*180/math.Pi + wobble(t)}
	}
}

// tremor is a hand's error of about some degrees.
func tremor(degrees float64) func(float64) float64 {
	return func(t float64) float64 { return degrees * (math.Sin(7*t) + 0.6*math.Sin(17*t+1)) }
}

// correcting is the error of a hand that follows a target, and overshoots a few
// times a second.
func correcting(t float64) float64 { return 0.8 * math.Sin(22*t) }

// pacing is an enemy who crosses the suspect's view at a speed, 800 units away.
func pacing(speed float64) script {
	return func(t float64) state { return state{X: 800, Y: speed * (math.Abs(t-2) - 1), Yaw: 180} }
}

// switching follows another script from one second up to another.
func switching(from, to float64, usual, meanwhile script) script {
	return func(t float64) state {
		if between(t, from, to) {
			return meanwhile(t)
		}
		return usual(t)
	}
}

func between(t, from, to float64) bool { return from <= t+1e-9 && t+1e-9 < to }

// altered is a script with each of its states edited.
func altered(base script, edit func(t float64, s *state)) script {
	return func(t float64) state {
		s := base(t)
		edit(t, &s)
		return s
	}
}

// every lists a number of times, some seconds apart.
func every(seconds, from float64, n int) (times []float64) {
	for i := range n {
		times = append(times, from+float64(i)*seconds)
	}
	return times
}

// fill sets a column of the suspect's from each sample's second in its round.
func fill[S ~[]E, E any](column func(*match.Track) *S, value func(t float64) E) func(*match.Match) {
	return func(m *match.Match) {
		track := &m.Players[suspect].Track
		*column(track) = nil
		for _, time := range track.Time {
			*column(track) = append(*column(track), value(math.Mod(time, 2*roundLength)))
		}
	}
}

// forced is the cause that the game has the suspect's view from one second up to another.
func forced(from, to float64) func(*scenario) {
	return recorded(fill(func(t *match.Track) *match.Flags { return &t.Forced }, func(t float64) match.Flag { return match.FlagOf(between(t, from, to)) }))
}

// unrecorded is the cause that the suspect has no samples from one second up to another.
func unrecorded(from, to float64) func(*scenario) {
	return recorded(func(m *match.Match) {
		t := m.Players[suspect].Track
		m.Players[suspect].Track = match.Track{}
		for i, time := range t.Time {
			if !between(math.Mod(time, 2*roundLength), from, to) {
				m.Append(suspect, time, &match.Sample{X: t.X[i], Y: t.Y[i], Z: t.Z[i], Yaw: t.Yaw[i], Pitch: t.Pitch[i]})
			}
		}
	})
}

// onController is the cause that the suspect is declared to use a controller.
var onController = recorded(func(m *match.Match) { m.Players[suspect].Device = match.Controller })

// isHit is the cause that the enemy hits the suspect at a second.
func isHit(at float64) func(*scenario) {
	return happens(match.Event{Time: at, Kind: match.Hit, Player: enemy, Target: suspect, Weapon: "ak47"})
}
