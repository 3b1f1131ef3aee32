package format

import (
	"slices"
	"strings"
	"unicode"

	"mulligan/internal/games/sudoku"
	"mulligan/internal/textfile"
)

const (
	side      = 9
	gridCells = int(sudoku.Cells)

	emptyMarks = ".0_*-xX"
	ruleMarks  = "-_*" // the empty marks that also draw lines
	decimals   = "0123456789"
	separators = " \t|!:,;/\\+=>\"'`[](){}"
)

// normalize leaves one spelling for each thing that a grid is drawn with:
// '|' for an upright line, '=' for any other line, and ASCII for empty marks.
func normalize(text string) string {
	return strings.Map(func(r rune) rune {
		switch {
		case r < unicode.MaxASCII:
			return r
		case strings.ContainsRune("│┃║┆┇┊┋╎╏¦‖", r):
			return '|'
		case r >= '─' && r <= '╿':
			return '='
		case strings.ContainsRune("·•∙⋅‧・□○〇×", r):
			return '.'
		case strings.ContainsRune("‐‑–—−", r):
			return '-'
		}
		return r
	}, strings.ReplaceAll(textfile.Fold(text), "…", "...")) // as word processors write three dots
}

var emptyWords = []string{"-1", "null", "None"}

// withoutWordsForEmpty rewrites a program's ways to say "empty", in a line whose cells stand apart.
func withoutWordsForEmpty(text string) string {
	if !slices.ContainsFunc(emptyWords, func(word string) bool { return strings.Contains(text, word) }) {
		return text
	}
	fields := strings.FieldsFunc(text, isSeparator)
	if len(fields) < side || slices.ContainsFunc(fields, func(field string) bool { return field != "-1" && strings.Contains(field, "-1") }) {
		return text
	}
	for _, word := range emptyWords {
		text = strings.ReplaceAll(text, word, "0")
	}
	return text
}

// An asciiSet tests a character without a search, which matters in a file of 50,000 puzzles.
type asciiSet [unicode.MaxASCII + 1]bool

func newASCIISet(characters string) *asciiSet {
	var set asciiSet
	for _, r := range characters {
		set[r] = true
	}
	return &set
}

func (s *asciiSet) has(r rune) bool { return r <= unicode.MaxASCII && s[r] }

var (
	cellSet      = newASCIISet(decimals + emptyMarks)
	separatorSet = newASCIISet(separators)
	fieldEndSet  = newASCIISet(separators + "#&<")
)

func isCell(r rune) bool { return cellSet.has(r) }

func isAlphanumeric(r rune) bool { return unicode.IsLetter(r) || unicode.IsDigit(r) }

// isSeparator reports whether r may stand between cells.
func isSeparator(r rune) bool { return separatorSet.has(r) }

// only reports whether text has no character outside set.
func only(text, set string) bool { return strings.Trim(text, set) == "" }

func countFunc(text string, is func(rune) bool) (count int) {
	for _, r := range text {
		if is(r) {
			count++
		}
	}
	return count
}

// digitOf is Empty for anything but 1 to 9.
func digitOf(r rune) sudoku.Digit {
	if r >= '1' && r <= '9' {
		return sudoku.Digit(r - '0')
	}
	return sudoku.Empty
}

// digitsIn reads a list of notes, however they are separated.
func digitsIn(text string) (digits sudoku.DigitSet) {
	for _, r := range text {
		digits |= digitOf(r).Set()
	}
	return digits
}

// parseCells reads 81 cells with nothing between them.
func parseCells(text string, line int) (g sudoku.Grid, err error) {
	cells := []rune(text)
	bad := slices.IndexFunc(cells, func(r rune) bool { return !isCell(r) })
	if bad >= 0 && sideOf(len(cells)) <= side {
		return g, textfile.Quoting(line, textfile.BadCell, string(cells[bad]))
	}
	if len(cells) != gridCells {
		return g, countError(line, len(cells))
	}
	for c, r := range cells {
		g[c] = digitOf(r)
	}
	return g, nil
}

// sizes are the sides that Sudoku is published in.
var sizes = []int{4, 6, 8, side, 10, 12, 16, 25}

// sideOf is the size of Sudoku that has so many cells, or 0.
func sideOf(cells int) int {
	for _, size := range sizes {
		if size*size == cells {
			return size
		}
	}
	return 0
}

// countError refuses a puzzle that does not have 81 cells.
func countError(line, cells int) *textfile.Error {
	if size := sideOf(cells); size != 0 {
		return &textfile.Error{Line: line, Cause: textfile.OtherSize, Count: size}
	}
	return &textfile.Error{Line: line, Cause: textfile.CellCount, Count: cells}
}

const notPlain sudoku.Digit = 0x80

var plainDigits = func() (digits [256]sudoku.Digit) {
	for b := range digits {
		digits[b] = notPlain
	}
	for _, r := range "." + decimals {
		digits[r] = digitOf(r)
	}
	return digits
}()

// parsePlain is the fast path, for 81 digits and dots. It has no branch on a cell,
// because where the givens are cannot be predicted.
func parsePlain(line []byte, g *sudoku.Grid) bool {
	if len(line) != len(g) {
		return false
	}
	var all sudoku.Digit
	for c := range g {
		d := plainDigits[line[c]]
		g[c] = d
		all |= d
	}
	return all&notPlain == 0
}

// completes reports whether solution is full, breaks no rule and keeps the givens of an unfinished puzzle.
func completes(solution, puzzle *sudoku.Grid) bool {
	for c, d := range solution {
		if d == sudoku.Empty || puzzle[c] != sudoku.Empty && puzzle[c] != d {
			return false
		}
	}
	return *solution != *puzzle && solution.Clashing().IsEmpty()
}
