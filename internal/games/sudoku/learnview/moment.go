package learnview

import (
	"context"

	"mulligan/internal/games/sudoku"
	"mulligan/internal/games/sudoku/coach"
	"mulligan/internal/games/sudoku/course"
	"mulligan/internal/games/sudoku/game"
	"mulligan/internal/games/sudoku/gridview"
	"mulligan/internal/games/sudoku/proofread"
	"mulligan/internal/locale"
	"mulligan/internal/ui/art"
	"mulligan/internal/ui/board"
	"mulligan/internal/ui/scene"
	"mulligan/internal/ui/widget"
)

// momentPage shows one moment of a game: any slip and why it was one, and then the steps that led to the next digit.
type momentPage struct {
	page
	game   *game.Game
	moment course.Moment

	story
	at int // the step shown, or slipPane
}

// story is what the coach makes of a moment.
type story struct {
	refutation *exhibit // of the slip; it may be nil
	steps      []exhibit
}

const slipPane = -1

func newMomentPage(host board.Host, g *game.Game, m course.Moment) *momentPage {
	p := &momentPage{page: page{host: host}, game: g, moment: m}
	if m.Slipped() {
		p.at = slipPane
	}
	before, after := *g.WorkAt(m.Node), *g.WorkAt(m.Slip.Node)
	start(&p.page, func(ctx context.Context) (story, error) {
		var s story
		if m.Slipped() && !m.Slip.Crossed {
			s.refutation = refute(ctx, &after, m.Slip.Cell)
		}
		deductions, err := before.Deductions(ctx)
		for _, d := range deductions {
			s.steps = append(s.steps, exhibit{soundPart(&before), d.Candidates, d.Step})
		}
		return s, err
	}, func(s story) { p.story = s })
	return p
}

// refute is the way from the wrong digit in c to a contradiction, or nil if there is none to show.
func refute(ctx context.Context, work *proofread.Work, c sudoku.Cell) *exhibit {
	deductions, err := work.Refutation(ctx, c)
	if err != nil || len(deductions) == 0 {
		return nil
	}
	return &exhibit{soundPart(work), deductions[0].Candidates, deductions[0].Step}
}

// soundPart is a position without its wrong digits and its marks.
func soundPart(work *proofread.Work) sudoku.Position {
	grid := work.Position.Grid()
	for c := range work.Position.Wrong(work.Solution).All() {
		grid[c] = sudoku.Empty
	}
	return work.Position.Layout().InProgress(work.Position.Givens(), grid, sudoku.Notes{})
}

func (m *momentPage) Title() string     { return m.momentName(m.moment) }
func (m *momentPage) MaxWidth() float64 { return board.DeskWidth }

func (m *momentPage) Draw(f *widget.Frame, body scene.Rect) {
	retry := m.retryButton("moment.retry", m.moment)
	retry.Look = widget.Primary
	replay := widget.Button{ID: "moment.replay", Label: m.words().T("review.replay"), Press: func() { m.host.Replay(m.moment.Node) }}
	view := spread{
		id: "moment", buttons: []widget.Button{replay, retry},
		board: func(area scene.Rect) { m.drawWaiting(f, area) }, above: func(*scene.Rect) {}, below: func(*scene.Rect) {},
	}
	if len(m.steps) > 0 {
		picture, caption := m.shown()
		view.board = func(area scene.Rect) { m.drawBoard(f, area, picture) }
		view.above = func(rest *scene.Rect) { m.drawName(f, rest.CutTop(widget.Target, widget.Gap)) }
		view.below = func(rest *scene.Rect) {
			paragraph(f, rest, caption)
			f.Speak(caption)
			if picture.Hint != nil {
				m.drawLegend(f, rest, picture.Hint)
			}
		}
	}
	view.draw(f, body)
}

func (m *momentPage) shown() (gridview.Picture, string) {
	if m.at != slipPane {
		e, amiss := &m.steps[m.at], ""
		if !m.game.At(m.moment.Node).Wrong(m.game.Solution).IsEmpty() {
			amiss = m.words().T("learn.moment.amiss")
		}
		return e.explained(), m.words().Sentences(m.words().Deduction(e.step), amiss)
	}
	slip, words := m.moment.Slip, m.words()
	picture := gridview.Picture{Position: m.game.At(slip.Node), Wrong: slip.Cell.Set()}
	switch {
	case slip.Crossed:
		return picture, words.F("learn.moment.needed", locale.Args{"Cell": slip.Cell, "Digit": slip.Digit})
	case m.refutation != nil:
		return m.refutation.explained(), words.Deduction(m.refutation.step)
	}
	return picture, words.Sentences(words.WrongDigit(picture.Position, slip.Cell), words.Broken(picture.Position, slip.Cell))
}

// drawName names what is shown, between the ways to what comes before and after it.
func (m *momentPage) drawName(f *widget.Frame, r scene.Rect) {
	first := 0
	if m.moment.Slipped() {
		first = slipPane
	}
	if len(m.steps)-first > 1 {
		r = m.drawPager(f, r, "moment", m.at > first, m.at < len(m.steps)-1, func(by int) { m.at += by })
	}
	if m.at == slipPane {
		f.Label(m.words().T("learn.moment.why"), r, f.Strong(widget.Normal).At(widget.Middle))
		return
	}
	if step := m.steps[m.at].step; step.Form == coach.Offered {
		f.Label(m.words().StepName(step), r, f.Strong(widget.Normal).At(widget.Middle))
		return
	}
	t := m.steps[m.at].step.Technique
	lesson := *LessonLink(m.host, t)
	lesson.Label, lesson.Icon, lesson.Look = m.words().Technique(t), art.IconBook, widget.Card
	f.Button(lesson, r)
}
