package adviser

// Odds is a chance of winning, in whole percent. Only a proof gives 100, and only finding no way on gives 0.
type Odds int

// Share is the odds from 0 to 1.
func (o Odds) Share() float64 { return float64(o) / 100 }

// Advice does better than the quick player whom the network knows. At that player's chance c, it gains these
// percentages, which are fitted to the bands that BenchmarkAdvice logs.
const (
	edge        = 30 // of c²(1−c), fitted in draw 3
	limitedEdge = 60 // of c(1−c)² besides, where passes are limited, fitted roughly in both draws
)

func (d *decision) calibrated() Odds {
	switch d.aim {
	case Win:
		return 100
	case Gather, Stuck:
		return 0
	}
	c := d.odds
	c += edge * c * c * (certain - c) / (100 * certain * certain)
	if d.root.redeals != endless {
		c += limitedEdge * c * (certain - c) * (certain - c) / (100 * certain * certain)
	}
	return min(max(Odds((100*c+certain/2)/certain), 1), 99)
}
