// Package gridview paints a Sudoku board of any layout: digits, marks, colours, guesses and the picture of a hint.
// It takes no input and has no words, so the game, the editor and lessons all use it.
package gridview

import (
	"math"

	"mulligan/internal/games/sudoku"
	"mulligan/internal/games/sudoku/outline"
	"mulligan/internal/ui/scene"
	"mulligan/internal/ui/widget"
)

// Frame is the room that a grid leaves for the line around it, on both sides together.
const Frame = 4

// Grid is the place of a board on screen.
type Grid struct {
	scene.Rect
	Pitch  float64 // the side of a cell
	Layout *sudoku.Layout
}

// New fits a board in the middle of an area.
func New(f *widget.Frame, area scene.Rect, layout *sudoku.Layout) Grid {
	side := float64(layout.Side())
	pitch := f.Snap(max(1, min(area.W, area.H)-Frame) / side)
	r := area.Centred(side*pitch, side*pitch)
	return Grid{scene.Rect{X: f.Snap(r.X), Y: f.Snap(r.Y), W: side * pitch, H: side * pitch}, pitch, layout}
}

// Cell is the place of a cell.
func (g Grid) Cell(c sudoku.Cell) scene.Rect {
	return scene.Rect{X: g.X + float64(c.Column())*g.Pitch, Y: g.Y + float64(c.Row())*g.Pitch, W: g.Pitch, H: g.Pitch}
}

// Note is the fixed place of a digit among a cell's notes.
func (g Grid) Note(c sudoku.Cell, d sudoku.Digit) scene.Rect {
	columns := min(3, g.Layout.Side()/2)
	return g.markRoom(c).Tile(int(d-1), columns, g.Layout.Side()/columns, 0)
}

// At is the cell nearest to a point.
func (g Grid) At(p scene.Point) sudoku.Cell {
	index := func(offset float64) int {
		return int(scene.Clamp(math.Floor(offset/max(g.Pitch, 1)), 0, float64(g.Layout.Side()-1)))
	}
	return sudoku.CellAt(index(p.Y-g.Y), index(p.X-g.X))
}

// bounds is the smallest rectangle around cells.
func (g Grid) bounds(cells sudoku.CellSet) scene.Rect {
	var r scene.Rect
	for c := range cells.All() {
		r = r.Union(g.Cell(c))
	}
	return r
}

// Outline draws a line around cells, starting some way inside their edge.
func (g Grid) Outline(f *widget.Frame, cells sudoku.CellSet, inset, width float64, colour scene.Colour) {
	if r := g.bounds(cells); math.Round(r.W*r.H/g.Pitch/g.Pitch) == float64(cells.Len()) {
		f.Outline(r.Inset(inset, inset), 4, width, colour)
		return
	}
	for _, s := range outline.Of(cells, (inset+width/2)/g.Pitch) {
		g.stroke(f, s, width, colour)
	}
}

func (g Grid) drawLines(f *widget.Frame) {
	hair := max(f.Snap(1), 1/f.Scale)
	width, ink := g.Pitch/30, 0.55
	if g.Layout.IsJigsaw() { // boxes are known by heart, but regions must be read
		width, ink = g.Pitch/18, 0.85
	}
	heavy := max(f.Snap(scene.Clamp(width, 2, 4)), hair)
	side := g.Layout.Side()
	for i := 1; i < side; i++ {
		offset := float64(i)*g.Pitch - f.Snap(hair/2)
		f.Fill(scene.Rect{X: g.X + offset, Y: g.Y, W: hair, H: g.H}, 0, f.Theme.Line)
		f.Fill(scene.Rect{X: g.X, Y: g.Y + offset, W: g.W, H: hair}, 0, f.Theme.Line)
	}
	if g.Layout.HasDiagonals() {
		f.Line(g.Origin(), g.Origin().Add(g.Size()), heavy, f.Theme.Line)
		f.Line(scene.Point{X: g.Right(), Y: g.Y}, scene.Point{X: g.X, Y: g.Bottom()}, heavy, f.Theme.Line)
	}
	colour, half := scene.Over(f.Theme.Line, scene.Fade(f.Theme.Ink, ink)), f.Snap(heavy/2)
	for line := 1; line < side; line++ {
		offset := float64(line)*g.Pitch - half
		g.borders(func(i int) (a, b sudoku.Cell) { return sudoku.CellAt(i, line-1), sudoku.CellAt(i, line) }, func(from, length float64) {
			f.Fill(scene.Rect{X: g.X + offset, Y: g.Y + from - half, W: heavy, H: length + heavy}, 0, colour)
		})
		g.borders(func(i int) (a, b sudoku.Cell) { return sudoku.CellAt(line-1, i), sudoku.CellAt(line, i) }, func(from, length float64) {
			f.Fill(scene.Rect{X: g.X + from - half, Y: g.Y + offset, W: length + heavy, H: heavy}, 0, colour)
		})
	}
	f.Outline(g.Inset(hair-heavy, hair-heavy), 2*heavy, heavy, colour)
}

// borders visits the stretches of one grid line that part two boxes. sides gives the cells on either side of it.
func (g Grid) borders(sides func(i int) (a, b sudoku.Cell), visit func(from, length float64)) {
	parts := func(i int) bool {
		a, b := sides(i)
		return g.Layout.BoxOf(a) != g.Layout.BoxOf(b)
	}
	for from, to := 0, 0; from < g.Layout.Side(); from = to + 1 {
		for to = from; to < g.Layout.Side() && parts(to); {
			to++
		}
		if to > from {
			visit(float64(from)*g.Pitch, float64(to-from)*g.Pitch)
		}
	}
}
