package practice

import (
	"context"
	"errors"
	"slices"

	"mulligan/internal/games/sudoku"
	"mulligan/internal/games/sudoku/coach"
	"mulligan/internal/games/sudoku/solver"
)

// Claim is a player's deduction: that a candidate is its cell's digit, or that it can be crossed out.
type Claim struct {
	coach.Candidate
	Place bool
}

// Outcome says whether a claim is the deduction that a drill asks for, and if not, why.
type Outcome string

// The outcomes, and what a judgement's Step is with each.
const (
	Right     Outcome = "right"     // the instance of the technique that proves the claim
	NotOpen   Outcome = "not-open"  // none: the cell is filled or lacks that candidate
	Refuted   Outcome = "refuted"   // the way from the placed digit to a contradiction
	Needed    Outcome = "needed"    // the crossed-out candidate is the cell's digit; the nearest instance
	Otherwise Outcome = "otherwise" // true, and proved by this step of another technique
	Unproven  Outcome = "unproven"  // true, but no one step shows it yet; the nearest instance
)

// Judgement is the answer to a claim.
type Judgement struct {
	Outcome   Outcome
	Claim     Claim
	Technique coach.Technique // the drill's
	Step      coach.Step
	InPattern bool // the claim's candidate is one of those that carry Step
}

// Judge accepts a claim that any instance of the drill's technique proves, not only the simplest.
// That includes placing a digit that the instance leaves as a single.
func Judge(ctx context.Context, d Drill, claim Claim) (Judgement, error) {
	j, b := Judgement{Outcome: NotOpen, Claim: claim, Technique: d.Technique}, d.Board()
	if claim.Cell >= sudoku.Cells || !b.Candidates(claim.Cell).Has(claim.Digit) {
		return j, nil
	}
	solution, count, err := solver.SolveIn(ctx, b.Layout(), b.Grid())
	if err != nil {
		return j, err
	} else if count != solver.Unique {
		return j, coach.ErrStuck
	}
	isDigit := solution[claim.Cell] == claim.Digit
	if claim.Place && !isDigit {
		j.Outcome = Refuted
		j.Step, err = coach.Refute(ctx, &b, claim.Candidate)
		return j, err
	}
	instances, err := coach.Find(ctx, &b, d.Technique)
	if instances == nil {
		return j, errors.Join(err, coach.ErrStuck)
	}
	if step, ok := claim.provedBy(&b, instances); ok {
		j.Outcome, j.Step = Right, step
		return j, nil
	}
	j.Outcome, j.Step = Unproven, nearest(instances, claim.Candidate)
	j.InPattern = slices.Contains(j.Step.Keys, claim.Candidate) || slices.Contains(j.Step.Others, claim.Candidate)
	if isDigit && !claim.Place {
		j.Outcome = Needed
		return j, nil
	}
	return j.orOtherwise(ctx, &b)
}

// orOtherwise looks for another technique that proves a true claim. A forcing chain proves nearly anything, and is no news.
func (j Judgement) orOtherwise(ctx context.Context, b *coach.Board) (Judgement, error) {
	for technique := range coach.ForcingChain {
		steps, err := coach.Find(ctx, b, technique)
		if err != nil {
			return j, err
		}
		if step, ok := j.Claim.provedBy(b, steps); ok {
			j.Outcome, j.Step, j.InPattern = Otherwise, step, false
			break
		}
	}
	return j, nil
}

// provedBy picks the simplest of the steps that proves the claim.
func (c Claim) provedBy(b *coach.Board, steps []coach.Step) (coach.Step, bool) {
	proofs := slices.DeleteFunc(slices.Clone(steps), func(step coach.Step) bool { return !c.followsFrom(*b, step) })
	if len(proofs) == 0 {
		return coach.Step{}, false
	}
	return slices.MinFunc(proofs, func(p, q coach.Step) int { return p.Effort() - q.Effort() }), true
}

func (c Claim) followsFrom(b coach.Board, step coach.Step) bool {
	if len(step.Place) > 0 {
		return step.Place[0].Cell == c.Cell && (step.Place[0].Digit == c.Digit) == c.Place
	}
	if !c.Place {
		return slices.Contains(step.Remove, c.Candidate)
	}
	wasSingle := b.IsSingle(c.Candidate)
	b.Apply(step)
	return !wasSingle && b.IsSingle(c.Candidate)
}

// nearest is the instance that the player most likely had in mind.
func nearest(instances []coach.Step, c coach.Candidate) coach.Step {
	closeness := func(step coach.Step) int {
		score := -step.Effort()
		if step.Cells.Or(coach.CellsAmong(step.Remove)).Has(c.Cell) {
			score += 2000
		}
		if step.Digits.Has(c.Digit) {
			score += 1000
		}
		return score
	}
	return slices.MaxFunc(instances, func(p, q coach.Step) int { return closeness(p) - closeness(q) })
}
