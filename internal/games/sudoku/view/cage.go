package view

import (
	"mulligan/internal/games/sudoku"
	"mulligan/internal/games/sudoku/coach"
	"mulligan/internal/locale"
	"mulligan/internal/ui/widget"
)

// cageStatus says what the cursor's cage still needs and, once the player has asked, which digits can make it.
// It reports false unless that cage has a sum and several empty cells.
func (v *View) cageStatus() (widget.Status, bool) {
	words, position := v.words(), v.game.Position()
	cage, _ := position.Layout().CageOf(v.selection.cursor)
	empty, total := cage.Cells.And(position.Empty()), cage.Sum
	if cage.Sum == 0 || empty.Len() < 2 {
		return widget.Status{}, false
	}
	for c := range cage.Cells.All() {
		total -= int(position.Digit(c))
	}
	toggle := &widget.Button{ID: "combinations", Label: words.T("sudoku.cage.show"), Press: func() { v.showsWays = !v.showsWays }}
	if !v.showsWays {
		return widget.Status{Text: words.F("sudoku.cage.needs", locale.Args{"Cells": empty.Len(), "Total": total}), Action: toggle}, true
	}
	b := coach.BoardOf(position)
	toggle.Label = words.T("sudoku.cage.hide")
	return widget.Status{Text: words.CageWays(total, b.Combinations(cage)), Action: toggle}, true
}

// showsRules reports whether the status line should state a variant's rules: until the player first does anything.
func (v *View) showsRules() bool {
	return !v.game.Started() && v.selection.cursor == 0 && v.game.Position().Layout() != sudoku.Classic
}
