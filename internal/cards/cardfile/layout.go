package cardfile

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"mulligan/internal/cards"
	"mulligan/internal/textfile"
)

// Layout is a game's columns as dealt. The cards that they leave are its stock.
type Layout struct {
	Name    string
	Prefix  string // letters that may start its deal numbers, in lower case
	Columns []int  // how many cards each has
	// Packs are those that a deal may be of, all of one size. Nil is the standard one.
	Packs []cards.Pack
}

func (l Layout) packs() []cards.Pack {
	if l.Packs == nil {
		return []cards.Pack{cards.Standard}
	}
	return l.Packs
}

func (l Layout) deckSize() int { return l.packs()[0].Size() }

func (l Layout) name() textfile.Name { return textfile.Name(strings.ToLower(l.Name) + ".name") }

func (l Layout) stock() int {
	left := l.deckSize()
	for _, size := range l.Columns {
		left -= size
	}
	return left
}

// rows is how many cards each row of a picture of the columns has.
func (l Layout) rows() []int {
	rows := make([]int, slices.Max(l.Columns))
	for _, size := range l.Columns {
		for row := range size {
			rows[row]++
		}
	}
	return rows
}

// arrange puts the cards of some lines in the order of a deal, by their labels and their lengths.
// Lines with no meaning in either are read in order, if they were merely wrapped.
func (g *Game) arrange(lines []line) (cards.Deck, *textfile.Error) {
	if len(lines) == 1 {
		return cards.Deck(lines[0].cards), nil
	}
	if other := g.mistakenFor(lines); other != nil {
		return nil, other
	}
	var table, stock []line
	inStock := false
	for _, l := range lines {
		inStock = l.stock || inStock && l.column == 0 && len(join(stock)) < g.stock()
		if inStock {
			stock = append(stock, l)
		} else {
			table = append(table, l)
		}
	}
	if first := slices.IndexFunc(table, isColumn); first >= 0 && first+len(g.Columns) <= len(table) {
		if columns := table[first:][:len(g.Columns)]; !slices.ContainsFunc(columns, func(l line) bool { return !isColumn(l) }) {
			slices.SortStableFunc(columns, func(a, b line) int { return cmp.Compare(a.column, b.column) })
		}
	}
	at := find(table, g.Columns)
	switch {
	case len(stock) > 0 && len(join(stock)) != g.stock():
		return nil, g.badPiles()
	case at >= 0:
		columns := table[at:][:len(g.Columns)]
		if !slices.ContainsFunc(columns, func(l line) bool { return len(l.cards) > 2 && !l.topFirst }) {
			for _, column := range columns {
				slices.Reverse(column.cards)
			}
		}
		table = slices.Concat(columns, table[:at], table[at+len(columns):])
	case slices.ContainsFunc(table, func(l line) bool { return l.named && len(l.cards) != g.size(l.column-1) }):
		return nil, g.badPiles()
	case find(table, g.rows()) >= 0 && g.stock() > 0: // it may as well list the columns from the right
		return nil, &textfile.Error{Cause: textfile.ByRows}
	case find(table, g.rows()) >= 0:
		table = transposed(table)
	case !g.merelyWrapped(table):
		return cards.Deck{}, &textfile.Error{Cause: textfile.OtherColumns, Count: len(table), Text: g.sizes(), Names: []textfile.Name{g.name()}}
	}
	return cards.Deck(append(join(table), join(stock)...)), nil
}

// size is the number of cards in a column counted from 1, or 0 if there is no such column.
func (l Layout) size(column int) int {
	if column < 1 || column > len(l.Columns) {
		return 0
	}
	return l.Columns[column-1]
}

func (g *Game) mistakenFor(lines []line) *textfile.Error {
	for _, other := range g.Others {
		if find(lines, other.Columns) >= 0 {
			return textfile.Naming(0, textfile.OtherGame, other.name())
		}
	}
	return nil
}

func (l Layout) badPiles() *textfile.Error { return textfile.Quoting(0, textfile.BadPiles, l.sizes()) }

// sizes lists how many cards the columns and the stock have.
func (l Layout) sizes() string {
	sizes := strings.ReplaceAll(strings.Trim(fmt.Sprint(l.Columns), "[]"), " ", ", ")
	if l.stock() > 0 {
		sizes += fmt.Sprintf(" + %d", l.stock())
	}
	return sizes
}

func isColumn(l line) bool { return l.column > 0 }

// find is where lines of these lengths start, or -1.
func find(lines []line, lengths []int) int {
	for at := 0; at+len(lengths) <= len(lines); at++ {
		if slices.EqualFunc(lines[at:][:len(lengths)], lengths, func(l line, length int) bool { return len(l.cards) == length }) {
			return at
		}
	}
	return -1
}

func join(lines []line) (all []cards.Card) {
	for _, l := range lines {
		all = append(all, l.cards...)
	}
	return all
}

// transposed turns rows into columns, of which the longer ones are on the left.
func transposed(rows []line) []line {
	columns := make([]line, len(rows[0].cards))
	for _, row := range rows {
		for i, c := range row.cards {
			columns[i].cards = append(columns[i].cards, c)
		}
	}
	return columns
}
