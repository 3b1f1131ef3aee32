package sudoku

import (
	"fmt"
	"strings"
)

// Verb is what a move does.
type Verb uint8

// The verbs.
const (
	Enter    Verb = iota // put Digit in Cell; Empty erases
	Toggle               // switch the note Digit in Cell
	Fill                 // give every empty cell its candidates as notes
	Annotate             // replace the notes of several cells
)

// Move is one step. Moves compare with ==.
type Move struct {
	Verb  Verb
	Cell  Cell
	Digit Digit
	notes string // for Annotate, three bytes a cell; a string keeps Move comparable
}

// Annotation is the move that gives exactly these notes to every cell that has some.
func Annotation(notes Notes) Move {
	var packed []byte
	for c := range Cells {
		if notes[c] != 0 {
			packed = append(packed, byte(c), byte(notes[c]), byte(notes[c]>>8))
		}
	}
	return Move{Verb: Annotate, notes: string(packed)}
}

// Notes is the inverse of Annotation.
func (m Move) Notes() Notes {
	var notes Notes
	for rest := m.notes; rest != ""; rest = rest[3:] {
		notes[rest[0]] = DigitSet(rest[1]) | DigitSet(rest[2])<<8
	}
	return notes
}

func (m Move) String() string {
	switch m.Verb {
	case Enter:
		return m.Cell.String() + "=" + string('0'+rune(m.Digit))
	case Toggle:
		return m.Cell.String() + "~" + m.Digit.String()
	case Fill:
		return "fill"
	}
	words := []string{"notes"}
	for c, digits := range m.Notes() {
		if digits != 0 {
			words = append(words, Cell(c).String()+":"+digits.String())
		}
	}
	return strings.Join(words, " ")
}

// ParseMove reads `r4c7=5`, `r4c7=0`, `r4c7~5`, `fill` or `notes r4c7:15 r4c8:29`.
func ParseMove(text string) (Move, error) {
	lower := strings.ToLower(text)
	if lower == "fill" {
		return Move{Verb: Fill}, nil
	}
	if list, ok := strings.CutPrefix(lower, "notes "); ok {
		if notes, ok := parseNotes(list); ok {
			return Annotation(notes), nil
		}
	} else if c, ok := parseCell(lower); ok && len(lower) == 6 {
		switch d := Digit(lower[5] - '0'); {
		case lower[4] == '=' && d <= 9:
			return Move{Verb: Enter, Cell: c, Digit: d}, nil
		case lower[4] == '~' && d <= 9 && d != Empty:
			return Move{Verb: Toggle, Cell: c, Digit: d}, nil
		}
	}
	return Move{}, fmt.Errorf("%q is not a Sudoku move", text)
}

// parseCell reads the cell that text starts with.
func parseCell(text string) (Cell, bool) {
	if len(text) < 4 || text[0] != 'r' || text[2] != 'c' || text[1]-'1' > 8 || text[3]-'1' > 8 {
		return 0, false
	}
	return CellAt(int(text[1]-'1'), int(text[3]-'1')), true
}

func parseNotes(list string) (Notes, bool) {
	var notes Notes
	for word := range strings.FieldsSeq(list) {
		c, ok := parseCell(word)
		if !ok || len(word) < 6 || word[4] != ':' {
			return notes, false
		}
		for _, b := range []byte(word[5:]) {
			if b-'1' > 8 {
				return notes, false
			}
			notes[c] |= Digit(b - '0').Set()
		}
	}
	return notes, notes != Notes{}
}
