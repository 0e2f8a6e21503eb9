package detectors_test

import (
	"math"
	"strings"
	"testing"

	"github.com/hindsight-anticheat/hindsight/match"
)

const mouseStep = 0.0264

// mouse is a suspect who looks about, most briskly around the fight at second 2.
// Each tick's counts turn the view by as many degrees as the function says.
func mouse(degrees func(t, counts float64) float64) script {
	var yaws []float64
	yaw := 90.0123
	for tick := range int(64 * roundLength) {
		t := float64(tick) / 64
		reach := map[bool]float64{true: 40, false: 6}[between(t, 1.9, 2.3)]
		yaw += degrees(t, math.Round(reach*math.Sin(23*t)))
		yaws = append(yaws, yaw)
	}
	return func(t float64) state { return state{Yaw: yaws[int(math.Round(64*t))]} }
}

var (
	byHand = scenario{hits: []float64{2.1}, kills: true, suspect: mouse(func(_, counts float64) float64 { return counts * mouseStep })}
	// assisted adds a little to the hand's own movement, in the ticks before each kill.
	assisted = byHand.with(func(s *scenario) { s.suspect, s.punctual = offGrid(2.05, 2.1), true })
)

// offGrid is a suspect whose view leaves the mouse's grid from one second up to another.
func offGrid(from, to float64) script {
	return mouse(func(t, counts float64) float64 {
		if between(t, from, to) {
			counts += 0.5 + 0.3*math.Sin(1000*t)
		}
		return counts * mouseStep
	})
}

func TestLeavingTheMouseGrid(t *testing.T) {
	t.Parallel()
	if f := finding(byHand.judge(t), "mouse-grid"); len(f.Measures) != 1 || f.Measures[0].Chances != rounds || f.Measures[0].Successes != 0 {
		t.Errorf("a hand on a mouse: %+v", f)
	}
	if f := finding(assisted.judge(t), "mouse-grid"); !f.Flagged || math.Abs(f.Evidence[0].Figures["step_millidegrees"]-1000*mouseStep) > 0.02 {
		t.Errorf("assisted aim: %+v", f)
	}
	assisted.isCaughtUnless(t, "mouse-grid", causes{
		"a scope that comes up": recorded(fill(func(t *match.Track) *match.Flags { return &t.Scoped }, func(t float64) match.Flag { return match.FlagOf(t > 2) })),
		"a zoom that slides":    recorded(fill(func(t *match.Track) *match.Numbers { return &t.FOV }, func(t float64) float32 { return float32(90 - 300*max(0, min(t-2, 0.1))) })),
		"a scope that the track does not tell of": recorded(func(m *match.Match) {
			for i := range m.Events {
				m.Events[i].Weapon = "awp"
			}
		}),
		"a yaw that is lost in looking straight down": recorded(fill(func(t *match.Track) *match.Numbers { return &t.Pitch }, func(t float64) float32 {
			return map[bool]float32{true: 89.9}[between(t, 2, 2.15)]
		})),
		"acceleration only at speed": plays(mouse(func(_, counts float64) float64 {
			return counts * mouseStep * (1 + 0.0137*max(0, math.Abs(counts)-12))
		})),
	})
}

func TestRecoilAndFlinchingLeaveTheGrid(t *testing.T) {
	t.Parallel()
	assisted.with(func(s *scenario) { s.recoil = true }).isCaughtUnless(t, "mouse-grid", causes{
		"an earlier shot": func(s *scenario) { s.misses = []float64{2} },
		"being hit":       isHit(2.04),
	})
}

func TestTheMouseGridAbstainsWhereThereIsNone(t *testing.T) {
	t.Parallel()
	var smoothed float64
	// The turns cross 180°, where a lattice of radians does not meet itself.
	roundedTo := func(unit float64) func(*scenario) {
		return plays(altered(assisted.suspect, func(_ float64, s *state) { s.Yaw = math.Round((s.Yaw+90)/unit) * unit }))
	}
	for name, c := range map[string]struct {
		cause func(*scenario)
		want  string
	}{
		"a controller":             {onController, "aims by controller"},
		"an undeclared controller": {plays(func(t float64) state { return state{Yaw: 90 + tremor(2)(t)} }), "not on a mouse grid"},
		"acceleration": {plays(mouse(func(t, counts float64) float64 {
			return counts * mouseStep * (1 + math.Abs(counts)*(0.03+0.01*math.Sin(999*t)))
		})), "not on a mouse grid"},
		"smoothing":                 {plays(mouse(func(_, counts float64) float64 { smoothed += 0.37 * (counts - smoothed); return smoothed * mouseStep })), "not on a mouse grid"},
		"rounded angles":            {roundedTo(0.1), "rounded to 0.1°"},
		"angles in 16 bits":         {roundedTo(360.0 / 65536), "rounded to 0.0055°"},
		"radians to three decimals": {roundedTo(0.18 / math.Pi), "rounded to 0.057°"},
		"a shade too coarse":        {roundedTo(0.00085), "too few decimals"},
		"a player who hardly turns": {plays(snap.suspect), "turned too little"},
	} {
		if f := finding(assisted.with(c.cause).judge(t), "mouse-grid"); !strings.Contains(f.Abstained, c.want) {
			t.Errorf("%s: abstained %q, want %q; %s", name, f.Abstained, c.want, f.Summary)
		}
	}
}
