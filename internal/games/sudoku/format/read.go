package format

import (
	"io"
	"iter"
	"slices"
	"strings"

	"mulligan/internal/games/sudoku"
	"mulligan/internal/textfile"
)

// Read yields a file's puzzles in constant memory and stops at the first error.
// A fault in the file, such as having no puzzle, is a *textfile.Error. Givens that
// clash or have no solution are read as they are.
func Read(r io.Reader) iter.Seq2[Puzzle, error] {
	return textfile.Stream(r, textfile.NoPuzzle, func(lines *textfile.Scanner, emit func(Puzzle) error) error {
		text := textReader{emit: emit}
		if slices.ContainsFunc(xmlStarts, lines.Begins) { // before a line too long is refused
			if err := text.readXML(lines, ""); err != nil {
				return err
			}
		}
		return text.readAll(lines)
	})
}

// textReader is the state of one file being read.
type textReader struct {
	emit       func(Puzzle) error
	found      bool
	previous   sudoku.Grid // the last puzzle, whose solution may follow
	rows       []row       // waiting to be cut into grids
	heading    heading     // for the next puzzle
	section    section     // that the next rows belong to
	sectionRow int
	held       *Puzzle // from a [Puzzle] section, waiting for the sections after it
	variant    error   // the first variant that the text mentions
}

func (t *textReader) readAll(lines *textfile.Scanner) error {
	var plain Puzzle
	for lines.Scan() {
		var err error
		if parsePlain(lines.Bytes(), &plain.Givens) {
			plain.Line = lines.Line()
			err = t.acceptInline(&plain)
			plain.Title, plain.Author = "", ""
		} else {
			err = t.readLine(lines)
		}
		if err != nil {
			return err
		}
	}
	if err := lines.Err(); err != nil {
		return err
	}
	if err := t.flush(); err != nil || t.found {
		return err
	}
	return t.variant
}

// flush passes on every puzzle that is waiting.
func (t *textReader) flush() error {
	if err := t.endRows(); err != nil {
		return err
	}
	return t.release()
}

func (t *textReader) readXML(lines *textfile.Scanner, opening string) error {
	if err := t.flush(); err != nil {
		return err
	}
	return readXML(lines, opening, func(p Puzzle) error {
		t.previous, t.found = p.Givens, true
		return t.emit(p)
	})
}

func (t *textReader) readLine(lines *textfile.Scanner) error {
	original, err := lines.Text()
	if err != nil {
		return err
	}
	line, text := lines.Line(), stripMarkup(normalize(original))
	if startsXML(text) {
		return t.readXML(lines, stripMarkup(original)+"\n")
	}
	if s, ok := parseSection(text); ok {
		return t.startSection(s)
	}
	if isComment(text) {
		if err := t.gap(); err != nil {
			return err
		}
		return t.readText(original, line)
	}
	if t.section >= notesSection && strings.TrimSpace(text) != "" {
		return t.readSectionRow(text, line)
	}
	puzzles, err := parseInline(text, line)
	if err != nil {
		return err
	}
	for i := range puzzles {
		if err := t.acceptInline(&puzzles[i]); err != nil {
			return err
		}
	}
	if len(puzzles) > 0 {
		return nil
	}
	if r, ok := parseRow(text, line); ok {
		return t.addRow(r)
	}
	switch {
	case strings.TrimSpace(text) == "":
		return t.gap()
	case isDecoration(text):
		t.rule()
		return nil
	}
	if err := t.endRows(); err != nil {
		return err
	}
	return t.readText(original, line)
}

// readText takes what a title or a comment says about the next puzzle.
func (t *textReader) readText(text string, line int) error {
	if t.heading.readField(text) {
		return nil
	}
	if name, announced := variantIn(text); name != "" {
		err := textfile.Quoting(line, textfile.Variant, name)
		if announced {
			return err
		}
		if t.variant == nil {
			t.variant = err
		}
	}
	t.heading.readTitle(text)
	return nil
}

func (t *textReader) acceptInline(p *Puzzle) error {
	if len(t.rows) > 0 {
		if err := t.endRows(); err != nil {
			return err
		}
	}
	t.heading.moveTo(p)
	return t.accept(p)
}

// fewestGivens is the least that a puzzle with one solution can have. A solved grid
// fits a sparser one by chance, and is then a puzzle of its own.
const fewestGivens = 17

// accept passes a grid on, unless it is the progress or the solution of the puzzle before it.
func (t *textReader) accept(p *Puzzle) error {
	section := t.section
	t.section = noSection
	if section == stateSection {
		return t.addProgress(p)
	}
	solves := completes(&p.Givens, &t.previous) && t.previous.Filled().Len() >= fewestGivens
	t.previous, t.found = p.Givens, true
	if solves && section != puzzleSection {
		return nil
	}
	if err := t.release(); err != nil {
		return err
	}
	if section == puzzleSection {
		t.held = new(*p)
		return nil
	}
	return t.emit(*p)
}
