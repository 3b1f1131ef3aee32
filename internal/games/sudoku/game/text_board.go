package game

import (
	"strconv"
	"strings"

	"mulligan/internal/games/sudoku"
)

// gridText names each row and parts the boxes with space alone, since a screen reader spells out rules and bars.
func gridText(layout *sudoku.Layout, cell func(sudoku.Cell) string) string {
	tall, wide := layout.BoxSize()
	if layout.IsJigsaw() {
		tall, wide = layout.Side(), layout.Side()
	}
	var text strings.Builder
	line := func(name string, item func(column int) string) {
		text.WriteString(name)
		for column := range layout.Side() {
			if column%wide == 0 {
				text.WriteString("  ")
			}
			text.WriteString(" " + item(column))
		}
		text.WriteString("\n")
	}
	line("c ", func(column int) string { return strconv.Itoa(column + 1) })
	for row := range layout.Side() {
		if row%tall == 0 {
			text.WriteString("\n")
		}
		line("r"+strconv.Itoa(row+1), func(column int) string { return cell(sudoku.CellAt(row, column)) })
	}
	return text.String()
}

// layoutText is what the grid cannot show of a variant: its rules, regions and cages.
func (d dialect) layoutText() string {
	layout := d.game.Position().Layout()
	if layout == sudoku.Classic {
		return ""
	}
	text := "\n" + d.Rules(layout) + "\n"
	if layout.IsJigsaw() {
		text += d.T("text.regions") + "\n" + gridText(layout, func(c sudoku.Cell) string { return strconv.Itoa(layout.BoxOf(c).Index() + 1) })
	}
	if len(layout.Cages()) > 0 {
		text += d.T("text.cages") + "\n"
	}
	for _, cage := range layout.Cages() {
		text += "  " + d.Cage(cage) + "\n"
	}
	return text
}
