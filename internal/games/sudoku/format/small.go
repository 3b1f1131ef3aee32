package format

import (
	"context"
	"slices"
	"strings"

	"mulligan/internal/games/sudoku"
	"mulligan/internal/games/sudoku/solver"
	"mulligan/internal/textfile"
)

var smallLayouts = map[int]*sudoku.Layout{4: sudoku.Small4x4, 6: sudoku.Small6x6}

// smallPuzzle reads the 16 or 36 cells of a plain 4x4 or 6x6 grid. It gives nil for anything else.
func smallPuzzle(cells []slot, line int) (*Puzzle, error) {
	size := sideOf(len(cells))
	if smallLayouts[size] == nil || slices.ContainsFunc(cells, func(s slot) bool { return s.isWord() || s.notes != 0 }) {
		return nil, nil
	}
	p := &Puzzle{Variant: smallLayouts[size], Line: line}
	for i, s := range cells {
		if int(s.digit) > size {
			return nil, &textfile.Error{Line: line, Cause: textfile.HighDigit, Count: size, Text: s.text}
		}
		p.Givens[sudoku.CellAt(i/size, i%size)] = s.digit
	}
	if p.Givens == (sudoku.Grid{}) {
		return nil, nil
	}
	// Some books stand a 6x6's boxes upright, and the grid does not say so.
	if upright, err := sudoku.NewLayout(sudoku.Plan{Side: 6, BoxTall: 3}); size == 6 && err == nil && !isProper(p.Variant, p.Givens) && isProper(upright, p.Givens) {
		p.Variant = upright
	}
	return p, nil
}

func isProper(small *sudoku.Layout, givens sudoku.Grid) bool {
	_, count, _ := solver.SolveIn(context.Background(), small, givens) // it cannot be cancelled
	return count == solver.Unique
}

// smallInLine reads a line that is a small grid and nothing else. So few characters may
// also be a serial number or a row of a larger grid, so only a fit puzzle counts.
func smallInLine(text string, line int) *Puzzle {
	text = strings.TrimSpace(withoutRemark(text))
	if len(text) != 16 && len(text) != 36 {
		return nil
	}
	p, _ := smallPuzzle(characterSlots(text), line)
	if p == nil || len(text) == 16 && !isProper(p.Variant, p.Givens) {
		return nil
	}
	return p
}

// smallSide is 4 or 6 if the row has so many cells, a trailing separator aside, and otherwise 0.
func (r *row) smallSide() int {
	size := len(r.slots)
	if size%2 == 1 && r.slots[size-1].kind == blank {
		size--
	}
	if smallLayouts[size] == nil {
		return 0
	}
	return size
}

// cutSmall takes a small grid from the front of the waiting rows, and reports whether there was one.
func (t *textReader) cutSmall(final bool) (bool, error) {
	start := slices.IndexFunc(t.rows, func(r row) bool { return !r.optional || r.smallSide() != 0 })
	if start < 0 || t.rows[start].smallSide() == 0 {
		return false, nil
	}
	rows, size := t.rows[start:], t.rows[start].smallSide()
	run := slices.IndexFunc(rows, func(r row) bool { return r.smallSide() != size })
	moreMayCome := run < 0 && !final
	if run < 0 {
		run = len(rows)
	}
	if run < size || run%size != 0 && !moreMayCome && !rows[size-1].gapAfter {
		return false, nil
	}
	var cells []slot
	for _, r := range rows[:size] {
		cells = append(cells, r.slots[:size]...)
	}
	p, fault := smallPuzzle(cells, rows[0].line)
	if p == nil && fault == nil {
		return false, nil
	}
	for i := 0; i <= start && p != nil; i++ {
		t.rows[i].heading.moveTo(p)
	}
	t.rows = slices.Delete(t.rows, 0, start+size)
	if fault != nil {
		return true, t.skip(fault)
	}
	return true, t.accept(p, true)
}

// smallInJSON reads an array of four or six rows.
func smallInJSON(n textfile.Node) (*Puzzle, error) {
	var cells []slot
	for _, item := range n.Items {
		row := jsonSlots(item)
		if len(row) != len(n.Items) {
			return nil, nil
		}
		cells = append(cells, row...)
	}
	if !slices.ContainsFunc(cells, slot.isMark) {
		return nil, nil // a solution, or other numbers
	}
	return smallPuzzle(cells, n.Line)
}
