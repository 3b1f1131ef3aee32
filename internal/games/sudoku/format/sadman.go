package format

import (
	"strings"

	"mulligan/internal/games/sudoku"
	"mulligan/internal/textfile"
)

// section is a part of a SadMan file.
type section uint8

const (
	noSection section = iota
	puzzleSection
	stateSection
	notesSection
	coloursSection
)

func parseSection(text string) (section, bool) {
	switch strings.ToLower(strings.TrimSpace(text)) {
	case "[puzzle]":
		return puzzleSection, true
	case "[state]":
		return stateSection, true
	case "[pencilmarks]":
		return notesSection, true
	case "[colours]", "[colors]":
		return coloursSection, true
	}
	return noSection, false
}

func (t *textReader) startSection(s section) error {
	err := t.endRows()
	t.section, t.sectionRow = s, 0
	return err
}

// readSectionRow reads one of the nine rows of pencil marks, or passes over one of colours,
// which the game does not have.
func (t *textReader) readSectionRow(text string, line int) error {
	section, row := t.section, t.sectionRow
	t.sectionRow++
	if t.sectionRow == side {
		t.section = noSection
	}
	if section == coloursSection {
		return nil
	}
	if !t.inSections {
		return &textfile.Error{Line: line, Cause: textfile.StrayProgress}
	}
	fields := strings.Split(text, ",")
	if len(fields) != side || !only(text, decimals+", .-") {
		return textfile.Quoting(line, textfile.BadCode, text)
	}
	for column, field := range fields {
		t.held[0].Notes[sudoku.CellAt(row, column)] = digitsIn(field)
	}
	return nil
}

// addProgress takes the entries of the held puzzle from its [State] grid.
func (t *textReader) addProgress(state *Puzzle) error {
	stray := &textfile.Error{Line: state.Line, Cause: textfile.StrayProgress}
	if !t.inSections {
		return stray
	}
	for c, d := range state.Givens {
		switch given := t.held[0].Givens[c]; {
		case given == sudoku.Empty:
			t.held[0].Entries[c] = d
		case d != given && d != sudoku.Empty:
			return stray
		}
	}
	return nil
}
