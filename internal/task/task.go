// Package task runs work in the background for a goroutine that must never wait.
package task

import "context"

// Task is work running in the background.
type Task[T any] struct {
	cancel context.CancelFunc
	done   chan struct{}
	result T
}

// Go starts work, and calls wake, from its goroutine, when the result is ready.
func Go[T any](wake func(), work func(context.Context) T) *Task[T] {
	ctx, cancel := context.WithCancel(context.Background())
	t := &Task[T]{cancel: cancel, done: make(chan struct{})}
	go func() {
		defer cancel()
		t.result = work(ctx)
		close(t.done)
		wake()
	}()
	return t
}

// Result never waits. It reports false until the work has ended, and for a nil task.
func (t *Task[T]) Result() (T, bool) {
	if t != nil {
		select {
		case <-t.done:
			return t.result, true
		default:
		}
	}
	var none T
	return none, false
}

// Cancel asks the work to stop. It does nothing to a nil task.
func (t *Task[T]) Cancel() {
	if t != nil {
		t.cancel()
	}
}

// Done is closed when the work has ended.
func (t *Task[T]) Done() <-chan struct{} { return t.done }
