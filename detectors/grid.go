package detectors

import (
	"cmp"
	"math"
	"slices"
)

// gridTolerance is the degrees by which a turn may miss a whole number of mouse
// steps. It covers the rounding of two angles to CS2's 20 bits, or to a float32.
const gridTolerance = 0.00055

// A mouseTurn is one sample's change of yaw and of pitch, without their signs.
type mouseTurn struct {
	sample     int
	yaw, pitch float64
}

func (t mouseTurn) fits(step float64) bool { return t.miss(step) < gridTolerance }

func (t mouseTurn) miss(step float64) float64 {
	return max(offGrid(t.yaw, step), offGrid(t.pitch, step))
}

func onGrid(angle, step float64) bool { return offGrid(angle, step) < gridTolerance }

// offGrid returns the degrees from an angle to the nearest whole number of steps.
// RoundToEven, unlike Round, is one instruction.
func offGrid(angle, step float64) float64 { return math.Abs(angle - math.RoundToEven(angle/step)*step) }

const (
	// A step is looked for between these many degrees: below, rounding drowns it.
	finestStep, coarsestStep = 0.002, 0.5
	// mostSteps is one for the bare view and one for each level of zoom.
	mostSteps = 4
	// A step must be seen on its own fewestSingles times, and explain
	// leastExplained more of the turns than chance would.
	fewestSingles  = 6
	leastExplained = 0.15
	// stepCandidates is how many of the commonest small turns are tried.
	stepCandidates = 12
	// mostAngles are enough to find a step in.
	mostAngles = 4000
)

// findSteps returns the mouse steps that the turns are made of, the one that
// explains most of them first.
func findSteps(turns []mouseTurn) []float64 {
	var steps []float64
	for turns = slices.Clone(turns); len(steps) < mostSteps; {
		var angles []float64
		for _, t := range turns {
			angles = append(angles, t.yaw, t.pitch)
		}
		step, found := findStep(angles)
		if !found {
			break
		}
		steps = append(steps, step)
		turns = slices.DeleteFunc(turns, func(t mouseTurn) bool { return t.fits(step) })
	}
	return steps
}

// bareStep returns the step of the view without a scope: the coarsest that is in
// common use.
func bareStep(steps []float64, turns []mouseTurn) float64 {
	const common = 0.1
	bare := steps[0]
	for _, step := range steps[1:] {
		fitting := 0.0
		for _, t := range turns {
			if t.fits(step) {
				fitting++
			}
		}
		if fitting > common*float64(len(turns)) {
			bare = max(bare, step)
		}
	}
	return bare
}

func findStep(angles []float64) (step float64, found bool) {
	var small []float64
	for _, a := range angles {
		if a > finestStep && a < coarsestStep {
			small = append(small, a)
		}
	}
	small = thin(small)
	slices.Sort(small)
	best := leastExplained
	for _, candidate := range commonest(small) {
		candidate = refineStep(candidate, small)
		fitting := 0
		for _, a := range small {
			if onGrid(a, candidate) {
				fitting++
			}
		}
		if explained := float64(fitting)/float64(len(small)) - 2*gridTolerance/candidate; explained > best {
			best, step, found = explained, candidate, true
		}
	}
	if found {
		step = refineStep(step, thin(angles))
	}
	return step, found
}

// thin returns at most mostAngles of the angles, evenly picked.
func thin(angles []float64) []float64 {
	var picked []float64
	// An odd stride takes yaws and pitches by turns.
	for i := 0; i < len(angles); i += len(angles)/mostAngles | 1 {
		picked = append(picked, angles[i])
	}
	return picked
}

// commonest returns the values around which the sorted angles cluster most.
func commonest(sorted []float64) []float64 {
	var clusters [][]float64
	for len(sorted) > 0 {
		size, _ := slices.BinarySearch(sorted, sorted[0]+2*gridTolerance)
		if size < fewestSingles {
			sorted = sorted[1:]
			continue
		}
		clusters, sorted = append(clusters, sorted[:size]), sorted[size:]
	}
	slices.SortStableFunc(clusters, func(a, b []float64) int { return cmp.Compare(len(b), len(a)) })
	var middles []float64
	for _, c := range clusters[:min(len(clusters), stepCandidates)] {
		middles = append(middles, c[len(c)/2])
	}
	return middles
}

// refineStep fits a step by least squares to ever larger multiples of it, each
// round making it exact enough to count the next.
func refineStep(step float64, angles []float64) float64 {
	for _, most := range [...]float64{1, 3, 8, 30, 200} {
		var products, squares float64
		for _, a := range angles {
			if n := math.RoundToEven(a / step); n >= 1 && n <= most && math.Abs(a-n*step) < 1.5*gridTolerance {
				products, squares = products+a*n, squares+n*n
			}
		}
		if squares > 0 {
			step = products / squares
		}
	}
	return step
}
