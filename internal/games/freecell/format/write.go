package format

import (
	"strings"

	"mulligan/internal/games/freecell"
)

// Board is a deal's columns, one to a line, as PySol and fc-solve have them.
// Unlike 52 cards on one line, it cannot be taken for a deal of Klondike.
func Board(dealt *freecell.Position) string {
	var b strings.Builder
	for _, column := range dealt.Tableau {
		b.WriteString(column.String() + "\n")
	}
	return b.String()
}
