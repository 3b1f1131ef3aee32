package format

import (
	"slices"
	"strings"

	"mulligan/internal/games/sudoku"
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
	if len(t.rows) == side && !t.lost && !slices.ContainsFunc(t.rows, func(r row) bool { return r.optional }) {
		if _, _, ok := window(t.rows, 0); ok {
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
	if t.lost {
		t.findNextGrid(final)
		return nil
	}
	t.rows = withoutRules(t.rows)
	if isSmall, err := t.cutSmall(final); isSmall {
		return err
	}
	if first := firstFirm(t.rows); first < 0 || first >= side && !final {
		return t.dropOptional(final)
	}
	cuts := cutsOf(t.rows)
	if fitting := slices.DeleteFunc(slices.Clone(cuts), func(c cut) bool { return !fits(t.rows[c.end:], final) }); len(fitting) > 0 {
		cuts = fitting
	} else if len(cuts) > 0 && !t.rows[cuts[0].end-1].gapAfter {
		// No end of the grid is in sight, so it may be the one that is damaged.
		if err := diagnose(t.rows); err.Cause != textfile.RowCount || err.Count < 2*side-1 {
			return t.lose(err)
		}
	}
	if len(cuts) == 0 {
		return t.lose(diagnose(t.rows))
	}
	c, ok := choose(cuts)
	if !ok {
		return t.lose(&textfile.Error{Line: t.rows[0].line, Cause: textfile.Ambiguous})
	}
	if err := strayNotes(t.rows[c.start:c.end]); err != nil {
		return t.lose(err)
	}
	p := Puzzle{Givens: c.grid, Notes: c.notes, Line: t.rows[c.start].line}
	for i := range t.rows[:c.start+1] {
		t.rows[i].heading.moveTo(&p)
	}
	t.rows = slices.Delete(t.rows, 0, c.end)
	if p.Notes != (sudoku.Notes{}) && t.takeNotes(&p) {
		return nil
	}
	return t.accept(&p, true)
}

// lose reports a damaged grid, whose end is not known.
func (t *textReader) lose(fault error) error {
	t.rows, t.lost = t.rows[max(0, firstFirm(t.rows)):], true
	return t.skip(fault)
}

// findNextGrid drops rows up to a blank line with nine unbroken rows after it. Anywhere else might be the middle of a grid.
func (t *textReader) findNextGrid(final bool) {
	for i := 0; i+side < len(t.rows); i++ {
		if t.rows[i].gapAfter && !slices.ContainsFunc(t.rows[i+1:i+side], func(r row) bool { return r.gapAfter }) {
			t.rows, t.lost = t.rows[i+1:], false
			return
		}
	}
	if final {
		t.rows, t.lost = nil, false
	} else {
		t.rows = t.rows[max(0, len(t.rows)-side):]
	}
}

// dropOptional discards rows that no grid needs: all of them if they are final, or else the oldest.
func (t *textReader) dropOptional(final bool) error {
	if err := otherSize(t.rows); err != nil {
		return t.lose(err)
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
	if !slices.ContainsFunc(rows, func(r row) bool { return r.ruleMark != "" }) {
		return rows
	}
	used := func(mark string) bool {
		return slices.ContainsFunc(rows, func(r row) bool {
			return r.ruleMark == "" && slices.Contains(r.slots, newSlot(strings.TrimSpace(mark)))
		})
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
