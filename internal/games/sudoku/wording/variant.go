package wording

import (
	"mulligan/internal/games/sudoku"
	"mulligan/internal/locale"
)

// Variant names a variant.
func (p Printer) Variant(v sudoku.Variant) string { return p.T("settings.variant." + locale.ID(v)) }

// Rules says how a layout differs from the classic one, which has nothing to say.
func (p Printer) Rules(layout *sudoku.Layout) string {
	var rules []string
	if layout.Side() < 9 {
		rules = append(rules, p.F("sudoku.rule.small", locale.Args{"Side": layout.Side(), "Jigsaw": layout.IsJigsaw()}))
	} else if layout.IsJigsaw() {
		rules = append(rules, p.T("sudoku.rule.jigsaw"))
	}
	if layout.HasDiagonals() {
		rules = append(rules, p.T("sudoku.rule.diagonal"))
	}
	if len(layout.Cages()) > 0 {
		rules = append(rules, p.T("sudoku.rule.killer"))
	}
	return p.Sentences(rules...)
}

// Cage names a cage by its sum and its cells.
func (p Printer) Cage(cage sudoku.Cage) string {
	return p.F("sudoku.cage.cells", locale.Args{"Sum": cage.Sum, "Summed": cage.Sum > 0, "Cells": p.cellList(cage.Cells)})
}

// CageWays lists the combinations that are left to a cage's empty cells. A long list leaves out the plus signs.
func (p Printer) CageWays(total int, ways []sudoku.DigitSet) string {
	list := p.Combinations(ways)
	if textWidth(list) > 60 {
		var compact []string
		for _, digits := range ways {
			compact = append(compact, digits.String())
		}
		list = p.anyOf(compact)
	}
	return p.F("sudoku.cage.ways", locale.Args{"Total": total, "Ways": list})
}
