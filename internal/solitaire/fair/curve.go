package fair

import "math"

// Curve turns an estimator's own chance into the odds of following advice. It is a logistic regression on Terms.
type Curve [4]float64

// Terms are what a Curve goes by: a chance, and the share of the deal's unseen cards that still are.
func Terms(chance, unseen float64) Curve {
	c := min(max(chance, 0.001), 0.999)
	logOdds := math.Log(c / (1 - c))
	return Curve{1, logOdds, unseen, unseen * logOdds}
}

func (c Curve) at(terms Curve) float64 {
	sum := 0.0
	for i := range c {
		sum += c[i] * terms[i]
	}
	return 1 / (1 + math.Exp(-sum))
}

// Odds are never 0 or Certain, which are kept for proofs.
func (c Curve) Odds(terms Curve) Odds {
	return min(max(Odds(c.at(terms)*float64(Certain)+0.5), 1), Certain-1)
}

// Sample is the terms of one answer, and whether its game was then won.
type Sample struct {
	Terms Curve
	Won   bool
}

// Fit finds the likeliest curve, one term at a time. A weak pull towards leaving the odds as they are steadies rare terms.
func Fit(samples []Sample) Curve {
	const rounds, pull = 400, 3
	unchanged := Curve{0, 1, 0, 0}
	c := unchanged
	for round := range rounds {
		i := round % len(c)
		slope, bend := pull*(unchanged[i]-c[i]), float64(pull)
		for _, s := range samples {
			said, won := c.at(s.Terms), 0.0
			if s.Won {
				won = 1
			}
			slope += (won - said) * s.Terms[i]
			bend += said * (1 - said) * s.Terms[i] * s.Terms[i]
		}
		c[i] += min(max(slope/bend, -0.5), 0.5)
	}
	for i := range c {
		c[i] = math.Round(c[i]*1000) / 1000
	}
	return c
}

// StandardError is that of the mean of some gaps.
func StandardError(gaps []float64) float64 {
	var sum, squares float64
	for _, gap := range gaps {
		sum, squares = sum+gap, squares+gap*gap
	}
	count := float64(len(gaps))
	return math.Sqrt(max(0, squares-sum*sum/count)) / count
}
