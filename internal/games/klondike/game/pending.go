package game

import (
	"context"

	"mulligan/internal/search"
	"mulligan/internal/task"
)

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
