package textfile

import (
	"errors"
	"io"
	"iter"
)

var errStopped = errors.New("the caller wants no more")

// Stream turns a parser into an iterator. The parser hands each item to emit and returns
// the first error, emit's included. A file without items fails with the cause none.
func Stream[T any](r io.Reader, none Cause, parse func(lines *Scanner, emit func(T) error) error) iter.Seq2[T, error] {
	return func(yield func(T, error) bool) {
		found := false
		err := parse(NewScanner(r), func(item T) error {
			found = true
			if !yield(item, nil) {
				return errStopped
			}
			return nil
		})
		if err == nil && !found {
			err = &Error{Cause: none}
		}
		if err != nil && !errors.Is(err, errStopped) {
			var nothing T
			yield(nothing, err)
		}
	}
}
