package view

import (
	"slices"
	"strconv"

	"mulligan/internal/games/sudoku"
	"mulligan/internal/games/sudoku/coach"
	"mulligan/internal/games/sudoku/game"
	"mulligan/internal/ui/scene"
	"mulligan/internal/ui/widget"
)

// hintPicture draws a deduction on the board. A nil one draws nothing.
type hintPicture struct {
	game.Deduction
	explained bool // false while it only shows where to look
}

func cellsOf(houses []sudoku.House) sudoku.CellSet {
	var cells sudoku.CellSet
	for _, h := range houses {
		cells = cells.Or(h.Cells())
	}
	return cells
}

// region is where to look: the pattern's houses, or else its cells.
func (h *hintPicture) region() sudoku.CellSet {
	if len(h.Step.Houses) > 0 {
		return cellsOf(h.Step.Houses)
	}
	return h.Step.Cells
}

func (h *hintPicture) fill(f *widget.Frame, c sudoku.Cell) (scene.Colour, bool) {
	switch {
	case h == nil:
		return f.Theme.Surface, false
	case h.region().Has(c), h.explained && h.Step.Cells.Has(c):
		return f.Theme.HintSoft, true
	case h.explained && cellsOf(h.Step.Cover).Has(c):
		return f.Theme.SecondSoft, true
	}
	return f.Theme.Surface, true
}

// coversNotes reports whether the coach's candidates stand in for the player's notes in c.
// A single that follows from the digits alone is clearer without any.
func (h *hintPicture) coversNotes(c sudoku.Cell) bool {
	if h == nil || !h.explained {
		return false
	}
	plainSingle := h.Step.Technique.Level() <= sudoku.Easy && h.Step.Form != coach.Narrowed
	return !plainSingle || h.Move.Cell == c
}

func (h *hintPicture) draw(f *widget.Frame, g grid) {
	if h == nil {
		return
	}
	width := max(1.5, g.pitch/36)
	drawCoordinates(f, g)
	for _, house := range h.Step.Houses {
		f.Outline(g.house(house), 3, width, f.Theme.Hint)
	}
	if !h.explained {
		if len(h.Step.Houses) == 0 {
			h.outlineCells(f, g, width)
		}
		return
	}
	h.outlineCells(f, g, width)
	for _, link := range h.Step.Links {
		from, to := g.note(link.From.Cell, link.From.Digit).Centre(), g.note(link.To.Cell, link.To.Digit).Centre()
		if link.From.Cell != link.To.Cell {
			bow := min(g.pitch*0.42, to.Sub(from).Length()*0.22)
			f.Arrow(widget.Arrow{From: from, To: to, Width: width, Bow: bow, Clearance: g.pitch * 0.15, Dashed: !link.Strong}, f.Theme.Second)
		}
	}
	for c := range sudoku.Cells {
		if h.coversNotes(c) {
			h.drawCandidates(f, g, c)
		}
	}
}

// drawCoordinates numbers the rows and columns, by which the sentence names its cells.
func drawCoordinates(f *widget.Frame, g grid) {
	size := scene.Clamp(g.pitch*0.22, 12, 16)
	for i := range 9 {
		along, outside := (float64(i)+0.5)*g.pitch, size/2-3
		for _, centre := range []scene.Point{{X: g.X + along, Y: g.Y - outside}, {X: g.X - outside, Y: g.Y + along}} {
			f.Dot(centre, size, f.Theme.Muted)
			f.Label(strconv.Itoa(i+1), scene.Around(centre, size), f.Strong(size*0.72).In(f.Theme.Surface).At(widget.Middle))
		}
	}
}

func (h *hintPicture) outlineCells(f *widget.Frame, g grid, width float64) {
	for c := range h.Step.Cells.All() {
		if h.Candidates[c] == 0 {
			f.Outline(g.cell(c).Centred(g.pitch*0.8, g.pitch*0.8), g.pitch*0.4, width, f.Theme.Hint)
		} else if len(h.Step.Links) == 0 || !h.explained {
			f.Outline(g.cell(c), 3, width, f.Theme.Hint)
		}
	}
}

// drawCandidates tells the roles apart by shape as well as colour: a disc, a square, a stroke through.
func (h *hintPicture) drawCandidates(f *widget.Frame, g grid, c sudoku.Cell) {
	if len(h.Step.Place) > 0 && h.Move.Cell == c {
		f.Fill(g.cell(c).Inset(g.pitch*0.12, g.pitch*0.12), g.pitch*0.16, f.Theme.Accent)
		f.Label(h.Move.Digit.String(), g.cell(c), f.Strong(g.pitch*0.52).In(f.Theme.OnAccent).At(widget.Middle))
		return
	}
	for d := range h.Candidates[c].All() {
		r, style := g.note(c, d), g.noteStyle(f)
		switch candidate := (coach.Candidate{Cell: c, Digit: d}); {
		case slices.Contains(h.Step.Remove, candidate):
			style.Font.Bold = true
			ring, slash := scene.Around(r.Centre(), g.pitch*0.34), scene.Point{X: g.pitch * 0.15, Y: -g.pitch * 0.15}
			f.Fill(ring, ring.W/2, f.Theme.DangerSoft)
			f.Outline(ring, ring.W/2, 1, f.Theme.Danger)
			f.Label(d.String(), r, style.In(f.Theme.Danger))
			f.Line(r.Centre().Sub(slash), r.Centre().Add(slash), max(1, g.pitch/60), f.Theme.Danger)
		case slices.Contains(h.Step.Keys, candidate):
			g.drawBadge(f, c, d, f.Theme.Accent)
		case slices.Contains(h.Step.Others, candidate):
			style.Font.Bold = true
			f.Fill(scene.Around(r.Centre(), g.pitch*0.29), 2, f.Theme.Second)
			f.Label(d.String(), r, style.In(f.Theme.Surface))
		default:
			f.Label(d.String(), r, style)
		}
	}
}
