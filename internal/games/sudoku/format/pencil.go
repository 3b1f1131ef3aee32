package format

import (
	"fmt"
	"slices"
	"strings"

	"mulligan/internal/games/sudoku"
	"mulligan/internal/textfile"
)

// patternMarks are what forums put beside a cell to point it out, as in "*678" or "a23".
const patternMarks = "*#^@abcdefgh"

// pencilRow reads a row of a pencil-mark grid that has a cell with several digits.
func pencilRow(text string, line int) (row, bool) {
	r := row{line: line}
	groups := strings.FieldsFunc(text, isSeparator)
	if len(groups) < side-1 {
		return r, false
	}
	if len(groups) > side {
		groups = strings.Fields(withoutLabels(withoutRemark(text)))
	}
	for _, group := range groups {
		digits := strings.Trim(strings.ReplaceAll(group, "-", ""), patternMarks)
		switch notes := digitsIn(digits); {
		case notes.Len() > 1 && notes.String() == digits:
			r.slots = append(r.slots, slot{kind: cell, notes: notes, text: digits})
		case newSlot(digits).isCell():
			r.slots = append(r.slots, newSlot(digits))
		default:
			return r, false
		}
	}
	// Eight groups are a damaged row, unless they are nine cells with a space left out.
	wide := len(r.slots) >= side || countFunc(text, isCell) > side+2
	return r, wide && len(r.slots) <= side+2 && slices.ContainsFunc(r.slots, slot.hasNotes)
}

func (s slot) hasNotes() bool { return s.notes != 0 }

// strayNotes refuses a grid in which a few cells with two digits, among many empty ones, are more likely slips.
func strayNotes(block []row) *textfile.Error {
	var stray *textfile.Error
	surplus := 0
	for _, r := range slices.Backward(block) {
		surplus += countSlots(r.slots, slot.hasNotes) - countSlots(r.slots, slot.isMark)
		if i := slices.IndexFunc(r.slots, slot.hasNotes); i >= 0 {
			stray = textfile.Quoting(r.line, textfile.BadCell, r.slots[i].text)
		}
	}
	if surplus > 0 {
		return nil
	}
	return stray
}

// PencilGrid draws a position as forums do, without a final line end. A cell shows the player's notes, or
// its candidates if it has fewer than two. One digit means a filled cell, so if there are others than the
// givens, those stand above the grid. A board with too few choices left for such a grid shows its givens.
func PencilGrid(position sudoku.Position) string {
	board, givens := position.Grid(), position.Givens()
	candidates := board.Candidates()
	var cells [gridCells]string
	var filled sudoku.Grid
	surplus := 0
	for c := range sudoku.Cells {
		marks := position.Notes(c)
		if marks.Len() < 2 {
			marks = candidates[c] | board[c].Set()
		}
		cells[c] = marks.String()
		switch marks.Len() {
		case 0:
			cells[c], surplus = ".", surplus-1
		case 1:
			filled[c] = marks.First()
		default:
			surplus++
		}
	}
	switch {
	case surplus <= 0 || filled != givens && !extends(&filled, &givens):
		for c, d := range givens {
			cells[c] = d.String()
		}
	case filled != givens:
		return givens.String() + "\n" + framed(&cells)
	}
	return framed(&cells)
}

func framed(cells *[gridCells]string) string {
	var widths [side]int
	for c, text := range cells {
		widths[c%side] = max(widths[c%side], len(text))
	}
	rule := "+"
	for box := range slices.Chunk(widths[:], 3) {
		rule += strings.Repeat("-", box[0]+box[1]+box[2]+6) + "+"
	}
	var text strings.Builder
	for c, cell := range cells {
		if c%(3*side) == 0 {
			text.WriteString(rule + "\n")
		}
		fmt.Fprintf(&text, "%s %-*s ", [...]string{"|", "", ""}[c%3], widths[c%side], cell)
		if c%side == side-1 {
			text.WriteString("|\n")
		}
	}
	return text.String() + rule
}
