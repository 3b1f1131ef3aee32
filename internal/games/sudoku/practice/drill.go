// Package practice makes positions in which one technique is the next step, and judges what a player deduces there.
//
// A position is one that the coach reaches while solving a puzzle, so its candidates are those that a
// careful player would have. For most techniques a few random puzzles yield one. For the rare ones,
// seeds.txt lists puzzles that do, and their positions are shuffled into fresh ones.
package practice

import (
	"context"
	"errors"
	"math/rand/v2"

	"mulligan/internal/games/sudoku"
	"mulligan/internal/games/sudoku/coach"
	"mulligan/internal/games/sudoku/generator"
)

// Drill is a position whose simplest step is of one technique. It is plain data, fit for JSON.
type Drill struct {
	Technique  coach.Technique
	Puzzle     string // in its one-line form, which holds the layout and the givens
	Entries    sudoku.Grid
	Candidates sudoku.Notes
}

// Board is the drill as the coach sees it. It is empty if the drill did not come from New.
func (d *Drill) Board() coach.Board {
	layout, givens, err := sudoku.ParsePuzzle(d.Puzzle)
	if err != nil {
		layout = sudoku.Classic
	}
	position := layout.InProgress(givens, d.Entries, sudoku.Notes{})
	b := coach.BoardOf(&position)
	for c := range sudoku.Cells {
		b.Keep(c, d.Candidates[c])
	}
	return b
}

// Position is the drill as a player sees it, with the candidates as notes.
func (d *Drill) Position() sudoku.Position {
	b := d.Board()
	return b.Position()
}

// Answer is the simplest instance of the technique: the worked example.
func (d *Drill) Answer(ctx context.Context) (coach.Step, error) {
	b := d.Board()
	return coach.Next(ctx, &b)
}

// New returns the drill of a technique for a seed. Its puzzle has one solution, and is of VariantFor(technique).
func New(ctx context.Context, technique coach.Technique, seed uint64) (Drill, error) {
	random := rand.NewPCG(seed, stream(technique))
	for {
		drill, found, err := attempt(ctx, technique, random)
		if found || err != nil {
			return drill, err
		}
	}
}

// stream keeps one seed from giving the same puzzle for every technique.
func stream(technique coach.Technique) (hash uint64) {
	for _, letter := range technique.String() {
		hash = 31*hash + uint64(letter)
	}
	return hash
}

// VariantFor is the plainest variant that a technique runs on.
func VariantFor(technique coach.Technique) sudoku.Variant {
	switch {
	case technique.RunsOn(sudoku.Classic):
		return sudoku.VariantClassic
	case technique.RunsOn(sudoku.WithDiagonals):
		return sudoku.VariantDiagonal
	case technique == coach.LawOfLeftovers:
		return sudoku.VariantJigsaw
	}
	return sudoku.VariantKiller
}

func attempt(ctx context.Context, technique coach.Technique, random *rand.PCG) (drill Drill, found bool, err error) {
	seed, known := random.Uint64(), rareSeeds()[technique]
	if known != nil {
		seed = known[generator.Below(len(known), random)]
	}
	puzzle, err := puzzleFor(ctx, technique, seed)
	if err != nil {
		return Drill{}, false, err
	}
	drills, err := drillsIn(ctx, puzzle, technique)
	if drills == nil || err != nil {
		return Drill{}, false, err
	}
	// The last steps of a puzzle leave nothing to look for.
	drill = drills[generator.Below((len(drills)+1)/2, random)]
	if known == nil {
		return drill, true, nil
	}
	// Shuffling can change which of two equal chains is met first, and with that the simplest step.
	drill = shuffle(drill, random)
	step, err := drill.Answer(ctx)
	return drill, step.Technique == technique, err
}

// puzzleFor is a puzzle that may need the technique.
func puzzleFor(ctx context.Context, technique coach.Technique, seed uint64) (generator.Puzzle, error) {
	if variant := VariantFor(technique); variant != sudoku.VariantClassic || technique.Level() <= sudoku.Easy {
		return generator.Variant(ctx, variant, technique.Level(), seed)
	}
	return classicPuzzle(ctx, seed)
}

// classicPuzzle has no spare given. Every other one has a house with none, without which quads hardly occur.
func classicPuzzle(ctx context.Context, seed uint64) (generator.Puzzle, error) {
	var emptied sudoku.CellSet
	if seed%2 == 1 {
		emptied = sudoku.House(seed / 2 % uint64(sudoku.Houses)).Cells()
	}
	givens, err := generator.Minimal(ctx, seed, emptied)
	return generator.Puzzle{Layout: sudoku.Classic, Givens: givens}, err
}

// drillsIn lists the positions on the way through a puzzle at which the technique is next. Beyond the
// medium level it stops at the first, since going on is slow.
func drillsIn(ctx context.Context, puzzle generator.Puzzle, technique coach.Technique) ([]Drill, error) {
	var drills []Drill
	err := follow(ctx, puzzle, ceilingFor(technique), func(b *coach.Board, step coach.Step) bool {
		if step.Technique == technique && isFair(step) {
			drills = append(drills, Drill{technique, puzzle.String(), b.Grid(), b.AllCandidates()})
		}
		return drills == nil || technique.Level() <= sudoku.Medium
	})
	return drills, err
}

// ceilingFor is the hardest step that may come before a drill. Some expert techniques hardly occur but in extreme puzzles.
func ceilingFor(technique coach.Technique) sudoku.Level {
	if technique.Level() == sudoku.Expert {
		return sudoku.Extreme
	}
	return technique.Level()
}

// isFair leaves out the forms that hide a technique's idea, and the forcing chains that nobody could follow in their head.
func isFair(step coach.Step) bool {
	if step.Form == coach.LastCell || step.Form == coach.Narrowed {
		return false
	}
	return step.Branch == nil || len(step.Branch.Inferences) <= 10 && step.Branch.IsFlat()
}

// follow visits the coach's steps, each with the board before it, while visit asks for more and they are within a level.
func follow(ctx context.Context, puzzle generator.Puzzle, ceiling sudoku.Level, visit func(*coach.Board, coach.Step) (more bool)) error {
	for b := coach.Start(puzzle.Layout, puzzle.Givens); ; {
		step, err := coach.NextUpTo(ctx, &b, ceiling)
		if errors.Is(err, coach.ErrSolved) || errors.Is(err, coach.ErrStuck) {
			return nil
		} else if err != nil || !visit(&b, step) {
			return err
		}
		b.Apply(step)
	}
}
