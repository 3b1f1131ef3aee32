package format

import (
	"slices"

	"mulligan/internal/sudoku"
	"mulligan/internal/textfile"
)

// lookahead is how many rows may wait: enough to see past the grid being cut, and to hold a 25x25.
const lookahead = 3*side + 1

func (t *textReader) addRow(r row) error {
	r.heading, t.heading = t.heading, heading{}
	t.rows = append(t.rows, r)
	if len(t.rows) < lookahead {
		return nil
	}
	return t.cutGrid(false)
}

// gap notes a blank line or a comment. It may lie within a grid, so it ends only a whole one.
func (t *textReader) gap() error {
	if len(t.rows) == 0 {
		return nil
	}
	t.rows[len(t.rows)-1].gapAfter = true
	if len(t.rows) == side && !slices.ContainsFunc(t.rows, func(r row) bool { return r.optional }) {
		if _, ok := window(t.rows, 0); ok {
			return t.endRows()
		}
	}
	return nil
}

func (t *textReader) rule() {
	if len(t.rows) > 0 {
		t.rows[len(t.rows)-1].ruled = true
	}
}

// endRows cuts all the waiting rows into grids, because something else follows them.
func (t *textReader) endRows() error {
	for len(t.rows) > 0 {
		if err := t.cutGrid(true); err != nil {
			return err
		}
	}
	return nil
}

// cutGrid takes the first grid from the waiting rows. If they are not final, more may come.
func (t *textReader) cutGrid(final bool) error {
	t.rows = withoutRules(t.rows)
	if firstFirm(t.rows) < 0 {
		return t.dropOptional(final)
	}
	cuts := cutsOf(t.rows)
	if fitting := slices.DeleteFunc(slices.Clone(cuts), func(c cut) bool { return !fits(t.rows[c.end:], final) }); len(fitting) > 0 {
		cuts = fitting
	} else if len(cuts) > 0 && !t.rows[cuts[0].end-1].gapAfter {
		// No end of the grid is in sight, so it may be the one that is damaged.
		if err := diagnose(t.rows); err.Cause != textfile.RowCount || err.Count < 2*side-1 {
			return err
		}
	}
	if len(cuts) == 0 {
		if !final && firstFirm(t.rows) >= side {
			return t.dropOptional(final)
		}
		return diagnose(t.rows)
	}
	c, ok := choose(cuts, t.rows)
	if !ok {
		return &textfile.Error{Line: t.rows[0].line, Cause: textfile.Ambiguous}
	}
	p := Puzzle{Givens: c.grid, Line: t.rows[c.start].line}
	for i := range t.rows[:c.start+1] {
		t.rows[i].heading.moveTo(&p)
	}
	t.rows = slices.Delete(t.rows, 0, c.end)
	return t.accept(&p)
}

// dropOptional discards rows that no grid needs: all of them if they are final, or else the oldest.
func (t *textReader) dropOptional(final bool) error {
	if err := otherSize(t.rows); err != nil {
		return err
	}
	count := len(t.rows)
	if !final {
		count = min(count, 1)
	}
	for _, r := range t.rows[:count] {
		if t.heading == (heading{}) {
			t.heading = r.heading
		}
	}
	t.rows = slices.Delete(t.rows, 0, count)
	return nil
}

func firstFirm(rows []row) int {
	return slices.IndexFunc(rows, func(r row) bool { return !r.optional })
}

// withoutRules drops lines such as "---------", unless other rows write an empty cell that way.
func withoutRules(rows []row) []row {
	used := func(mark string) bool {
		return slices.ContainsFunc(rows, func(r row) bool { return r.ruleMark == "" && slices.Contains(r.slots, newSlot(mark)) })
	}
	var kept []row
	var above heading
	for _, r := range rows {
		if r.heading == (heading{}) {
			r.heading = above
		}
		if r.ruleMark == "" || used(r.ruleMark) {
			kept, above = append(kept, r), heading{}
			continue
		}
		above = r.heading
		if len(kept) > 0 {
			last := &kept[len(kept)-1]
			last.ruled, last.gapAfter = true, last.gapAfter || r.gapAfter
		}
	}
	return kept
}

// A cut is one way to take a grid from the waiting rows.
type cut struct {
	grid       sudoku.Grid
	start, end int
}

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

func appendCuts(cuts []cut, block, rows []row, start, end int) []cut {
	// Nine rows that span a blank line and stop short of the next are parts of two grids.
	spansGap := slices.ContainsFunc(block[:side-1], func(r row) bool { return r.gapAfter && !r.optional })
	if spansGap && end < len(rows) && !rows[end-1].gapAfter && !rows[end].optional {
		return cuts
	}
	for margin := range max(1, min(len(block[0].slots)-side+1, side)) {
		if grid, ok := window(block, margin); ok {
			cuts = append(cuts, cut{grid, start, end})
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

// choose settles between cuts. A wrong one moves digits between boxes or takes in a header,
// so it nearly always has a clash.
func choose(cuts []cut, rows []row) (cut, bool) {
	clashes := func(c cut) bool { return !c.grid.Clashing().IsEmpty() }
	startsWithHeader := func(c cut) bool { return rows[c.start].optional && rows[c.start].ruled }
	for _, unlikely := range []func(cut) bool{startsWithHeader, clashes} {
		if likely := slices.DeleteFunc(slices.Clone(cuts), unlikely); len(likely) > 0 {
			cuts = likely
		}
	}
	return cuts[0], !slices.ContainsFunc(cuts, func(c cut) bool { return c.grid != cuts[0].grid })
}

// window reads nine rows from the slot at margin on. Outside the window there
// may only be blanks, words and the rows' numbers.
func window(block []row, margin int) (g sudoku.Grid, ok bool) {
	trimmedFile := !slices.ContainsFunc(block, func(r row) bool { return r.padded })
	for i, r := range block {
		// Copying text often trims its last line.
		mayBeShort := r.trimmed && (trimmedFile || i == side-1)
		if len(r.slots) < margin+side && !mayBeShort {
			return g, false
		}
		for j, s := range r.slots {
			if column := j - margin; column >= 0 && column < side {
				if s.isWord() {
					return g, false
				}
				g[sudoku.CellAt(i, column)] = s.digit
			} else if s.isCell() && !numbersRows(block, j) {
				return g, false
			}
		}
	}
	return g, true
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
