//go:build !js

package batch

import (
	"errors"
	"io"
	"iter"
	"math/rand/v2"
	"os"

	"mulligan/internal/exchange"
	"mulligan/internal/locale"
	"mulligan/internal/textfile"
)

// Source is the FILE argument of a batch command.
type Source struct {
	File string `arg:"" optional:"" help:"The file to read; standard input if it is left out or is -."`
}

func (s Source) isStdin() bool { return s.File == "" || s.File == "-" }

// Name is what messages call the file.
func (s Source) Name(c *Console) string {
	if s.isStdin() {
		return c.T("cli.stdin")
	}
	return s.File
}

// Open opens the file.
func (s Source) Open(c *Console) (io.ReadCloser, error) {
	if s.isStdin() {
		return io.NopCloser(c.Stdin), nil
	}
	return os.Open(s.File)
}

// Is reports whether a path names the very file that is read.
func (s Source) Is(path string, c *Console) bool {
	input, err := os.Stat(s.File)
	if redirected, ok := c.Stdin.(*os.File); ok && s.isStdin() {
		input, err = redirected.Stat()
	}
	other, missing := os.Stat(path)
	return err == nil && missing == nil && input.Mode().IsRegular() && os.SameFile(input, other)
}

// Fault is an error in the item that starts at a line of the file.
func (s Source) Fault(c *Console, line int, err error) error {
	return Worded(c.F("file.at-line", locale.Args{"Name": textfile.Visible(s.Name(c)), "Line": line, "Cause": c.Error(err)}))
}

// Stream is a batch command's items. It calls idle before it waits for more Input.
type Stream[T any] struct {
	Items func(idle func()) iter.Seq2[T, error]
	count func() int // for a progress bar: -1 if it cannot be known, and 0 if a bar would be in the way
}

type watchedReader struct {
	io.Reader
	before func()
}

func (r watchedReader) Read(p []byte) (int, error) {
	r.before()
	return r.Reader.Read(p)
}

// Reading streams a file through one of the formats' readers.
func Reading[T any](c *Console, s Source, read func(io.Reader) iter.Seq2[T, error]) Stream[T] {
	items := func(idle func()) iter.Seq2[T, error] {
		return func(yield func(T, error) bool) {
			file, err := s.Open(c)
			if err == nil {
				defer file.Close()
				var item T
				for item, err = range read(watchedReader{file, idle}) {
					if err != nil || !yield(item, nil) {
						break
					}
				}
			}
			if err != nil {
				var none T
				yield(none, &exchange.FileError{Name: s.Name(c), Err: err})
			}
		}
	}
	return Stream[T]{items, func() int {
		if s.isStdin() && isTerminal(c.Stdin) {
			return 0
		}
		if info, err := os.Stat(s.File); s.isStdin() || err != nil || !info.Mode().IsRegular() {
			return -1
		}
		count := 0
		for _, err := range items(func() {}) {
			if err == nil {
				count++
			}
		}
		return count
	}}
}

// Counting streams count numbers from first on.
func Counting(first uint64, count int) Stream[uint64] {
	return Stream[uint64]{count: func() int { return count }, Items: func(func()) iter.Seq2[uint64, error] {
		return func(yield func(uint64, error) bool) {
			for i := range uint64(count) {
				if !yield(first+i, nil) {
					return
				}
			}
		}
	}}
}

// Positive is a flag's number that must be 1 or more.
type Positive int

// Validate is called by the parser.
func (p Positive) Validate() error {
	if p < 1 {
		return errors.New("must be 1 or more")
	}
	return nil
}

// OrRandom is a seed that a flag gave, or any.
func OrRandom(seed *uint64) uint64 {
	if seed == nil {
		return rand.Uint64()
	}
	return *seed
}
