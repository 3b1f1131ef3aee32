package course

import (
	"context"

	"mulligan/internal/games/sudoku/coach"
	"mulligan/internal/games/sudoku/practice"
	"mulligan/internal/search"
)

// Example is a position with its simplest step: a worked example if the step is shown, and a drill if not.
type Example struct {
	Drill practice.Drill
	Step  coach.Step
}

// Order asks for the example of a technique that a seed picks.
type Order struct {
	Technique coach.Technique
	Seed      uint64
	Own       *practice.Drill // a position of the player's, which the seed then disguises
}

// NewExample finds an example.
var NewExample = search.Define("sudoku.example", func(ctx context.Context, o Order) (Example, error) {
	if o.Own != nil {
		drill := practice.Disguised(*o.Own, o.Seed)
		step, err := drill.Answer(ctx)
		drill.Technique = step.Technique // of two steps as easy, the disguise may bring the other first
		return Example{drill, step}, err
	}
	drill, err := practice.New(ctx, o.Technique, o.Seed)
	if err != nil {
		return Example{}, err
	}
	step, err := drill.Answer(ctx)
	return Example{drill, step}, err
})

// Answer is what a player deduced in a drill.
type Answer struct {
	Drill practice.Drill
	Claim practice.Claim
}

// Judge says whether an answer is right, and why.
var Judge = search.Define("sudoku.judge", func(ctx context.Context, a Answer) (practice.Judgement, error) {
	return practice.Judge(ctx, a.Drill, a.Claim)
})
