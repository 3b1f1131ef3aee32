package gridview

import (
	"mulligan/internal/games/sudoku"
	"mulligan/internal/ui/art"
	"mulligan/internal/ui/scene"
	"mulligan/internal/ui/widget"
)

// Picture is everything that a board shows. Only Position is needed.
type Picture struct {
	Position    *sudoku.Position
	Selected    sudoku.CellSet
	Cursor      sudoku.CellSet // the one among several selected cells that keys move from
	Highlight   bool           // tint what a single selected cell sees
	Emphasis    sudoku.Digit
	CentreNotes bool           // notes stand together in the middle of the cell, not in fixed places
	RuledOut    bool           // strike through the marks that a digit in sight rules out
	Wrong       sudoku.CellSet // cells that are amiss although they break no rule
	Changed     sudoku.CellSet // by the last undo, redo or jump
	Glow        float64        // how brightly that is still shown
	Hint        *Hint
	Numbered    bool // a sentence names a cell, as a hint does
}

// Draw paints a picture.
func (g Grid) Draw(f *widget.Frame, p Picture) {
	f.Shadow(g.Rect, 4, 8, 0.10)
	f.Fill(g.Rect, 0, f.Theme.Surface)
	clashing, candidates := g.Layout.Clashing(p.Position.Grid()), p.Position.Candidates()
	for c := range g.Layout.Cells().All() {
		g.drawGround(f, &p, c, clashing.Or(p.Wrong).Has(c))
	}
	g.drawLines(f)
	g.drawCages(f)
	for c := range g.Layout.Cells().All() {
		switch {
		case p.Hint.covers(p.Position, c):
		case p.Position.Digit(c) != sudoku.Empty:
			g.drawDigit(f, &p, c, clashing.Has(c))
		default:
			g.drawMarks(f, &p, c, candidates[c])
		}
	}
	width := max(2, g.Pitch/26)
	g.Outline(f, p.Selected, -1, width, f.Theme.Accent)
	if p.Selected.Len() > 1 {
		g.Outline(f, p.Cursor, width, 1, f.Theme.Accent)
	}
	if p.Numbered || p.Hint != nil {
		f.Unspoken(func() { g.drawCoordinates(f) }) // each cell says its own
	}
	p.Hint.draw(f, g, p.Position)
	g.drawSums(f, p.Position.Grid(), clashing.Or(p.Wrong))
}

func (g Grid) drawGround(f *widget.Frame, p *Picture, c sudoku.Cell, amiss bool) {
	t, colours := f.Theme, p.Position.Colours(c)
	fill, hinted := p.Hint.fill(f, g.Layout, c)
	tinted := false
	switch {
	case hinted:
	case amiss:
		fill = t.DangerSoft
	case p.Hint != nil && p.Hint.Explained:
		colours = 0 // the picture's own colours need a plain ground
	case colours != 0:
		tinted = true
	case p.Selected.Has(c) && p.Hint == nil:
		fill = t.Selected
	case p.Position.GuessDepth(c) > 0:
		fill = t.SecondSoft
	case p.Emphasis != sudoku.Empty && p.Position.Digit(c) == p.Emphasis:
		fill = t.Equal
	case p.Highlight && p.Selected.Len() == 1 && g.Layout.Peers(p.Selected.First()).Has(c):
		fill = t.Tint
	}
	if p.Changed.Has(c) {
		fill = scene.Over(fill, scene.Fade(t.HintSoft, p.Glow))
	}
	if tinted {
		drawTints(f, g.Cell(c), 0, colours)
	} else if fill != t.Surface {
		f.Fill(g.Cell(c), 0, fill)
	}
	if p.Hint == nil || !p.Hint.Explained {
		drawTabs(f, g.Cell(c), colours)
	}
}

func (g Grid) drawDigit(f *widget.Frame, p *Picture, c sudoku.Cell, clashes bool) {
	r, style := g.Cell(c), f.Body(widget.Sized(g.Pitch*0.56)).In(f.Theme.Entry)
	depth := p.Position.GuessDepth(c)
	switch {
	case p.Position.IsGiven(c):
		style = f.Strong(widget.Sized(g.Pitch * 0.54))
		if clashes {
			f.Fill(scene.Rect{X: r.X + r.W*0.3, Y: r.Y + r.H*0.8, W: r.W * 0.4, H: max(2, g.Pitch/24)}, 1, f.Theme.Danger)
		}
	case clashes:
		style = style.In(f.Theme.Danger)
		g.drawAlarm(f, c, 0.09)
	case p.Wrong.Has(c):
		style = style.In(f.Theme.Danger)
		f.Icon(art.IconCross, r.Inset(g.Pitch*0.06, g.Pitch*0.06).Tile(2, 3, 3, 0), g.Pitch*0.28, f.Theme.Danger)
	case depth > 0:
		style = style.In(f.Theme.Second)
	}
	place, style := g.digitPlace(c, style)
	f.Label(p.Position.Digit(c).String(), place, style.At(widget.Middle))
	// A dot for each guess that the entry lies within tells them apart without colour.
	dot := max(2.5, g.Pitch*0.065)
	apart := min(dot*1.6, g.Pitch*0.7/float64(max(depth, 1)))
	for i := range depth {
		f.Dot(scene.Point{X: r.Centre().X + (float64(i)-float64(depth-1)/2)*apart, Y: r.Y + r.H*0.82}, dot, style.Colour)
	}
}

// drawAlarm draws a red line inside a cell, by a share of its side.
func (g Grid) drawAlarm(f *widget.Frame, c sudoku.Cell, inset float64) {
	f.Outline(g.Cell(c).Inset(g.Pitch*inset, g.Pitch*inset), g.Pitch*0.14, max(1.5, g.Pitch/30), f.Theme.Danger)
}

// Thumbnail draws a small board. entries may include the givens.
func Thumbnail(f *widget.Frame, area scene.Rect, layout *sudoku.Layout, givens, entries sudoku.Grid) {
	g := New(f, area, layout)
	f.Fill(g.Inset(-2, -2), 5, f.Theme.Line)
	if g.Pitch >= 20 || layout.IsJigsaw() || layout.HasDiagonals() {
		f.Fill(g.Rect, 0, f.Theme.Surface)
		g.drawLines(f)
	} else {
		for box := range layout.Side() {
			f.Fill(g.bounds(layout.HouseCells(sudoku.Box.House(box))).Inset(0.5, 0.5), 2, f.Theme.Surface)
		}
	}
	for _, cage := range layout.Cages() {
		g.Outline(f, cage.Cells, g.Pitch*0.12, 1/f.Scale, f.Theme.Muted)
	}
	for c := range layout.Cells().All() {
		digit, style := givens[c], f.Strong(widget.Sized(g.Pitch*0.62))
		if digit == sudoku.Empty {
			digit, style = entries[c], f.Body(widget.Sized(g.Pitch*0.62)).In(f.Theme.Entry)
		}
		if digit != sudoku.Empty && g.Pitch >= 12 {
			f.Label(digit.String(), g.Cell(c), style.At(widget.Middle))
		} else if digit != sudoku.Empty {
			f.Fill(g.Cell(c).Inset(g.Pitch*0.22, g.Pitch*0.22), 1, scene.Fade(style.Colour, 0.7))
		}
	}
}
