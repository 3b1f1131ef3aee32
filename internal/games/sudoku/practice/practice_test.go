package practice

import (
	"context"
	"encoding/json"
	"errors"
	"slices"
	"strings"
	"testing"

	"mulligan/internal/games/sudoku"
	"mulligan/internal/games/sudoku/coach"
	"mulligan/internal/games/sudoku/format"
	"mulligan/internal/games/sudoku/solver"
)

func newDrill(tb testing.TB, technique coach.Technique, seed uint64) Drill {
	tb.Helper()
	drill, err := New(tb.Context(), technique, seed)
	if err != nil {
		tb.Fatal(err)
	}
	return drill
}

func solutionOf(t *testing.T, drill Drill) sudoku.Grid {
	t.Helper()
	position := drill.Position()
	solution, count, err := solver.SolveIn(t.Context(), position.Layout(), position.Givens())
	if count != solver.Unique || err != nil {
		t.Fatalf("%s has %v solutions, %v", drill.Puzzle, count, err)
	}
	return solution
}

func judge(t *testing.T, drill Drill, c coach.Candidate, place bool) Judgement {
	t.Helper()
	j, err := Judge(t.Context(), drill, Claim{c, place})
	if err != nil {
		t.Fatal(err)
	}
	return j
}

func TestEveryTechniqueHasFreshDrills(t *testing.T) {
	for _, technique := range coach.Techniques() {
		first, second := newDrill(t, technique, 1), newDrill(t, technique, 2)
		if first.Puzzle == second.Puzzle || technique < coach.XChain && first != newDrill(t, technique, 1) {
			t.Errorf("%v: the drill does not follow the seed", technique)
		}
		solution, position := solutionOf(t, first), first.Position()
		for c := range position.Layout().Cells().All() {
			if position.Digit(c) != solution[c] && !position.Notes(c).Has(solution[c]) {
				t.Errorf("%v: %v has lost its digit in %s", technique, c, first.Puzzle)
			}
		}
		answer, err := first.Answer(t.Context())
		if err != nil || answer.Technique != technique || position.Layout().Variant() != VariantFor(technique) {
			t.Fatalf("%v: the next step is %v, %v", technique, answer.Technique, err)
		}
		if j := judge(t, first, slices.Concat(answer.Place, answer.Remove)[0], answer.Place != nil); j.Outcome != Right {
			t.Errorf("%v: its own answer is %s", technique, j.Outcome)
		}
	}
}

func TestTheSeedsStillYield(t *testing.T) {
	if lines := strings.Count(seedsText, "\n"); len(rareSeeds()) != lines || rareSeeds()[coach.HiddenSingle] != nil {
		t.Fatalf("%d lines name %d techniques", lines, len(rareSeeds()))
	}
	for technique, seeds := range rareSeeds() {
		if technique.Level() >= sudoku.Expert {
			seeds = seeds[:3] // these are slow to reach, and New passes over a seed that has gone stale
		}
		for _, seed := range seeds {
			puzzle, _ := classicPuzzle(t.Context(), seed)
			if drills, err := drillsIn(t.Context(), puzzle, technique); drills == nil {
				t.Errorf("seed %d has no %v (%v); run go generate", seed, technique, err)
			}
		}
	}
}

func TestEveryClaimIsJudgedTruly(t *testing.T) {
	met := map[Outcome]bool{}
	for _, technique := range []coach.Technique{coach.HiddenSingle, coach.Pointing, coach.XYWing, coach.BUG} {
		drill := newDrill(t, technique, 3)
		solution, b := solutionOf(t, drill), drill.Board()
		instances, _ := coach.Find(t.Context(), &b, technique)
		for _, step := range instances {
			for _, c := range slices.Concat(step.Place, step.Remove) {
				if j := judge(t, drill, c, step.Place != nil); j.Outcome != Right || j.Step.Technique != technique {
					t.Errorf("%v: the instance that concludes %v is %s", technique, c, j.Outcome)
				}
			}
		}
		for n := 0; n < 81*9*2; n += 7 {
			c, place := coach.Candidate{Cell: sudoku.Cell(n / 18), Digit: sudoku.Digit(n/2%9 + 1)}, n%2 == 0
			want := []Outcome{Right, Otherwise, Unproven}
			switch isDigit := solution[c.Cell] == c.Digit; {
			case !b.Candidates(c.Cell).Has(c.Digit):
				want = []Outcome{NotOpen}
			case place && !isDigit:
				want = []Outcome{Refuted}
			case !place && isDigit:
				want = []Outcome{Needed}
			}
			j := judge(t, drill, c, place)
			if met[j.Outcome] = true; !slices.Contains(want, j.Outcome) || j.Outcome == Otherwise && j.Step.Technique == technique {
				t.Errorf("%v, %v, placed %v: %s by %v", technique, c, place, j.Outcome, j.Step.Technique)
			}
		}
	}
	if len(met) != 6 {
		t.Errorf("only %v came up", met)
	}
}

func TestADrillSurvivesJSONAndItsHoDoKuLine(t *testing.T) {
	drill := newDrill(t, coach.ALSXZ, 1)
	var read Drill
	if text, err := json.Marshal(drill); err != nil || json.Unmarshal(text, &read) != nil || read != drill {
		t.Errorf("JSON gives %+v, %v", read, err)
	}
	want, count := drill.Position(), 0
	for puzzle, err := range format.Read(strings.NewReader(drill.HoDoKu())) {
		if got := puzzle.Position(); err != nil || got.Givens() != want.Givens() || got.Grid() != want.Grid() || got.AllNotes() != want.AllNotes() {
			t.Errorf("%s is read as %+v, %v", drill.HoDoKu(), puzzle, err)
		}
		count++
	}
	if count != 1 {
		t.Errorf("%s holds %d puzzles", drill.HoDoKu(), count)
	}
}

func TestNewStopsWhenCancelled(t *testing.T) {
	ctx, cancel := context.WithCancel(t.Context())
	cancel()
	if _, err := New(ctx, coach.XWing, 1); !errors.Is(err, context.Canceled) {
		t.Errorf("got %v", err)
	}
}

func BenchmarkNew(b *testing.B) {
	for _, technique := range coach.Techniques() {
		b.Run(technique.String(), func(b *testing.B) {
			for seed := uint64(0); b.Loop(); seed++ {
				newDrill(b, technique, seed)
			}
		})
	}
}
