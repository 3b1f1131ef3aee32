package learnview

import (
	"cmp"
	"slices"

	"mulligan/internal/games/sudoku"
	"mulligan/internal/games/sudoku/coach"
	"mulligan/internal/games/sudoku/gridview"
	"mulligan/internal/locale"
	"mulligan/internal/ui/scene"
	"mulligan/internal/ui/widget"
)

// exhibit is a step on its board.
type exhibit struct {
	digits     sudoku.Position // its marks are not shown
	candidates sudoku.Notes
	step       coach.Step
}

// narrowed leaves pointing and claiming only the notes of their own digit, which is how people find them.
// A worked example keeps those of its two houses alone.
func (e *exhibit) narrowed(worked bool) *exhibit {
	if e.step.Technique != coach.Pointing && e.step.Technique != coach.Claiming {
		return e
	}
	few, houses := *e, e.step.Houses[0].Cells().Or(e.step.Cover[0].Cells())
	for c := range sudoku.Cells {
		if few.candidates[c] &= e.step.Digits; worked && !houses.Has(c) {
			few.candidates[c] = 0
		}
	}
	return &few
}

// changed are the cells that the step does something to.
func (e *exhibit) changed() sudoku.CellSet {
	return coach.CellsAmong(slices.Concat(e.step.Place, e.step.Remove))
}

// madeIn is the exhibit once the step's candidates have left some cells.
func (e *exhibit) madeIn(cells sudoku.CellSet) *exhibit {
	part := *e
	for _, c := range e.step.Remove {
		if cells.Has(c.Cell) {
			part.candidates[c.Cell] &^= c.Digit.Set()
		}
	}
	return &part
}

// isPlain reports whether the step is a single that follows from the digits alone, so that notes would only be in the way.
func (e *exhibit) isPlain() bool {
	return e.step.Technique <= coach.NakedSingle && e.step.Form != coach.Narrowed
}

func (e *exhibit) position(grid sudoku.Grid, candidates sudoku.Notes) *sudoku.Position {
	if e.isPlain() {
		candidates = sudoku.Notes{}
	}
	return new(e.digits.Layout().InProgress(e.digits.Givens(), grid, candidates))
}

func (e *exhibit) bare() gridview.Picture {
	return gridview.Picture{Position: e.position(e.digits.Grid(), e.candidates)}
}

func (e *exhibit) clued() gridview.Picture {
	p := e.bare()
	p.Hint, p.Emphasis = &gridview.Hint{Step: e.step, Candidates: e.candidates}, e.step.Clue().Digit
	return p
}

func (e *exhibit) explained() gridview.Picture {
	p := e.bare()
	p.Hint = &gridview.Hint{Step: e.step, Candidates: e.candidates, Explained: true}
	return p
}

// applied is the board after the step, with the cells that it changed lit.
func (e *exhibit) applied() gridview.Picture {
	b := coach.BoardOf(&e.digits)
	for c := range sudoku.Cells {
		b.Keep(c, e.candidates[c])
	}
	b.Apply(e.step)
	return gridview.Picture{Position: e.position(b.Grid(), b.AllCandidates()), Changed: e.changed(), Glow: 1}
}

// drawBoard paints a picture, and gives it to a screen reader as a grid of cells.
func (p *page) drawBoard(f *widget.Frame, area scene.Rect, picture gridview.Picture) gridview.Grid {
	g := gridview.New(f, area, picture.Position.Layout())
	g.Draw(f, picture)
	f.Describe("board", func() widget.Part {
		return widget.Grid(p.words().T("sudoku.name"), g.Rect, g.Layout.Side(), func(row, column int) (string, bool) {
			c := sudoku.CellAt(row, column)
			return p.words().Cell(picture.Position, c), picture.Selected.Has(c)
		})
	})
	return g
}

// drawWaiting keeps a board's place until its position has been found.
func (p *page) drawWaiting(f *widget.Frame, area scene.Rect) {
	square := gridview.New(f, area, sudoku.Classic).Rect
	f.Panel(square)
	f.Label(p.words().T("game.thinking"), square, f.Quiet(widget.Normal).At(widget.Middle))
}

// roles name what the keys, the others and the links are, where a technique has a better word than the general one.
func roles(step *coach.Step) map[gridview.Sign]locale.ID {
	switch step.Technique {
	case coach.FinnedFish, coach.FrankenFish:
		return map[gridview.Sign]locale.ID{gridview.OtherSign: "other.fins"}
	case coach.UniqueRectangle:
		return map[gridview.Sign]locale.ID{gridview.OtherSign: "other.extras"}
	case coach.MultiColouring:
		return map[gridview.Sign]locale.ID{gridview.KeySign: "key.clusters", gridview.OtherSign: "other.clusters"}
	case coach.BUG:
		return map[gridview.Sign]locale.ID{gridview.KeySign: "key.bug", gridview.OtherSign: "other.bug"}
	case coach.RemotePair:
		return map[gridview.Sign]locale.ID{gridview.KeySign: "key.way", gridview.OtherSign: "other.way"}
	case coach.SimpleColouring:
		return map[gridview.Sign]locale.ID{gridview.KeySign: "key.colours", gridview.OtherSign: "other.colours"}
	case coach.ALSXZ:
		return map[gridview.Sign]locale.ID{gridview.KeySign: "key.sets", gridview.OtherSign: "other.sets"}
	case coach.XYWing, coach.XYZWing:
		return map[gridview.Sign]locale.ID{gridview.KeySign: "key.wing"}
	case coach.ForcingChain:
		return map[gridview.Sign]locale.ID{gridview.KeySign: "key.forcing", gridview.OtherSign: "other.forcing", gridview.SetSign: "set.forcing"}
	}
	if step.Sum != nil {
		return map[gridview.Sign]locale.ID{gridview.SetSign: "set.cages"}
	}
	if step.Chain != nil {
		return map[gridview.Sign]locale.ID{gridview.KeySign: "key.chain", gridview.OtherSign: "other.chain"}
	}
	return nil
}

// drawLegend explains each sign that a picture has.
func (p *page) drawLegend(f *widget.Frame, rest *scene.Rect, hint *gridview.Hint) {
	const swatch = 26
	f.Heading(p.words().T("learn.legend"), rest)
	names, style := roles(&hint.Step), f.Body(widget.Normal)
	for _, sign := range hint.Signs() {
		text := p.words().T("learn.legend." + cmp.Or(names[sign], locale.ID(sign)))
		height := f.Height(text, rest.W-swatch-10, style)
		row := rest.CutTop(max(swatch, height), 6)
		hint.DrawSign(f, sign, row.CutLeft(swatch, 10).Centred(swatch, swatch))
		f.Paragraph(text, new(row.Centred(row.W, height)), 0, style)
	}
}
