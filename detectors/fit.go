package detectors

import (
	"cmp"
	"fmt"
	"maps"
	"math"
	"slices"
	"strconv"
	"sync"

	"gonum.org/v1/gonum/diff/fd"
	"gonum.org/v1/gonum/floats"
	"gonum.org/v1/gonum/optimize"
	"gonum.org/v1/gonum/stat/combin"
	"gonum.org/v1/gonum/stat/distuv"
)

// Fitting starts from a signal's cautious norm, and moves as far from it as the
// players give reason to.
const (
	// rateDoubt is the prior's standard deviation on the log-odds of the rate,
	// and spreadDoubt that on the logarithm of the spread.
	rateDoubt, spreadDoubt = 1.0, 0.25
	// strayCheaters is the share of the players who are taken to cheat anyway.
	strayCheaters = 0.03
	// rarestFit is how many times rarer than its cautious rate a signal can become.
	rarestFit = 10
	// fewestPlayers is the sample below which a signal keeps its cautious norm.
	fewestPlayers = 10
)

// Fit returns the baseline of a game's ordinary players, a few of whom may cheat.
// Known cheaters, if there are enough, teach it which outcomes matter most.
func Fit(game string, detectors []*Detector, ordinary, cheaters []PlayerReport) (*Baseline, error) {
	b := &Baseline{Format: baselineFormat, Game: game, Norms: map[string]Norm{}, Pools: map[string]Pool{}}
	for _, d := range detectors {
		honest := measuresOf(d, ordinary)
		if err := b.fitNorms(d, honest); err != nil {
			return nil, err
		}
		if !d.Pooled || len(honest) < fewestPlayers {
			continue
		}
		known := measuresOf(d, cheaters)
		for _, measures := range slices.Concat(honest, known) {
			b.setNorms(d, measures)
		}
		pool, err := fitPool(d.Signals, honest, known)
		if err != nil {
			return nil, fmt.Errorf("fitting %s: %w", d.Name, err)
		}
		b.Pools[d.Name] = pool
	}
	return b, nil
}

// measuresOf returns a copy of the measures of each player whom a detector judged.
func measuresOf(d *Detector, players []PlayerReport) [][]Measure {
	var all [][]Measure
	for i := range players {
		for _, f := range players[i].Findings {
			if f.Detector == d.Name && len(f.Measures) > 0 {
				all = append(all, slices.Clone(f.Measures))
			}
		}
	}
	return all
}

func (b *Baseline) fitNorms(d *Detector, players [][]Measure) error {
	for _, signal := range d.Signals {
		counts := map[count]int{}
		for _, measures := range players {
			if i := slices.IndexFunc(measures, func(m Measure) bool { return m.Signal == signal.Name }); i >= 0 {
				counts[count{measures[i].Successes, measures[i].Chances}]++
			}
		}
		norm, err := fitNorm(signal.Cautious, counts)
		if err != nil {
			return fmt.Errorf("fitting %s: %w", signal.Name, err)
		}
		if norm.Sample >= fewestPlayers {
			b.Norms[signal.Name] = norm
		}
	}
	return nil
}

type count struct{ successes, chances int }

// fitNorm finds the likeliest norm, given how many players had each count, and
// then widens it by what remains uncertain about the rate.
func fitNorm(cautious Norm, players map[count]int) (Norm, error) {
	counts := slices.SortedFunc(maps.Keys(players), func(a, b count) int {
		return cmp.Or(a.chances-b.chances, a.successes-b.successes)
	})
	ratePrior := distuv.Normal{Mu: logit(cautious.Rate), Sigma: rateDoubt}
	spreadPrior := distuv.Normal{Mu: math.Log(cautious.Spread), Sigma: spreadDoubt}
	cost := func(x []float64) float64 {
		population := newPopulation(Norm{Rate: logistic(x[0]), Spread: math.Exp(x[1])})
		sum := ratePrior.LogProb(x[0]) + spreadPrior.LogProb(x[1])
		for _, c := range counts {
			// A cheater may have any rate, which makes every count as likely as any other.
			honest, cheating := math.Exp(population.logLikelihood(c)), 1/float64(c.chances+1)
			sum += float64(players[c]) * math.Log((1-strayCheaters)*honest+strayCheaters*cheating)
		}
		return -sum
	}
	settings := &optimize.Settings{Converger: &optimize.FunctionConverge{Absolute: 1e-6, Iterations: 20}}
	best, err := optimize.Minimize(optimize.Problem{Func: cost}, []float64{ratePrior.Mu, spreadPrior.Mu}, settings, &optimize.NelderMead{SimplexSize: 0.5})
	if err != nil {
		return Norm{}, err
	}
	curvature := fd.Derivative(func(x float64) float64 { return cost([]float64{x, best.X[1]}) }, best.X[0], &fd.Settings{Formula: fd.Central2nd, Step: 0.05})
	norm := Norm{
		Rate:   significant(logistic(best.X[0])),
		Spread: significant(math.Sqrt(math.Exp(2*best.X[1]) + 1/max(curvature, 1/(rateDoubt*rateDoubt)))),
	}
	for _, n := range players {
		norm.Sample += n
	}
	// Players who never showed a signal cannot tell how rarely others do.
	norm.Rate = max(norm.Rate, cautious.Rate/rarestFit)
	return norm, nil
}

// significant keeps three digits, so that a baseline is the same on every CPU.
func significant(v float64) float64 {
	v, _ = strconv.ParseFloat(strconv.FormatFloat(v, 'g', 3, 64), 64) // what was just printed parses
	return v
}

// A population is a norm cut into slices of players with the same rate.
type population struct {
	// z is each slice's distance from the median, in standard deviations.
	z, logShare, logRate, logMiss []float64
	terms                         []float64
}

// standardGrid returns the points of a population in standard deviations, and the
// logarithm of each one's share.
var standardGrid = sync.OnceValues(func() (z, logShare []float64) {
	const reach, step = 6, 0.125
	for at := -float64(reach); at <= reach; at += step {
		z, logShare = append(z, at), append(logShare, distuv.UnitNormal.LogProb(at)+math.Log(step))
	}
	return z, logShare
})

func newPopulation(n Norm) *population {
	p, median := &population{}, logit(n.Rate)
	p.z, p.logShare = standardGrid()
	p.logRate, p.logMiss, p.terms = make([]float64, len(p.z)), make([]float64, len(p.z)), make([]float64, len(p.z))
	for i, z := range p.z {
		x := median + z*n.Spread
		bend := softplus(-math.Abs(x)) // the costly part of softplus at both x and -x
		p.logRate[i], p.logMiss[i] = -(max(-x, 0) + bend), -(max(x, 0) + bend)
	}
	return p
}

func (p *population) logLikelihood(c count) float64 {
	k, n := float64(c.successes), float64(c.chances)
	for i := range p.terms {
		p.terms[i] = p.logShare[i] + k*p.logRate[i] + (n-k)*p.logMiss[i]
	}
	return floats.LogSumExp(p.terms) + combin.LogGeneralizedBinomial(n, k)
}
