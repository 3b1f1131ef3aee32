package format_test

import (
	"errors"
	"io"
	"strings"
	"testing"

	"mulligan/internal/games/sudoku"
	"mulligan/internal/games/sudoku/format"
)

func inProgress() format.Puzzle {
	p := format.Puzzle{Givens: grid(first), Title: `Killer <b> & "co": #1`, Author: "林小美 ]]>"}
	p.Entries[strings.Index(first, ".")] = 7
	p.Notes[strings.LastIndex(first, ".")] = sudoku.Digit(1).Set() | sudoku.Digit(9).Set()
	return p
}

func written(t testing.TB, form format.Form, puzzles ...format.Puzzle) string {
	t.Helper()
	var text strings.Builder
	w := format.NewWriter(&text, form)
	for _, p := range puzzles {
		if err := w.Write(p); err != nil {
			t.Fatal(err)
		}
	}
	if err := w.Close(); err != nil {
		t.Fatal(err)
	}
	return text.String()
}

// kept is what a form holds of a puzzle.
func kept(form format.Form, p format.Puzzle) format.Puzzle {
	switch form {
	case format.Line, format.SS:
		return format.Puzzle{Variant: p.Variant, Givens: p.Givens}
	case format.Block:
		return format.Puzzle{Variant: p.Variant, Givens: p.Givens, Title: p.Title, Author: p.Author}
	case format.SDK:
		p.Notes, p.Removed = sudoku.Notes{}, sudoku.Notes{}
	}
	return p
}

func checkReadsBack(t *testing.T, form format.Form, puzzles ...format.Puzzle) {
	t.Helper()
	text := written(t, form, puzzles...)
	back, err := readAll(text)
	if err != nil || len(back) != len(puzzles) {
		t.Fatalf("%s: got %d puzzles, %v from\n%s", form, len(back), err, text)
	}
	for i, got := range back {
		want := kept(form, puzzles[i])
		if form == format.PencilMarks { // it adds candidates; see TestPencilGrid
			got.Entries, got.Notes, want.Entries, want.Notes, want.Removed = sudoku.Grid{}, sudoku.Notes{}, sudoku.Grid{}, sudoku.Notes{}, sudoku.Notes{}
		}
		same := got.Position() == want.Position()
		if want.Variant != nil { // each reading makes a layout of its own
			same = got.Layout().GameID(got.Givens) == want.Variant.GameID(want.Givens)
		}
		if !same || got.Title != want.Title || got.Author != want.Author {
			t.Errorf("%s: puzzle %d came back as %+v from\n%s", form, i+1, got, text)
		}
	}
}

func TestEveryFormReadsBack(t *testing.T) {
	puzzles := []format.Puzzle{inProgress(), {}, {Givens: grid(second), Title: "123456789"}, inProgress()}
	for _, cells := range awkward() {
		puzzles = append(puzzles, format.Puzzle{Givens: grid(cells)})
	}
	for _, form := range format.Forms {
		checkReadsBack(t, form, puzzles...)
		for _, p := range puzzles {
			checkReadsBack(t, form, p)
		}
	}
}

func TestFormsLookAsOtherProgramsExpect(t *testing.T) {
	for form, template := range map[format.Form]string{
		format.Line:  oneLine + "\n",
		format.Block: rows("@ @ @ | @ @ @ | @ @ @", "------+-------+------\n"),
		format.SDK:   rows(nine(""), ""),
		format.SS:    rows("@@@|@@@|@@@", "-----------\n"),
	} {
		if got := written(t, form, format.Puzzle{Givens: grid(first)}); got != fill(template, first, ".") {
			t.Errorf("%s:\n%s", form, got)
		}
	}
}

func TestATitleCannotAddAPuzzle(t *testing.T) {
	p := format.Puzzle{Givens: grid(first), Title: "\"/><game data=\"\n" + second, Author: "\r" + block(second)}
	for _, form := range format.Forms {
		if back, err := readAll(written(t, form, p)); err != nil || len(back) != 1 {
			t.Errorf("%s: got %d puzzles, %v", form, len(back), err)
		}
	}
}

func TestWriterErrors(t *testing.T) {
	if format.NewWriter(io.Discard, "pdf").Write(format.Puzzle{}) == nil {
		t.Error("an unknown form was written")
	}
	reader, closed := io.Pipe()
	reader.Close()
	w := format.NewWriter(closed, format.Line)
	if err := errors.Join(w.Write(format.Puzzle{}), w.Close()); !errors.Is(err, io.ErrClosedPipe) {
		t.Errorf("got %v", err)
	}
}
