package format

import (
	"strconv"
	"strings"

	"mulligan/internal/games/sudoku"
	"mulligan/internal/textfile"
)

// decodeLink reads a link to Sudoku Exchange or SudokuWiki. It never opens it.
func decodeLink(word string, line int) (*Puzzle, error) {
	address, query, _ := strings.Cut(word, "?")
	address = strings.ToLower(address)
	query, _, _ = strings.Cut(query, "#")
	for parameter := range strings.SplitSeq(query, "&") {
		key, value, _ := strings.Cut(strings.TrimPrefix(parameter, "amp;"), "=")
		if key != "s" && key != "bd" {
			continue
		}
		if name, _ := variantIn(address); name != "" && key == "bd" {
			return nil, textfile.Quoting(line, textfile.Variant, name)
		}
		p, err := decodeParameter(key, value, line)
		// Forums and search boxes have an "s" too.
		if err == nil || key == "bd" || address == "" || strings.Contains(address, "sudokuexchange") || looksLikeGrid(value) {
			return p, err
		}
	}
	return nil, nil
}

func decodeParameter(key, value string, line int) (*Puzzle, error) {
	value, _, _ = strings.Cut(strings.NewReplacer("%2E", ".", "%2e", ".", ";", ",").Replace(value), ",")
	code := strings.TrimRight(value, ".!?:") // the sentence around the link may end here
	switch {
	case key == "bd" && len(code) > 3 && code[1:3] == "9B":
		return decodeWiki(code, line)
	case key == "s" && len(value) < gridCells && !strings.Contains(code, "."):
		return decodeExchange(code, line)
	case !strings.Contains(code, ".") && (len(code) == gridCells || strings.ContainsAny(code, emptyMarks)): // so a final dot is no cell
		value = code
	}
	givens, err := parseCells(value, line)
	return &Puzzle{Givens: givens, Line: line}, err
}

// decodeExchange reads the short form, in which a character is a digit and the empty cells after it.
func decodeExchange(code string, line int) (*Puzzle, error) {
	const alphabet = "0123456789ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwx"
	var cells strings.Builder
	for _, r := range code {
		n := strings.IndexRune(alphabet, r)
		if n < 0 {
			return nil, textfile.Quoting(line, textfile.BadCode, string(r))
		}
		cells.WriteString(strconv.Itoa(n%10) + strings.Repeat(".", n/10))
	}
	givens, err := parseCells(cells.String(), line)
	return &Puzzle{Givens: givens, Line: line}, err
}

// decodeWiki reads a letter for the kind of puzzle, "9B", and a base-36 pair for each cell.
func decodeWiki(code string, line int) (*Puzzle, error) {
	kind, pairs := code[:1], code[3:]
	if kind != "S" {
		name, known := map[string]string{"X": diagonal, "J": jigsaw, "K": killer}[kind]
		if !known {
			name = code[:3]
		}
		return nil, textfile.Quoting(line, textfile.Variant, name)
	}
	if len(pairs) != 2*gridCells {
		cells := len(pairs) / 2
		if cells == gridCells { // half a pair too many
			cells++
		}
		return nil, &textfile.Error{Line: line, Cause: textfile.CellCount, Count: cells}
	}
	const lastGiven, lastEntry = 9, 18
	p := &Puzzle{Line: line}
	for c := range gridCells {
		pair := pairs[2*c : 2*c+2]
		switch n, err := strconv.ParseUint(pair, 36, 16); {
		case err != nil || n > lastEntry+uint64(sudoku.AllDigits):
			return nil, textfile.Quoting(line, textfile.BadCode, pair)
		case n <= lastGiven:
			p.Givens[c] = sudoku.Digit(n)
		case n <= lastEntry:
			p.Entries[c] = sudoku.Digit(n - lastGiven)
		default:
			p.Notes[c] = sudoku.DigitSet(n - lastEntry)
		}
	}
	return p, nil
}
