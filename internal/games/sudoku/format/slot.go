package format

import (
	"strings"
	"unicode"

	"mulligan/internal/games/sudoku"
)

// A slot is a place in a line that may be a cell.
type slot struct {
	kind  slotKind
	digit sudoku.Digit
	notes sudoku.DigitSet
	text  string
}

type slotKind uint8

const (
	blank slotKind = iota // an empty field: an empty cell or a margin
	cell                  // a digit, an empty mark or pencil marks
	word                  // anything else: a label or damage
)

func (s slot) isWord() bool { return s.kind == word }
func (s slot) isCell() bool { return s.kind == cell }
func (s slot) isMark() bool { return s.kind == cell && s.digit == sudoku.Empty && s.notes == 0 }

func newSlot(text string) slot {
	switch {
	case text == "":
		return slot{}
	case len(text) == 1 && isCell(rune(text[0])):
		return slot{kind: cell, digit: digitOf(rune(text[0])), text: text}
	}
	return slot{kind: word, text: text}
}

// characterSlots takes each character as a cell, and each run of letters as a word.
func characterSlots(text string) []slot {
	slots := make([]slot, 0, side)
	for field := range strings.FieldsFuncSeq(text, isSeparator) {
		if countFunc(field, unicode.IsLetter)-countFunc(field, isMarkLetter) > max(1, len(field)/2) {
			slots = append(slots, newSlot(field))
			continue
		}
		for character := range strings.SplitSeq(field, "") {
			slots = append(slots, newSlot(character))
		}
	}
	return slots
}

// spacedSlots takes whatever stands between separators as one cell, as grids with two-digit numbers are written.
func spacedSlots(text string) (slots []slot) {
	for field := range strings.FieldsFuncSeq(text, isSeparator) {
		slots = append(slots, newSlot(field))
	}
	return slots
}

func isMarkLetter(r rune) bool { return r == 'x' || r == 'X' || r == 'o' || r == 'O' }

// fieldSlots splits a row of a spreadsheet or a table at its commonest delimiter. It gives nil if there is none.
func fieldSlots(text string) (slots []slot) {
	delimiter := ","
	for _, other := range []string{";", "\t", "|"} {
		if strings.Count(text, other) > strings.Count(text, delimiter) {
			delimiter = other
		}
	}
	if !strings.Contains(text, delimiter) {
		return nil
	}
	if delimiter == "|" && strings.Count(text, "|") != side-1 { // there are bars at the ends too
		text = strings.Trim(text, " \t>")
		if strings.Count(text, "||") <= side/2 && strings.Contains(text, " ") { // a heavy line between boxes
			text = strings.ReplaceAll(text, "||", "|")
		}
		text = strings.TrimSuffix(strings.TrimPrefix(text, "|"), "|")
	}
	for field := range strings.SplitSeq(text, delimiter) {
		field = strings.Trim(field, " \t\"'`=[](){}")
		field = withoutBold(field)
		if len(field) == 3 && field[1:] == ".0" { // from a data frame
			field = field[:1]
		}
		slots = append(slots, newSlot(field))
	}
	return slots
}

// withoutBold removes Markdown's **stars**.
func withoutBold(text string) string {
	if len(text) > len("****") && strings.HasPrefix(text, "**") && strings.HasSuffix(text, "**") {
		return text[2 : len(text)-2]
	}
	return text
}

// boxedSlots reads three boxes between bars in which an empty cell is only a space:
// "| 5 3   |   7   |       |". It gives nil for any other line.
func boxedSlots(text string) (slots []slot) {
	if strings.Count(text, "|") != 4 {
		return nil
	}
	boxes := strings.Split(text, "|")
	width := len(boxes[1])
	places, ok := map[int]string{3: "@@@", 7: " @ @ @ ", 9: " @  @  @ "}[width]
	if !ok || !only(boxes[0]+boxes[4], " ") || !only(text, " |123456789") {
		return nil
	}
	for _, box := range boxes[1:4] {
		if len(box) != width {
			return nil
		}
		for i := range width {
			if places[i] == '@' {
				slots = append(slots, newSlot(strings.TrimSpace(box[i:i+1])))
			} else if box[i] != ' ' {
				return nil
			}
		}
	}
	return slots
}

func countSlots(slots []slot, is func(slot) bool) (count int) {
	for _, s := range slots {
		if is(s) {
			count++
		}
	}
	return count
}
