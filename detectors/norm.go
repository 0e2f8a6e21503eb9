package detectors

import (
	"math"

	"gonum.org/v1/gonum/floats"
	"gonum.org/v1/gonum/mathext"
	"gonum.org/v1/gonum/stat/distuv"
)

// A Norm is how honest players show one signal. Each of them has a rate of
// their own, and the log-odds of those rates are normally distributed. Since
// the spread between players does not shrink with more chances, a long match
// brings an honest player no nearer to a case.
type Norm struct {
	// Rate is the median honest player's share of successes.
	Rate float64 `json:"rate"`
	// Spread is the standard deviation of the log-odds.
	Spread float64 `json:"spread"`
	// Sample is the number of player-matches that it was fitted on, and zero
	// for a cautious default.
	Sample int `json:"sample"`
}

func logit(p float64) float64    { return math.Log(p / (1 - p)) }
func logistic(x float64) float64 { return 1 / (1 + math.Exp(-x)) }

// logTail returns the natural logarithm of the share of honest players who
// would have at least as many successes in as many chances. Counts that have
// faded need not be whole.
func (n Norm) logTail(successes, chances float64) float64 {
	if successes <= 0 {
		return 0
	}
	// The rate at which the successes would just be reached has a beta
	// distribution, and the tail is the chance that an honest player's lies
	// above it. A tail near 1 is found from the other one, to keep its digits.
	a, b, median := successes, chances-successes+1, logit(n.Rate)
	if math.Log(a/b) < median {
		return math.Log1p(-math.Exp(logAboveBeta(-median, n.Spread, b, a)))
	}
	return logAboveBeta(median, n.Spread, a, b)
}

// logAboveBeta returns the logarithm of the chance that a normal variable
// exceeds the log-odds of a Beta(a, b) one.
func logAboveBeta(mean, deviation, a, b float64) float64 {
	centre, width := math.Log(a/b), math.Sqrt(1/a+1/b)
	low, high := min(centre-12*width, mean-6*deviation), centre+10*width
	step := min(width, deviation) / 2
	terms := make([]float64, 0, int((high-low)/step)+1)
	for x := low; x <= high; x += step {
		density := -a*softplus(-x) - b*softplus(x)
		terms = append(terms, density+logSurvival((x-mean)/deviation))
	}
	return min(0, floats.LogSumExp(terms)+math.Log(step)-mathext.Lbeta(a, b))
}

// softplus is log(1 + eˣ), without overflow.
func softplus(x float64) float64 { return max(x, 0) + math.Log1p(math.Exp(-math.Abs(x))) }

// logSurvival is the logarithm of the normal distribution's upper tail, also
// where the tail itself is too small for a float64.
func logSurvival(z float64) float64 {
	if z < 30 {
		return math.Log(math.Erfc(z/math.Sqrt2) / 2)
	}
	return distuv.UnitNormal.LogProb(z) - math.Log(z)
}
