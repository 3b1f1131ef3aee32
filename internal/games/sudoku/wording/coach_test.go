package wording

import (
	"fmt"
	"strings"
	"testing"

	"mulligan/internal/games/sudoku"
	"mulligan/internal/games/sudoku/coach"
	"mulligan/internal/games/sudoku/generator"
	"mulligan/internal/locale"
)

// sampleSteps has the steps that solve some puzzles, and one of each kind available where they get hard.
func sampleSteps(t *testing.T) []coach.Step {
	t.Helper()
	var samples []coach.Step
	for seed := uint64(140); seed < 200; seed++ {
		puzzle, err := generator.Generate(t.Context(), sudoku.Hard+sudoku.Level(seed%2), seed)
		if err != nil {
			t.Fatal(err)
		}
		board := coach.NewBoard(puzzle)
		steps, err := coach.Explain(t.Context(), board)
		if err != nil {
			t.Fatal(err)
		}
		for i, step := range steps {
			samples = append(samples, step)
			for _, technique := range coach.Techniques() {
				if i == 0 && technique < coach.ALSXZ || step.Technique.Level() >= min(max(technique.Level(), sudoku.Hard), sudoku.Expert) {
					found, err := coach.Find(t.Context(), &board, technique)
					if err != nil {
						t.Fatal(err)
					}
					samples = append(samples, found[:min(len(found), 1)]...)
				}
			}
			board.Apply(step)
		}
	}
	return samples
}

func TestEveryStepHasItsWords(t *testing.T) {
	steps, met := sampleSteps(t), map[string]bool{}
	for _, language := range locale.Languages {
		p := In(locale.New(language))
		for _, step := range steps {
			met[fmt.Sprint(step.Technique, step.Form)] = true
			look, deduction, proof := p.Look(step), p.Deduction(step), p.Proof(step)
			for _, text := range []string{p.Technique(step.Technique), look, deduction, proof} {
				if text == "" || strings.ContainsAny(text, "⟦<{") || strings.Contains(text, "  ") {
					t.Fatalf("%v: a gap in %q", step.Technique, text)
				}
			}
			if textWidth(deduction) > deductionWidth {
				t.Errorf("too long for a phone: %s", deduction)
			}
			for _, c := range step.Place {
				if strings.Contains(look, c.Cell.String()) || !strings.Contains(deduction, c.Cell.String()) {
					t.Errorf("%v belongs in %q and not in %q", c.Cell, deduction, look)
				}
			}
			for _, c := range step.Remove {
				if !strings.Contains(proof, c.Cell.String()) {
					t.Errorf("%q does not name %v", proof, c.Cell)
				}
			}
		}
	}
	// Singles, rectangles, colourings and the franken fish have forms beyond their first; avoidable rectangles are too rare.
	if want := len(coach.TechniquesFor(sudoku.Classic)) + 2 + 1 + 3 + 1 + 1 + 1 - 1; len(met) != want {
		t.Errorf("the samples have %d kinds of step, want %d: %v", len(met), want, met)
	}
}

func TestWording(t *testing.T) {
	in := func(row, column int, d sudoku.Digit) coach.Candidate {
		return coach.Candidate{Cell: sudoku.CellAt(row-1, column-1), Digit: d}
	}
	pair := coach.Step{
		Technique: coach.NakedPair, Layout: sudoku.Classic, Digits: 0b11, Houses: []sudoku.House{sudoku.Row.House(0)},
		Cells: sudoku.CellAt(0, 0).Set().With(4), Remove: []coach.Candidate{in(1, 2, 1), in(1, 2, 2), in(1, 9, 2)},
	}
	// A choice below 81 is the digit of that cell.
	inner := &coach.Branch{Assume: in(1, 2, 2), Impossible: 2}
	nested := coach.Step{Technique: coach.ForcingChain, Layout: sudoku.Classic, Digits: 0b1, Remove: []coach.Candidate{in(1, 1, 1)}, Branch: &coach.Branch{
		Assume: in(1, 1, 1), Impossible: 3,
		Inferences: []coach.Inference{{Candidate: inner.Assume, Refuted: inner}, {Candidate: in(1, 2, 3), Choice: 1}},
	}}
	for _, test := range []struct{ got, want string }{
		{In(locale.New(locale.English)).Deduction(pair), "r1c1 and r1c5 have only 1 and 2 between them, so they use those digits up in row 1. " +
			"Remove 1 from r1c2; 2 from r1c2 and r1c9."},
		{In(locale.New(locale.Chinese)).Deduction(pair), "r1c1、r1c5 合起來只有 1、2 可以填，所以第 1 列的這些數字都被它們占用了。刪去 r1c2 的 1；r1c2、r1c9 的 2。"},
		{In(locale.New(locale.English)).Proof(nested), "If r1c1 were 1, the moves that follow would leave no digit for r1c4. Suppose r1c1 is 1: " +
			"r1c2 is not 2 [Suppose r1c2 is 2: that leaves no digit for r1c3.]; r1c2 is 3 (its last candidate); " +
			"that leaves no digit for r1c4. Remove 1 from r1c1."},
	} {
		if test.got != test.want {
			t.Errorf("got  %s\nwant %s", test.got, test.want)
		}
	}
}
