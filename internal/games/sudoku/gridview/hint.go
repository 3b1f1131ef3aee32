package gridview

import (
	"slices"
	"strconv"

	"mulligan/internal/games/sudoku"
	"mulligan/internal/games/sudoku/coach"
	"mulligan/internal/ui/scene"
	"mulligan/internal/ui/widget"
)

// Hint is a deduction to draw on the board. A nil one draws nothing.
type Hint struct {
	Step       coach.Step
	Candidates sudoku.Notes // as they stand before the step
	Explained  bool         // false while it only shows the houses of the step's clue
}

func cellsOf(layout *sudoku.Layout, houses []sudoku.House) sudoku.CellSet {
	var cells sudoku.CellSet
	for _, h := range houses {
		cells = cells.Or(layout.HouseCells(h))
	}
	return cells
}

func (h *Hint) houses() []sudoku.House {
	if h.Explained {
		return h.Step.Houses
	}
	return h.Step.Clue().Houses
}

// fill is the ground of c, and whether the hint asks for it.
func (h *Hint) fill(f *widget.Frame, layout *sudoku.Layout, c sudoku.Cell) (scene.Colour, bool) {
	switch {
	case h == nil:
	case cellsOf(layout, h.houses()).Has(c), h.Explained && h.Step.Cells.Has(c):
		return f.Theme.HintSoft, true
	case h.Explained && cellsOf(layout, h.Step.Cover).Has(c):
		return f.Theme.SecondSoft, true
	}
	return f.Theme.Surface, false
}

// covers reports whether the coach's candidates stand in for what the player has in c. A single that follows
// from the digits alone is clearer without any, and a wrong entry gives way only to an argument that runs through it.
func (h *Hint) covers(position *sudoku.Position, c sudoku.Cell) bool {
	if h == nil || !h.Explained || h.Candidates[c] == 0 {
		return false
	}
	if position.Digit(c) != sudoku.Empty {
		return h.Step.Cells.Or(coach.CellsAmong(h.Step.Others)).Has(c)
	}
	plainSingle := len(h.Step.Place) > 0 && (h.Step.Technique.Level() <= sudoku.Easy || h.Step.Sum != nil) && h.Step.Form != coach.Narrowed
	return !plainSingle || h.Step.Place[0].Cell == c
}

func (h *Hint) draw(f *widget.Frame, g Grid, position *sudoku.Position) {
	if h == nil {
		return
	}
	width := max(1.5, g.Pitch/36)
	for _, house := range h.houses() {
		g.Outline(f, g.Layout.HouseCells(house), 0, width, f.Theme.Hint)
	}
	if !h.Explained {
		return
	}
	h.outlineCells(f, g, width)
	if h.Step.Technique == coach.HiddenSingle {
		h.crossHatch(f, g, position, width)
	}
	for _, link := range h.Step.Links {
		from, to := g.Note(link.From.Cell, link.From.Digit).Centre(), g.Note(link.To.Cell, link.To.Digit).Centre()
		if link.From.Cell != link.To.Cell {
			bow := min(g.Pitch*0.42, to.Sub(from).Length()*0.22)
			// Along the board's edge an arrow swings inwards.
			if along := to.Sub(from); !g.Has(from.Towards(to, 0.5).Add(scene.Point{X: along.Y, Y: -along.X}.Times(bow / along.Length()))) {
				bow = -bow
			}
			f.Arrow(widget.Arrow{From: from, To: to, Width: width, Bow: bow, Clearance: g.Pitch * 0.15, Dashed: !link.Strong}, f.Theme.Second)
		}
	}
	for c := range g.Layout.Cells().All() {
		if h.covers(position, c) {
			h.drawCandidates(f, g, c)
		}
	}
	h.nameSets(f, g)
}

// crossHatch draws a line from each digit that a hidden single rests on, through the empty cells of the house that it shuts out.
func (h *Hint) crossHatch(f *widget.Frame, g Grid, position *sudoku.Position, width float64) {
	open := cellsOf(g.Layout, h.Step.Houses).And(position.Empty())
	for from := range h.Step.Cells.AndNot(position.Empty()).All() {
		start := g.Cell(from).Centre()
		var farthest [2]scene.Point // along its row, and along its column
		for c := range open.All() {
			for axis, inLine := range [...]bool{c.Row() == from.Row(), c.Column() == from.Column()} {
				if way := g.Cell(c).Centre().Sub(start); inLine && way.Length() > farthest[axis].Length() {
					farthest[axis] = way
				}
			}
		}
		for _, way := range farthest {
			if length := way.Length(); length > 0 {
				f.Line(start.Add(way.Times(g.Pitch*0.4/length)), start.Add(way.Times(1+g.Pitch*0.35/length)), 2*width, scene.Fade(f.Theme.Hint, 0.4))
			}
		}
	}
}

// nameSets puts a set's letter in each of its cells, in a place that no candidate takes.
func (h *Hint) nameSets(f *widget.Frame, g Grid) {
	taken := h.Candidates
	for i, name := range h.Step.SetNames() {
		for c := range h.Step.Sets[i].All() {
			for _, d := range [...]sudoku.Digit{9, 7, 3, 1, 8, 6, 4, 2, 5} {
				if (g.Layout.Digits() &^ taken[c]).Has(d) {
					style := g.noteStyle(f, c).In(f.Theme.Hint)
					style.Font.Bold, taken[c] = true, taken[c]|d.Set()
					f.Label(name, g.Note(c, d), style)
					break
				}
			}
		}
	}
}

// drawCoordinates numbers the rows and columns, by which a sentence names its cells.
func (g Grid) drawCoordinates(f *widget.Frame) {
	const size = 12.0  // what the narrowest margin holds
	const title = 57.0 // the height of a screen's title, which they keep clear of
	above, beside := scene.Clamp(g.Y-f.Safe.Y-title, 5, 8), scene.Clamp(g.X-f.Safe.X-size/2, 5, 8)
	for i := range g.Layout.Side() {
		along := (float64(i) + 0.5) * g.Pitch
		for _, centre := range []scene.Point{{X: g.X + along, Y: g.Y - above}, {X: g.X - beside, Y: g.Y + along}} {
			f.Label(strconv.Itoa(i+1), scene.Around(centre, size), f.Strong(widget.Sized(size)).In(f.Theme.Muted).At(widget.Middle))
		}
	}
}

func (h *Hint) outlineCells(f *widget.Frame, g Grid, width float64) {
	loose := h.Step.Cells
	for _, set := range h.Step.Sets {
		g.Outline(f, set, 1, width, f.Theme.Hint)
		loose = loose.AndNot(set)
	}
	for c := range loose.All() {
		if h.Candidates[c] == 0 {
			f.Outline(g.Cell(c).Centred(g.Pitch*0.8, g.Pitch*0.8), g.Pitch*0.4, width, f.Theme.Hint)
		} else if len(h.Step.Links) == 0 {
			f.Outline(g.Cell(c), 3, width, f.Theme.Hint)
		}
	}
}

// drawCandidates tells the roles apart by shape as well as colour: a disc, a square, a stroke through.
func (h *Hint) drawCandidates(f *widget.Frame, g Grid, c sudoku.Cell) {
	if place := h.Step.Place; len(place) > 0 && place[0].Cell == c && h.Step.Others == nil {
		room := g.markRoom(c).Inset(g.Pitch*0.06, g.Pitch*0.06)
		f.Fill(room, g.Pitch*0.16, f.Theme.Accent)
		f.Label(place[0].Digit.String(), room, f.Strong(widget.Sized(g.markPitch(c)*0.52)).In(f.Theme.OnAccent).At(widget.Middle))
		return
	}
	pitch := g.markPitch(c)
	for d := range h.Candidates[c].All() {
		r, style := g.Note(c, d), g.noteStyle(f, c)
		switch candidate := (coach.Candidate{Cell: c, Digit: d}); {
		case slices.Contains(h.Step.Remove, candidate):
			style.Font.Bold = true
			ring, slash := scene.Around(r.Centre(), pitch*0.34), scene.Point{X: pitch * 0.15, Y: -pitch * 0.15}
			f.Fill(ring, ring.W/2, f.Theme.DangerSoft)
			f.Outline(ring, ring.W/2, 1, f.Theme.Danger)
			f.Label(d.String(), r, style.In(f.Theme.Danger))
			f.Line(r.Centre().Sub(slash), r.Centre().Add(slash), max(1, g.Pitch/60), f.Theme.Danger)
		case slices.Contains(h.Step.Keys, candidate):
			drawBadge(f, d, scene.Around(r.Centre(), pitch*0.32), style, f.Theme.Accent)
		case slices.Contains(h.Step.Others, candidate):
			style.Font.Bold = true
			f.Fill(scene.Around(r.Centre(), pitch*0.29), 2, f.Theme.Second)
			f.Label(d.String(), r, style.In(f.Theme.Surface))
		default:
			f.Label(d.String(), r, style)
		}
	}
}
