package format_test

import (
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"mulligan/internal/games/sudoku"
	"mulligan/internal/games/sudoku/format"
)

var (
	marks        = []string{".", "0", "_", "*", "-", "x", "X", "０", "·"}
	marksOrBlank = append([]string{"", " "}, marks...)
	oneLine      = strings.Repeat("@", 81)
	tableRows    = rows("| "+nine(" | ")+" |", "")
	tableRule    = strings.Repeat("|---", 9) + "|\n"
	boxRow       = "║ @ │ @ │ @ ║ @ │ @ │ @ ║ @ │ @ │ @ ║"
)

// layouts are ways to write one puzzle, each with the empty marks that suit it.
var layouts = map[string]struct {
	template string
	marks    []string
}{
	"line":                  {oneLine + "\n", marks},
	"line, indented":        {"\u00a0 " + oneLine + " \t\n", marks},
	"line, labels after":    {oneLine + ",Thread-0012;x9,ann,95532,,,11.9\n", marks},
	"line, labels before":   {"0012ab34cd56 17 " + oneLine + "  2.5\n", marks},
	"line, long hash":       {strings.Repeat("0123456789", 6) + "abcd " + oneLine + "\n", marks},
	"line, tag after":       {oneLine + "#Medium\n", marks},
	"line, tag before":      {"#Medium " + oneLine + "\n", marks},
	"line, numbered":        {"#12 " + oneLine + "\n", marks},
	"line, listed":          {"12. " + oneLine + "\n", marks},
	"line, quoted":          {`{"puzzle":"` + oneLine + `","id":7}` + "\n", marks},
	"line, in a sentence":   {"Try this (" + oneLine + "), it took me 45 minutes.\n", marks},
	"line, against Chinese": {"題目" + oneLine + "（困難）\n", marks},
	"line, spaced rows":     {strings.Repeat(nine("")+" ", 9) + "# hard\n", marks},
	"line, slashes":         {"Monday: " + strings.Repeat(nine("")+"/", 9) + "\n", marks},
	"line, commas":          {strings.Repeat("@,", 80) + "@\n", marksOrBlank},
	"line, nested arrays":   {"[" + strings.Repeat("["+nine(", ")+"],", 9) + "]\n", marks},
	"link, any site":        {"https://example.org/play?puzzle=" + oneLine + "&x=1\n", []string{".", "0"}},
	"link, s":               {"See https://sudokuexchange.com/play/?d=2&s=" + oneLine + ".\n", []string{"0", "_"}},
	"link, bd":              {"[a](https://www.sudokuwiki.org/sudoku.htm?bd=" + oneLine + ")\n", []string{".", "0"}},

	"block":               {rows(nine(""), ""), marks},
	"block, spaced":       {rows(" "+nine(" "), ""), marks},
	"block, wide spaces":  {rows(nine("\u3000"), ""), marks},
	"block, bands apart":  {rows("@@@ @@@ @@@", "\n"), marks},
	"block, double space": {rows(nine("")+"\n", ""), marks},
	"block, tab indent":   {rows("\t@@@\t@@@\t@@@", ""), marks},
	"block, bars":         {rows("@@@|@@@|@@@", "-----------\n"), marks},
	"block, bangs":        {rows("@@@!@@@!@@@", "---!---!---\n"), []string{".", "X"}},
	"block, crosses":      {rows("@@@|@@@|@@@", "---+---+---\n"), marks},
	"block, short rules":  {"---------\n" + rows(nine(""), "---------\n") + "---------\n", []string{".", "0"}},
	"block, starred":      {" *-----------*\n" + rows(" |@@@|@@@|@@@|", " |---+---+---|\n") + " *-----------*\n", marks},
	"block, rounded": {".-------.-------.-------.\n" + rows("| @ @ @ | @ @ @ | @ @ @ |", ":-------+-------+-------:\n") +
		"'-------'-------'-------'\n", marks},
	"block, dashed rules":  {rows("@ @ @ | @ @ @ | @ @ @", "- - - + - - - + - - -\n"), marks},
	"block, boxes":         {"┌───┬───┬───┐\n" + rows("│@@@│@@@│@@@│", "├───┼───┼───┤\n") + "└───┴───┴───┘\n", marks},
	"block, all ruled":     {"╔═══╤═══╦═══╗\n" + rows(boxRow+"\n╟───┼───╫───╢", ""), marksOrBlank},
	"block, double bars":   {rows("|| @ | @ | @ || @ | @ | @ || @ | @ | @ ||", "++===+===++\n"), marksOrBlank},
	"block, open cells":    {"+-------+-------+-------+\n" + rows("| @ @ @ | @ @ @ | @ @ @ |", "+-------+-------+-------+\n"), append([]string{" "}, marks...)},
	"block, airy":          {rows("| @  @  @ | @  @  @ | @  @  @ |\n|         |         |         |", ""), marks},
	"block, dotted rules":  {rows(nine(""), "...........\n"), marks},
	"table, no outer bars": {rows(nine(" | "), ""), marksOrBlank},
	"block, lettered":      {"    1 2 3   4 5 6   7 8 9\n" + rows("Å | @ @ @ | @ @ @ | @ @ @ |", "  +-------+\n"), marks},
	"block, numbered":      {"    A B C   D E F   G H I\n" + rows("№ | @ @ @ | @ @ @ | @ @ @ | №", ""), marks},
	"block, both counted":  {"  1 2 3 4 5 6 7 8 9\n" + rows("№ "+nine(" "), "") + "  1 2 3 4 5 6 7 8 9\n", marks},
	"block, header only":   {"1 2 3 4 5 6 7 8 9\n-----------------\n" + rows(nine(" "), ""), marks},
	"block, r and c":       {"   c1 c2 c3 c4 c5 c6 c7 c8 c9\n" + rows("r№  "+nine("  "), ""), marks},
	"block, named rows":    {rows("Row №: "+nine(""), ""), marks},
	"block, Chinese rows":  {rows("第№列："+nine(""), ""), marks},
	"block, listed":        {rows("№. "+nine(""), ""), marks},
	"block, remarks":       {rows(nine(" ")+"   <-- row № of 9", ""), marks},
	"block, arrays":        {"board = [\n" + rows("  ["+nine(",")+"],", "") + "]\n", marks},
	"block, by a date":     {"2026-1-15\n" + rows(nine(""), ""), marks},
	"block, by a number":   {"No. 123456\n20260115\n" + rows(nine(""), "") + "4.5\n", marks},
	"forum post": {"Posted 12/03/2026 10:41 by max99 (1,204 posts)\nStuck at r4c5... is it a 2 or a 7? See https://forum.example.org/t?s=9f8a7b\n\n[code]" +
		strings.TrimSuffix(rows("@ @ @|@ @ @|@ @ @", "-----+-----+-----\n"), "\n") + "[/code]\nThanks, xx\n-- \n", marks},
	"quoted reply": {"On 3 May 2026, Ann wrote:\n" + rows("> "+nine(" "), ">\n"), marks},
	"code fence":   {"## Day 3\n```\n" + rows(nine(""), "") + "```\n", marks},

	"table, letters":      {"| A | B | C | D | E | F | G | H | I |\n" + tableRule + tableRows, marksOrBlank},
	"table, numbers":      {"| 1 | 2 | 3 | 4 | 5 | 6 | 7 | 8 | 9 |\n" + tableRule + tableRows, marksOrBlank},
	"table, empty header": {strings.Repeat("|   ", 9) + "|\n" + strings.Repeat("|:-:", 9) + "|\n" + tableRows, marksOrBlank},
	"table, no header":    {strings.Replace(tableRows, "\n", "\n"+tableRule, 1), marksOrBlank},
	"table, tight":        {strings.Repeat("|-", 9) + "|\n" + rows("|"+nine("|")+"|", ""), []string{"", " ", ".", "0"}},
	"table, row labels":   {"| | c1 | c2 | c3 | c4 | c5 | c6 | c7 | c8 | c9 |\n|---" + tableRule + rows("| **r№** | "+nine(" | ")+" |", ""), marksOrBlank},
	"table, row numbers":  {"| | 1 | 2 | 3 | 4 | 5 | 6 | 7 | 8 | 9 |\n|---" + tableRule + rows("| № | "+nine(" | ")+" |", ""), marksOrBlank},

	"sheet, commas":       {rows(nine(","), ""), marksOrBlank},
	"sheet, semicolons":   {"sep=;\n" + rows(nine(";"), ""), marksOrBlank},
	"sheet, tabs":         {rows(nine("\t"), ""), marksOrBlank},
	"sheet, wide commas":  {rows(nine("，"), ""), marksOrBlank},
	"sheet, quoted":       {rows(`"`+nine(`","`)+`"`, ""), marksOrBlank},
	"sheet, titled":       {"Week 12,,,,,,,,\n" + rows(nine(","), ""), marksOrBlank},
	"sheet, column names": {"A,B,C,D,E,F,G,H,I\n" + rows(nine(","), ""), marksOrBlank},
	"sheet, data frame":   {",0,1,2,3,4,5,6,7,8\n" + rows("№,"+nine(","), ""), marksOrBlank},
	"sheet, lettered":     {rows("Å;"+nine(";"), ""), marksOrBlank},
	"sheet, margins":      {",,,,,,,,,,,\n" + rows(",,"+nine(",")+",", "") + ",,,,,,,,,,,\n", marks},
}

// awkward are puzzles whose edges could pass for spacers, rules or headers.
func awkward() []string {
	without := func(drop func(sudoku.Cell) bool) string {
		g := grid(first)
		for c := range sudoku.Cells {
			if drop(c) {
				g[c] = sudoku.Empty
			}
		}
		return g.String()
	}
	var ascending sudoku.Grid
	for c, d := range grid(firstSolved) {
		if c < 9 || first[c] != '.' {
			ascending[c] = sudoku.Digit(strings.Index(firstSolved, d.String()) + 1)
		}
	}
	return []string{
		first, second, firstSolved, ascending.String(),
		without(func(c sudoku.Cell) bool { return c.Row() == 0 || c.Column() == 8 }),
		without(func(c sudoku.Cell) bool { return c.Row() == 8 || c.Column() == 0 }),
		without(func(c sudoku.Cell) bool { return c.Row() == 3 || c.Row() == 7 }),
		without(func(c sudoku.Cell) bool { return c.Row()%8 == 0 || c.Column()%8 == 0 }),
	}
}

func TestEveryLayoutGivesItsPuzzle(t *testing.T) {
	for name, layout := range layouts {
		t.Run(name, func(t *testing.T) {
			for _, cells := range awkward() {
				for _, mark := range layout.marks {
					text := fill(layout.template, cells, mark)
					if got, err := readAll(text); err != nil || !slices.Equal(givens(got), []string{cells}) {
						t.Fatalf("got %v, %v from\n%s", givens(got), err, text)
					}
				}
			}
		})
	}
}

func TestEveryLayoutRepeats(t *testing.T) {
	want := []string{first, second, second, first, first, second}
	for name, layout := range layouts {
		t.Run(name, func(t *testing.T) {
			for _, between := range []string{"", "\n", "Grid 02\n", "\n# 2 of 6\n", "=========\n"} {
				for _, mark := range layout.marks[:2] {
					text := fill(strings.Repeat(layout.template+between, len(want)), strings.Join(want, ""), mark)
					if got, err := readAll(text); err != nil || !slices.Equal(givens(got), want) {
						t.Fatalf("got %d puzzles, %v from\n%.1500s", len(got), err, text)
					}
				}
			}
		})
	}
}

// Losing a cell, or having a stray letter for one, must never give fewer or other puzzles without an error.
func TestDamageIsNeverSilent(t *testing.T) {
	want := []string{first, second, first}
	for name, layout := range layouts {
		t.Run(name, func(t *testing.T) {
			random := rand.New(rand.NewPCG(5, 5))
			for range 25 {
				cells := []byte(strings.Join(want, ""))
				cells[random.IntN(len(cells))] = '¤'
				mark := []string{".", "0"}[random.IntN(2)]
				damage := []string{"q", "?", "55", ""}[random.IntN(4)]
				text := fill(strings.Repeat(layout.template+"\n", len(want)), string(cells), mark)
				text = strings.Replace(text, "\ufffd", damage, 1)
				isEmptyField := damage == "" && (slices.Contains(layout.marks, "") || strings.Contains(layout.template, "@,"))
				if got, err := readAll(text); err == nil && (!isEmptyField || len(got) != len(want)) {
					t.Fatalf("got %d puzzles and no error from\n%s", len(got), text)
				}
			}
		})
	}
}

// Losing a row must give an error, or at least a clash where a header takes the row's place.
func TestALostRowIsNeverSilent(t *testing.T) {
	for name, layout := range layouts {
		lines := strings.SplitAfter(layout.template, "\n")
		for i, line := range lines {
			if strings.Count(line, "@") != 9 {
				continue
			}
			short := fill(strings.Join(slices.Delete(slices.Clone(lines), i, i+1), ""), first, ".")
			whole := fill(layout.template, second, ".")
			for _, text := range []string{short + "\n" + whole, whole + "\n" + short} {
				got, err := readAll(text)
				if err == nil && !slices.ContainsFunc(got, func(p format.Puzzle) bool { return !p.Givens.Clashing().IsEmpty() }) {
					t.Errorf("%s: got %d puzzles without line %d", name, len(got), i+1)
				}
			}
		}
	}
}
