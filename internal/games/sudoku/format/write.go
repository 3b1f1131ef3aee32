package format

import (
	"bufio"
	"encoding/xml"
	"fmt"
	"io"

	"mulligan/internal/games/sudoku"
	"mulligan/internal/textfile"
)

// Form is a way to write puzzles.
type Form string

// The forms, and what each keeps beside the givens.
const (
	Line        Form = "line"        // nothing
	Block       Form = "block"       // title and author
	SDK         Form = "sdk"         // title, author and entries
	SS          Form = "ss"          // nothing
	OpenSudoku  Form = "opensudoku"  // title, author, entries and notes
	PencilMarks Form = "pencilmarks" // title, author, entries and candidates
)

// Forms lists them all.
var Forms = []Form{Line, Block, SDK, SS, OpenSudoku, PencilMarks}

const (
	xmlOpening = xml.Header + "<opensudoku version=\"2\">\n<folder name=\"Mulligan\" created=\"0\">\n"
	xmlClosing = "</folder>\n</opensudoku>\n"
)

// Writer writes puzzles one by one. It buffers, so Close must follow the last.
type Writer struct {
	out     *bufio.Writer // keeps its first error, so only the last write of a puzzle is checked
	form    Form
	started bool
}

// NewWriter writes to w in one of Forms.
func NewWriter(w io.Writer, form Form) *Writer {
	writer := &Writer{out: bufio.NewWriter(w), form: form}
	if form == OpenSudoku {
		writer.put(xmlOpening)
	}
	return writer
}

// Write adds a puzzle.
func (w *Writer) Write(p Puzzle) error {
	if p.Variant != nil && w.form != Line && w.form != Block {
		return fmt.Errorf("the form %s holds only classic Sudoku; use %s or %s", w.form, Line, Block)
	}
	if w.started && w.form != Line && w.form != OpenSudoku {
		w.put("\n")
	}
	w.started = true
	switch w.form {
	case Line:
		if p.Variant != nil {
			w.put(p.Variant.GameID(p.Givens))
		} else {
			_, _ = w.out.Write(p.Givens.Append(w.out.AvailableBuffer()))
		}
	case Block:
		w.field("Title: ", p.Title)
		w.field("Author: ", p.Author)
		if p.Variant != nil {
			w.put(p.Variant.GameID(p.Givens))
		} else {
			w.grid(p.Givens, " ", " | ", "------+-------+------\n")
		}
	case PencilMarks:
		w.field("Title: ", p.Title)
		w.field("Author: ", p.Author)
		w.put(PencilGrid(p.Position()))
	case SS:
		w.grid(p.Givens, "", "|", "-----------\n")
	case SDK:
		w.sadman(&p)
	case OpenSudoku:
		w.game(&p)
	default:
		return fmt.Errorf("unknown form %q; the forms are %v", w.form, Forms)
	}
	return w.out.WriteByte('\n')
}

// Close ends the file and flushes it. It leaves the underlying writer open.
func (w *Writer) Close() error {
	if w.form == OpenSudoku {
		w.put(xmlClosing)
	}
	return w.out.Flush()
}

// Flush passes on the puzzles written so far.
func (w *Writer) Flush() error { return w.out.Flush() }

func (w *Writer) put(text string) { _, _ = w.out.WriteString(text) }

func (w *Writer) field(key, value string) {
	value = textfile.Plain(value)
	if value != "" {
		w.put(key + value + "\n")
	}
}

// grid writes nine rows, without a line end after the last.
func (w *Writer) grid(g sudoku.Grid, betweenCells, betweenBoxes, rule string) {
	for c := range sudoku.Cells {
		switch {
		case c == 0:
		case c%(3*side) == 0:
			w.put("\n" + rule)
		case c%side == 0:
			w.put("\n")
		case c%3 == 0:
			w.put(betweenBoxes)
		default:
			w.put(betweenCells)
		}
		w.put(g[c].String())
	}
}

func (w *Writer) sadman(p *Puzzle) {
	w.field("#A ", p.Author)
	w.field("#D ", p.Title)
	position := p.Position()
	if position.Grid() == p.Givens {
		w.grid(p.Givens, "", "", "")
		return
	}
	w.put("[Puzzle]\n")
	w.grid(p.Givens, "", "", "")
	w.put("\n[State]\n")
	w.grid(position.Grid(), "", "", "")
}

// game writes OpenSudoku's attributes, then a title and an author, for which it has none of its own.
func (w *Writer) game(p *Puzzle) {
	position := p.Position()
	w.put(`<game created="0" state="1" time="0" last_played="0" note="" data="`)
	w.put(string(appendGameData(nil, &position)))
	w.put(`" title="`)
	_ = xml.EscapeText(w.out, []byte(textfile.Plain(p.Title)))
	if p.Author != "" {
		w.put(`" author="`)
		_ = xml.EscapeText(w.out, []byte(textfile.Plain(p.Author)))
	}
	w.put(`"/>`)
}
