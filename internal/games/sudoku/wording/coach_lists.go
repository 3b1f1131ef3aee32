package wording

import (
	"fmt"
	"iter"
	"slices"
	"strconv"
	"strings"

	"mulligan/internal/games/sudoku"
	"mulligan/internal/locale"
)

func names[T fmt.Stringer](items iter.Seq[T]) []string {
	var list []string
	for item := range items {
		list = append(list, item.String())
	}
	return list
}

func (p Printer) cellList(cells sudoku.CellSet) string    { return p.List(names(cells.All())) }
func (p Printer) digitList(digits sudoku.DigitSet) string { return p.List(names(digits.All())) }
func (p Printer) anyCell(cells sudoku.CellSet) string     { return p.anyOf(names(cells.All())) }

// anyOf is "r1c1, r1c2 or r1c3".
func (p Printer) anyOf(items []string) string {
	if len(items) == 0 {
		return ""
	}
	return p.join("coach.alternatives", p.join("list.next", items[:len(items)-1]...), items[len(items)-1])
}

// HouseIn is House for any layout: "region 4", "the falling diagonal".
func (p Printer) HouseIn(layout *sudoku.Layout, h sudoku.House) string {
	switch {
	case layout.Kind(h) == sudoku.Region:
		return p.F("coach.houses.one-region", locale.Args{"Number": h.Index() + 1})
	case h == sudoku.Diagonal.House(0):
		return p.T("coach.houses.falling")
	case h == sudoku.Diagonal.House(1):
		return p.T("coach.houses.rising")
	}
	return p.House(h)
}

func (t telling) house(h sudoku.House) string { return t.HouseIn(t.step.Layout, h) }

// houseList shortens houses of one kind to "rows 1 and 4".
func (p Printer) houseList(layout *sudoku.Layout, houses []sudoku.House) string {
	var kinds []string
	for len(houses) > 0 {
		var numbers []string
		kind := layout.Kind(houses[0])
		for len(numbers) < len(houses) && layout.Kind(houses[len(numbers)]) == kind {
			numbers = append(numbers, strconv.Itoa(houses[len(numbers)].Index()+1))
		}
		if len(numbers) == 1 {
			kinds = append(kinds, p.HouseIn(layout, houses[0]))
		} else {
			kinds = append(kinds, p.F("coach.houses."+locale.ID(kind.String()), locale.Args{"Numbers": p.List(numbers)}))
		}
		houses = houses[len(numbers):]
	}
	return p.join("coach.houses.mixed", kinds...)
}

// join separates the items that are not empty as the message does its Head and Item.
func (p Printer) join(id locale.ID, items ...string) string {
	return strings.Join(slices.DeleteFunc(slices.Clone(items), func(s string) bool { return s == "" }), p.F(id, locale.Args{"Head": "", "Item": ""}))
}
