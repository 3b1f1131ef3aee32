package cardfile

import (
	"slices"
)

// fewestColumns is how many lines it takes to look like the table of some game.
const fewestColumns = 4

// merelyWrapped reports whether lines are a list of cards that was broken to fit a page, and not the
// columns of another game. The list may follow this game's first columns, and start anew at the stock.
func (l Layout) merelyWrapped(lines []line) bool {
	if len(lines) < fewestColumns || isWrapped(lines) {
		return true
	}
	count := 0
	for i, line := range lines {
		count += len(line.cards)
		ownColumns := i < len(l.Columns) && line.column > 0 && find(lines, l.Columns[:i+1]) == 0
		beforeStock := count == l.deckSize()-l.stock() && isWrapped(lines[:i+1])
		if (ownColumns || beforeStock) && isWrapped(lines[i+1:]) {
			return true
		}
	}
	return false
}

// isWrapped reports whether each line but the last is full, by its cards or by its width.
func isWrapped(lines []line) bool {
	if len(lines) <= 1 {
		return true
	}
	if slices.ContainsFunc(lines, func(l line) bool { return l.pile }) {
		return false
	}
	first, last := len(lines[0].cards), len(lines[len(lines)-1].cards)
	if last <= first && !slices.ContainsFunc(lines[:len(lines)-1], func(l line) bool { return len(l.cards) != first }) {
		return true
	}
	// Columns that were dealt in turn may fill a width by chance.
	if last == first-1 && slices.IsSortedFunc(lines, func(a, b line) int { return len(b.cards) - len(a.cards) }) {
		return false
	}
	widest := slices.MaxFunc(lines, func(a, b line) int { return a.width - b.width }).width
	for i, next := range lines[1:] {
		if lines[i].width+len(" ")+next.firstWidth <= widest {
			return false
		}
	}
	return true
}
