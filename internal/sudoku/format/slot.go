package format

import (
	"strings"
	"unicode"

	"mulligan/internal/sudoku"
)

// A slot is a place in a line that may be a cell.
type slot struct {
	kind  slotKind
	digit sudoku.Digit
	text  string
}

type slotKind uint8

const (
	blank slotKind = iota // an empty field: an empty cell or a margin
	cell                  // a digit or an empty mark
	word                  // anything else: a label or damage
)

func (s slot) isWord() bool { return s.kind == word }
func (s slot) isCell() bool { return s.kind == cell }

func newSlot(text string) slot {
	switch {
	case text == "":
		return slot{}
	case len(text) == 1 && isCell(rune(text[0])):
		return slot{cell, digitOf(rune(text[0])), text}
	}
	return slot{kind: word, text: text}
}

// characterSlots takes each character as a cell, and each run of letters as a word.
func characterSlots(text string) (slots []slot) {
	for field := range strings.FieldsFuncSeq(text, isSeparator) {
		if countFunc(field, unicode.IsLetter)-countFunc(field, isCross) > max(1, len(field)/2) {
			slots = append(slots, newSlot(field))
			continue
		}
		for _, r := range field {
			slots = append(slots, newSlot(string(r)))
		}
	}
	return slots
}

func isCross(r rune) bool { return r == 'x' || r == 'X' }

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
	if delimiter == "|" {
		text = strings.Trim(text, " \t>")
		if strings.Count(text, "||") < side/2 && strings.Contains(text, " ") { // a heavy line between boxes
			text = strings.ReplaceAll(text, "||", "|")
		}
		text = strings.TrimSuffix(strings.TrimPrefix(text, "|"), "|")
	}
	for field := range strings.SplitSeq(text, delimiter) {
		field = strings.Trim(field, " \t\"'`=[](){}")
		if digit := strings.Trim(strings.TrimSuffix(field, ".0"), "*"); len(digit) == 1 && only(digit, decimals) {
			field = digit // 5.0 from a data frame, or **5** in Markdown
		}
		slots = append(slots, newSlot(field))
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
