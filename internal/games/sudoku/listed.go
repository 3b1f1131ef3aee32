package sudoku

import "strings"

// Annotate and Restore list cells with their marks. A cell takes a byte, its notes two and its corner marks two.
const listedSize = 5

// Annotation is the move that gives exactly these notes to every cell that has some.
func Annotation(notes Notes) Move { return listing(Annotate, notes.Cells(), notes, Notes{}) }

// Restoration is the move that erases cells and gives them exactly these notes and corner marks.
func Restoration(cells CellSet, notes, corners Notes) Move {
	return listing(Restore, cells, notes, corners)
}

func listing(verb Verb, cells CellSet, notes, corners Notes) Move {
	var packed []byte
	for c := range cells.All() {
		packed = append(packed, byte(c), byte(notes[c]), byte(notes[c]>>8), byte(corners[c]), byte(corners[c]>>8))
	}
	return Move{Verb: verb, packed: string(packed)}
}

// Notes are those that an Annotate or a Restore gives.
func (m Move) Notes() Notes { return m.listed(1) }

// Corners are the corner marks that a Restore gives.
func (m Move) Corners() Notes { return m.listed(3) }

func (m Move) listed(offset int) Notes {
	var marks Notes
	for rest := m.packed; rest != "" && (m.Verb == Annotate || m.Verb == Restore); rest = rest[listedSize:] {
		marks[rest[0]] = DigitSet(rest[offset]) | DigitSet(rest[offset+1])<<8
	}
	return marks
}

func (m Move) list() string {
	var text strings.Builder
	notes, corners := m.Notes(), m.Corners()
	for c := range m.Cells().All() {
		text.WriteString(" " + c.String() + ":" + notes[c].String())
		if corners[c] != 0 {
			text.WriteString("^" + corners[c].String())
		}
	}
	return text.String()
}

func parseList(text string) (Move, bool) {
	name, list, _ := strings.Cut(text, " ")
	var cells CellSet
	var notes, corners Notes
	for word := range strings.FieldsSeq(list) {
		c, ok := parseCell(word)
		if !ok || len(word) < 5 || word[4] != ':' {
			return Move{}, false
		}
		noted, cornered, hasCorners := strings.Cut(word[5:], "^")
		if strings.Trim(noted+cornered, "123456789") != "" || name == "notes" && (noted == "" || hasCorners) {
			return Move{}, false
		}
		cells, notes[c], corners[c] = cells.With(c), notes[c]|digitsIn(noted), corners[c]|digitsIn(cornered)
	}
	if name == "notes" {
		return Annotation(notes), !cells.IsEmpty()
	}
	return Restoration(cells, notes, corners), name == "restore" && !cells.IsEmpty()
}

func digitsIn(figures string) DigitSet {
	var digits DigitSet
	for _, b := range []byte(figures) {
		digits |= Digit(b - '0').Set()
	}
	return digits
}
