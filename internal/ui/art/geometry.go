package art

import "math"

// point is a position or a direction.
type point struct{ x, y float64 }

func (p point) plus(q point) point              { return point{p.x + q.x, p.y + q.y} }
func (p point) minus(q point) point             { return point{p.x - q.x, p.y - q.y} }
func (p point) times(k float64) point           { return point{p.x * k, p.y * k} }
func (p point) dot(q point) float64             { return p.x*q.x + p.y*q.y }
func (p point) length() float64                 { return math.Sqrt(p.dot(p)) }
func (p point) toward(q point, t float64) point { return p.plus(q.minus(p).times(t)) }

// quarterTurn turns p clockwise by a right angle.
func (p point) quarterTurn() point { return point{-p.y, p.x} }

// turned turns p clockwise about the origin.
func (p point) turned(degrees float64) point {
	sin, cos := math.Sincos(degrees * math.Pi / 180)
	return p.times(cos).plus(p.quarterTurn().times(sin))
}

// frame is a coordinate system: where its origin lies, and where one unit along each axis leads.
type frame struct{ origin, right, down point }

func (f frame) direction(p point) point { return f.right.times(p.x).plus(f.down.times(p.y)) }
func (f frame) place(p point) point     { return f.origin.plus(f.direction(p)) }

// bounds is the smallest upright rectangle around every point of the lines.
func bounds[Line ~[]point](lines []Line) (low, high point) {
	low, high = point{math.Inf(1), math.Inf(1)}, point{math.Inf(-1), math.Inf(-1)}
	for _, line := range lines {
		for _, p := range line {
			low = point{min(low.x, p.x), min(low.y, p.y)}
			high = point{max(high.x, p.x), max(high.y, p.y)}
		}
	}
	return low, high
}
