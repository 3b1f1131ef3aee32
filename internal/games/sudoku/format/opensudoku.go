package format

import (
	"encoding/xml"
	"errors"
	"io"
	"slices"
	"strings"

	"mulligan/internal/games/sudoku"
	"mulligan/internal/textfile"
)

// MaxDepth is how deep the elements of an XML file may nest.
const MaxDepth = 32

const progressVersion = "version: 1"

var xmlStarts = []string{"<?xml", "<opensudoku", "<folder ", "<game "}

func startsXML(text string) bool {
	text = strings.TrimSpace(text)
	return slices.ContainsFunc(xmlStarts, func(start string) bool { return strings.HasPrefix(text, start) })
}

// xmlSource feeds decoded text to the XML decoder, and stops a token that grows past the limit.
type xmlSource struct {
	lines     *textfile.Scanner
	unread    string
	tokenSize int
	err       error // why the text ended
}

func (s *xmlSource) Read(p []byte) (int, error) {
	for s.unread == "" && s.err == nil {
		s.err = s.advance()
	}
	if s.err != nil {
		return 0, s.err
	}
	n := copy(p, s.unread)
	s.unread = s.unread[n:]
	return n, nil
}

func (s *xmlSource) advance() (err error) {
	if !s.lines.Scan() {
		if err := s.lines.Err(); err != nil {
			return err
		}
		return io.EOF
	}
	if s.unread, err = s.lines.Text(); s.lines.EndsLine() {
		s.unread += "\n"
	}
	if s.tokenSize += len(s.unread); s.tokenSize > textfile.MaxLine {
		return &textfile.Error{Line: s.lines.Line(), Cause: textfile.TooLong, Count: textfile.MaxLine}
	}
	return err
}

// explain turns the decoder's error into the reader's.
func (s *xmlSource) explain(err error) error {
	switch {
	case errors.Is(err, io.EOF):
		return nil
	case s.err == nil:
		return &textfile.Error{Line: s.lines.Line(), Cause: textfile.BadXML}
	case errors.Is(s.err, io.EOF):
		return &textfile.Error{Line: s.lines.Line(), Cause: textfile.CutShort}
	}
	return s.err
}

// readXML reads an OpenSudoku document of either version, to the end of its outermost
// element. If it starts in the midst of other text, opening is its first line.
func readXML(lines *textfile.Scanner, opening string, emit func(Puzzle) error) error {
	lines.SplitTags(true)
	defer lines.SplitTags(false)
	source := &xmlSource{lines: lines, unread: opening}
	decoder := xml.NewDecoder(source)
	decoder.CharsetReader = func(_ string, decoded io.Reader) (io.Reader, error) { return decoded, nil }
	var (
		collection Puzzle // holds the title and the author
		text       string // since the last start tag
		depth      int
	)
	for {
		source.tokenSize = 0
		line := lines.Line()
		token, err := decoder.Token()
		if err != nil {
			return source.explain(err)
		}
		switch token := token.(type) {
		case xml.CharData:
			text = textfile.Plain(text + " " + string(token))
		case xml.EndElement:
			if depth--; depth == 0 {
				return nil
			}
			switch token.Name.Local {
			case "name":
				collection.Title = legible(text)
			case "author":
				collection.Author = legible(text)
			}
		case xml.StartElement:
			if text, depth = "", depth+1; depth > MaxDepth {
				return &textfile.Error{Line: lines.Line(), Cause: textfile.TooDeep, Count: MaxDepth}
			}
			collection.Line = max(line, 1)
			if err := readElement(token, &collection, emit); err != nil {
				return err
			}
		}
	}
}

func readElement(element xml.StartElement, collection *Puzzle, emit func(Puzzle) error) error {
	attribute := func(name, otherwise string) string {
		for _, a := range element.Attr {
			if a.Name.Local == name {
				return a.Value
			}
		}
		return otherwise
	}
	switch element.Name.Local {
	case "folder":
		collection.Title = legible(attribute("name", ""))
	case "game":
		p := *collection
		p.Title, p.Author = legible(attribute("title", p.Title)), legible(attribute("author", p.Author))
		if err := parseGameData(attribute("data", ""), &p); err != nil {
			return err
		}
		return emit(p)
	}
	return nil
}

// parseGameData reads 81 digits, or a version and then "value|notes|editable|" for each cell.
func parseGameData(data string, p *Puzzle) (err error) {
	words := strings.Fields(textfile.Fold(data))
	if len(words) < 2 || words[0] != "version:" {
		p.Givens, err = parseCells(strings.Join(words, ""), p.Line)
		return err
	}
	if version := words[0] + " " + words[1]; version != progressVersion {
		return textfile.Quoting(p.Line, textfile.BadCode, version)
	}
	fields := strings.Split(strings.TrimSuffix(strings.Join(words[2:], ""), "|"), "|")
	if cells := len(fields) / 3; cells != gridCells {
		return countError(p.Line, cells)
	}
	if extra := fields[3*gridCells:]; len(extra) > 0 {
		return textfile.Quoting(p.Line, textfile.BadCode, strings.Join(extra, "|"))
	}
	for c := range gridCells {
		value, notes, editable := fields[3*c], fields[3*c+1], fields[3*c+2]
		if len(value) != 1 || !only(value, decimals) || !only(notes, decimals+",-") || editable != "0" && editable != "1" {
			return textfile.Quoting(p.Line, textfile.BadCode, strings.Join(fields[3*c:3*c+3], "|"))
		}
		if d := digitOf(rune(value[0])); editable == "0" {
			p.Givens[c] = d
		} else {
			p.Entries[c] = d
		}
		p.Notes[c] = digitsIn(notes)
	}
	return nil
}

// appendGameData is the inverse of parseGameData, escaped for an attribute.
func appendGameData(text []byte, position *sudoku.Position) []byte {
	if givens := position.Givens(); *position == sudoku.NewPosition(givens) {
		return append(text, strings.ReplaceAll(givens.String(), ".", "0")...)
	}
	text = append(text, progressVersion+"&#10;"...)
	for c := range sudoku.Cells {
		text = append(text, decimals[position.Digit(c)], '|')
		if position.Notes(c) == 0 {
			text = append(text, '-')
		}
		for d := range position.Notes(c).All() {
			text = append(text, decimals[d], ',')
		}
		if position.IsGiven(c) {
			text = append(text, "|0|"...)
		} else {
			text = append(text, "|1|"...)
		}
	}
	return text
}
