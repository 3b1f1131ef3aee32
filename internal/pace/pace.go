// Package pace lets long computations be cancelled and share a single thread.
package pace

import "context"

// Yield reports whether ctx has ended and, in a browser, now and then hands the
// thread back to the page. A search calls it at least once per millisecond of work.
func Yield(ctx context.Context) error {
	breathe()
	return ctx.Err()
}
