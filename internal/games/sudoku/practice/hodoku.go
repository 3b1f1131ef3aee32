package practice

import (
	"fmt"
	"strings"

	"mulligan/internal/games/sudoku"
)

// HoDoKu is a classic drill as a HoDoKu position: the grid with + before each entry, and the candidates that are gone.
func (d *Drill) HoDoKu() string {
	position := d.Position()
	var grid strings.Builder
	var gone []string
	for c, digits := range position.Candidates() {
		cell := sudoku.Cell(c)
		if position.Digit(cell) != sudoku.Empty && !position.IsGiven(cell) {
			grid.WriteByte('+')
		}
		grid.WriteString(position.Digit(cell).String())
		for digit := range (digits &^ position.Notes(cell)).All() {
			gone = append(gone, fmt.Sprintf("%v%d%d", digit, cell.Row()+1, cell.Column()+1))
		}
	}
	return ":0000:x:" + grid.String() + ":" + strings.Join(gone, " ") + "::"
}
