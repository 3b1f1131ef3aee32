package coach

import (
	"context"
	"errors"

	"mulligan/internal/games/sudoku"
)

// The reasons, besides a context's, for which there is no next step.
var (
	ErrSolved = errors.New("the puzzle is already solved")
	ErrStuck  = errors.New("no deduction is possible: the position does not have exactly one solution")
)

// search is what a finder reads the board from and reports its steps to.
type search struct {
	*Board
	ctx       context.Context
	err       error
	technique Technique                // the one being tried
	effort    func(Technique, int) int // Technique.effort, which the catalogue's finders cannot name without a cycle
	grades    bool                     // see repertoire
	keepAll   bool                     // otherwise steps holds just the best so far
	steps     []Step
	sets      []almostLocked // once a finder has asked for them
}

func (s *search) try(t Technique) {
	s.technique, s.effort = t, Technique.effort
	if t.RunsOn(s.layout) && !s.cancelled() {
		catalogue[t].find(s)
	}
}

// cancelled reports whether to give up.
func (s *search) cancelled() bool {
	if s.err == nil {
		s.err = s.ctx.Err()
	}
	return s.err != nil
}

// wants reports whether a step of this size could be kept, so that finders need not build the rest.
func (s *search) wants(size int) bool {
	if s.keepAll || len(s.steps) == 0 {
		return true
	}
	best := &s.steps[0]
	if best.Technique == s.technique && best.Place == nil {
		return size <= best.size
	}
	return s.effort(s.technique, size) < best.effort
}

// add offers a step. One with no effect is dropped, and of two of a size the one that removes more wins.
func (s *search) add(step Step) {
	if len(step.Place)+len(step.Remove) == 0 || !s.wants(step.size) {
		return
	}
	step.Technique, step.Layout, step.effort = s.technique, s.layout, s.effort(s.technique, step.size)
	if s.keepAll || len(s.steps) == 0 {
		s.steps = append(s.steps, step)
	} else if best := &s.steps[0]; best.Technique != step.Technique || step.size < best.size || len(step.Remove) > len(best.Remove) {
		*best = step
	}
}

// Find lists the steps of one kind that are available in the position as it is.
func Find(ctx context.Context, b *Board, t Technique) ([]Step, error) {
	s := search{Board: b, ctx: ctx, keepAll: true}
	s.try(t)
	if s.err != nil {
		return nil, s.err
	}
	return s.steps, nil
}

// Next is the simplest step. It leaves the board as it is.
func Next(ctx context.Context, b *Board) (Step, error) { return hinting.next(ctx, b) }

// NextUpTo is Next, but is stuck where that would need a technique above the ceiling.
func NextUpTo(ctx context.Context, b *Board, ceiling sudoku.Level) (Step, error) {
	return hinting.upTo(ceiling).next(ctx, b)
}

func (r repertoire) next(ctx context.Context, b *Board) (Step, error) {
	s := search{Board: b, ctx: ctx, grades: r.grades}
	for _, t := range r.techniques {
		if len(s.steps) > 0 && s.steps[0].effort <= t.effort(0) {
			break
		}
		s.try(t)
	}
	switch {
	case s.err != nil:
		return Step{}, s.err
	case len(s.steps) > 0:
		return s.steps[0], nil
	case b.isSolved():
		return Step{}, ErrSolved
	}
	return Step{}, ErrStuck
}

// Explain lists the steps that solve the puzzle; a solved one needs none.
func Explain(ctx context.Context, b Board) ([]Step, error) {
	var steps []Step
	if err := hinting.solve(ctx, &b, func(step Step) { steps = append(steps, step) }); err != nil {
		return nil, err
	}
	return steps, nil
}

// solve visits and applies the steps to the end.
func (r repertoire) solve(ctx context.Context, b *Board, visit func(Step)) error {
	for {
		step, err := r.next(ctx, b)
		if errors.Is(err, ErrSolved) {
			return nil
		} else if err != nil {
			return err
		}
		visit(step)
		b.Apply(step)
	}
}
