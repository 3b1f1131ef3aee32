package art

import (
	"math"
	"slices"
)

// polyline is a chain of straight pieces, in pixels.
type polyline []point

const (
	// tolerance is how far, in pixels, a polyline may stray from its curve.
	tolerance = 0.04
	// longestPiece bounds the error that the rasteriser's fixed-point arithmetic gathers along a slope.
	longestPiece = 32
	// samePoint is the distance below which two points count as one.
	samePoint = 1e-3
)

// flatten places a path in a frame and replaces its curves with straight pieces.
func flatten(p path, f frame) []polyline {
	lines := make([]polyline, len(p))
	for i, c := range p {
		line := append(make(polyline, 0, 2*len(c)), f.place(c[0]))
		for ; len(c) > 1; c = c[3:] {
			line = line.withCurve(f.place(c[0]), f.place(c[1]), f.place(c[2]), f.place(c[3]))
		}
		lines[i] = line
	}
	return lines
}

func (l polyline) withCurve(a, b, c, d point) polyline {
	bend := max(a.plus(c).minus(b.times(2)).length(), b.plus(d).minus(c.times(2)).length())
	pieces := 1 + int(max(math.Sqrt(0.75*bend/tolerance), d.minus(a).length()/longestPiece))
	for i := 1; i <= pieces; i++ {
		t := float64(i) / float64(pieces)
		middle := b.toward(c, t)
		next := a.toward(b, t).toward(middle, t).toward(middle.toward(c.toward(d, t), t), t)
		if next.minus(l[len(l)-1]).length() > samePoint {
			l = append(l, next)
		}
	}
	return l
}

// widened is the outline of the ink that a round nib leaves along l.
func (l polyline) widened(radius float64) []polyline {
	if len(l) < 2 {
		return nil
	}
	back := slices.Clone(l)
	slices.Reverse(back)
	if last := len(l) - 1; l[0].minus(l[last]).length() < samePoint {
		return []polyline{l[:last].leftSide(radius), back[:last].leftSide(radius)}
	}
	// An open line is a loop that goes there and back: its two U-turns become the caps.
	return []polyline{slices.Concat(l, back[1:len(back)-1]).leftSide(radius)}
}

// leftSide is the loop that keeps a distance to the left of the loop l, with round outer corners.
func (l polyline) leftSide(distance float64) polyline {
	side := make(polyline, 0, len(l)+16)
	for i, corner := range l {
		in, out := corner.minus(l[(i+len(l)-1)%len(l)]), l[(i+1)%len(l)].minus(corner)
		before, after := in.quarterTurn().times(-1/in.length()), out.quarterTurn().times(-1/out.length())
		cos, sin := before.dot(after), before.quarterTurn().dot(after)
		inner := sin < -samePoint
		switch {
		case cos > 0.9, inner && -sin*distance < (1+cos)*min(in.length(), out.length()):
			side = append(side, corner.plus(before.plus(after).times(distance/(1+cos))))
		case inner:
			side = append(side, corner.plus(before.times(distance)), corner, corner.plus(after.times(distance)))
		default:
			angle := math.Atan2(math.Abs(sin), cos)
			pieces := 1 + int(angle*math.Sqrt(distance/(8*tolerance)))
			for j := range pieces + 1 {
				degrees := angle * 180 / math.Pi * float64(j) / float64(pieces)
				side = append(side, corner.plus(before.turned(degrees).times(distance)))
			}
		}
	}
	return side
}
