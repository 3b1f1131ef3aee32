// Package worker runs searches in Web Workers, so that none holds up the page.
// A worker is another copy of the program, which web/static/search.js starts.
package worker

import (
	"context"
	"syscall/js"

	"mulligan/internal/browser"
	"mulligan/internal/search"
)

// port is a worker's end of the line to its page.
var port = js.Global().Get("searchPort")

// Inside reports whether this copy of the program is a worker.
func Inside() bool { return port.Truthy() }

// Serve answers the page's requests, one at a time, until the page ends the worker.
func Serve() {
	requests := make(chan js.Value, 1)
	browser.Listen(port, func(e js.Value) { requests <- e.Get("data") }, "message")
	port.Call("start")
	for request := range requests {
		answer, err := search.Serve(context.Background(), request.Get("name").String(), browser.Bytes(request.Get("data")))
		reply := map[string]any{"data": browser.Array(answer)}
		if err != nil {
			reply["failure"] = err.Error()
		}
		port.Call("postMessage", reply)
	}
}
