package wording

import (
	"maps"
	"slices"

	"golang.org/x/text/width"

	"mulligan/internal/games/sudoku"
	"mulligan/internal/games/sudoku/coach"
	"mulligan/internal/locale"
)

// deductionWidth is the room in a phone's hint box, in Latin letters.
const deductionWidth = 200

// wordings gives each technique its messages under coach.look and coach.why,
// and the fields that they need beyond those of stepArgs.
var wordings = map[coach.Technique]struct {
	look, why locale.ID
	args      func(Printer, coach.Step) locale.Args
}{
	coach.HiddenSingle:    {"place", "hidden-single", Printer.hiddenSingleArgs},
	coach.NakedSingle:     {"cell", "naked-single", nil},
	coach.Pointing:        {"digit-in", "locked", Printer.lockedArgs},
	coach.Claiming:        {"digit-in", "locked", Printer.lockedArgs},
	coach.NakedPair:       {"naked", "naked", nil},
	coach.NakedTriple:     {"naked", "naked", nil},
	coach.NakedQuad:       {"naked", "naked", nil},
	coach.HiddenPair:      {"hidden", "hidden", nil},
	coach.HiddenTriple:    {"hidden", "hidden", nil},
	coach.HiddenQuad:      {"hidden", "hidden", nil},
	coach.XWing:           {"digit-in", "fish", nil},
	coach.Swordfish:       {"digit-in", "fish", nil},
	coach.Jellyfish:       {"digit-in", "fish", nil},
	coach.FinnedFish:      {"digit-in", "finned-fish", Printer.finArgs},
	coach.Skyscraper:      {"digit-in", "joined-pairs", Printer.joinedPairArgs},
	coach.TwoStringKite:   {"digit-in", "joined-pairs", Printer.joinedPairArgs},
	coach.EmptyRectangle:  {"digit-in", "empty-rectangle", Printer.emptyRectangleArgs},
	coach.XYWing:          {"wing", "xy-wing", Printer.wingArgs},
	coach.XYZWing:         {"wing", "xyz-wing", Printer.wingArgs},
	coach.WWing:           {"w-wing", "w-wing", Printer.wWingArgs},
	coach.UniqueRectangle: {"rectangle", "unique-rectangle", Printer.rectangleArgs},
	coach.BUG:             {"bug", "bug", nil},
	coach.SimpleColouring: {"pairs", "simple-colouring", Printer.colouringArgs},
	coach.XChain:          {"pairs", "x-chain", nil},
	coach.XYChain:         {"xy-chain", "xy-chain", nil},
	coach.AIC:             {"aic", "aic", nil},
	coach.ALSXZ:           {"als-xz", "als-xz", Printer.alsArgs},
	coach.ForcingChain:    {"forcing-chain", "forcing-chain", Printer.forcingArgs},
}

// Technique names a technique as players do.
func (p Printer) Technique(t coach.Technique) string {
	return p.T("coach.name." + locale.ID(t.String()))
}

// Look is the first stage of a hint: where to look, without the answer.
func (p Printer) Look(step coach.Step) string {
	return p.F("coach.look."+wordings[step.Technique].look, p.stepArgs(step))
}

// Deduction is the reasoning that goes with the step's picture. Where a list of the
// removed candidates would not fit a phone's hint box, it only counts them.
func (p Printer) Deduction(step coach.Step) string {
	why := p.why(step)
	if full := p.join("coach.sentences", why, p.removals(step)); step.Remove == nil || textWidth(full) <= deductionWidth {
		return full
	}
	return p.join("coach.sentences", why, p.F("coach.remove.count", locale.Args{"Count": len(step.Remove)}))
}

// Proof is the reasoning in full, for a reader who has no picture.
func (p Printer) Proof(step coach.Step) string {
	return p.join("coach.sentences", p.why(step), p.detail(step), p.removals(step))
}

func (p Printer) why(step coach.Step) string {
	id := "coach.why." + wordings[step.Technique].why
	if step.Form != "" {
		id += "." + locale.ID(step.Form)
	}
	return p.F(id, p.stepArgs(step))
}

// stepArgs are the fields of the step's messages. Cell is the first that the step changes,
// and First and Last are the ends of its links.
func (p Printer) stepArgs(step coach.Step) locale.Args {
	args := locale.Args{
		"Digit": step.Digits.First(), "Digits": p.digitList(step.Digits),
		"Cell": slices.Concat(step.Place, step.Remove)[0].Cell, "Cells": p.cellList(step.Cells),
		"Houses": p.houseList(step.Houses), "Cover": p.houseList(step.Cover),
	}
	if len(step.Houses) > 0 {
		args["House"] = p.House(step.Houses[0])
	}
	if len(step.Links) > 0 {
		first, last := step.Links[0].From, step.Links[len(step.Links)-1].To
		maps.Copy(args, locale.Args{"First": first.Cell, "FirstDigit": first.Digit, "Last": last.Cell, "LastDigit": last.Digit})
	}
	if more := wordings[step.Technique].args; more != nil {
		maps.Copy(args, more(p, step))
	}
	return args
}

// removals names together the digits that leave the same cells.
func (p Printer) removals(step coach.Step) string {
	if len(step.Remove) == 0 {
		return ""
	}
	var losing [10]sudoku.CellSet
	leaving := map[sudoku.CellSet]sudoku.DigitSet{}
	for _, c := range step.Remove {
		losing[c.Digit] = losing[c.Digit].With(c.Cell)
	}
	for d := range sudoku.AllDigits.All() {
		leaving[losing[d]] |= d.Set()
	}
	var groups []string
	for d := range sudoku.AllDigits.All() {
		if cells := losing[d]; !cells.IsEmpty() && leaving[cells].First() == d {
			groups = append(groups, p.F("coach.remove.group", locale.Args{"Digits": p.digitList(leaving[cells]), "Cells": p.cellList(cells)}))
		}
	}
	return p.F("coach.remove", locale.Args{"Groups": p.join("coach.clauses", groups...)})
}

// textWidth counts a Chinese character as two letters.
func textWidth(text string) int {
	total := 0
	for _, r := range text {
		total++
		if kind := width.LookupRune(r).Kind(); kind == width.EastAsianWide || kind == width.EastAsianFullwidth {
			total++
		}
	}
	return total
}
