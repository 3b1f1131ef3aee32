package format

import (
	"strings"

	"mulligan/internal/sudoku"
	"mulligan/internal/textfile"
)

// section is the part of a SadMan file that the next grid belongs to.
type section uint8

const (
	noSection section = iota
	puzzleSection
	stateSection
)

func parseSection(text string) (section, bool) {
	switch strings.ToLower(strings.TrimSpace(text)) {
	case "[puzzle]":
		return puzzleSection, true
	case "[state]":
		return stateSection, true
	}
	return noSection, false
}

func (t *textReader) startSection(s section) error {
	err := t.endRows()
	t.section = s
	return err
}

// addProgress takes the entries of the held puzzle from its [State] grid.
func (t *textReader) addProgress(state *Puzzle) error {
	stray := &textfile.Error{Line: state.Line, Cause: textfile.StrayProgress}
	if t.held == nil {
		return stray
	}
	for c, d := range state.Givens {
		switch given := t.held.Givens[c]; {
		case given == sudoku.Empty:
			t.held.Entries[c] = d
		case d != given && d != sudoku.Empty:
			return stray
		}
	}
	return t.release()
}

// release passes on the held puzzle, if there is one.
func (t *textReader) release() error {
	held := t.held
	if held == nil {
		return nil
	}
	t.held = nil
	return t.emit(*held)
}
