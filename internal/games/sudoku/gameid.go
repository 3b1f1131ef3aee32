package sudoku

import (
	"cmp"
	"fmt"
	"regexp"
	"strconv"
	"strings"
)

// A game ID is the one-line form of Simon Tatham's Solo: "SIZE[x][k]:GIVENS[,REGIONS][,CAGES,SUMS]".
// Its head may also name the symmetry and difficulty that the puzzle was made with.
var idHead = regexp.MustCompile(`^(?:(\d{1,2})x(\d{1,2})|(\d{1,2})j)(x?)(k?)(?:md?\d|r\d|a|d[a-z])*:`)

// ParsePuzzle is the inverse of Layout.Line.
func ParsePuzzle(line string) (*Layout, Grid, error) {
	if strings.Contains(line, ":") {
		return ParseGameID(line)
	}
	givens, err := ParseGrid(line)
	return Classic, givens, err
}

// Line is a puzzle's one-line form: 81 characters if it is classic, and otherwise its game ID.
func (l *Layout) Line(givens Grid) string {
	if l == Classic {
		return givens.String()
	}
	return l.GameID(givens)
}

// ParseGameID reads a game ID. Its error is a LayoutError.
func ParseGameID(id string) (*Layout, Grid, error) {
	head := idHead.FindStringSubmatch(id)
	if head == nil {
		return nil, Grid{}, LayoutError{Fault: BadID}
	}
	number := func(group int) int { n, _ := strconv.Atoi(head[group]); return n } // 0 for a group left out
	jigsaw, killer := head[3] != "", head[5] != ""
	plan := Plan{Side: cmp.Or(number(3), number(1)*number(2)), BoxTall: number(1), Diagonals: head[4] != ""}
	plain, err := NewLayout(plan)
	if err != nil {
		return nil, Grid{}, err
	}
	digits, rest, _ := strings.Cut(id[len(head[0]):], ",")
	givens, ok := plain.readGivens(digits)
	if !ok {
		return nil, Grid{}, LayoutError{BadGivens, plan.Side}
	}
	if jigsaw {
		var lines string
		lines, rest, _ = strings.Cut(rest, ",")
		plan.Regions, ok = plain.readParts(lines)
		if !ok {
			return nil, Grid{}, LayoutError{BadRegions, plan.Side}
		}
	}
	if killer {
		plan.Cages, ok = plain.readCages(rest)
		if !ok {
			return nil, Grid{}, LayoutError{BadCages, plan.Side}
		}
	} else if rest != "" {
		return nil, Grid{}, LayoutError{BadID, plan.Side}
	}
	l, err := NewLayout(plan)
	return l, givens, err
}

// GameID spells a puzzle as Solo does.
func (l *Layout) GameID(givens Grid) string {
	head := fmt.Sprintf("%dx%d", l.boxTall, l.boxWide)
	parts := []string{l.writeNumbers(func(c Cell) int { return int(givens[c]) })}
	if l.IsJigsaw() {
		head = fmt.Sprintf("%dj", l.side)
		parts = append(parts, l.writeParts(func(a, b Cell) bool { return l.BoxOf(a) == l.BoxOf(b) }))
	}
	if l.HasDiagonals() {
		head += "x"
	}
	if len(l.cages) > 0 {
		head += "k"
		var sums [Cells]int
		for _, cage := range l.cages {
			sums[cage.Cells.First()] = cage.Sum
		}
		parts = append(parts,
			l.writeParts(func(a, b Cell) bool { return l.cageOf[a] != 0 && l.cageOf[a] == l.cageOf[b] }),
			l.writeNumbers(func(c Cell) int { return sums[c] }))
	}
	return head + ":" + strings.Join(parts, ",")
}

func (l *Layout) readGivens(text string) (Grid, bool) {
	var givens Grid
	numbers, ok := l.readNumbers(text)
	for c, n := range numbers {
		givens[c], ok = Digit(n), ok && n <= l.side
	}
	return givens, ok
}

func (l *Layout) readCages(text string) ([]Cage, bool) {
	lines, list, _ := strings.Cut(text, ",")
	parts, partsOK := l.readParts(lines)
	sums, sumsOK := l.readNumbers(list)
	cages := make([]Cage, len(parts))
	for i, cells := range parts {
		cages[i].Cells = cells
		for c := range cells.All() {
			cages[i].Sum += sums[c]
		}
	}
	return cages, partsOK && sumsOK
}

// readNumbers reads a number for each cell. A letter is 1 to 26 zeros, and '_' parts two numbers.
func (l *Layout) readNumbers(text string) (numbers [Cells]int, ok bool) {
	read, count := 0, l.side*l.side
	for text != "" && read < count {
		rest := strings.TrimLeft(text, "0123456789")
		switch figures := text[:len(text)-len(rest)]; {
		case len(figures) == 1 || len(figures) == 2:
			numbers[l.nth(read)], _ = strconv.Atoi(figures)
			read, text = read+1, rest
		case text[0] >= 'a' && text[0] <= 'z':
			read, text = read+int(text[0]-'a')+1, text[1:]
		case text[0] == '_':
			text = text[1:]
		default:
			return numbers, false
		}
	}
	return numbers, text == "" && read == count
}

func (l *Layout) writeNumbers(number func(Cell) int) string {
	var text []byte
	for c := range l.cells.All() {
		last := byte(0)
		if len(text) > 0 {
			last = text[len(text)-1]
		}
		switch n := number(c); {
		case n == 0 && last >= 'a' && last < 'z':
			text[len(text)-1]++
		case n == 0:
			text = append(text, 'a')
		case last >= '0' && last <= '9':
			text = strconv.AppendInt(append(text, '_'), int64(n), 10)
		default:
			text = strconv.AppendInt(text, int64(n), 10)
		}
	}
	return string(text)
}

// edges lists the pairs of neighbours: side by side in each row, and then one above the other in each column.
func (l *Layout) edges() [][2]Cell {
	var across, down [][2]Cell
	for line := range l.side {
		for i := range l.side - 1 {
			across = append(across, [2]Cell{CellAt(line, i), CellAt(line, i+1)})
			down = append(down, [2]Cell{CellAt(i, line), CellAt(i+1, line)})
		}
	}
	return append(across, down...)
}

// longestRun is how many open edges a 'z' stands for.
const longestRun = 25

// readParts divides the board. '_' or a letter is 0 to 25 open edges and then a line, but 'z' has no line.
// One more line ends the list.
func (l *Layout) readParts(text string) ([]CellSet, bool) {
	var joined [Cells]CellSet
	edges, at := l.edges(), 0
	for _, letter := range []byte(text) {
		open := min(int(letter)-'a'+1, longestRun)
		if letter == '_' {
			open = 0
		} else if letter < 'a' || letter > 'z' {
			return nil, false
		}
		if at+open > len(edges) {
			return nil, false
		}
		for _, edge := range edges[at : at+open] {
			a, b := edge[0], edge[1]
			joined[a], joined[b] = joined[a].With(b), joined[b].With(a)
		}
		at += open
		if letter != 'z' {
			at++
		}
	}
	var parts []CellSet
	for rest := l.cells; !rest.IsEmpty(); rest = rest.AndNot(parts[len(parts)-1]) {
		parts = append(parts, reach(rest.First(), func(c Cell) CellSet { return joined[c] }))
	}
	return parts, at == len(edges)+1
}

func (l *Layout) writeParts(together func(a, b Cell) bool) string {
	var text []byte
	open := 0
	line := func() {
		for ; open > longestRun; open -= longestRun {
			text = append(text, 'z')
		}
		text, open = append(text, "_abcdefghijklmnopqrstuvwxy"[open]), 0
	}
	for _, edge := range l.edges() {
		if together(edge[0], edge[1]) {
			open++
		} else {
			line()
		}
	}
	line()
	return string(text)
}
