package coach_test

import (
	"context"
	"errors"
	"flag"
	"os"
	"slices"
	"strings"
	"testing"

	"mulligan/internal/games/sudoku"
	"mulligan/internal/games/sudoku/coach"
	"mulligan/internal/games/sudoku/generator"
	"mulligan/internal/games/sudoku/solver"
)

var corpusPath = flag.String("corpus", "", "a file with a puzzle on each line, to use as the extreme puzzles")

// extremes came from changing a few givens of a generated puzzle at a time, keeping the harder result.
const extremes = `
..3....5.....847....7..1.......63..1........9..62...7...95..3...6.....9..4......8
.......7.1.......9..93....2.9.....4.3.5.........1.3.8..87..5...9.....6...2..94...
...7....5.38..26..2..9...8.8..6..4...5..1.........7..8.23..5......8...64.........`

func parse(tb testing.TB, text string) sudoku.Grid {
	tb.Helper()
	grid, err := sudoku.ParseGrid(text)
	if err != nil {
		tb.Fatal(err)
	}
	return grid
}

func extremePuzzles(tb testing.TB) []sudoku.Grid {
	tb.Helper()
	text := []byte(extremes)
	if *corpusPath != "" {
		var err error
		if text, err = os.ReadFile(*corpusPath); err != nil {
			tb.Fatal(err)
		}
	}
	var puzzles []sudoku.Grid
	for line := range strings.FieldsSeq(string(text)) {
		puzzles = append(puzzles, parse(tb, line))
	}
	return puzzles
}

func generated(tb testing.TB, level sudoku.Level, count uint64) []sudoku.Grid {
	tb.Helper()
	var puzzles []sudoku.Grid
	for seed := range count {
		puzzle, err := generator.Generate(tb.Context(), level, seed)
		if err != nil {
			tb.Fatal(err)
		}
		puzzles = append(puzzles, puzzle)
	}
	return puzzles
}

func explain(tb testing.TB, puzzle sudoku.Grid) []coach.Step {
	tb.Helper()
	steps, err := coach.Explain(tb.Context(), coach.NewBoard(puzzle))
	if err != nil {
		tb.Fatalf("%v: %v", puzzle, err)
	}
	return steps
}

func find(t *testing.T, b *coach.Board, technique coach.Technique) []coach.Step {
	t.Helper()
	steps, err := coach.Find(t.Context(), b, technique)
	if err != nil {
		t.Fatal(err)
	}
	return steps
}

// checkStep requires a step to agree with the solution, and to draw only what is on the board.
func checkStep(t *testing.T, b *coach.Board, solution sudoku.Grid, step coach.Step) {
	t.Helper()
	isTrue := func(c coach.Candidate) bool { return solution[c.Cell] == c.Digit }
	if slices.ContainsFunc(step.Remove, isTrue) || len(step.Place) > 0 && !isTrue(step.Place[0]) {
		t.Fatalf("%v: a false step: %+v", b.Grid(), step)
	}
	drawn := slices.Concat(step.Keys, step.Others, step.Place, step.Remove)
	for _, c := range drawn {
		if !b.Candidates(c.Cell).Has(c.Digit) {
			t.Fatalf("%v: %v is not open: %+v", b.Grid(), c, step)
		}
	}
	for _, link := range step.Links {
		if !slices.Contains(drawn, link.From) || !slices.Contains(drawn, link.To) {
			t.Fatalf("%v: link %v has an end that is not drawn: %+v", b.Grid(), link, step)
		}
		// A forcing chain's links hold only under its assumption, and a group's arrow touches just one of its cells.
		if step.Branch == nil && (step.Chain == nil || !link.Strong) && isTrue(link.From) != link.Strong && isTrue(link.To) != link.Strong {
			t.Fatalf("%v: link %v does not hold: %+v", b.Grid(), link, step)
		}
	}
	holds := func(n coach.Node) bool {
		return slices.ContainsFunc(slices.Collect(n.Cells.All()), func(c sudoku.Cell) bool { return solution[c] == n.Digit })
	}
	for _, link := range step.Chain {
		if !holds(link.From) && !holds(link.To) {
			t.Fatalf("%v: neither end of %+v is true: %+v", b.Grid(), link, step)
		}
	}
	if step.Branch != nil {
		coach.CheckBranch(t, *b, step.Branch)
	}
}

func TestEveryStepIsSound(t *testing.T) {
	met := map[coach.Technique]bool{}
	for _, puzzle := range slices.Concat(generated(t, sudoku.Hard, 40), generated(t, sudoku.Expert, 60), extremePuzzles(t)) {
		solution, _ := solver.Solve(puzzle)
		b := coach.NewBoard(puzzle)
		for i, taken := range explain(t, puzzle) {
			checkStep(t, &b, solution, taken)
			// Where singles run out the board has the most patterns, and at the start the most degenerate ones.
			if i == 0 || taken.Technique.Level() >= sudoku.Hard {
				for _, technique := range coach.Techniques() {
					if technique > coach.ALSXZ && i%8 != 0 {
						break // these are slow to list in full
					}
					for _, step := range find(t, &b, technique) {
						checkStep(t, &b, solution, step)
						met[technique] = true
					}
				}
			}
			b.Apply(taken)
		}
		if b.Grid() != solution {
			t.Fatalf("%v is explained only as far as %v", puzzle, b.Grid())
		}
	}
	for _, technique := range coach.TechniquesFor(sudoku.Classic) {
		if !met[technique] {
			t.Errorf("no position had a %v", technique)
		}
	}
}

func TestHintsStandAloneAndWin(t *testing.T) {
	shortened := 0
	for _, puzzle := range slices.Concat(generated(t, sudoku.Hard, 40), generated(t, sudoku.Expert, 40), extremePuzzles(t)) {
		solution, _ := solver.Solve(puzzle)
		for grid := puzzle; grid != solution; {
			position := sudoku.InProgress(puzzle, grid, sudoku.Notes{})
			b := coach.BoardOf(&position)
			hint, err := coach.ToPlacement(t.Context(), b)
			if err != nil {
				t.Fatalf("%v: %v", grid, err)
			}
			if len(hint) > 1 && len(hint) <= slices.IndexFunc(explain(t, grid), places) {
				shortened++
			}
			if slices.IndexFunc(hint, places) != len(hint)-1 {
				t.Fatalf("%v: the hint does not end with its only placement", grid)
			}
			for _, step := range hint {
				checkStep(t, &b, solution, step)
				checkAvailable(t, &b, step)
				b.Apply(step)
			}
			grid = b.Grid()
		}
	}
	if shortened == 0 {
		t.Error("no hint left out an elimination")
	}
}

func places(step coach.Step) bool { return len(step.Place) > 0 }

// checkAvailable requires that the step's technique reaches its conclusions on this very board.
func checkAvailable(t *testing.T, b *coach.Board, step coach.Step) {
	t.Helper()
	if step.Branch != nil {
		return // checkStep has followed the proof itself
	}
	if step.Chain != nil {
		coach.CheckChain(t, b, step)
		return
	}
	var available []coach.Candidate
	for _, found := range find(t, b, step.Technique) {
		available = slices.Concat(available, found.Place, found.Remove)
	}
	for _, c := range slices.Concat(step.Place, step.Remove) {
		if !slices.Contains(available, c) {
			t.Fatalf("%v: no %v concludes %v", b.Grid(), step.Technique, c)
		}
	}
}

func TestScoreRisesWithLevel(t *testing.T) {
	highestBelow := 0.0
	for level := sudoku.Easy; level <= sudoku.Extreme; level++ {
		puzzles := extremePuzzles(t)
		if level < sudoku.Extreme {
			puzzles = generated(t, level, 10)
		}
		var scores []float64
		for _, puzzle := range puzzles {
			rating, err := coach.Rate(t.Context(), puzzle)
			if err != nil || rating.Level != level || rating.Score <= highestBelow {
				t.Fatalf("%v: got %+v, %v; want %v and more than %v", puzzle, rating, err, level, highestBelow)
			}
			if grade, err := coach.Grade(t.Context(), puzzle); err != nil || grade != level {
				t.Fatalf("%v: graded %v, %v; want %v", puzzle, grade, err, level)
			}
			scores = append(scores, rating.Score)
		}
		highestBelow = slices.Max(scores)
	}
}

func TestWhyThereIsNoStep(t *testing.T) {
	puzzle := generated(t, sudoku.Hard, 1)[0]
	solution, _ := solver.Solve(puzzle)
	clashing := solution
	clashing[0] = clashing[1]
	cancelled, cancel := context.WithCancel(t.Context())
	cancel()
	for name, test := range map[string]struct {
		ctx  context.Context
		grid sudoku.Grid
		want error
	}{
		"solved":    {t.Context(), solution, coach.ErrSolved},
		"clashing":  {t.Context(), clashing, coach.ErrStuck},
		"empty":     {t.Context(), sudoku.Grid{}, coach.ErrStuck},
		"cancelled": {cancelled, puzzle, context.Canceled},
	} {
		if _, err := coach.ToPlacement(test.ctx, coach.NewBoard(test.grid)); !errors.Is(err, test.want) {
			t.Errorf("%s: got %v, want %v", name, err, test.want)
		}
	}
}

func TestAWrongDigitEndsInErrStuck(t *testing.T) {
	for _, puzzle := range generated(t, sudoku.Expert, 4) {
		solution, _ := solver.Solve(puzzle)
		for cell, digits := range puzzle.Candidates() {
			if wrong := digits &^ solution[cell].Set(); wrong != 0 {
				grid := puzzle
				grid[cell] = wrong.First()
				if _, err := coach.Explain(t.Context(), coach.NewBoard(grid)); !errors.Is(err, coach.ErrStuck) {
					t.Fatalf("%v: got %v", grid, err)
				}
			}
		}
	}
}

func TestRefuteLeadsAWrongDigitToAContradiction(t *testing.T) {
	for _, puzzle := range slices.Concat(generated(t, sudoku.Easy, 2), generated(t, sudoku.Expert, 2)) {
		solution, _ := solver.Solve(puzzle)
		b := coach.NewBoard(puzzle)
		for cell := range sudoku.Cells {
			for d := range sudoku.AllDigits.All() {
				c := coach.Candidate{Cell: cell, Digit: d}
				step, err := coach.Refute(t.Context(), &b, c)
				if refutable := b.Candidates(cell).Has(d) && solution[cell] != d; refutable != (err == nil) {
					t.Fatalf("%v, %v: %v", puzzle, c, err)
				} else if refutable {
					checkStep(t, &b, solution, step)
				}
			}
		}
	}
}

func TestTechniqueIDsParse(t *testing.T) {
	for _, technique := range coach.Techniques() {
		if got, ok := coach.ParseTechnique(technique.String()); !ok || got != technique {
			t.Errorf("%v parses as %v, %v", technique, got, ok)
		}
	}
	if _, ok := coach.ParseTechnique("guess"); ok {
		t.Error("guess is a technique")
	}
}
