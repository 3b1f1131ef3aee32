package adviser

// Odds is a chance of winning, in whole percent. Only a proof gives 100, and only finding no way on gives 0.
type Odds int

// Share is the odds from 0 to 1.
func (o Odds) Share() float64 { return float64(o) / 100 }

// edge is how much better advice does than the quick player whom the network knows: at that
// player's chance c, this percentage of c²(1−c). It is fitted to the bands that BenchmarkAdvice logs for draw 3.
const edge = 30

func (d *decision) calibrated() Odds {
	switch d.aim {
	case Win:
		return 100
	case Gather, Stuck:
		return 0
	}
	c := d.odds
	c += edge * c * c * (certain - c) / (100 * certain * certain)
	return min(max(Odds((100*c+certain/2)/certain), 1), 99)
}
