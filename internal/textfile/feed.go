package textfile

import (
	"cmp"
	"errors"
	"io"
)

// Feed hands a scanner's text to a decoder of XML or JSON, which may be all on one line.
type Feed struct {
	lines     *Scanner
	unread    string
	tokenSize int
	err       error // why the text ended
}

// Feed gives opening and then the lines to come, in pieces that end at stop, so that the decoder reads
// little beyond its token. The scanner is its own again after Close.
func (s *Scanner) Feed(opening string, stop rune) *Feed {
	s.stops = "\r\n" + string(stop)
	return &Feed{lines: s, unread: opening}
}

// Close ends the feed.
func (f *Feed) Close() { f.lines.stops = "" }

// NextToken starts the count of a token's bytes, which may not pass MaxLine.
func (f *Feed) NextToken() { f.tokenSize = 0 }

func (f *Feed) Read(p []byte) (int, error) {
	for f.unread == "" && f.err == nil {
		f.err = f.advance()
	}
	if f.err != nil {
		return 0, f.err
	}
	n := copy(p, f.unread)
	f.unread = f.unread[n:]
	return n, nil
}

func (f *Feed) advance() (err error) {
	if !f.lines.Scan() {
		return cmp.Or(f.lines.Err(), io.EOF)
	}
	f.unread, err = f.lines.Text()
	if !f.lines.midLine {
		f.unread += "\n"
	}
	f.tokenSize += len(f.unread)
	if f.tokenSize > MaxLine {
		return &Error{Line: f.lines.line, Cause: TooLong, Count: MaxLine}
	}
	return err
}

// Explain says why the decoder failed: the text ended or could not be read, or else it is illFormed.
func (f *Feed) Explain(illFormed Cause) error {
	switch {
	case f.err == nil:
		return &Error{Line: f.lines.line, Cause: illFormed}
	case errors.Is(f.err, io.EOF):
		return &Error{Line: f.lines.line, Cause: CutShort}
	}
	return f.err
}
