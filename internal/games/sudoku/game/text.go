package game

import (
	"context"
	"strings"

	"mulligan/internal/games/sudoku"
	"mulligan/internal/games/sudoku/wording"
	"mulligan/internal/locale"
	"mulligan/internal/play"
	"mulligan/internal/textmode"
)

// state is Sudoku's part of a JSON line.
type state struct {
	Grid      string            `json:"grid"`
	Remaining int               `json:"remaining"`
	Errors    int               `json:"errors"`
	Conflicts []string          `json:"conflicts"`
	Notes     map[string]string `json:"notes"`
}

type dialect struct {
	game *Game
	wording.Printer
}

// NewDialect returns the text form of a Sudoku.
func NewDialect(g play.Game, p *locale.Printer) textmode.Dialect {
	return dialect{g.(*Game), wording.In(p)}
}

func (d dialect) conflicts() []string {
	names := []string{}
	for c := range d.game.Position().Conflicts().All() {
		names = append(names, c.String())
	}
	return names
}

func (d dialect) State() any {
	position, conflicts := d.game.Position(), d.conflicts()
	s := state{position.Grid().String(), position.Remaining(), len(conflicts), conflicts, map[string]string{}}
	for c, notes := range position.AllNotes() {
		if notes != 0 {
			s.Notes[sudoku.Cell(c).String()] = notes.String()
		}
	}
	return s
}

// Board names each row and parts the boxes with space alone, since a screen reader spells out rules and bars.
func (d dialect) Board() string {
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

func (d dialect) Summary() string {
	conflicts := d.conflicts()
	return d.F("text.counters", locale.Args{"Remaining": d.game.Position().Remaining(), "Errors": len(conflicts), "Cells": d.List(conflicts)})
}

func (d dialect) Played() string {
	if move := d.game.Move(d.game.Here()); move.Verb == sudoku.Enter {
		return d.Clashes(d.game.Position().Grid().Clashes(move.Cell))
	}
	return ""
}

func (d dialect) Act(word string, a *textmode.Answer) (bool, error) {
	if word != "hint" {
		return false, nil
	}
	return true, d.hint(a)
}

func (d dialect) hint(a *textmode.Answer) error {
	lesson := d.game.Teach()(context.Background())
	if lesson.Err != nil {
		return lesson.Err
	}
	var lines []string
	for _, deduction := range lesson.Deductions {
		lines = append(lines, d.F("text.deduction", locale.Args{"Name": d.Technique(deduction.Step.Technique), "Text": d.Proof(deduction.Step)}))
	}
	if len(lines) == 0 {
		lines = append(lines, d.WrongDigit(d.game.Position(), lesson.Move.Cell))
	}
	a.Hint, a.Message = lesson.Move.String(), strings.Join(lines, "\n")
	d.game.NoteHint()
	return nil
}

func (d dialect) Outlook() string {
	if wrong := d.game.Position().Wrong(d.game.Solution).Len(); wrong > 0 {
		return d.F("text.wrong", locale.Args{"Count": wrong})
	}
	return d.Error(NoWrongDigit)
}
