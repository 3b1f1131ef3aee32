package view

import (
	"strconv"

	"mulligan/internal/games/sudoku"
	"mulligan/internal/games/sudoku/wording"
	"mulligan/internal/locale"
	"mulligan/internal/ui/art"
	"mulligan/internal/ui/scene"
	"mulligan/internal/ui/widget"
)

// pad is the nine digit keys and three aids.
type pad struct {
	words    wording.Printer
	grid     sudoku.Grid
	chosen   sudoku.Digit
	notes    bool
	disabled bool
	press    func(sudoku.Digit)
	hold     func(sudoku.Digit)
	aids     [3]widget.Button
}

// tally is how many of a digit are left to place, and whether any of those placed clash.
type tally struct {
	left     int
	clashing bool
}

// done is false for nine placed with a clash among them.
func (t tally) done() bool { return t.left == 0 && !t.clashing }

func tallies(g sudoku.Grid) [10]tally {
	var all [10]tally
	for d := range all {
		all[d].left = 9
	}
	clashing := g.Clashing()
	for c := range sudoku.Cells {
		all[g[c]].left = max(0, all[g[c]].left-1)
		all[g[c]].clashing = all[g[c]].clashing || clashing.Has(c)
	}
	return all
}

func (p pad) draw(f *widget.Frame, l layout) {
	counts := tallies(p.grid)
	for d := range sudoku.AllDigits.All() {
		p.drawDigit(f, d, counts[d], l.key(int(d-1)))
	}
	for i, aid := range p.aids {
		aid.Disabled = aid.Disabled || p.disabled
		f.Tool(aid, l.key(9+i))
	}
}

func (p pad) drawDigit(f *widget.Frame, d sudoku.Digit, count tally, r scene.Rect) {
	b := widget.Button{
		ID: "digit." + d.String(), Label: d.String(), Look: widget.Card, Disabled: p.disabled,
		Press: func() { p.press(d) },
	}
	if f.Keyboard() {
		b.Label = p.words.F("sudoku.pad.key", locale.Args{"Digit": d, "Left": count.left})
	}
	if p.hold != nil {
		b.Hold = func() { p.hold(d) }
	}
	if d == p.chosen {
		b.Look = widget.Primary
	}
	ink := f.Pad(b, r)
	digit, small := f.Body(min(r.H*0.5, 34)).In(ink), f.Body(scene.Clamp(r.H*0.2, 11, 14)).In(ink)
	if b.Look == widget.Card && !p.disabled {
		digit, small = digit.In(f.Theme.Entry), small.In(f.Theme.Muted)
		if p.notes || count.done() {
			digit = digit.In(f.Theme.Muted)
		}
	}
	if p.notes {
		digit.Font.Size *= 0.72
	}
	f.Label(d.String(), r, digit.At(widget.Middle))
	corner := scene.Around(scene.Point{X: r.Right() - small.Font.Size, Y: r.Y + small.Font.Size}, small.Font.Size*1.2)
	switch {
	case count.done():
		f.Icon(art.IconCheck, corner, corner.W, small.Colour)
	case count.left == 0:
		f.Icon(art.IconWarning, corner, corner.W, f.Theme.Danger)
	default:
		f.Label(strconv.Itoa(count.left), corner, small.At(widget.Middle))
	}
}

// counter is a figure with its name.
type counter struct {
	name  string
	value int
	alarm bool
}

func drawCounters(f *widget.Frame, area scene.Rect, counters ...counter) {
	for i, c := range counters {
		r, fill := area.Tile(i, len(counters), 1, 6), f.Theme.Raised
		name, value := f.Quiet(14), f.Strong(scene.Clamp(r.H*0.45, 18, 24))
		if c.alarm {
			fill, name, value = f.Theme.DangerSoft, name.In(f.Theme.Danger), value.In(f.Theme.Danger)
		}
		f.Chip(r, fill)
		r = r.Inset(12, 0)
		f.Label(strconv.Itoa(c.value), r.CutRight(value.Font.Size*1.4, 2), value.At(widget.End))
		f.Label(c.name, r, name)
	}
}
