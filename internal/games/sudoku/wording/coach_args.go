package wording

import (
	"fmt"
	"strings"

	"mulligan/internal/games/sudoku"
	"mulligan/internal/games/sudoku/coach"
	"mulligan/internal/locale"
)

// The functions here name the parts of a step. Each technique's file in package coach says where they are.

func (t telling) hiddenSingleArgs() locale.Args {
	return locale.Args{"Blockers": t.cellList(t.step.Cells.Without(t.step.Place[0].Cell))}
}

func (t telling) lockedArgs() locale.Args { return locale.Args{"AnyCell": t.anyCell(t.step.Cells)} }

func (t telling) finArgs() locale.Args {
	return locale.Args{"Fins": t.anyCell(coach.CellsAmong(t.step.Others)), "Brief": t.room == 0}
}

func (t telling) joinedPairArgs() locale.Args {
	joint := t.step.Links[1]
	return locale.Args{"SecondHouse": t.house(t.step.Houses[1]), "Second": joint.From.Cell, "Penultimate": joint.To.Cell, "Brief": t.room == 0}
}

func (t telling) emptyRectangleArgs() locale.Args {
	return locale.Args{"SecondHouse": t.house(t.step.Houses[1]), "NearArm": t.house(t.step.Cover[0]), "OtherArm": t.house(t.step.Cover[1])}
}

func (t telling) wWingArgs() locale.Args { return locale.Args{"X": t.step.Links[2].From.Digit} }

func (t telling) wingArgs() locale.Args {
	left, right := t.step.Links[0], t.step.Links[1]
	return locale.Args{"Pivot": left.From.Cell, "First": left.To.Cell, "X": left.To.Digit, "Y": right.To.Digit}
}

func (t telling) rectangleArgs() locale.Args {
	floor, roof := t.step.Parts[0], t.step.Parts[1]
	corners := names(floor.Or(roof).All())
	args := locale.Args{
		"Corners": t.List(corners), "Diagonal": corners[0] + "–" + corners[3], "Floor": t.cellList(floor), "Roof": t.anyCell(roof),
		"Extras": t.digitList(coach.DigitsAmong(t.step.Others)), "X": t.otherDigit(),
	}
	if t.step.Form == coach.ExtraSubset {
		args["Partners"] = t.cellList(t.step.Parts[2])
	}
	return args
}

// otherDigit is the one of a pattern's two digits that it does not remove.
func (t telling) otherDigit() sudoku.Digit {
	return (t.step.Digits &^ t.step.Remove[0].Digit.Set()).First()
}

func (t telling) hiddenRectangleArgs() locale.Args {
	far := t.step.Parts[0]
	return locale.Args{"Far": far.First(), "Neighbours": t.cellList(t.step.Cells.AndNot(far.Or(t.step.Parts[1]))), "X": t.otherDigit()}
}

func (t telling) colouringArgs() locale.Args {
	step := &t.step
	if step.Form == coach.Wrap {
		return locale.Args{"Witnesses": t.cellList(step.Parts[1].And(step.Layout.HouseCells(step.Cover[0])))}
	}
	return locale.Args{"Witnesses": t.witnesses(step.Parts[0], step.Parts[1])}
}

// witnesses names a cell of each colour that the step's first victim sees.
func (t telling) witnesses(first, second sudoku.CellSet) string {
	seen := t.step.Layout.Peers(t.step.Remove[0].Cell)
	return t.cellList(first.And(seen).First().Set().With(second.And(seen).First()))
}

func (t telling) multiColouringArgs() locale.Args {
	links := t.step.Links
	last := links[len(links)-1]
	if t.step.Form == coach.Wrap {
		other := links[len(links)-2]
		return locale.Args{"Near": last.From.Cell, "Witnesses": t.cellList(last.To.Cell.Set().With(other.To.Cell))}
	}
	return locale.Args{"Near": last.From.Cell, "Witnesses": t.witnesses(t.step.Parts[1], t.step.Parts[3])}
}

func (t telling) sueDeCoqArgs() locale.Args {
	return locale.Args{"Size": t.step.Cells.Len(), "OnLine": t.digitList(coach.DigitsAmong(t.step.Others)), "Rest": t.digitList(coach.DigitsAmong(t.step.Keys))}
}

func (t telling) alsArgs() locale.Args { return locale.Args{"X": t.step.Links[0].From.Digit} }

func (t telling) alsWingArgs() locale.Args {
	middle := t.step.Chain[1]
	return locale.Args{"X": middle.From.Digit, "Y": middle.To.Digit}
}

func (t telling) blossomArgs() locale.Args {
	var digits []string
	for _, link := range t.step.Links {
		digits = append(digits, link.From.Digit.String())
	}
	return locale.Args{"AnyDigit": t.anyOf(digits), "AnySet": t.anyOf(t.step.SetNames())}
}

func (t telling) sumArgs() locale.Args {
	sum := t.step.Sum
	args := locale.Args{
		"Total": sum.Total, "Whole": sum.Whole, "Short": sum.Whole - sum.Total, "Over": sum.Whole + sum.Total, "Started": sum.Total != sum.Whole,
		"Open": t.cellList(sum.Cells), "Size": sum.Cells.Len(), "Corner": t.step.Cells.First(), "Brief": t.room == 0,
		"AnyCell": t.anyCell(coach.CellsAmong(t.step.Keys)), "Ways": "", "Terms": "",
	}
	if count := len(sum.Terms); count > 1 && count <= 2*t.room {
		args["Terms"] = strings.ReplaceAll(strings.Trim(fmt.Sprint(sum.Terms), "[]"), " ", "+")
	}
	if len(sum.Combinations) <= max(t.room, 1) {
		args["Ways"] = t.Combinations(sum.Combinations)
	}
	return args
}

// Combinations spells the ways to make a sum: "1+4 or 2+3".
func (p Printer) Combinations(ways []sudoku.DigitSet) string {
	var sums []string
	for _, digits := range ways {
		sums = append(sums, strings.Join(names(digits.All()), "+"))
	}
	return p.anyOf(sums)
}

func (t telling) leftoverArgs() locale.Args {
	return locale.Args{"AnyDigit": t.anyOf(names(t.step.Digits.All())), "Several": len(t.step.Houses) > 1}
}
