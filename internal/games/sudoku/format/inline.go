package format

import (
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"
)

// shortestGrid is the length from which a run of cells is a puzzle, whole or damaged.
// Ids, seeds and timestamps are shorter.
const shortestGrid = 26

// parseInline finds the puzzles that a line holds whole. The line is normalized.
func parseInline(text string, line int) ([]Puzzle, error) {
	if p := smallInLine(text, line); p != nil {
		return []Puzzle{*p}, nil
	}
	if puzzles, err := parseCodes(text, line); err != nil || len(puzzles) > 0 || len(text) < shortestGrid {
		return puzzles, err
	}
	var (
		puzzles []Puzzle
		label   string
		damage  error
	)
	for _, field := range inlineFields(text) {
		if !looksLikeGrid(field) {
			continue
		}
		if len(field) == gridCells+len("****") {
			field = withoutBold(field)
		}
		givens, err := parseCells(field, line)
		switch {
		case err == nil:
			if puzzles == nil {
				label = labelIn(text, field)
			}
			puzzles = append(puzzles, Puzzle{Givens: givens, Title: label, Line: line})
		case len(field) > gridCells*5/6: // too long for a hash
			damage = err
		}
	}
	if len(puzzles) == 0 {
		return parseSpread(text, line)
	}
	return withoutSolutions(puzzles), damage
}

// inlineFields splits a line where a puzzle may end. Chinese is written without spaces, so any of it will do.
func inlineFields(text string) []string {
	return strings.FieldsFunc(text, func(r rune) bool { return fieldEndSet.has(r) || r > unicode.MaxLatin1 && unicode.Is(unicode.Han, r) })
}

// looksLikeGrid reports whether a field is long and nearly all cells, and is not a rule.
func looksLikeGrid(field string) bool {
	length := utf8.RuneCountInString(field)
	if length < shortestGrid || only(field, ruleMarks) {
		return false
	}
	if length != gridCells && !strings.ContainsAny(field, "123456789") {
		return length > gridCells*5/6 && only(field, "0.") // fewer dots lead to a page number
	}
	cells := countFunc(field, isCell)
	if length == gridCells || sideOf(length) > side { // a larger grid has letters among its digits
		return cells*2 > length || countFunc(field, func(r rune) bool { return !isAlphanumeric(r) })*4 > length
	}
	return cells*10 >= length*9
}

// parseSpread reads a line that has no unbroken puzzle: its 81 cells may have separators
// between them, or it may be a damaged puzzle.
func parseSpread(text string, line int) ([]Puzzle, error) {
	code := withoutRemark(text)
	if _, rest, ok := strings.Cut(code, ":"); ok && !isCell(firstRune(code)) { // "Monday: ..."
		code = rest
	}
	for _, split := range []func(string) []slot{fieldSlots, characterSlots} {
		if len(code) < gridCells-1 { // the delimiters alone take as much
			break
		}
		slots := split(code)
		last := len(slots) - 1
		if last >= gridCells && slots[last].kind == blank && (last == gridCells || slices.ContainsFunc(slots, slot.isMark)) {
			slots = slots[:last] // a trailing separator
		}
		slots = trimWords(slots)
		if len(slots) == gridCells && !slices.ContainsFunc(slots, slot.isWord) && !only(code, ruleMarks+" \t|+=:") {
			p := Puzzle{Line: line}
			for c, s := range slots {
				p.Givens[c] = s.digit
			}
			return []Puzzle{p}, nil
		}
	}
	for _, field := range inlineFields(text) {
		if looksLikeGrid(field) {
			_, err := parseCells(field, line)
			return nil, err
		}
	}
	return nil, nil
}

func firstRune(text string) rune {
	r, _ := utf8.DecodeRuneInString(strings.TrimSpace(text))
	return r
}

func trimWords(slots []slot) []slot {
	for len(slots) > 0 && slots[0].isWord() {
		slots = slots[1:]
	}
	for len(slots) > 0 && slots[len(slots)-1].isWord() {
		slots = slots[:len(slots)-1]
	}
	return slots
}

// labelIn is the first field beside a puzzle that reads as a name.
func labelIn(text, grid string) string {
	if len(text) == len(grid) || strings.Contains(text, "=") { // a link or a tag
		return ""
	}
	beside := strings.Replace(text, grid, ",", 1)
	for field := range strings.FieldsFuncSeq(beside, func(r rune) bool { return strings.ContainsRune(",;\t#|\"", r) }) {
		field = strings.Trim(field, " :-*(){}[]")
		isHash := len(field) >= 8 && only(field, decimals+"abcdef")
		if strings.ContainsFunc(field, unicode.IsLetter) && !isHash && !strings.Contains(field, ":") && !slices.ContainsFunc(inlineFields(field), looksLikeGrid) {
			return legible(field)
		}
	}
	return ""
}

// withoutSolutions drops the grids that solve their neighbour on the line.
func withoutSolutions(puzzles []Puzzle) []Puzzle {
	kept := puzzles[:1]
	for _, p := range puzzles[1:] {
		switch last := &kept[len(kept)-1]; {
		case completes(&last.Givens, &p.Givens):
			*last = p
		case !completes(&p.Givens, &last.Givens):
			kept = append(kept, p)
		}
	}
	return kept
}
