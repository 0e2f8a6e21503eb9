package detectors

import (
	"fmt"
	"math"
	"slices"
	"sort"

	"github.com/hindsight-anticheat/hindsight/match"
)

var mouseGrid = &Detector{
	Name:    "mouse-grid",
	Version: 2,
	Doc: "A mouse turns the view in whole multiples of one small step, which this learns for each player and zoom. " +
		"It looks for turns just before a kill that are no such multiple, since a program works out angles rather than counts. " +
		"Zooming in at the last instant also leaves the grid, and is left out. You cannot see this by eye: read the plot.",
	Requires:   []Requirement{NeedsTrack, NeedsMouse},
	Signals:    []*Signal{leavesGrid, leavesGridZoomed},
	Thresholds: []*Threshold{gridWindow},
	Run:        runMouseGrid,
}

var (
	leavesGrid = &Signal{
		Name: "leaves-grid", Did: "Left their own mouse grid", Chances: "kills",
		Cautious: Norm{Rate: 0.01, Spread: 0.9},
	}
	leavesGridZoomed = &Signal{
		Name: "leaves-grid-zoomed", Did: "Left their own mouse grid", Chances: "kills through a scope",
		Cautious: Norm{Rate: 0.02, Spread: 0.8},
	}

	gridWindow = &Threshold{
		Name: "window_ms", Default: 125,
		Doc: "How long before a kill the turns are checked. Real cheats leave the grid for the last one to eight ticks at 64 a second.",
	}
)

const (
	// fewestTurns are needed to learn a grid, and onGridShare of them must fit it.
	fewestTurns = 200
	onGridShare = 0.8
	// mostCounts is the largest turn, in steps, that is checked. The error in the
	// step adds up.
	mostCounts = 150
	// zoomSettled is the seconds before the window in which a scope's grid must show.
	zoomSettled = 0.5
	// killContrast is how many times more often the grid must be left before
	// kills than at other times, or else the cause is not aiming.
	killContrast = 4
)

// A grid is a player's turns, and the mouse steps that explain them.
type grid struct {
	*Pass
	turns []mouseTurn
	steps []float64
	// bare is the step without a scope, and largest the degrees from which a turn is not checked.
	bare, largest float64
}

func runMouseGrid(p *Pass) {
	g := grid{Pass: p, turns: p.mouseTurns()}
	if reason := g.learn(); reason != "" {
		p.Abstain(reason)
		return
	}
	window := p.Threshold(gridWindow) / 1000
	var chances, successes, last float64 = 0, 0, math.Inf(-1)
	for _, kill := range p.Events() {
		if kill.Kind != match.Kill || kill.Target == p.Player || kill.Time < last+1 || !p.Class(kill).Hitscan() {
			continue
		}
		end, known := p.beforeRecoil(kill)
		turns, signal := g.between(end-window, end), leavesGrid
		if p.Class(kill) == match.Sniper {
			signal = leavesGridZoomed
		}
		if !known || len(turns) == 0 || p.flinches(end-window, end) || !g.zoomIsSteady(signal, end-window, end) {
			continue
		}
		var success *Moment
		if strays := g.strays(turns); strays > 0 {
			success = g.moment(kill, end, strays, len(turns))
			successes++
		}
		p.Chance(signal, success)
		chances, last = chances+1, kill.Time
	}
	if usual := g.strayWindows(window); successes > 0 && successes < killContrast*usual*chances {
		p.Abstain(fmt.Sprintf("the view leaves the mouse grid %s of the time, and not only before kills", percent(usual)))
	}
}

// mouseTurns returns the player's own changes of view that are not zero.
func (p *Pass) mouseTurns() []mouseTurn {
	const pitchLimit = 88 // where games stop the view, between two steps
	t := p.Track()
	turns := make([]mouseTurn, 0, t.Len())
	for i := 1; i < t.Len(); i++ {
		from, to := p.view(i-1), p.view(i)
		turn := mouseTurn{i, math.Abs(match.WrapAngle(to.Yaw - from.Yaw)), math.Abs(to.Pitch - from.Pitch)}
		if max(math.Abs(from.Pitch), math.Abs(to.Pitch)) > pitchLimit {
			turn.pitch = 0
		}
		if !atPole(from.Pitch) && !atPole(to.Pitch) && max(turn.yaw, turn.pitch) > gridTolerance && p.Scene.Steered(p.Player, i) {
			turns = append(turns, turn)
		}
	}
	return turns
}

// learn finds the steps, or says why there are none to go by.
func (g *grid) learn() (reason string) {
	if len(g.turns) < fewestTurns {
		return "the player turned too little for a mouse step to be learned"
	}
	if unit := roundingUnit(g.Track()); unit > 0 {
		return fmt.Sprintf("view angles are rounded to %.2g°", unit)
	}
	if g.steps = findSteps(g.turns); len(g.steps) > 0 {
		g.largest = mostCounts * g.steps[0]
	}
	if len(g.steps) == 0 || float64(g.strays(g.turns)) > (1-onGridShare)*float64(len(g.turns)) {
		return "the view is not on a mouse grid, as with a controller, acceleration or smoothing"
	}
	if g.blurred() {
		return "the view is logged with too few decimals to tell a turn off the mouse grid from rounding"
	}
	g.bare, g.largest = bareStep(g.steps, g.turns), g.accelerationOnset()
	return ""
}

// accelerationOnset returns the degrees below which the player's turns keep to
// the grid. Acceleration that sets in at speed takes most faster turns off it,
// and fast turns come before kills.
func (g *grid) accelerationOnset() float64 {
	for most := 4 * g.steps[0]; most < 2*g.largest; most *= 2 {
		var band []mouseTurn
		for _, t := range g.turns {
			if size := max(t.yaw, t.pitch); most/2 <= size && size < min(most, g.largest) {
				band = append(band, t)
			}
		}
		if 2*g.strays(band) > len(band) {
			return most / 4 // since it may set in within the band before
		}
	}
	return g.largest
}

// strays counts the turns that no step explains.
func (g *grid) strays(turns []mouseTurn) (n int) {
	for _, t := range turns {
		if max(t.yaw, t.pitch) < g.largest && !slices.ContainsFunc(g.steps, t.fits) {
			n++
		}
	}
	return n
}

// between returns the turns after one time, up to and including another.
func (g *grid) between(from, to float64) []mouseTurn {
	after := func(time float64) int {
		return sort.Search(len(g.turns), func(i int) bool { return g.Track().Time[g.turns[i].sample] > time })
	}
	return g.turns[after(from):after(to)]
}

// strayWindows returns the share of windows with a turn in them that have a stray one.
func (g *grid) strayWindows(window float64) float64 {
	var windows, stray float64
	for turns := g.turns; len(turns) > 0; windows++ {
		start := g.Track().Time[turns[0].sample]
		n := 1
		for n < len(turns) && g.Track().Time[turns[n].sample] < start+window {
			n++
		}
		stray += float64(min(g.strays(turns[:n]), 1))
		turns = turns[n:]
	}
	return stray / windows
}

// zoomIsSteady reports whether the player's zoom cannot have been changing in a
// window. While it does, the step slides from one size to the next.
func (g *grid) zoomIsSteady(signal *Signal, from, to float64) bool {
	t := g.Track()
	first, last := max(t.Index(from-zoomSettled), 0), t.Index(to)
	for i := first; i < last; i++ {
		if before, _ := t.FOV.At(i); t.Scoped.At(i) != t.Scoped.At(last) || before > 0 && before != float64(t.FOV[last]) {
			return false
		}
	}
	if signal != leavesGridZoomed || t.Scoped.At(last) != 0 {
		return true
	}
	// The track does not say, so the turns just before must be on a scope's grid,
	// which is finer than the bare view's.
	const fewest = 4
	lead, zoomed := g.between(from-zoomSettled, from), 0
	for _, turn := range slices.Backward(lead) {
		if g.strays([]mouseTurn{turn}) > 0 && zoomed < fewest {
			zoomed = 0
		} else if !turn.fits(g.bare) {
			zoomed++
		}
	}
	return zoomed >= fewest
}

// beforeRecoil returns the last moment before a kill up to which only the player
// can have turned the view.
func (p *Pass) beforeRecoil(kill *match.Event) (time float64, known bool) {
	const settled = 1 // seconds after a shot, by which its recoil is over
	if p.Profile.View.WithoutRecoil {
		return kill.Time, true
	}
	time = kill.Time
	for _, e := range slices.Backward(p.eventsBetween(kill.Time-10*settled, kill.Time)) {
		if e.Kind == match.Shot && e.Time > time-settled {
			time, known = e.Time, true
		}
	}
	return math.Nextafter(time, math.Inf(-1)), known
}

func (g *grid) moment(kill *match.Event, end float64, strays, turns int) *Moment {
	m := &Moment{
		Start: end - leadIn, At: end, End: kill.Time + leadOut, Target: kill.Target, Strength: float64(strays),
		Summary: fmt.Sprintf("Just before the kill, %d of %d turns were no whole number of the player's mouse step of %.4f°.", strays, turns, g.steps[0]),
		Figures: map[string]float64{"stray_turns": float64(strays), "step_millidegrees": 1000 * g.steps[0]},
	}
	m.Plot = func() *Plot {
		shown := g.between(m.Start, m.End)
		return plotOf(len(shown), func(i int) float64 { return g.Track().Time[shown[i].sample] },
			curve{"turn", "°", func(i int) float64 { return math.Hypot(shown[i].yaw, shown[i].pitch) }},
			curve{"off the grid", "yes or no", func(i int) float64 { return float64(g.strays(shown[i : i+1])) }},
		)
	}
	return m
}
