package format

import (
	"slices"

	"mulligan/internal/games/sudoku"
)

// A cut is one way to take a grid from the waiting rows.
type cut struct {
	grid        sudoku.Grid
	notes       sudoku.Notes
	start, end  int
	takesHeader bool // its first row is optional and has a rule below it
	runsOn      bool // a row that is not optional follows at once
}

func (c cut) clashes() bool { return !c.grid.Clashing().IsEmpty() }

// cutsOf lists the grids that hold the first row that is not optional.
func cutsOf(rows []row) (cuts []cut) {
	first := firstFirm(rows)
	for start := max(0, first-side+1); start <= first && start+side <= len(rows); start++ {
		rest := rows[start:]
		cuts = appendCuts(cuts, rest[:side], rows, start, start+side)
		if len(rest) >= side+2 && rest[3].ruleMark != "" && rest[7].ruleMark != "" { // rules between the bands
			cuts = appendCuts(cuts, slices.Concat(rest[:3], rest[4:7], rest[8:11]), rows, start, start+side+2)
		}
	}
	return cuts
}

// appendCuts adds the grids in a block, which is nine of rows[start:end].
func appendCuts(cuts []cut, block, rows []row, start, end int) []cut {
	c := cut{
		start: start, end: end,
		takesHeader: block[0].optional && block[0].ruled,
		runsOn:      end < len(rows) && !rows[end-1].gapAfter && !rows[end].optional,
	}
	for i, r := range block[:side-1] {
		if c.runsOn && r.gapAfter && i%3 != 2 { // the end of one grid and the start of the next
			return cuts
		}
	}
	for margin := range max(1, min(len(block[0].slots)-side+1, side)) {
		var ok bool
		c.grid, c.notes, ok = window(block, margin)
		if ok && (!c.takesHeader || !isHeader(block[0].slots) || !c.clashes()) {
			cuts = append(cuts, c)
		}
	}
	return cuts
}

// fits reports whether rows can be cut into grids with only optional ones left over.
func fits(rows []row, final bool) bool {
	first := firstFirm(rows)
	if first < 0 || !final && len(rows) < first+side+2 {
		return true
	}
	tried := -1
	return slices.ContainsFunc(cutsOf(rows), func(c cut) bool {
		fresh := c.end != tried
		tried = c.end
		return fresh && fits(rows[c.end:], final)
	})
}

// choose settles between cuts, and reports whether one grid is left. A wrong cut moves
// digits between boxes or takes in a header, so it often has a clash.
func choose(cuts []cut) (cut, bool) {
	for _, unlikely := range []func(cut) bool{
		func(c cut) bool { return c.takesHeader },
		func(c cut) bool { return c.runsOn },
		cut.clashes,
	} {
		if len(cuts) == 1 {
			break
		}
		if likely := slices.DeleteFunc(slices.Clone(cuts), unlikely); len(likely) > 0 {
			cuts = likely
		}
	}
	return cuts[0], !slices.ContainsFunc(cuts, func(c cut) bool { return c.grid != cuts[0].grid })
}

// window reads nine rows from the slot at margin on. Outside the window there
// may only be blanks, words and the rows' numbers.
func window(block []row, margin int) (g sudoku.Grid, notes sudoku.Notes, ok bool) {
	trimmedFile := !slices.ContainsFunc(block, func(r row) bool { return r.padded })
	for i, r := range block {
		// Copying text often trims its last line.
		mayBeShort := r.trimmed && (trimmedFile || i == side-1)
		if len(r.slots) < margin+side && !mayBeShort || len(r.slots) > widestRow {
			return g, notes, false
		}
		for j, s := range r.slots {
			if column := j - margin; column >= 0 && column < side {
				if s.isWord() {
					return g, notes, false
				}
				g[sudoku.CellAt(i, column)], notes[sudoku.CellAt(i, column)] = s.digit, s.notes
			} else if s.isCell() && !numbersRows(block, j) {
				return g, notes, false
			}
		}
	}
	return g, notes, !hasSpacer(block, margin)
}

// hasSpacer reports whether a row is blank although the others mark their empty cells.
func hasSpacer(block []row, margin int) bool {
	spacer, marked := false, false
	for _, r := range block {
		inside := r.slots[min(margin, len(r.slots)):min(margin+side, len(r.slots))]
		switch countSlots(inside, slot.isCell) {
		case 0:
			spacer = true
		case side:
			marked = marked || slices.ContainsFunc(inside, slot.isMark)
		default:
			return false
		}
	}
	return spacer && marked
}

// numbersRows reports whether a column counts the rows, from 1 or from 0.
func numbersRows(block []row, column int) bool {
	var slots []slot
	for _, r := range block {
		if column < len(r.slots) {
			slots = append(slots, r.slots[column])
		}
	}
	return isHeader(slots)
}
