// Package pace lets the reading of saves and files, which cannot leave a page's thread as a search does, share that thread.
package pace

import "context"

// Yield reports whether ctx has ended and, in a browser, now and then hands the
// thread back to the page. A long loop calls it at least once per millisecond of work.
func Yield(ctx context.Context) error {
	breathe()
	return ctx.Err()
}
