package coach

import (
	"fmt"
	"slices"
	"strconv"
	"strings"
	"testing"

	"mulligan/internal/games/sudoku"
)

// sketch draws a pattern on an empty board, where everything else stays possible:
//
//	r1c2=5    a digit
//	r1c2:57   a cell that has only these candidates
//	5/r1/28   a digit that has only these places in a row (r), column (c) or box (b)
//	r1c12+4   a cage and its sum
//	r3c3~r1c4 two cells that trade boxes, for a jigsaw
//	x         diagonals
func sketch(text string) Board {
	layout, words := layoutOf(strings.Fields(text))
	b := Start(layout, sudoku.Grid{})
	for _, word := range words {
		if word[1] == '/' {
			house := sudoku.HouseKind(strings.IndexByte("rcb", word[2])).House(int(word[3] - '1'))
			keepOnly(&b, placeOf(sudoku.Digit(word[0]-'0'), house), word[5:])
			continue
		}
		cell := sudoku.CellAt(int(word[1]-'1'), int(word[3]-'1'))
		if word[4] == '=' {
			b.Apply(Step{Place: []Candidate{{cell, sudoku.Digit(word[5] - '0')}}})
		} else {
			keepOnly(&b, digitOf(cell), word[5:])
		}
	}
	return b
}

// layoutOf reads the words that shape the board, and returns the others.
func layoutOf(words []string) (layout *sudoku.Layout, rest []string) {
	plan := sudoku.Plan{Side: 9}
	for box := range 9 {
		plan.Regions = append(plan.Regions, sudoku.Box.House(box).Cells())
	}
	cellsOf := func(text string) (cells sudoku.CellSet) {
		for _, name := range expand(text + "-0") {
			cells = cells.With(sudoku.CellAt(int(name[1]-'1'), int(name[3]-'1')))
		}
		return cells
	}
	for _, word := range words {
		if cells, digits, ok := strings.Cut(word, "+"); ok {
			sum, _ := strconv.Atoi(digits)
			plan.Cages = append(plan.Cages, sudoku.Cage{Cells: cellsOf(cells), Sum: sum})
		} else if first, second, ok := strings.Cut(word, "~"); ok {
			p, q := cellsOf(first).First(), cellsOf(second).First()
			plan.Regions[p.Box()], plan.Regions[q.Box()] = plan.Regions[p.Box()].Without(p).With(q), plan.Regions[q.Box()].Without(q).With(p)
		} else if word == "x" {
			plan.Diagonals = true
		} else {
			rest = append(rest, word)
		}
	}
	layout, err := sudoku.NewLayout(plan)
	if err != nil {
		panic(err)
	}
	return layout, rest
}

func keepOnly(b *Board, choice Choice, kept string) {
	for slot := range 9 {
		if !strings.ContainsRune(kept, rune('1'+slot)) {
			b.Eliminate(b.option(choice, slot))
		}
	}
}

// expand reads "r12c3-45" as the removal of 4 and 5 from r1c3 and r2c3, and "r1c3=4" as a placement.
func expand(text string) []string {
	var effects []string
	for word := range strings.FieldsSeq(text) {
		c, sign := strings.IndexByte(word, 'c'), strings.IndexAny(word, "-=")
		for _, row := range word[1:c] {
			for _, column := range word[c+1 : sign] {
				for _, digit := range word[sign+1:] {
					effects = append(effects, fmt.Sprintf("r%cc%c%c%c", row, column, word[sign], digit))
				}
			}
		}
	}
	slices.Sort(effects)
	return effects
}

func effectsOf(steps ...Step) []string {
	var effects []string
	for _, step := range steps {
		for _, c := range step.Place {
			effects = append(effects, c.String())
		}
		for _, c := range step.Remove {
			effects = append(effects, c.Cell.String()+"-"+c.Digit.String())
		}
	}
	slices.Sort(effects)
	return slices.Compact(effects)
}

func find(t *testing.T, b Board, technique Technique) []Step {
	t.Helper()
	steps, err := Find(t.Context(), &b, technique)
	if err != nil {
		t.Fatal(err)
	}
	return steps
}

// example is a sketch and all that one technique concludes from it.
type example struct{ name, sketch, want string }

func checkExamples(t *testing.T, technique Technique, examples []example) {
	t.Helper()
	for _, e := range examples {
		t.Run(e.name, func(t *testing.T) {
			got, want := effectsOf(find(t, sketch(e.sketch), technique)...), expand(e.want)
			if !slices.Equal(got, want) {
				t.Errorf("%v gives %v, want %v", technique, got, want)
			}
		})
	}
}
