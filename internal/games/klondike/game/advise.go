package game

import (
	"context"
	"sync"

	"mulligan/internal/games/klondike"
	"mulligan/internal/games/klondike/adviser"
	"mulligan/internal/search"
	"mulligan/internal/task"
)

// line is a position and some moves from it.
type line struct {
	Start klondike.Position
	Moves []string
}

// The searches that see only what the player has seen.
var (
	advise = search.Define("klondike.advise", func(ctx context.Context, p klondike.Position) (adviser.Advice, error) {
		keptAdviser.Lock()
		defer keptAdviser.Unlock()
		return keptAdviser.Advise(ctx, p)
	})
	judge = search.Define("klondike.judge", func(ctx context.Context, l line) (adviser.Judgement, error) {
		move, err := klondike.ParseMove(l.Moves[0])
		if err != nil {
			return adviser.Judgement{}, err
		}
		return new(adviser.Adviser).Judge(ctx, l.Start, move)
	})
	review = search.Define("klondike.review", func(ctx context.Context, l line) (steps []adviser.Step, err error) {
		moves := make([]klondike.Move, len(l.Moves))
		for i, notation := range l.Moves {
			moves[i], err = klondike.ParseMove(notation)
			if err != nil {
				return nil, err
			}
		}
		return new(adviser.Adviser).Review(ctx, l.Start, moves)
	})
)

// keptAdviser answers one hint after another, as the next is mostly part of the same plan.
var keptAdviser struct {
	sync.Mutex
	adviser.Adviser
}

// Pending is an answer that is being worked out in the background.
type Pending[T any] struct{ task *task.Task[outcome[T]] }

type outcome[T any] struct {
	answer T
	err    error
}

func start[Request, Answer any](wake func(), do search.Func[Request, Answer], request Request) *Pending[Answer] {
	return &Pending[Answer]{task.Go(wake, func(ctx context.Context) outcome[Answer] {
		answer, err := do(ctx, request)
		return outcome[Answer]{answer, err}
	})}
}

// Done reports whether Wait would return at once. It is false for nil.
func (p *Pending[T]) Done() bool {
	if p == nil {
		return false
	}
	_, done := p.task.Result()
	return done
}

// Wait gives the answer.
func (p *Pending[T]) Wait() (T, error) {
	<-p.task.Done()
	result, _ := p.task.Result()
	return result.answer, result.err
}

// Cancel gives the answer up. It does nothing to nil.
func (p *Pending[T]) Cancel() {
	if p != nil {
		p.task.Cancel()
	}
}
