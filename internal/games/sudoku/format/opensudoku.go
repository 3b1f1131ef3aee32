package format

import (
	"encoding/xml"
	"errors"
	"io"
	"slices"
	"strconv"
	"strings"

	"mulligan/internal/games/sudoku"
	"mulligan/internal/textfile"
)

const progressVersion = "version: 1"

var xmlStarts = []string{"<?xml", "<opensudoku", "<folder ", "<game "}

func startsXML(text string) bool {
	text = strings.TrimSpace(text)
	return slices.ContainsFunc(xmlStarts, func(start string) bool { return strings.HasPrefix(text, start) })
}

// readXML reads an OpenSudoku document of either version, to the end of its outermost
// element. If it starts in the midst of other text, opening is its first line.
func readXML(lines *textfile.Scanner, opening string, emit func(Puzzle, error) error) error {
	source := lines.Feed(opening, '>')
	defer source.Close()
	decoder := xml.NewDecoder(source)
	decoder.CharsetReader = func(_ string, decoded io.Reader) (io.Reader, error) { return decoded, nil }
	var (
		collection Puzzle // holds the title and the author
		text       string // since the last start tag
		depth      int
	)
	for {
		source.NextToken()
		line := lines.Line()
		token, err := decoder.Token()
		if errors.Is(err, io.EOF) {
			return nil
		} else if err != nil {
			return source.Explain(textfile.BadXML)
		}
		switch token := token.(type) {
		case xml.CharData:
			text = textfile.Plain(text + " " + string(token))
		case xml.EndElement:
			depth--
			if depth == 0 {
				return nil
			}
			switch token.Name.Local {
			case "name":
				collection.Title = legible(text)
			case "author":
				collection.Author = legible(text)
			}
		case xml.StartElement:
			text, depth = "", depth+1
			if depth > textfile.MaxDepth {
				return &textfile.Error{Line: lines.Line(), Cause: textfile.TooDeep, Count: textfile.MaxDepth}
			}
			collection.Line = max(line, 1)
			if err := readElement(token, &collection, emit); err != nil {
				return err
			}
		}
	}
}

func readElement(element xml.StartElement, collection *Puzzle, emit func(Puzzle, error) error) error {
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
		fault := parseGameData(attribute("data", ""), &p)
		return emit(p, fault)
	}
	return nil
}

// cellFields is how many fields a cell has in each version: its value, its notes, from
// version 4 its centre marks, in version 5 a colour, and whether it is editable.
var cellFields = map[string]int{"1": 3, "2": 3, "3": 3, "4": 4, "5": 5}

// parseGameData reads 81 digits, or a version and then the fields of each cell.
func parseGameData(data string, p *Puzzle) (err error) {
	words := strings.Fields(textfile.Fold(data))
	if len(words) < 2 || words[0] != "version:" {
		p.Givens, err = parseCells(strings.Join(words, ""), p.Line)
		return err
	}
	version, width := words[1], cellFields[words[1]]
	if width == 0 {
		return textfile.Quoting(p.Line, textfile.BadCode, "version: "+version)
	}
	fields := strings.Split(strings.TrimSuffix(strings.Join(words[2:], ""), "|"), "|")
	if version == "2" { // it may double a bar
		fields = slices.DeleteFunc(fields, func(field string) bool { return field == "" })
	}
	if cells := len(fields) / width; cells != gridCells {
		return countError(p.Line, cells)
	}
	if extra := fields[width*gridCells:]; len(extra) > 0 {
		return textfile.Quoting(p.Line, textfile.BadCode, strings.Join(extra, "|"))
	}
	for c := range gridCells {
		cell := fields[width*c:][:width]
		value, editable := cell[0], cell[width-1]
		notes, ok := parseNotes(cell[1:min(3, width-1)], version)
		if len(value) != 1 || !only(value, decimals) || !ok || editable != "0" && editable != "1" {
			return textfile.Quoting(p.Line, textfile.BadCode, strings.Join(cell, "|"))
		}
		if d := digitOf(rune(value[0])); editable == "0" {
			p.Givens[c] = d
		} else {
			p.Entries[c] = d
		}
		p.Notes[c] = notes
	}
	return nil
}

// parseNotes reads version 1's list of digits, or the bit masks of later versions.
func parseNotes(fields []string, version string) (notes sudoku.DigitSet, ok bool) {
	if version == "1" {
		return digitsIn(fields[0]), only(fields[0], decimals+",-")
	}
	for _, field := range fields {
		mask, err := strconv.ParseUint(field, 10, side)
		if err != nil && field != "-" {
			return 0, false
		}
		notes |= sudoku.DigitSet(mask)
	}
	return notes, true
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
