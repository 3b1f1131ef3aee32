// Package textfile reads text as people save it, for the puzzle and deal readers:
// in any common encoding, with any line ends, and within fixed limits. It also
// defines the errors that those readers report.
package textfile

import (
	"bufio"
	"bytes"
	"errors"
	"io"
	"strings"
)

// MaxLine is the most bytes that a line, or a tag of an XML file, may have.
const MaxLine = 64 << 10

// Scanner reads a file line by line, in constant memory.
type Scanner struct {
	source  *bufio.Reader
	pieces  *bufio.Scanner
	line    int
	midLine bool // the current piece did not end its line
	afterCR bool // an LF that comes next belongs to the line end already seen
	byTag   bool
}

// NewScanner reads the start of r to learn its encoding.
func NewScanner(r io.Reader) *Scanner {
	s := &Scanner{source: withoutUTF16(r)}
	s.pieces = bufio.NewScanner(s.source)
	s.pieces.Buffer(make([]byte, MaxLine+2), 0) // room for a line end on either side
	s.pieces.Split(s.split)
	return s
}

// Begins reports whether the file starts with prefix, white space aside. Ask before the first Scan.
func (s *Scanner) Begins(prefix string) bool {
	for n := 1; ; n++ {
		head, err := s.source.Peek(n)
		text := string(bytes.TrimLeft(head, " \t\r\n"))
		if err != nil || text == prefix || !strings.HasPrefix(prefix, text) {
			return text == prefix
		}
	}
}

// SplitTags makes Scan stop after each '>' too, or no longer, because XML may be all on one line.
func (s *Scanner) SplitTags(on bool) { s.byTag = on }

// Scan moves to the next line. When it returns false, Err says why.
func (s *Scanner) Scan() bool {
	continued := s.midLine
	if !s.pieces.Scan() {
		return false
	}
	if !continued {
		s.line++
	}
	return true
}

// Line is the current line's number, counted from 1.
func (s *Scanner) Line() int { return s.line }

// EndsLine reports whether a line end, and not the end of a tag, stopped Scan.
func (s *Scanner) EndsLine() bool { return !s.midLine }

// Bytes is the current line, unchecked and valid until the next Scan. It allocates nothing.
func (s *Scanner) Bytes() []byte { return s.pieces.Bytes() }

// Text is the current line in UTF-8. The error says that the file is not text.
func (s *Scanner) Text() (string, error) {
	if bytes.IndexByte(s.Bytes(), 0) >= 0 {
		return "", &Error{Line: s.line, Cause: NotText}
	}
	return toUTF8(s.Bytes()), nil
}

// Err is nil at the end of the file, an *Error for a line that is too long, or else the reader's own error.
func (s *Scanner) Err() error {
	err := s.pieces.Err()
	if !errors.Is(err, bufio.ErrTooLong) {
		return err
	}
	line := s.line
	if !s.midLine {
		line++
	}
	return &Error{Line: line, Cause: TooLong, Count: MaxLine}
}

func (s *Scanner) split(data []byte, atEOF bool) (advance int, piece []byte, err error) {
	start := 0
	if s.afterCR && len(data) > 0 && data[0] == '\n' {
		start = 1
	}
	rest := data[start:]
	end := s.indexStop(rest)
	switch {
	case end >= 0:
		s.afterCR, s.midLine = rest[end] == '\r', rest[end] == '>'
		if s.midLine {
			return start + end + 1, rest[:end+1], nil
		}
		return start + end + 1, rest[:end], nil
	case atEOF && len(rest) > 0 && s.pieces.Err() == nil: // a line cut by a failed read is no line
		s.midLine = false
		return len(data), rest, nil
	}
	return 0, nil, nil
}

// indexStop finds the byte that ends a piece. It looks through short windows, so that
// a file with only one kind of line end is not searched far ahead for the other.
func (s *Scanner) indexStop(data []byte) int {
	if s.byTag {
		return bytes.IndexAny(data, "\r\n>")
	}
	const size = 128
	for start := 0; start < len(data); start += size {
		window := data[start:min(start+size, len(data))]
		lf := bytes.IndexByte(window, '\n')
		if lf >= 0 {
			window = window[:lf]
		}
		if cr := bytes.IndexByte(window, '\r'); cr >= 0 {
			return start + cr
		}
		if lf >= 0 {
			return start + lf
		}
	}
	return -1
}
