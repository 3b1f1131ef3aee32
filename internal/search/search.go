// Package search names the long computations. Each takes plain data and gives plain data,
// so that it can run in a goroutine or, as JSON, in a Web Worker.
package search

import (
	"context"
	"encoding/json"
	"fmt"
	"sync/atomic"
)

// Runner carries a request, as JSON, to wherever Serve answers it. Only the text of an error survives the trip.
type Runner func(ctx context.Context, name string, request []byte) (answer []byte, err error)

var (
	handlers = map[string]func(context.Context, []byte) ([]byte, error){}
	runner   atomic.Pointer[Runner]
)

// RunWith sends every later search through r, instead of calling it directly.
func RunWith(r Runner) { runner.Store(&r) }

// Serve is the Runner that answers in this program.
func Serve(ctx context.Context, name string, request []byte) ([]byte, error) {
	handle, known := handlers[name]
	if !known {
		return nil, fmt.Errorf("there is no search %q", name)
	}
	return handle(ctx, request)
}

// Func is a search. It waits for its answer, so the window calls it in a task.
type Func[Request, Answer any] func(context.Context, Request) (Answer, error)

// Define names a search, for a package-level variable. Request and Answer must survive JSON.
func Define[Request, Answer any](name string, do Func[Request, Answer]) Func[Request, Answer] {
	handlers[name] = func(ctx context.Context, data []byte) ([]byte, error) {
		var request Request
		if err := json.Unmarshal(data, &request); err != nil {
			return nil, err
		}
		answer, err := do(ctx, request)
		if err != nil {
			return nil, err
		}
		return json.Marshal(answer)
	}
	return func(ctx context.Context, request Request) (Answer, error) {
		if run := runner.Load(); run != nil {
			return send[Answer](ctx, *run, name, request)
		}
		return do(ctx, request)
	}
}

func send[Answer, Request any](ctx context.Context, run Runner, name string, request Request) (answer Answer, err error) {
	data, err := json.Marshal(request)
	if err != nil {
		return answer, err
	}
	data, err = run(ctx, name, data)
	if err != nil {
		return answer, err
	}
	err = json.Unmarshal(data, &answer)
	return answer, err
}
