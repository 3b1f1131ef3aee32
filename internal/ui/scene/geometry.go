package scene

import "math"

// Point is a place or an offset in logical pixels, with y pointing down.
type Point struct{ X, Y float64 }

// Add is p moved by q.
func (p Point) Add(q Point) Point { return Point{p.X + q.X, p.Y + q.Y} }

// Sub is the offset from q to p.
func (p Point) Sub(q Point) Point { return Point{p.X - q.X, p.Y - q.Y} }

// Times is p scaled.
func (p Point) Times(k float64) Point { return Point{p.X * k, p.Y * k} }

// Length is the distance from the origin.
func (p Point) Length() float64 { return math.Hypot(p.X, p.Y) }

// Towards is the point a share of the way from p to q.
func (p Point) Towards(q Point, share float64) Point { return p.Add(q.Sub(p).Times(share)) }

// Rect is an upright rectangle.
type Rect struct{ X, Y, W, H float64 }

// At is the rectangle of a size with its top left corner at p.
func At(p, size Point) Rect { return Rect{p.X, p.Y, size.X, size.Y} }

// Around is the square of a side with its centre at p.
func Around(p Point, side float64) Rect { return Rect{p.X - side/2, p.Y - side/2, side, side} }

// Origin is the top left corner.
func (r Rect) Origin() Point { return Point{r.X, r.Y} }

// Size is the width and height.
func (r Rect) Size() Point { return Point{r.W, r.H} }

// Right is the x of the right edge.
func (r Rect) Right() float64 { return r.X + r.W }

// Bottom is the y of the bottom edge.
func (r Rect) Bottom() float64 { return r.Y + r.H }

// Centre is the middle.
func (r Rect) Centre() Point { return Point{r.X + r.W/2, r.Y + r.H/2} }

// Empty reports whether r has no area.
func (r Rect) Empty() bool { return r.W <= 0 || r.H <= 0 }

// Has reports whether p is inside r.
func (r Rect) Has(p Point) bool {
	return p.X >= r.X && p.X < r.Right() && p.Y >= r.Y && p.Y < r.Bottom()
}

// Move is r shifted by an offset.
func (r Rect) Move(by Point) Rect { return At(r.Origin().Add(by), r.Size()) }

// Inset is r with each side moved inwards; a negative amount grows it.
func (r Rect) Inset(x, y float64) Rect {
	return Rect{r.X + x, r.Y + y, max(0, r.W-2*x), max(0, r.H-2*y)}
}

// Centred is the rectangle of a size in the middle of r, and no larger than r.
func (r Rect) Centred(w, h float64) Rect { return r.Inset(max(0, r.W-w)/2, max(0, r.H-h)/2) }

// Intersect is the part that r and s share.
func (r Rect) Intersect(s Rect) Rect {
	x, y := max(r.X, s.X), max(r.Y, s.Y)
	return Rect{x, y, max(0, min(r.Right(), s.Right())-x), max(0, min(r.Bottom(), s.Bottom())-y)}
}

// Union is the smallest rectangle that holds both.
func (r Rect) Union(s Rect) Rect {
	if r.Empty() {
		return s
	}
	if s.Empty() {
		return r
	}
	x, y := min(r.X, s.X), min(r.Y, s.Y)
	return Rect{x, y, max(r.Right(), s.Right()) - x, max(r.Bottom(), s.Bottom()) - y}
}

// Mirror is r reflected from left to right within frame.
func (r Rect) Mirror(frame Rect) Rect {
	r.X = frame.X + frame.Right() - r.Right()
	return r
}

// CutTop takes a strip, and a gap after it, off the top of r, and returns the strip.
func (r *Rect) CutTop(height, gap float64) Rect {
	strip := Rect{r.X, r.Y, r.W, min(height, r.H)}
	r.Y, r.H = r.Y+min(height+gap, r.H), max(0, r.H-height-gap)
	return strip
}

// CutBottom is CutTop for the bottom.
func (r *Rect) CutBottom(height, gap float64) Rect {
	strip := Rect{r.X, max(r.Y, r.Bottom()-height), r.W, min(height, r.H)}
	r.H = max(0, r.H-height-gap)
	return strip
}

// CutLeft is CutTop for the left side.
func (r *Rect) CutLeft(width, gap float64) Rect {
	strip := Rect{r.X, r.Y, min(width, r.W), r.H}
	r.X, r.W = r.X+min(width+gap, r.W), max(0, r.W-width-gap)
	return strip
}

// CutRight is CutTop for the right side.
func (r *Rect) CutRight(width, gap float64) Rect {
	strip := Rect{max(r.X, r.Right()-width), r.Y, min(width, r.W), r.H}
	r.W = max(0, r.W-width-gap)
	return strip
}

// Tile is the tile at an index, in reading order, when r is cut into equal tiles with gaps between.
func (r Rect) Tile(index, columns, rows int, gap float64) Rect {
	w, h := (r.W+gap)/float64(columns), (r.H+gap)/float64(rows)
	return Rect{r.X + w*float64(index%columns), r.Y + h*float64(index/columns), max(0, w-gap), max(0, h-gap)}
}

// Clamp is the value from low to high that is nearest to v.
func Clamp(v, low, high float64) float64 { return max(low, min(v, high)) }
