package learnview

import (
	"context"

	"mulligan/internal/games/sudoku/coach"
	"mulligan/internal/games/sudoku/gridview"
	"mulligan/internal/games/sudoku/learn"
	"mulligan/internal/locale"
	"mulligan/internal/ui/art"
	"mulligan/internal/ui/board"
	"mulligan/internal/ui/scene"
	"mulligan/internal/ui/widget"
)

// stage is how far a worked example has come.
type stage string

const (
	before stage = "before"
	why    stage = "why"
	after  stage = "after"
)

// firstSeeds pick the example that a lesson opens with, where seed 0 is not the plainest case of its text.
var firstSeeds = map[coach.Technique]uint64{}

// lessonPage teaches one technique.
type lessonPage struct {
	page
	technique coach.Technique
	terms     []locale.ID
	overDrill bool // a drill of the technique waits under this page

	seed    uint64
	example *exhibit
	stage   stage
}

func newLessonPage(host board.Host, t coach.Technique) *lessonPage {
	l := &lessonPage{page: page{host: host}, technique: t, terms: termsOf(t), seed: firstSeeds[t], stage: why}
	l.fetch()
	return l
}

func (l *lessonPage) Title() string     { return l.words().Technique(l.technique) }
func (l *lessonPage) MaxWidth() float64 { return spreadWidth }

func (l *lessonPage) fetch() {
	order := learn.Order{Technique: l.technique, Seed: l.seed}
	l.seed++
	start(&l.page, func(ctx context.Context) (learn.Example, error) { return learn.NewExample(ctx, order) },
		func(e learn.Example) { l.example = exhibitOf(e) })
}

func exhibitOf(e learn.Example) *exhibit {
	return &exhibit{e.Drill.Position(), e.Drill.Candidates, e.Step}
}

func (l *lessonPage) Draw(f *widget.Frame, body scene.Rect) {
	spread{
		id: "lesson.text", buttons: l.buttons(),
		board: func(area scene.Rect) {
			if l.example == nil {
				l.drawWaiting(f, area)
			} else {
				picture, _ := l.shown()
				l.drawBoard(f, area, picture)
			}
		},
		above: func(rest *scene.Rect) {
			heading(f, rest, l.words().T("learn.idea"))
			paragraph(f, rest, l.lessonText(l.technique, "idea"))
			heading(f, rest, l.words().T("learn.spot"))
			paragraph(f, rest, l.words().Sentences(l.lessonText(l.technique, "spot"), l.lessonText(l.technique, "then")))
			heading(f, rest, l.words().T("learn.example"))
		},
		below: func(rest *scene.Rect) {
			if l.example != nil {
				l.drawExample(f, rest)
			}
			l.drawTerms(f, rest, l.terms)
		},
	}.draw(f, body)
}

// shown is the example at its stage, and the words that go with it.
func (l *lessonPage) shown() (gridview.Picture, string) {
	switch e := l.example; l.stage {
	case before:
		return e.clued(), l.words().Look(e.step)
	case after:
		return e.applied(), l.words().T("learn.example.done")
	default:
		return e.explained(), l.argument(e.step)
	}
}

// argument spells a chain out link by link, for which a hint has no room.
func (p *page) argument(step coach.Step) string {
	if step.Chain != nil && len(step.Links) > 3 || step.Branch != nil && step.Branch.IsFlat() {
		return p.words().Proof(step)
	}
	return p.words().Deduction(step)
}

func (l *lessonPage) drawExample(f *widget.Frame, rest *scene.Rect) {
	row := rest.CutTop(widget.Target, widget.Gap)
	f.IconButton(widget.Button{
		ID: "example.another", Label: l.words().T("learn.example.another"), Icon: art.IconRecycle, Press: l.fetch,
	}, row.CutRight(widget.Target+widget.Gap, widget.Gap))
	widget.Choose(f, "example", row, l.stage, []stage{before, why, after},
		func(s stage) string { return l.words().T("learn.example." + locale.ID(s)) }, func(s stage) { l.stage = s })
	picture, caption := l.shown()
	paragraph(f, rest, caption)
	f.Speak(caption)
	if l.stage == why {
		l.drawLegend(f, rest, picture.Hint)
	}
}

func (l *lessonPage) buttons() []widget.Button {
	practise := widget.Button{ID: "practise", Label: l.words().T("learn.practise"), Icon: art.IconPencil, Look: widget.Primary, DefaultFocus: true, Press: l.host.Back}
	if l.overDrill {
		return []widget.Button{practise}
	}
	practise.Press = func() {
		drill := newDrillPage(l.host, l.technique)
		drill.overLesson = true
		l.host.Push(drill)
	}
	next, exists := learn.After(l.technique)
	return []widget.Button{practise, {
		ID: "lesson.next", Label: l.words().T("learn.onward"), Disabled: !exists, Press: func() { l.host.Swap(newLessonPage(l.host, next)) },
	}}
}
