package detectors

import (
	"math"
	"slices"

	"gonum.org/v1/gonum/floats"
	"gonum.org/v1/gonum/optimize"
	"gonum.org/v1/gonum/stat"
)

// A Pool says how the signals of a [Detector.Pooled] detector add up, and where
// honest players' sums lie.
type Pool struct {
	// Weights is by signal. When it is empty they all count the same.
	Weights map[string]float64 `json:"weights,omitempty"`
	// Centre and Scale are those of a logistic distribution. Its tail is longer
	// than the normal's, as that of skill is.
	Centre float64 `json:"centre"`
	Scale  float64 `json:"scale"`
}

var cautiousPool = Pool{Scale: 1}

const (
	// skillCorrelation is how much a player who is good at one statistic is
	// taken to be good at another. Without it, sums would grow with a match's length.
	skillCorrelation = 0.3
	// poolDoubt is the share of a whole match's variance that is added to every
	// sum's, so that a lucky shot or two means little.
	poolDoubt = 0.07
)

// standing returns how many standard deviations above the median honest player
// the counts put a player, shrunk towards zero when chances are few, and the
// share of the doubt about that which they remove.
func (m Measure) standing() (z, certainty float64) {
	p := newPopulation(m.Honest)
	p.logLikelihood(count{m.Successes, m.Chances})
	top := floats.Max(p.terms)
	for i, term := range p.terms {
		p.terms[i] = math.Exp(term - top)
	}
	z, variance := stat.PopMeanVariance(p.z, p.terms)
	return z, max(0, 1-variance)
}

func (p *Pool) weight(signal string) float64 {
	if len(p.Weights) == 0 {
		return 1
	}
	return p.Weights[signal]
}

// sum returns the weighted standings of a player in units of their own standard
// deviation, and each measure's part in it.
func (p *Pool) sum(signals []*Signal, measures []Measure) (sum float64, parts []float64) {
	var own, shared, whole float64
	for _, m := range measures {
		z, certainty := m.standing()
		w := p.weight(m.Signal)
		parts = append(parts, w*z)
		own, shared = own+w*w*certainty*(1-skillCorrelation*certainty), shared+w*certainty
	}
	for _, s := range signals {
		whole += p.weight(s.Name) * p.weight(s.Name)
	}
	return floats.Sum(parts) / math.Sqrt(own+skillCorrelation*shared*shared+poolDoubt*whole), parts
}

func (p *Pool) rarity(sum float64) rarity { return rarity(-softplus((sum - p.Centre) / p.Scale)) }

// fewestCheaters with labels are needed to learn weights from.
const fewestCheaters = 50

// fitPool takes each player's measures, with their norms already fitted.
func fitPool(signals []*Signal, honest, cheaters [][]Measure) (p Pool, err error) {
	if len(cheaters) >= fewestCheaters {
		if p.Weights, err = fitWeights(signals, honest, cheaters); err != nil {
			return p, err
		}
	}
	sums := make([]float64, len(honest))
	for i, measures := range honest {
		sums[i], _ = p.sum(signals, measures)
	}
	slices.Sort(sums)
	// Stray cheaters are taken to be at the top, and the scale comes from the
	// upper half short of them. A small sample leans on the cautious one.
	sums = sums[:len(sums)-int(strayCheaters*float64(len(sums)))]
	const upper, cautiousPlayers = 0.84, 20
	centre, n := stat.Quantile(0.5, stat.LinInterp, sums, nil), float64(len(sums))
	scale := (stat.Quantile(upper, stat.LinInterp, sums, nil) - centre) / logit(upper)
	p.Centre, p.Scale = significant(centre), significant((n*scale+cautiousPlayers*cautiousPool.Scale)/(n+cautiousPlayers))
	return p, nil
}

// fitWeights is logistic regression on the standings. No weight can be negative:
// playing badly must not make anyone a suspect.
func fitWeights(signals []*Signal, honest, cheaters [][]Measure) (map[string]float64, error) {
	const ridge = 3
	n := len(signals)
	var rows [][]float64
	for _, measures := range slices.Concat(honest, cheaters) {
		row := make([]float64, n)
		for _, m := range measures {
			row[slices.IndexFunc(signals, func(s *Signal) bool { return s.Name == m.Signal })], _ = m.standing()
		}
		rows = append(rows, row)
	}
	// The parameters are the weights' square roots, and then the intercept.
	weights := make([]float64, n)
	evaluate := func(gradient, x []float64) (cost float64) {
		floats.MulTo(weights, x[:n], x[:n])
		floats.ScaleTo(gradient[:n], ridge, weights)
		cost, gradient[n] = ridge*floats.Dot(weights, weights)/2, 0
		for i, row := range rows {
			odds, sign := floats.Dot(weights, row)+x[n], 1.0
			if i >= len(honest) {
				sign = -1
			}
			slope := sign * logistic(sign*odds)
			cost, gradient[n] = cost+softplus(sign*odds), gradient[n]+slope
			floats.AddScaled(gradient[:n], slope, row)
		}
		for i := range n {
			gradient[i] *= 2 * x[i]
		}
		return cost
	}
	best, err := optimize.Minimize(optimize.Problem{
		Func: func(x []float64) float64 { return evaluate(make([]float64, n+1), x) },
		Grad: func(gradient, x []float64) { evaluate(gradient, x) },
	}, slices.Repeat([]float64{0.3}, n+1), &optimize.Settings{GradientThreshold: 1e-3}, &optimize.LBFGS{})
	if err != nil {
		return nil, err
	}
	fitted := map[string]float64{}
	for i, s := range signals {
		if w := round(best.X[i]*best.X[i], 2); w > 0 {
			fitted[s.Name] = w
		}
	}
	return fitted, nil
}
