package format_test

import (
	"strings"

	"mulligan/internal/games/sudoku"
	"mulligan/internal/games/sudoku/format"
)

const (
	first        = ".......28..3.8.7.4......31.362..1....8.6...5..1.72..........8...2.....7.7582..4.."
	firstSolved  = "641937528293185764875462319362851947487693251519724683134576892926348175758219436"
	second       = "3............794.19.7.4152..2...3......41...3.5....2..2........1..6.7...6.913...."
	secondSolved = "314256978562879431987341526721593684896412753453768219235984167148627395679135842"
)

func grid(text string) sudoku.Grid {
	g, err := sudoku.ParseGrid(text)
	if err != nil {
		panic(err)
	}
	return g
}

// fill puts the cells in place of a template's '@' signs, with mark for an empty one.
func fill(template, cells, mark string) string {
	for _, cell := range cells {
		template = strings.Replace(template, "@", strings.Replace(string(cell), ".", mark, 1), 1)
	}
	return template
}

// rows is a template of nine rows, with rule between the bands. '№' is the row's number and 'Å' its letter.
func rows(row, rule string) string {
	var text strings.Builder
	for i := range 9 {
		if i == 3 || i == 6 {
			text.WriteString(rule)
		}
		text.WriteString(strings.NewReplacer("№", string(rune('1'+i)), "Å", string(rune('A'+i))).Replace(row) + "\n")
	}
	return text.String()
}

// nine is nine cells with a separator between them.
func nine(separator string) string { return strings.Repeat("@"+separator, 8) + "@" }

func block(cells string) string { return fill(rows(nine(""), ""), cells, ".") }
func sheet(cells string) string { return fill(rows(nine(","), ""), cells, "") }

func readAll(text string) (puzzles []format.Puzzle, err error) {
	for p, err := range format.Read(strings.NewReader(text)) {
		if err != nil {
			return puzzles, err
		}
		puzzles = append(puzzles, p)
	}
	return puzzles, nil
}

func givens(puzzles []format.Puzzle) (grids []string) {
	for _, p := range puzzles {
		grids = append(grids, p.Givens.String())
	}
	return grids
}
