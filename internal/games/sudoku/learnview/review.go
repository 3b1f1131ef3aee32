package learnview

import (
	"context"
	"strconv"

	"mulligan/internal/games/sudoku/course"
	"mulligan/internal/games/sudoku/game"
	"mulligan/internal/games/sudoku/proofread"
	"mulligan/internal/locale"
	"mulligan/internal/play"
	"mulligan/internal/ui/art"
	"mulligan/internal/ui/board"
	"mulligan/internal/ui/scene"
	"mulligan/internal/ui/widget"
)

const momentHeight = 136.0

// reviewPage shows what a solved puzzle needed, and the moments that mattered.
type reviewPage struct {
	page
	game    *game.Game
	moments []course.Moment

	needs    []course.Need
	ready    bool                          // the needs are known
	simplest map[int][]proofread.Deduction // by moment; worked out as each comes into view
}

// NewReview is Sudoku's part of Review.
func NewReview(g play.Game, host board.Host) board.Page {
	r := &reviewPage{page: page{host: host}, game: g.(*game.Game), simplest: map[int][]proofread.Deduction{}}
	r.moments = course.Moments(r.game)
	puzzle := course.PuzzleOf(r.game)
	start(&r.page, func(ctx context.Context) ([]course.Need, error) { return course.Needs(ctx, puzzle) },
		func(needs []course.Need) { r.needs, r.ready = needs, true })
	return r
}

func (r *reviewPage) Title() string     { return r.words().T("review.name") }
func (r *reviewPage) MaxWidth() float64 { return listWidth }

func (r *reviewPage) Draw(f *widget.Frame, body scene.Rect) {
	f.Column("moments", body, func(rest *scene.Rect) {
		f.Paragraph(locale.Details(locale.Clock(r.game.Elapsed()), r.game.Tally().Describe(r.host.Printer())), rest, 0, f.Quiet(widget.Small))
		f.Heading(r.words().T("learn.review.needed"), rest)
		if !r.ready && r.busy() {
			paragraph(f, rest, r.words().T("game.thinking"))
			return
		}
		r.drawNeeds(f, rest)
		f.Heading(r.words().T("learn.review.moments"), rest)
		if len(r.moments) == 0 {
			paragraph(f, rest, r.words().T("learn.review.none"))
		}
		f.Tiles(rest, len(r.moments), 1, f.Grown(momentHeight, 3), func(i int, row scene.Rect) { r.drawMoment(f, row, i) })
	})
}

// drawNeeds sets a button for each technique, as words are set in lines.
func (r *reviewPage) drawNeeds(f *widget.Frame, rest *scene.Rect) {
	var line scene.Rect
	for _, need := range r.needs {
		t := need.Technique
		b := widget.Button{
			ID: "lesson." + t.String(), Label: r.words().Technique(t) + " ×" + strconv.Itoa(need.Steps), Look: widget.Card,
			Press: func() { r.host.Teach(game.Kind, course.TopicOf(t)) },
		}
		if f.ButtonWidth(b) > line.W {
			line = rest.CutTop(widget.Target, widget.Gap)
		}
		f.Button(b, line.CutLeft(f.ButtonWidth(b), widget.Gap))
	}
}

func (r *reviewPage) drawMoment(f *widget.Frame, card scene.Rect, i int) {
	m, id, words := r.moments[i], "moment."+strconv.Itoa(i), r.words()
	deductions, known := r.simplest[i]
	seen := words.T("game.thinking")
	switch {
	case len(deductions) > 0:
		seen = r.about("learn.moment.seen", deductions[0].Step.Technique)
	case known:
		seen = ""
	case !r.busy():
		r.workOut(i)
	}
	f.Panel(card)
	card = card.Inset(12, 10)
	show := widget.Button{ID: id + ".show", Label: words.T("learn.drill.show"), Press: func() { r.host.Push(newMomentPage(r.host, r.game, m)) }}
	f.Buttons(card.CutBottom(widget.Target, 4), show, r.retryButton(id+".retry", m))
	f.Label(r.momentName(m), card.CutTop(f.Grown(26, 1), 0), f.Strong(widget.Large))
	f.Label(r.momentDetail(r.game, m), card.CutTop(f.Grown(20, 1), 0), f.Quiet(widget.Small))
	f.Label(seen, card, f.Body(widget.Normal))
}

func (r *reviewPage) workOut(i int) {
	work := *r.game.WorkAt(r.moments[i].Node)
	start(&r.page, func(ctx context.Context) ([]proofread.Deduction, error) {
		deductions, _ := work.Deductions(ctx) // the moment's own page tells what went wrong
		return deductions, nil
	}, func(deductions []proofread.Deduction) { r.simplest[i] = deductions })
}

func (p *page) retryButton(id string, m course.Moment) widget.Button {
	return widget.Button{ID: id, Label: p.words().T("learn.moment.retry"), Icon: art.IconUndo, Press: func() { p.host.Retry(m.Node) }}
}

func (p *page) momentName(m course.Moment) string {
	args := locale.Args{"Cell": m.Slip.Cell, "Digit": m.Slip.Digit}
	switch {
	case m.Slipped() && m.Slip.Crossed:
		return p.words().F("learn.moment.crossed", args)
	case m.Slipped():
		return p.words().F("learn.moment.slip", args)
	case m.Hinted:
		return p.words().T("learn.moment.hint")
	}
	return p.words().T("learn.moment.stall")
}

func (p *page) momentDetail(g *game.Game, m course.Moment) string {
	var stay, hint string
	if m.Hinted && m.Slipped() {
		hint = p.words().T("learn.moment.hint")
	}
	if m.Stalled {
		stay = p.words().F("learn.moment.stay", locale.Args{"Time": locale.Clock(m.Length())})
	}
	return locale.Details(p.words().F("learn.moment.step", locale.Args{"Step": g.Tree().Step(m.Node)}), stay, hint)
}
