package format

import (
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"
)

// widestRow is the most slots that a row may have, margins included. Empty fields past it are dropped.
const widestRow = 3 * side

// row is a line that is, or may be, a row of a grid.
type row struct {
	slots    []slot
	line     int
	heading  heading // what stood above it
	optional bool    // it may as well be a spacer, a header, a rule or a title
	ruleMark string  // set if it is nine of a mark that also draws rules
	trimmed  bool    // a row of tabs that may have lost its empty fields at the end
	padded   bool    // it ends in a tab, so its file was not trimmed
	gapAfter bool    // a blank line follows
	ruled    bool    // a rule follows
}

// parseRow reads a normalized line that holds no whole puzzle. Damaged rows count as rows.
func parseRow(text string, line int) (row, bool) {
	text = withoutRemark(text)
	if slots := boxedSlots(text); slots != nil {
		r := row{slots: slots, line: line, optional: isHeader(slots)}
		if !slices.ContainsFunc(slots, slot.isCell) {
			r.ruleMark, r.optional = " ", true
		}
		return r, true
	}
	if hasDate(text) {
		return row{}, false
	}
	r, ok := tableRow(text)
	if !ok {
		r, ok = drawnRow(text)
	}
	if !ok {
		return r, false
	}
	r.line = line
	r.optional = r.optional || isHeader(r.slots)
	if mark := r.slots[0]; mark.isCell() && only(mark.text, ruleMarks) && !strings.ContainsFunc(text, isAlphanumeric) &&
		!slices.ContainsFunc(r.slots, func(s slot) bool { return s != mark }) {
		r.ruleMark, r.optional = mark.text, true
		return r, len(r.slots) == side && !strings.ContainsAny(text, "+=:")
	}
	return r, true
}

// tableRow reads a row whose cells are fields, so that an empty field is an empty cell.
func tableRow(text string) (row, bool) {
	r := row{slots: fieldSlots(text), padded: strings.HasSuffix(text, "\t")}
	for len(r.slots) > widestRow && r.slots[len(r.slots)-1].kind == blank {
		r.slots = r.slots[:len(r.slots)-1]
	}
	cells, words := countSlots(r.slots, slot.isCell), countSlots(r.slots, slot.isWord)
	blanks := len(r.slots) - cells - words
	switch {
	case len(r.slots) > side && words == 1 && isLabel(r.slots[0].text), isLargeRow(r.slots):
		return r, true
	case len(r.slots) >= side && words > 0: // a title in a sheet, a row with a remark, or damage
		r.optional = cells <= 2
		return r, words <= cells && words < side/2
	case len(r.slots) >= side:
		r.optional = cells == 0
		return r, true
	case words > 0 || len(r.slots) == 0:
		return r, false
	case strings.Contains(text, "\t") && !r.padded && !slices.ContainsFunc(r.slots, slot.isMark):
		r.trimmed = true
		return r, true
	}
	r.optional = cells == 0
	return r, len(r.slots) >= 4 && (cells > 0 && blanks > 0 || cells == 0 && strings.ContainsAny(text, ",;"))
}

// drawnRow reads a row in which every cell is a character.
func drawnRow(text string) (row, bool) {
	r := row{slots: characterSlots(text)}
	if len(r.slots) > side {
		if spaced := spacedSlots(text); isLargeRow(spaced) {
			return row{slots: spaced}, true
		}
		if unlabelled := characterSlots(withoutLabels(text)); len(unlabelled) >= side {
			r.slots = unlabelled
		}
		if len(r.slots) > side && countSlots(r.slots[:side], slot.isCell) == side && hasLongWord(r.slots[side:]) && r.slots[side].isWord() {
			return row{slots: r.slots[:side], optional: true}, true // a row with a remark, or a long number in a title
		}
	}
	cells := countSlots(r.slots, slot.isCell)
	words := len(r.slots) - cells
	switch {
	case len(r.slots) == side && (words == 0 || cells > 0 && hasOneStrangeMark(r.slots)), isLargeRow(r.slots) && cells >= side/2:
		return r, true
	case !strings.ContainsFunc(text, isAlphanumeric): // a border, or an empty row that is short
		r.optional = true
		return r, cells >= 4 && cells < side && only(text, ". |")
	case isFramed(text):
		return r, false
	case words == 0:
		r.optional = cells <= 5 || isSerialNumber(strings.TrimSpace(text))
		return r, cells >= 4
	case cells < gridCells/2 || countFunc(text, unicode.IsDigit) < fewestGivens/2: // a title with a number in it, or damage
		r.optional = true
		return r, cells >= 6 && words <= 2 && !hasLongWord(r.slots)
	}
	return r, cells*2 > len(strings.ReplaceAll(text, " ", "")) // most of a puzzle, among words
}

// hasOneStrangeMark reports whether all that is not a cell is the same character: a slip, or an unknown empty mark.
func hasOneStrangeMark(slots []slot) bool {
	mark := slots[slices.IndexFunc(slots, slot.isWord)]
	return utf8.RuneCountInString(mark.text) == 1 && !slices.ContainsFunc(slots, func(s slot) bool { return s.isWord() && s != mark })
}

func hasLongWord(slots []slot) bool {
	return slices.ContainsFunc(slots, func(s slot) bool { return len(s.text) > 3 })
}

// isLargeRow reports whether slots could be a row of a grid above 9x9, with its letters or two-digit numbers.
func isLargeRow(slots []slot) bool {
	return len(slots) > side+1 && slices.Contains(sizes, len(slots)) && slices.ContainsFunc(slots, slot.isWord) &&
		slices.ContainsFunc(slots, func(s slot) bool { return s.kind == blank || s.isMark() }) &&
		!slices.ContainsFunc(slots, func(s slot) bool {
			return s.isWord() && (len(s.text) > 2 || !only(s.text, decimals+"ABCDEFGHIJKLMNOPabcdefg"))
		})
}

// isHeader reports whether the cells count the columns, from 1 or from 0.
func isHeader(slots []slot) bool {
	var cells strings.Builder
	for _, s := range slots {
		if s.notes != 0 {
			return false
		} else if s.isCell() {
			cells.WriteString(s.text)
		}
	}
	return cells.Len() >= side && strings.Contains(decimals, cells.String())
}
