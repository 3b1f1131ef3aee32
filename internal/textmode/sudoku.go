package textmode

import (
	"context"
	"strings"

	"mulligan/internal/games/klondike"
	"mulligan/internal/games/sudoku"
	"mulligan/internal/games/sudoku/wording"
	"mulligan/internal/locale"
	"mulligan/internal/play"
)

// SudokuState is Sudoku's part of a JSON line.
type SudokuState struct {
	Grid      string            `json:"grid"`
	Remaining int               `json:"remaining"`
	Errors    int               `json:"errors"`
	Conflicts []string          `json:"conflicts"`
	Notes     map[string]string `json:"notes"`
}

type sudokuDialect struct {
	game *play.Sudoku
	*locale.Printer
}

func (d sudokuDialect) conflicts() []string {
	names := []string{}
	for c := range d.game.Position().Conflicts().All() {
		names = append(names, c.String())
	}
	return names
}

func (d sudokuDialect) state(r *reply) {
	position, conflicts := d.game.Position(), d.conflicts()
	r.SudokuState = &SudokuState{position.Grid().String(), position.Remaining(), len(conflicts), conflicts, map[string]string{}}
	for c, notes := range position.AllNotes() {
		if notes != 0 {
			r.Notes[sudoku.Cell(c).String()] = notes.String()
		}
	}
}

// board names each row and parts the boxes with space alone, since a screen reader spells out rules and bars.
func (d sudokuDialect) board() string {
	position := d.game.Position()
	var text strings.Builder
	var notes []string
	text.WriteString("c    1 2 3   4 5 6   7 8 9")
	for c := range sudoku.Cells {
		if c%27 == 0 {
			text.WriteString("\n")
		}
		if c.Column() == 0 {
			text.WriteString("\n" + c.String()[:2])
		}
		if c.Column()%3 == 0 {
			text.WriteString("  ")
		}
		text.WriteString(" " + position.Digit(c).String())
		if position.Notes(c) != 0 {
			notes = append(notes, c.String()+" "+position.Notes(c).String())
		}
	}
	text.WriteString("\n")
	if len(notes) > 0 {
		text.WriteString("\n" + d.F("text.notes", locale.Args{"Notes": d.List(notes)}))
	}
	return text.String()
}

func (d sudokuDialect) summary() string {
	conflicts := d.conflicts()
	return d.F("text.counters", locale.Args{"Remaining": d.game.Position().Remaining(), "Errors": len(conflicts), "Cells": d.List(conflicts)})
}

func (d sudokuDialect) played() string {
	if move := d.game.Move(d.game.Here()); move.Verb == sudoku.Enter {
		return wording.In(d.Printer).Clashes(d.game.Position().Grid().Clashes(move.Cell))
	}
	return ""
}

func (d sudokuDialect) hint(r *reply) error {
	lesson := d.game.Teach()(context.Background())
	if lesson.Err != nil {
		return lesson.Err
	}
	var lines []string
	for _, deduction := range lesson.Deductions {
		lines = append(lines, d.F("text.deduction", locale.Args{"Name": wording.In(d.Printer).Technique(deduction.Step.Technique), "Text": wording.In(d.Printer).Proof(deduction.Step)}))
	}
	if len(lines) == 0 {
		lines = append(lines, wording.In(d.Printer).WrongDigit(d.game.Position(), lesson.Move.Cell))
	}
	r.Hint, r.Message = lesson.Move.String(), strings.Join(lines, "\n")
	d.game.NoteHint()
	return nil
}

func (d sudokuDialect) verdict(r *reply) {
	r.Verdict, r.Message = klondike.Winnable.String(), d.Error(play.NoWrongDigit)
	if wrong := d.game.Position().Wrong(d.game.Solution).Len(); wrong > 0 {
		r.Verdict, r.Message = klondike.Unwinnable.String(), d.F("text.wrong", locale.Args{"Count": wrong})
	}
}

func (d sudokuDialect) ponder(r *reply) { d.verdict(r) }
