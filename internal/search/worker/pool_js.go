package worker

import (
	"context"
	"errors"
	"syscall/js"
	"time"

	"mulligan/internal/browser"
	"mulligan/internal/search"
)

const (
	// mostAtOnce lets a verdict, advice and a new game be sought together. Each worker has a memory of its own.
	mostAtOnce = 3
	// grace is how long a cancelled search may run on. Only ending its worker stops it, and most finish sooner than another starts.
	grace = 250 * time.Millisecond
	// longSearch is the time after which a worker is not used again, since its memory has grown and cannot shrink.
	longSearch = 3 * time.Second
	// largeSearch is the same for its bytes, such as a picture's.
	largeSearch = 256 << 10
)

// ErrStopped means that a worker could not start, or ended in the middle of a search.
var ErrStopped = errors.New("the search has stopped")

// Pool is the page's workers.
type Pool struct {
	turns chan struct{}
	idle  map[bool][]*worker // by whether they run the extras
}

// NewPool returns a pool with no worker yet.
func NewPool() *Pool {
	return &Pool{turns: make(chan struct{}, mostAtOnce), idle: map[bool][]*worker{}}
}

// Warm starts a worker if none is idle, so that the next search need not wait for one.
func (p *Pool) Warm() {
	if len(p.idle[false]) == 0 {
		p.idle[false] = append(p.idle[false], start(false))
	}
}

// Run is a search.Runner. A search that this program lacks goes to the program in web/extras.
func (p *Pool) Run(ctx context.Context, name string, request []byte) ([]byte, error) {
	select {
	case p.turns <- struct{}{}:
	case <-ctx.Done():
		return nil, ctx.Err()
	}
	done := make(chan reply, 1)
	go func() {
		done <- p.ask(ctx, name, request)
		<-p.turns
	}()
	select {
	case r := <-done:
		return r.data, r.err
	case <-ctx.Done():
		return nil, ctx.Err()
	}
}

func (p *Pool) ask(ctx context.Context, name string, request []byte) reply {
	extra := !search.Defined(name)
	w, began := p.take(extra), time.Now()
	w.port.Call("postMessage", map[string]any{"name": name, "data": browser.Array(request)})
	r := w.await(ctx)
	if errors.Is(r.err, ErrStopped) || time.Since(began) > longSearch || len(request)+len(r.data) > largeSearch {
		w.end()
	} else {
		p.idle[extra] = append(p.idle[extra], w)
	}
	return r
}

func (p *Pool) take(extra bool) *worker {
	for idle := p.idle[extra]; len(idle) > 0; idle = p.idle[extra] {
		w := idle[len(idle)-1]
		p.idle[extra] = idle[:len(idle)-1]
		if len(w.replies) == 0 {
			return w
		}
		w.end() // it failed to start, perhaps while there was no connection
	}
	return start(extra)
}

type reply struct {
	data []byte
	err  error
}

type worker struct {
	thread, port js.Value
	listener     js.Func
	replies      chan reply
}

func start(extra bool) *worker {
	started := js.Global().Get("mulligan").Call("startWorker", extra)
	w := &worker{thread: started.Get("thread"), port: started.Get("port"), replies: make(chan reply, 1)}
	w.listener = js.FuncOf(func(_ js.Value, args []js.Value) any {
		select {
		case w.replies <- replyOf(args[0]):
		default: // one failure is enough
		}
		return nil
	})
	w.port.Set("onmessage", w.listener)
	w.thread.Set("onerror", w.listener)
	return w
}

func replyOf(event js.Value) reply {
	data := event.Get("data")
	if !data.Truthy() {
		return reply{err: ErrStopped}
	}
	if failure := data.Get("failure"); !failure.IsUndefined() {
		return reply{err: errors.New(failure.String())}
	}
	return reply{data: browser.Bytes(data.Get("data"))}
}

func (w *worker) await(ctx context.Context) reply {
	select {
	case r := <-w.replies:
		return r
	case <-ctx.Done():
	}
	select {
	case r := <-w.replies:
		return r
	case <-time.After(grace):
		return reply{err: ErrStopped}
	}
}

func (w *worker) end() {
	w.port.Set("onmessage", nil)
	w.thread.Set("onerror", nil)
	w.port.Call("close")
	w.thread.Call("terminate")
	w.listener.Release()
}
