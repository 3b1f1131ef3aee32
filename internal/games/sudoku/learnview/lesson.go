package learnview

import (
	"cmp"
	"context"
	"slices"

	"mulligan/internal/games/sudoku"
	"mulligan/internal/games/sudoku/coach"
	"mulligan/internal/games/sudoku/course"
	"mulligan/internal/games/sudoku/gridview"
	"mulligan/internal/locale"
	"mulligan/internal/ui/art"
	"mulligan/internal/ui/scene"
	"mulligan/internal/ui/sound"
	"mulligan/internal/ui/widget"
)

// stage is how far a worked example has come.
type stage string

const (
	before stage = "before"
	links  stage = "links" // only a chain has it
	why    stage = "why"
)

// firstSeeds pick the example that a lesson opens with, where seed 0 is not a small and plain one.
var firstSeeds = map[coach.Technique]uint64{
	coach.HiddenTriple: 1, coach.XWing: 1, coach.Skyscraper: 11, coach.UniqueRectangle: 12, coach.SimpleColouring: 3, coach.MultiColouring: 11,
	coach.XYChain: 3, coach.AIC: 4, coach.GroupedAIC: 2, coach.FrankenFish: 10,
	coach.ALSXZ: 5, coach.ALSXYWing: 2, coach.ALSChain: 7, coach.DeathBlossom: 10, coach.ALSAIC: 3,
}

// lessonPage teaches one technique.
type lessonPage struct {
	page
	technique              coach.Technique
	freshTerms, knownTerms []term

	seed    uint64
	example *exhibit
	stage   stage
	link    int // the latest that the stage of links shows
	cursor  cursor
	made    sudoku.CellSet // where the player has made the step
}

func newLessonPage(p page, t coach.Technique, seed uint64) *lessonPage {
	l := &lessonPage{page: p, technique: t, seed: cmp.Or(seed, firstSeeds[t]), stage: why}
	l.freshTerms, l.knownTerms = termsOf(t)
	l.fetch()
	return l
}

func (l *lessonPage) fetch() {
	order := course.Order{Technique: l.technique, Seed: l.seed}
	l.seed++
	start(&l.page, func(ctx context.Context) (course.Example, error) { return course.NewExample(ctx, order) },
		func(e course.Example) {
			l.example, l.link, l.cursor, l.made = exhibitOf(e).narrowed(true), 0, cursor{}, sudoku.CellSet{}
			if !slices.Contains(l.stages(), l.stage) {
				l.stage = why
			}
		})
}

func exhibitOf(e course.Example) *exhibit {
	return &exhibit{digits: e.Drill.Position(), candidates: e.Drill.Candidates, step: e.Step}
}

func (l *lessonPage) Draw(f *widget.Frame, body scene.Rect) {
	spread{
		id: "lesson.text", buttons: l.turn.Onward(),
		board: func(area scene.Rect) {
			if l.example == nil {
				l.drawWaiting(f, area)
			} else {
				picture, _ := l.shown()
				l.drawLiveBoard(f, area, desk{picture: picture, cursor: &l.cursor, picked: l.makeStep})
			}
		},
		above: func(*scene.Rect) {},
		below: func(rest *scene.Rect) {
			if l.example != nil {
				l.drawExample(f, rest)
			}
			f.Heading(l.words().T("learn.idea"), rest)
			paragraph(f, rest, l.lessonText(l.technique, "idea"))
			f.Heading(l.words().T("learn.spot"), rest)
			paragraph(f, rest, l.words().Sentences(l.lessonText(l.technique, "spot"), l.lessonText(l.technique, "then")))
			l.drawTerms(f, rest, "learn.terms.fresh", l.freshTerms)
			if l.example != nil && l.stage == why {
				l.drawLegend(f, rest, l.example.explained().Hint)
			}
			l.drawTerms(f, rest, "learn.terms", l.knownTerms)
		},
	}.draw(f, body)
}

// shown is the example at its stage, and the words that go with it.
func (l *lessonPage) shown() (gridview.Picture, string) {
	switch e := l.example; l.stage {
	case before:
		return e.clued(), l.words().Look(e.step)
	case links:
		part := exhibit{digits: e.digits, candidates: e.candidates, step: course.UpTo(e.step, l.link)}
		if e.step.Branch != nil {
			return part.explained(), l.words().Forced(e.step, l.link)
		}
		return part.explained(), l.words().Link(e.step, l.link)
	}
	if l.made == l.example.changed() {
		return l.example.applied(), l.words().T("learn.example.done")
	}
	yours := l.words().F("learn.example.yours", locale.Args{"Places": l.example.step.Place != nil, "Count": l.example.changed().AndNot(l.made).Len()})
	return l.example.madeIn(l.made).explained(), l.words().Sentences(l.words().Deduction(l.example.step), yours)
}

// makeStep lets the player do what the step says, cell by cell.
func (l *lessonPage) makeStep(c sudoku.Cell) {
	if l.stage == why && l.example.changed().AndNot(l.made).Has(c) {
		l.made, l.cursor = l.made.With(c), cursor{}
		l.host.Sound(sound.Foundation)
	}
}

func (l *lessonPage) stages() []stage {
	if course.Links(l.example.step) > 1 {
		return []stage{before, links, why}
	}
	return []stage{before, why}
}

func (l *lessonPage) drawExample(f *widget.Frame, rest *scene.Rect) {
	if l.stage == links {
		l.drawLinkPager(f, rest.CutTop(widget.Target, widget.Gap))
	}
	_, caption := l.shown()
	paragraph(f, rest, caption)
	f.Speak(caption)
	row := *rest
	f.IconButton(widget.Button{
		ID: "example.another", Label: l.words().T("learn.example.another"), Icon: art.IconRecycle, Press: l.fetch,
	}, new(row.CutRight(widget.Target+widget.Gap, widget.Gap)).CutTop(widget.Target, 0))
	widget.Choose(f, "example", &row, l.stage, l.stages(),
		func(s stage) string { return l.words().T("learn.example." + locale.ID(s)) }, func(s stage) { l.stage, l.link, l.made = s, 0, sudoku.CellSet{} })
	rest.CutTop(row.Y-rest.Y, 0)
}

func (l *lessonPage) drawLinkPager(f *widget.Frame, r scene.Rect) {
	count := course.Links(l.example.step)
	r = l.drawPager(f, r, "link", l.link > 0, true, func(by int) {
		l.link += by
		if l.link == count {
			l.stage = why
		}
	})
	f.Label(l.words().F("learn.count", locale.Args{"Step": l.link + 1, "Steps": count}), r, f.Strong(widget.Normal).At(widget.Middle))
}
