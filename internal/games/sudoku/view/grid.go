package view

import (
	"math"

	"mulligan/internal/games/sudoku"
	"mulligan/internal/ui/art"
	"mulligan/internal/ui/input"
	"mulligan/internal/ui/scene"
	"mulligan/internal/ui/widget"
)

// grid is the geometry of the nine by nine cells.
type grid struct {
	scene.Rect
	pitch float64
}

func newGrid(f *widget.Frame, area scene.Rect) grid {
	pitch := f.Snap(max(1, min(area.W, area.H)-4) / 9)
	r := area.Centred(9*pitch, 9*pitch)
	return grid{scene.Rect{X: f.Snap(r.X), Y: f.Snap(r.Y), W: 9 * pitch, H: 9 * pitch}, pitch}
}

func (g grid) cell(c sudoku.Cell) scene.Rect { return g.Tile(int(c), 9, 9, 0) }

// note is the fixed place of a digit among a cell's notes.
func (g grid) note(c sudoku.Cell, d sudoku.Digit) scene.Rect {
	return g.cell(c).Inset(g.pitch*0.06, g.pitch*0.06).Tile(int(d-1), 3, 3, 0)
}

func (g grid) house(h sudoku.House) scene.Rect {
	shape := [...][2]int{sudoku.Row: {1, 9}, sudoku.Column: {9, 1}, sudoku.Box: {3, 3}}[h.Kind()]
	return g.Tile(h.Index(), shape[0], shape[1], 0)
}

// at is the cell nearest to a point.
func (g grid) at(p scene.Point) sudoku.Cell {
	index := func(offset float64) int { return int(scene.Clamp(math.Floor(offset/max(g.pitch, 1)), 0, 8)) }
	return sudoku.CellAt(index(p.Y-g.Y), index(p.X-g.X))
}

// stepped is the cell that an arrow key leads to from c, wrapping at the edges.
func stepped(c sudoku.Cell, key input.Key) (sudoku.Cell, bool) {
	dx, dy, ok := key.Arrow()
	return sudoku.CellAt((c.Row()+dy+9)%9, (c.Column()+dx+9)%9), ok
}

// picture is everything that a board shows.
type picture struct {
	position  *sudoku.Position
	selected  sudoku.CellSet // at most one cell
	highlight bool
	emphasis  sudoku.Digit
	wrong     sudoku.CellSet // to be marked although they break no rule
	changed   sudoku.CellSet // by the last undo, redo or jump
	glow      float64        // how brightly that is still shown
	hint      *hintPicture
}

func (g grid) draw(f *widget.Frame, p picture) {
	f.Shadow(g.Rect, 4, 8, 0.10)
	f.Fill(g.Rect, 0, f.Theme.Surface)
	clashing := p.position.Grid().Clashing()
	for c := range sudoku.Cells {
		if fill := p.fill(f, c, clashing); fill != f.Theme.Surface {
			f.Fill(g.cell(c), 0, fill)
		}
	}
	g.drawLines(f)
	for c := range sudoku.Cells {
		switch {
		case p.position.Digit(c) != sudoku.Empty:
			g.drawDigit(f, p, c, clashing.Has(c))
		case !p.hint.coversNotes(c):
			g.drawNotes(f, c, p.position.Notes(c), p.emphasis)
		}
	}
	for c := range p.selected.All() {
		f.Outline(g.cell(c).Inset(-1, -1), 4, max(2, g.pitch/26), f.Theme.Accent)
	}
	p.hint.draw(f, g)
}

func (p picture) fill(f *widget.Frame, c sudoku.Cell, clashing sudoku.CellSet) scene.Colour {
	t := f.Theme
	fill, hinted := p.hint.fill(f, c)
	switch {
	case hinted:
	case clashing.Has(c) || p.wrong.Has(c):
		fill = t.DangerSoft
	case p.selected.Has(c):
		fill = t.Selected
	case p.emphasis != sudoku.Empty && p.position.Digit(c) == p.emphasis:
		fill = t.Equal
	case p.highlight && !p.selected.And(c.Peers()).IsEmpty():
		fill = t.Tint
	}
	if p.changed.Has(c) {
		fill = scene.Over(fill, scene.Fade(t.HintSoft, p.glow))
	}
	return fill
}

func (g grid) drawLines(f *widget.Frame) {
	hair := max(f.Snap(1), 1/f.Scale)
	heavy := max(f.Snap(scene.Clamp(g.pitch/30, 2, 4)), hair)
	for _, pass := range []struct {
		every  int
		width  float64
		colour scene.Colour
	}{{1, hair, f.Theme.Line}, {3, heavy, scene.Over(f.Theme.Line, scene.Fade(f.Theme.Ink, 0.55))}} {
		for i := pass.every; i < 9; i += pass.every {
			offset := float64(i)*g.pitch - f.Snap(pass.width/2)
			f.Fill(scene.Rect{X: g.X + offset, Y: g.Y, W: pass.width, H: g.H}, 0, pass.colour)
			f.Fill(scene.Rect{X: g.X, Y: g.Y + offset, W: g.W, H: pass.width}, 0, pass.colour)
		}
		if pass.every == 3 {
			f.Outline(g.Inset(-heavy, -heavy).Inset(hair, hair), 2*heavy, heavy, pass.colour)
		}
	}
}

func (g grid) drawDigit(f *widget.Frame, p picture, c sudoku.Cell, clashes bool) {
	r, style := g.cell(c), f.Body(g.pitch*0.56).In(f.Theme.Entry)
	inner := r.Inset(g.pitch*0.09, g.pitch*0.09)
	switch {
	case p.position.IsGiven(c):
		style = f.Strong(g.pitch * 0.54)
		if clashes {
			f.Fill(scene.Rect{X: r.X + r.W*0.3, Y: r.Y + r.H*0.8, W: r.W * 0.4, H: max(2, g.pitch/24)}, 1, f.Theme.Danger)
		}
	case clashes:
		style = style.In(f.Theme.Danger)
		f.Outline(inner, g.pitch*0.14, max(1.5, g.pitch/30), f.Theme.Danger)
	case p.wrong.Has(c):
		style = style.In(f.Theme.Danger)
		f.Icon(art.IconCross, g.note(c, 3), g.pitch*0.28, f.Theme.Danger)
	}
	f.Label(p.position.Digit(c).String(), r, style.At(widget.Middle))
}

func (g grid) noteStyle(f *widget.Frame) widget.Style {
	return f.Quiet(min(g.pitch*0.275, 5+g.pitch*0.155)).At(widget.Middle)
}

func (g grid) drawNotes(f *widget.Frame, c sudoku.Cell, notes sudoku.DigitSet, emphasis sudoku.Digit) {
	for d := range notes.All() {
		if d == emphasis {
			g.drawBadge(f, c, d, f.Theme.Accent)
		} else {
			f.Label(d.String(), g.note(c, d), g.noteStyle(f))
		}
	}
}

// drawBadge shows a note on a disc.
func (g grid) drawBadge(f *widget.Frame, c sudoku.Cell, d sudoku.Digit, colour scene.Colour) {
	style := g.noteStyle(f).In(f.Theme.Surface)
	style.Font.Bold = true
	f.Dot(g.note(c, d).Centre(), g.pitch*0.32, colour)
	f.Label(d.String(), g.note(c, d), style)
}

// Thumbnail draws a small board. entries may include the givens.
func Thumbnail(f *widget.Frame, area scene.Rect, givens, entries sudoku.Grid) {
	g := newGrid(f, area)
	f.Fill(g.Inset(-2, -2), 5, f.Theme.Line)
	if g.pitch >= 20 {
		f.Fill(g.Rect, 0, f.Theme.Surface)
		g.drawLines(f)
	} else {
		for box := range 9 {
			f.Fill(g.house(sudoku.Box.House(box)).Inset(0.5, 0.5), 2, f.Theme.Surface)
		}
	}
	for c := range sudoku.Cells {
		digit, style := givens[c], f.Strong(g.pitch*0.62)
		if digit == sudoku.Empty {
			digit, style = entries[c], f.Body(g.pitch*0.62).In(f.Theme.Entry)
		}
		if digit != sudoku.Empty && g.pitch >= 12 {
			f.Label(digit.String(), g.cell(c), style.At(widget.Middle))
		} else if digit != sudoku.Empty {
			f.Fill(g.cell(c).Inset(g.pitch*0.22, g.pitch*0.22), 1, scene.Fade(style.Colour, 0.7))
		}
	}
}
