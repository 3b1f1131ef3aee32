package gridview

import (
	"slices"

	"mulligan/internal/games/sudoku"
	"mulligan/internal/games/sudoku/coach"
	"mulligan/internal/ui/scene"
	"mulligan/internal/ui/widget"
)

// Sign is one kind of mark in the picture of a hint.
type Sign string

// The signs.
const (
	HouseSign   Sign = "house"
	CoverSign   Sign = "cover"
	SetSign     Sign = "set"
	BlockerSign Sign = "blocker"
	KeySign     Sign = "key"
	OtherSign   Sign = "other"
	StrongSign  Sign = "strong"
	WeakSign    Sign = "weak"
	RemovedSign Sign = "removed"
	PlacedSign  Sign = "placed"
)

// Signs are those that the explained hint shows.
func (h *Hint) Signs() []Sign {
	s := &h.Step
	shows := func(candidates []coach.Candidate) bool { return h.sample(candidates) != sudoku.Empty }
	hasArrow := func(strong bool) bool {
		return slices.ContainsFunc(s.Links, func(l coach.Link) bool { return l.Strong == strong && l.From.Cell != l.To.Cell })
	}
	var signs []Sign
	for _, sign := range []struct {
		Sign
		shown bool
	}{
		{HouseSign, len(s.Houses) > 0 || !s.Cells.IsEmpty()}, {CoverSign, len(s.Cover) > 0}, {SetSign, len(s.Sets) > 0},
		{BlockerSign, !s.Cells.AndNot(h.Candidates.Cells()).IsEmpty() && len(s.Sets) == 0},
		{KeySign, shows(s.Keys)}, {OtherSign, shows(s.Others)}, {StrongSign, hasArrow(true)}, {WeakSign, hasArrow(false)},
		{RemovedSign, len(s.Remove) > 0}, {PlacedSign, !h.filled().IsEmpty()},
	} {
		if sign.shown {
			signs = append(signs, sign.Sign)
		}
	}
	return signs
}

// filled is the cell that the picture shows with its new digit, if any. One whose candidates are the argument keeps those.
func (h *Hint) filled() sudoku.CellSet {
	if h.Step.Others != nil {
		return sudoku.CellSet{}
	}
	return coach.CellsAmong(h.Step.Place)
}

// sample is the digit of one of the candidates that is not drawn as removed or placed, or Empty.
func (h *Hint) sample(candidates []coach.Candidate) sudoku.Digit {
	for _, c := range candidates {
		if !slices.Contains(h.Step.Remove, c) && !h.filled().Has(c.Cell) {
			return c.Digit
		}
	}
	return sudoku.Empty
}

// DrawSign draws one of the hint's signs in a square, for a legend.
func (h *Hint) DrawSign(f *widget.Frame, sign Sign, r scene.Rect) {
	one := func(d sudoku.Digit) []coach.Candidate { return []coach.Candidate{{Digit: d}} }
	f.Fill(r, 3, f.Theme.Surface)
	switch sign {
	case HouseSign:
		f.Fill(r, 3, f.Theme.HintSoft)
	case CoverSign:
		f.Fill(r, 3, f.Theme.SecondSoft)
	case SetSign:
		f.Outline(r, 3, 2, f.Theme.Hint)
	case BlockerSign:
		f.Outline(r.Inset(2, 2), r.W/2-2, 1.5, f.Theme.Hint)
	case StrongSign, WeakSign:
		from, to := scene.Point{X: r.X, Y: r.Centre().Y}, scene.Point{X: r.Right(), Y: r.Centre().Y}
		f.Arrow(widget.Arrow{From: from, To: to, Width: 1.5, Clearance: 1, Dashed: sign == WeakSign}, f.Theme.Second)
	case KeySign:
		drawSample(f, r, coach.Step{Keys: one(h.sample(h.Step.Keys))})
	case OtherSign:
		drawSample(f, r, coach.Step{Others: one(h.sample(h.Step.Others))})
	case RemovedSign:
		drawSample(f, r, coach.Step{Remove: one(h.Step.Remove[0].Digit)})
	case PlacedSign:
		drawSample(f, r, coach.Step{Place: one(h.Step.Place[0].Digit)})
	}
	f.Outline(r, 3, 1, f.Theme.Line)
}

// drawSample draws a step's only candidate, in the first cell of a board that is placed to bring it to the middle of r.
func drawSample(f *widget.Frame, r scene.Rect, step coach.Step) {
	c := slices.Concat(step.Keys, step.Others, step.Remove, step.Place)[0]
	g := Grid{Rect: r, Pitch: r.W, Layout: sudoku.Classic}
	if step.Place == nil {
		g.Pitch *= 2.2
		g.Rect = r.Move(r.Centre().Sub(g.Note(c.Cell, c.Digit).Centre()))
	}
	sample := Hint{Step: step}
	sample.Candidates[c.Cell] = c.Digit.Set()
	sample.drawCandidates(f, g, c.Cell)
}
