package view

import (
	"mulligan/internal/games/sudoku"
	"mulligan/internal/games/sudoku/gridview"
	"mulligan/internal/ui/input"
	"mulligan/internal/ui/scene"
	"mulligan/internal/ui/widget"
)

// selection is the cells that the next key acts on. There is always one, and the cursor is among them.
type selection struct {
	cells     sudoku.CellSet
	cursor    sudoku.Cell
	gathering bool // after a long press, a tap adds a cell or takes it out

	before  sudoku.CellSet // the cells before the pointer went down
	touched sudoku.CellSet // and just after
	pointer scene.Point
}

func only(c sudoku.Cell) selection { return selection{cells: c.Set(), cursor: c} }

func (s *selection) add(c sudoku.Cell) { s.cells, s.cursor = s.cells.With(c), c }

// set selects cells, and keeps the cursor where it is if it can. With no cells it does nothing.
func (s *selection) set(cells sudoku.CellSet) {
	if cells.IsEmpty() {
		return
	}
	s.cells = cells
	if !cells.Has(s.cursor) {
		s.cursor = cells.First()
	}
}

// stepped is the cell that an arrow key leads to from c, wrapping at the edges.
func stepped(layout *sudoku.Layout, c sudoku.Cell, key input.Key) (sudoku.Cell, bool) {
	dx, dy, ok := key.Arrow()
	side := layout.Side()
	return sudoku.CellAt((c.Row()+dy+side)%side, (c.Column()+dx+side)%side), ok
}

// key follows an arrow, with or without Shift, and reports whether it was one.
func (s *selection) key(layout *sudoku.Layout, key input.Key) bool {
	held, plain := key.Split()
	next, isArrow := stepped(layout, s.cursor, plain)
	switch {
	case isArrow && held.Shift:
		s.add(next)
	case isArrow:
		*s = only(next)
	}
	return isArrow
}

// gesture follows a pointer over the board.
func (s *selection) gesture(grid gridview.Grid, position *sudoku.Position, g widget.Gesture) {
	c, adding := grid.At(g.At), s.gathering || g.Held != input.Modifiers{}
	switch g.Motion {
	case widget.Touch:
		s.before, s.pointer = s.cells, g.At
		if !adding {
			s.cells = sudoku.CellSet{}
		}
		s.add(c)
		s.touched = s.cells
	case widget.Drag:
		s.sweep(grid, g.At)
	case widget.Abort:
		s.set(s.touched)
	case widget.Hold:
		if !s.gathering {
			*s = only(c)
		}
		s.gathering, s.pointer, s.touched = true, g.At, s.cells
	case widget.Tap:
		if d := position.Digit(c); g.Double && !adding && d != sudoku.Empty {
			s.set(holding(position, d))
		} else if adding && s.before.Has(c) {
			s.set(s.cells.Without(c))
		}
	}
}

// sweep adds the cells that the pointer has crossed. A corner does not count, so that a drag can run diagonally.
func (s *selection) sweep(grid gridview.Grid, to scene.Point) {
	stops := int(to.Sub(s.pointer).Length()/grid.Pitch*4) + 1
	for i := 1; i <= stops; i++ {
		at := s.pointer.Towards(to, float64(i)/float64(stops))
		if c := grid.At(at); at.Sub(grid.Cell(c).Centre()).Length() < grid.Pitch*0.47 {
			s.add(c)
		}
	}
	s.pointer = to
}

func holding(position *sudoku.Position, d sudoku.Digit) sudoku.CellSet {
	var cells sudoku.CellSet
	for c := range sudoku.Cells {
		if position.Digit(c) == d {
			cells = cells.With(c)
		}
	}
	return cells
}
