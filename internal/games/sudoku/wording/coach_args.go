package wording

import (
	"fmt"
	"iter"
	"slices"
	"strconv"
	"strings"

	"mulligan/internal/games/sudoku"
	"mulligan/internal/games/sudoku/coach"
	"mulligan/internal/locale"
)

// The functions here name the parts of a step. Each technique's file in package coach says where they are.

func (p Printer) hiddenSingleArgs(step coach.Step) locale.Args {
	return locale.Args{"Blockers": p.cellList(step.Cells.Without(step.Place[0].Cell))}
}

func (p Printer) lockedArgs(step coach.Step) locale.Args {
	return locale.Args{"AnyCell": p.anyCell(step.Cells)}
}

func (p Printer) finArgs(step coach.Step) locale.Args {
	var fins sudoku.CellSet
	for _, fin := range step.Others {
		fins = fins.With(fin.Cell)
	}
	return locale.Args{"Fins": p.anyCell(fins)}
}

func (p Printer) joinedPairArgs(step coach.Step) locale.Args {
	joint := step.Links[1]
	return locale.Args{"SecondHouse": p.House(step.Houses[1]), "Second": joint.From.Cell, "Penultimate": joint.To.Cell}
}

func (p Printer) emptyRectangleArgs(step coach.Step) locale.Args {
	return locale.Args{"SecondHouse": p.House(step.Houses[1]), "NearArm": p.House(step.Cover[0]), "OtherArm": p.House(step.Cover[1])}
}

func (p Printer) wWingArgs(step coach.Step) locale.Args {
	middle := step.Links[2]
	return locale.Args{"X": middle.From.Digit, "Z": step.Remove[0].Digit}
}

func (p Printer) wingArgs(step coach.Step) locale.Args {
	left, right := step.Links[0], step.Links[1]
	return locale.Args{"Pivot": left.From.Cell, "First": left.To.Cell, "X": left.To.Digit, "Y": right.To.Digit, "Z": step.Remove[0].Digit}
}

func (p Printer) rectangleArgs(step coach.Step) locale.Args {
	roof, removed := step.Parts[1], step.Remove[0].Digit
	corners := names(step.Parts[0].Or(roof).All())
	args := locale.Args{
		"Corners": p.List(corners), "Diagonal": corners[0] + "–" + corners[3], "Roof": p.anyCell(roof),
		"Extras": p.digitList(digitsAmong(step.Others)), "X": (step.Digits &^ removed.Set()).First(), "Z": removed,
	}
	if step.Form == coach.ExtraSubset {
		args["Partners"] = p.cellList(step.Parts[2])
	}
	return args
}

func (p Printer) colouringArgs(step coach.Step) locale.Args {
	if step.Form == coach.Wrap {
		return locale.Args{"Witnesses": p.cellList(step.Parts[1].And(step.Cover[0].Cells()))}
	}
	seen := step.Remove[0].Cell.Peers()
	return locale.Args{"Witnesses": p.cellList(step.Parts[0].And(seen).First().Set().With(step.Parts[1].And(seen).First()))}
}

func (p Printer) alsArgs(step coach.Step) locale.Args {
	return locale.Args{"X": step.Links[0].From.Digit, "Z": step.Remove[0].Digit}
}

func (p Printer) forcingArgs(step coach.Step) locale.Args {
	return locale.Args{"Impossible": p.impossible(step.Branch.Impossible)}
}

func names[T fmt.Stringer](items iter.Seq[T]) []string {
	var list []string
	for item := range items {
		list = append(list, item.String())
	}
	return list
}

func (p Printer) cellList(cells sudoku.CellSet) string    { return p.List(names(cells.All())) }
func (p Printer) digitList(digits sudoku.DigitSet) string { return p.List(names(digits.All())) }

// anyCell is "r1c1, r1c2 or r1c3".
func (p Printer) anyCell(cells sudoku.CellSet) string {
	list := names(cells.All())
	return p.join("coach.alternatives", p.join("list.next", list[:len(list)-1]...), list[len(list)-1])
}

// houseList shortens parallel lines to "rows 1 and 4".
func (p Printer) houseList(houses []sudoku.House) string {
	var full, numbers []string
	parallel := len(houses) > 1
	for _, h := range houses {
		full, numbers = append(full, p.House(h)), append(numbers, strconv.Itoa(h.Index()+1))
		parallel = parallel && h.Kind() == houses[0].Kind() && h.Kind() != sudoku.Box
	}
	if parallel {
		return p.F("coach.lines."+locale.ID(houses[0].Kind().String()), locale.Args{"Numbers": p.List(numbers)})
	}
	return p.List(full)
}

// join separates the items that are not empty as the message does its Head and Item.
func (p Printer) join(id locale.ID, items ...string) string {
	return strings.Join(slices.DeleteFunc(slices.Clone(items), func(s string) bool { return s == "" }), p.F(id, locale.Args{"Head": "", "Item": ""}))
}
