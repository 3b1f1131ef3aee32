package format

import (
	"slices"
	"strings"
	"time"
	"unicode"
)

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
	if isDate(text) {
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
	if mark := r.slots[0].text; mark != "" && strings.Contains(ruleMarks, mark) && countSlots(r.slots, r.slots[0].equals) == len(r.slots) {
		r.ruleMark, r.optional = mark, true
		return r, len(r.slots) == side && !strings.ContainsAny(text, "+=:")
	}
	return r, true
}

func (s slot) equals(t slot) bool { return s == t }

// tableRow reads a row whose cells are fields, so that an empty field is an empty cell.
func tableRow(text string) (row, bool) {
	r := row{slots: fieldSlots(text), padded: strings.HasSuffix(text, "\t")}
	cells, words := countSlots(r.slots, slot.isCell), countSlots(r.slots, slot.isWord)
	blanks := len(r.slots) - cells - words
	switch {
	case len(r.slots) >= side:
		r.optional = cells == 0 || words > 0 && cells <= 2
		return r, words == 0 || words <= cells+1 && words < side/2 && (cells > 0 || len(r.slots) > side) || isLargeRow(r.slots)
	case words > 0 || len(r.slots) == 0:
		return r, false
	case strings.Contains(text, "\t") && !r.padded && !slices.ContainsFunc(r.slots, slot.isMark):
		r.trimmed = true
		return r, true
	}
	r.optional = cells == 0
	return r, len(r.slots) >= 4 && (cells > 0 && blanks > 0 || cells == 0 && strings.ContainsAny(text, ",;"))
}

func (s slot) isMark() bool { return s.kind == cell && strings.Contains(emptyMarks, s.text) }

// isLargeRow reports whether slots could be a row of a grid above 9x9, with its letters or two-digit numbers.
func isLargeRow(slots []slot) bool {
	return len(slots) > side+1 && slices.Contains(sizes, len(slots)) &&
		slices.ContainsFunc(slots, func(s slot) bool { return s.kind == blank || s.isMark() }) &&
		!slices.ContainsFunc(slots, func(s slot) bool {
			return s.isWord() && (len(s.text) > 2 || !only(s.text, decimals+"ABCDEFGHIJKLMNOPabcdefg"))
		})
}

// drawnRow reads a row in which every cell is a character.
func drawnRow(text string) (row, bool) {
	var spaced []slot
	for field := range strings.FieldsFuncSeq(text, isSeparator) {
		spaced = append(spaced, newSlot(field))
	}
	if isLargeRow(spaced) {
		return row{slots: spaced}, true
	}
	r := row{slots: characterSlots(text)}
	if unlabelled := characterSlots(withoutLabel(text)); isWhole(unlabelled) && !isWhole(r.slots) {
		r.slots = unlabelled
	}
	cells := countSlots(r.slots, slot.isCell)
	words := len(r.slots) - cells
	switch {
	case isWhole(r.slots):
		return r, true
	case !strings.ContainsFunc(text, isAlphanumeric): // a border, unless it is dots alone
		return r, cells > side/2 && cells < 2*side && only(text, ". |")
	case words == 0:
		r.optional = cells <= 5 || cells < side && only(strings.TrimSpace(text), decimals) // "12.", "#4", a serial number
		return r, cells >= 4
	case isLargeRow(r.slots) && cells >= side/2:
		return r, true
	}
	// A few strange characters: a title with a number in it, or damage.
	digits := countFunc(text, unicode.IsDigit)
	r.optional = cells < gridCells/2 || digits < fewestGivens/2
	if r.optional {
		return r, cells >= 6 && words <= 2 && !slices.ContainsFunc(r.slots, func(s slot) bool { return len(s.text) > 3 })
	}
	return r, cells*2 > len(strings.ReplaceAll(text, " ", ""))
}

// isWhole reports whether slots are nine cells.
func isWhole(slots []slot) bool { return len(slots) == side && countSlots(slots, slot.isCell) == side }

// isHeader reports whether the cells count the columns, from 1 or from 0.
func isHeader(slots []slot) bool {
	var cells strings.Builder
	for _, s := range slots {
		if s.isCell() {
			cells.WriteString(s.text)
		}
	}
	return cells.Len() >= side && strings.Contains(decimals, cells.String())
}

// withoutRemark cuts off a comment or an arrow at the end of a line.
func withoutRemark(text string) string {
	for _, start := range []string{" #", "\t#", " //", "<-", "←"} {
		text, _, _ = strings.Cut(text, start)
	}
	return text
}

// withoutLabel cuts off a row's name, such as "A", "r1", "Row 1:" or "1.", and its twin at the other end.
// A bare number looks like a cell, so only the whole block can tell (see window).
func withoutLabel(text string) string {
	fields := strings.FieldsFunc(strings.ToLower(text), isSeparator)
	if len(fields) > 2 && (fields[0] == "row" || fields[0] == "第") {
		fields = append([]string{"r" + fields[1]}, fields[2:]...)
	}
	isLabel := func(field string) bool {
		name := strings.Trim(field, decimals+".")
		return len(field) == 1 && field >= "a" && field <= "k" || len(field) == 2 && field[1] == '.' && field[0] != '.' ||
			len(field) <= len("第1列") && slices.Contains([]string{"r", "row", "列", "第"}, strings.TrimRight(name, decimals+"列"))
	}
	if len(fields) > 1 && isLabel(fields[0]) {
		fields = fields[1:]
	}
	if last := len(fields) - 1; last > 0 && isLabel(fields[last]) {
		fields = fields[:last]
	}
	return strings.Join(fields, " ")
}

// isDate reports whether a line is a date of this century, perhaps with a time: a title, though all in cells.
func isDate(text string) bool {
	date, clock, _ := strings.Cut(strings.Trim(text, " \t,;"), " ")
	if len(date) > len(time.DateOnly) || !strings.Contains(date, "20") || clock != "" && !strings.Contains(clock, ":") {
		return false
	}
	date = strings.NewReplacer(".", "-", "/", "-").Replace(date)
	return slices.ContainsFunc([]string{"2006-1-2", "2-1-2006", "1-2-2006"}, func(layout string) bool {
		day, err := time.Parse(layout, date)
		return err == nil && day.Year()/100 == 20
	})
}
