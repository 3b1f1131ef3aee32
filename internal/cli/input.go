//go:build !js

package cli

import (
	"errors"
	"io"
	"iter"
	"os"

	"mulligan/internal/exchange"
	"mulligan/internal/locale"
	"mulligan/internal/textfile"
)

// source is the FILE argument of a batch command.
type source struct {
	File string `arg:"" optional:"" help:"The file to read; standard input if it is left out or is -."`
}

func (s source) isStdin() bool { return s.File == "" || s.File == "-" }

func (s source) name(c *console) string {
	if s.isStdin() {
		return c.T("cli.stdin")
	}
	return s.File
}

func (s source) open(c *console) (io.ReadCloser, error) {
	if s.isStdin() {
		return io.NopCloser(c.stdin), nil
	}
	return os.Open(s.File)
}

// fault is an error in the item that starts at a line of the file.
func (s source) fault(c *console, line int, err error) error {
	return worded(c.F("file.at-line", locale.Args{"Name": textfile.Visible(s.name(c)), "Line": line, "Cause": c.sentence(err)}))
}

// stream is a batch command's items. It calls idle before it waits for more input.
type stream[T any] struct {
	items func(idle func()) iter.Seq2[T, error]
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

// reading streams a file through one of the formats' readers.
func reading[T any](c *console, s source, read func(io.Reader) iter.Seq2[T, error]) stream[T] {
	items := func(idle func()) iter.Seq2[T, error] {
		return func(yield func(T, error) bool) {
			file, err := s.open(c)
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
				yield(none, &exchange.FileError{Name: s.name(c), Err: err})
			}
		}
	}
	return stream[T]{items, func() int {
		if s.isStdin() && isTerminal(c.stdin) {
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

// counting streams count numbers from first on.
func counting(first uint64, count int) stream[uint64] {
	return stream[uint64]{count: func() int { return count }, items: func(func()) iter.Seq2[uint64, error] {
		return func(yield func(uint64, error) bool) {
			for i := range uint64(count) {
				if !yield(first+i, nil) {
					return
				}
			}
		}
	}}
}

// positive is a flag's number that must be 1 or more.
type positive int

func (p positive) Validate() error {
	if p < 1 {
		return errors.New("must be 1 or more")
	}
	return nil
}
