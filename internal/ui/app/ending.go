package app

import (
	"slices"

	"mulligan/internal/locale"
	"mulligan/internal/ui/art"
	"mulligan/internal/ui/board"
	"mulligan/internal/ui/scene"
	"mulligan/internal/ui/widget"
)

func (s *gameScreen) drawEnding(f *widget.Frame, r scene.Rect, status widget.Status) {
	f.Floating(r)
	f.Add(widget.Control{ID: "ending", Rect: r})
	undo := s.undoButton()
	undo.ID, undo.Look = "ending.undo", widget.Bare
	f.IconButton(undo, scene.Rect{X: r.X + 4, Y: r.Y + 4, W: widget.Target, H: widget.Target})
	share := widget.Button{ID: "ending.share", Label: s.app.T("share.result"), Icon: art.IconExport, Look: widget.Bare, Press: s.shareResult}
	f.IconButton(share, scene.Rect{X: r.Right() - 4 - widget.Target, Y: r.Y + 4, W: widget.Target, H: widget.Target})

	next, restart := s.newButton(), s.restartButton()
	next.ID, next.Look, next.DefaultFocus, restart.ID = "ending.new", widget.Primary, true, "ending.restart"
	if s.Header.Daily != "" {
		next.Label, next.Icon, next.Press = s.app.T("daily.more"), art.IconCalendar, s.app.showDailies
	}
	review := widget.Button{ID: "ending.review", Label: s.app.T("review.name"), Icon: art.IconPlay, Disabled: s.Step() == 0, Press: s.openReview}
	r = r.Centred(min(r.W-2*margin, 420), min(r.H-20, f.Grown(340, 9)))
	if r.H >= 240 {
		row := r.CutBottom(widget.Target+2, widget.Gap)
		f.Button(next, r.CutBottom(widget.Target+2, widget.Gap))
		f.Button(restart, row.Tile(0, 2, 1, widget.Gap))
		f.Button(review, row.Tile(1, 2, 1, widget.Gap))
	} else {
		row := r.CutBottom(widget.Target+2, widget.Gap)
		for i, b := range []widget.Button{next, restart, review} {
			f.Button(b, row.Tile(i, 3, 1, widget.Gap))
		}
	}
	lines := s.resultLines(f)
	if f.Larger > 0 {
		drawLargeResult(f, r, lines, status)
		return
	}
	if !status.Empty() {
		f.Status(status, r.CutBottom(min(r.H-76, 84), 0))
	} else if spare := r.H - heightOf(lines); spare >= 52 {
		size := min(64, spare-widget.Gap)
		badge := r.CutTop(size+widget.Gap, 0).Centred(size, size)
		f.Dot(badge.Centre(), size, f.Theme.HintSoft)
		f.Icon(art.IconTrophy, badge, size*0.56, f.Theme.Hint)
	}
	r = r.Centred(r.W, heightOf(lines))
	for _, line := range lines {
		if r.H >= line.style.Font.Size {
			f.Label(line.text, r.CutTop(line.height, 0).Inset(line.inset, 0), line.style.At(widget.Middle))
		}
		f.Speak(line.text)
	}
}

// drawLargeResult lets each line wrap, under the buttons in the corners.
func drawLargeResult(f *widget.Frame, r scene.Rect, lines []resultLine, status widget.Status) {
	f.Label(lines[0].text, r.CutTop(widget.Target, 0).Inset(lines[0].inset, 0), lines[0].style.At(widget.Middle))
	f.Speak(lines[0].text)
	if !status.Empty() {
		f.Status(status, r.CutBottom(f.StatusHeight(status, r.W, 52, r.H/2), widget.Gap))
	}
	f.Scroll("result", r, func(rest *scene.Rect) {
		for _, line := range lines[1:] {
			f.Paragraph(line.text, rest, 4, line.style.At(widget.Middle))
			f.Speak(line.text)
		}
	})
}

type resultLine struct {
	text          string
	style         widget.Style
	height, inset float64
}

// resultLines are what the end screen says, the least important last.
func (s *gameScreen) resultLines(f *widget.Frame) []resultLine {
	a, parts := s.app, ""
	if itemiser, ok := s.view.(board.Itemiser); ok {
		parts = itemiser.ResultParts()
	}
	result := locale.Details(a.F("ending.time", locale.Args{"Time": locale.Clock(s.Elapsed())}), s.view.Result())
	return slices.DeleteFunc([]resultLine{
		{s.Greeting(a.Printer), f.Strong(widget.Display).In(f.Theme.Accent), 40, 32}, // it keeps clear of the buttons in the corners
		{result, f.Strong(widget.Large), 28, 0},
		{s.streak.describe(a.Printer, f.Now), f.Strong(widget.Small).In(f.Theme.Accent), 22, 0},
		{parts, f.Quiet(widget.Small), 22, 0},
		{s.bests.describe(a.Printer), f.Strong(widget.Normal).In(f.Theme.Hint), 26, 0},
		{s.describeTally(), f.Quiet(widget.Small), 24, 0},
	}, func(line resultLine) bool { return line.text == "" })
}

// describeTally takes the mistakes from the game's own review, if it has one.
func (s *gameScreen) describeTally() string {
	tally := s.Tally()
	if reviewer, reviews := s.view.(board.Reviewer); reviews {
		var known bool
		if tally.Mistakes, known = reviewer.Mistakes(); !known {
			tally.Mistakes = -1
		}
	}
	return tally.Describe(s.app.Printer)
}

func heightOf(lines []resultLine) float64 {
	height := 0.0
	for _, line := range lines {
		height += line.height
	}
	return height
}
