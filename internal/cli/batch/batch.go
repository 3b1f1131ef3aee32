//go:build !js

// Package batch is what the commands of every game are built from: the console, input files, and work spread over the cores.
package batch

import (
	"bufio"
	"context"
	"errors"
	"runtime"
)

// Parallel is the flag of the commands that use every core.
type Parallel struct {
	Jobs int `help:"How many cores to use; all of them by default." placeholder:"N"`
}

// Validate is called by the parser.
func (p Parallel) Validate() error {
	if p.Jobs < 0 {
		return errors.New("--jobs cannot be negative")
	}
	return nil
}

func (p Parallel) workers() int {
	if p.Jobs == 0 {
		return runtime.GOMAXPROCS(0)
	}
	return min(p.Jobs, 4*runtime.NumCPU())
}

// Worker appends one item's output to out. Each serves one goroutine, so it may keep state.
type Worker[T any] func(ctx context.Context, out []byte, item T) ([]byte, error)

// chunk is some items in a row, handed to one worker so that quick items do not drown in hand-overs.
type chunk[T any] struct {
	items []T
	out   []byte
	err   error // of the input after these items, or of the first of them that failed
	done  chan struct{}
}

// Batch runs workers over a stream in constant memory, and writes their output in the stream's order.
type Batch[T any] struct {
	Input     Stream[T]
	ChunkSize int
	NewWorker func() Worker[T]
}

// backlog is how many chunks each worker may run ahead of a slow one.
const backlog = 64

// Run works through the input.
func (b Batch[T]) Run(c *Console, p Parallel) error {
	ctx, cancel := context.WithCancel(context.Background())
	defer cancel()
	bar := c.progress(b.Input.count)
	defer bar.Clear() //nolint:errcheck // a broken terminal cannot be told so
	ordered := make(chan *chunk[T], p.workers()*max(2, backlog/b.ChunkSize))
	todo, spare := make(chan *chunk[T], cap(ordered)+2), make(chan *chunk[T], cap(ordered)+2)
	go b.split(ctx, ordered, todo, spare)
	for range p.workers() {
		go b.work(ctx, todo)
	}
	out, sharesTerminal := bufio.NewWriterSize(c.Stdout, 1<<16), isTerminal(c.Stdout)
	for next := range ordered {
		<-next.done
		if sharesTerminal {
			_ = bar.Clear()
		}
		_, err := out.Write(next.out)
		if err == nil && (len(ordered) == 0 || next.err != nil || b.ChunkSize == 1 || sharesTerminal) {
			err = out.Flush()
		}
		if err := errors.Join(next.err, err); err != nil {
			return err
		}
		_ = bar.Add(len(next.items))
		spare <- next
	}
	return out.Flush()
}

func (b Batch[T]) split(ctx context.Context, ordered, todo chan<- *chunk[T], spare <-chan *chunk[T]) {
	defer close(ordered)
	defer close(todo)
	filling := &chunk[T]{}
	send := func() {
		if len(filling.items) == 0 && filling.err == nil {
			return
		}
		filling.done = make(chan struct{})
		select {
		case ordered <- filling:
			todo <- filling
		case <-ctx.Done():
		}
		select {
		case filling = <-spare:
			filling.items, filling.out = filling.items[:0], filling.out[:0]
		default:
			filling = &chunk[T]{}
		}
	}
	for item, err := range b.Input.Items(send) {
		filling.err = err
		if err != nil || ctx.Err() != nil {
			break
		}
		filling.items = append(filling.items, item)
		if len(filling.items) == b.ChunkSize {
			send()
		}
	}
	send()
}

func (b Batch[T]) work(ctx context.Context, todo <-chan *chunk[T]) {
	do := b.NewWorker()
	for next := range todo {
		for _, item := range next.items {
			out, err := do(ctx, next.out, item)
			if err != nil {
				next.err = err
				break
			}
			next.out = out
		}
		close(next.done)
	}
}

// Each is the batch of a worker that keeps no state, one item at a time.
func Each[T any](input Stream[T], do Worker[T]) Batch[T] {
	return Batch[T]{input, 1, func() Worker[T] { return do }}
}
