package adviser

// Odds is a chance of winning, in whole percent. Only a proof gives 100, and only finding no way on gives 0.
type Odds int

// Share is the odds from 0 to 1.
func (o Odds) Share() float64 { return float64(o) / 100 }

// edge is how much better advice does than the quick player whom the network knows,
// as a percentage of c(1-c) at a chance c. BenchmarkAdvice shows how well it fits.
var edge = map[family]chance{{1, false}: 0, {1, true}: 0, {3, false}: 0, {3, true}: 0}

func (f family) calibrated(c chance) Odds {
	c += edge[f] * c * (certain - c) / (100 * certain)
	return min(max(Odds((100*c+certain/2)/certain), 1), 99)
}

func (d *decision) calibrated() Odds {
	switch d.aim {
	case Win:
		return 100
	case Gather, Stuck:
		return 0
	}
	return d.root.family().calibrated(d.odds)
}
