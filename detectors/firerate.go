package detectors

import (
	"fmt"
	"strings"
)

// fewestShots make a run.
const fewestShots = 3

func (p *Pass) checkFireRate() {
	for shots := p.gunShots(); len(shots) > 0; {
		n, cycle := 1, p.Profile.Cycles[strings.ToLower(shots[0].Weapon)]
		for n < len(shots) && shots[n].Time-shots[n-1].Time <= 2*cycle && p.sameGun(shots[n-1], shots[n]) {
			n++
		}
		if n >= fewestShots {
			p.Chance(fastFire, p.findFastFire(shots[:n], cycle))
		}
		shots = shots[n:]
	}
}

// sameGun reports whether one gun stayed in hand from a shot to the next. In some
// games, putting it away readies it.
func (p *Pass) sameGun(first, next gunShot) bool {
	t := p.Track()
	for i, last := max(t.Index(first.Time), 0), t.Index(next.Time); i < last; i++ {
		if t.Weapon.At(i) != t.Weapon.At(last) {
			return false
		}
	}
	return strings.EqualFold(first.Weapon, next.Weapon)
}

// findFastFire returns the part of a run that gains most time on the gun's cycle,
// if that is too much. Late commands bunch shots together, but the most that
// they can gain is the time for which they were held up.
func (p *Pass) findFastFire(run []gunShot, cycle float64) *Moment {
	var best *Moment
	for from, to := 0, 1; to < len(run); to++ {
		cycles := float64(to - from)
		pace := (run[to].Time - run[from].Time) / cycles
		gained := cycles * (cycle - pace)
		switch {
		case pace >= p.Threshold(fireFactor)*cycle:
			from = to
		case to-from+1 >= fewestShots && gained > p.Threshold(fireGain)/1000 && (best == nil || gained > best.Strength):
			best = solo(run[from].Time, run[to].Time)
			best.Strength, best.Figures = gained, map[string]float64{"interval_ms": 1000 * pace, "cycle_ms": 1000 * cycle}
			best.Summary = fmt.Sprintf("%d shots came %.0f ms apart from a gun that needs %.0f ms.", to-from+1, 1000*pace, 1000*cycle)
		}
	}
	return best
}
