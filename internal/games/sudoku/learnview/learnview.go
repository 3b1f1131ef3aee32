// Package learnview is the pages that teach Sudoku: the path, the lessons, the drills, and Sudoku's own part of Review.
package learnview

import (
	"context"
	"embed"

	"mulligan/internal/games/sudoku/coach"
	"mulligan/internal/games/sudoku/learn"
	"mulligan/internal/games/sudoku/wording"
	"mulligan/internal/locale"
	"mulligan/internal/task"
	"mulligan/internal/ui/art"
	"mulligan/internal/ui/board"
	"mulligan/internal/ui/input"
	"mulligan/internal/ui/widget"
)

//go:embed messages/*.json
var messages embed.FS

func init() {
	locale.AddMessages(messages)
	locale.AddError(func(p *locale.Printer, d learn.DamagedLog) string {
		return p.F("learn.damaged", locale.Args{"File": d.KeptAs})
	})
}

// Place is Learn on the home screen.
var Place = board.Place{ID: "learn", Name: "learn.name", Icon: art.IconBook, Open: func(host board.Host) board.Page { return newPathPage(host) }}

// LessonLink opens a technique's lesson from its name in a status line.
func LessonLink(host board.Host, t coach.Technique) *widget.Button {
	p := page{host}
	return &widget.Button{
		ID: "lesson", Label: p.about("learn.lesson.about", t), Keys: []input.Key{"l"}, Press: func() { host.Push(newLessonPage(host, t)) },
	}
}

// page is what all the pages have.
type page struct{ host board.Host }

func (p page) words() wording.Printer { return wording.In(p.host.Printer()) }

// about is a message that names a technique.
func (p page) about(id locale.ID, t coach.Technique) string {
	return p.words().F(id, locale.Args{"Technique": p.words().Technique(t)})
}

// lessonText is a part of a technique's lesson: "idea", "spot" or "then".
func (p page) lessonText(t coach.Technique, part locale.ID) string {
	return p.words().T("lesson." + locale.ID(t.String()) + "." + part)
}

// job is background work of which a page wants only the latest.
type job struct{ task *task.Task[func()] }

// start runs work and later, in finish, uses its result or tells its error.
func start[T any](j *job, p page, work func(context.Context) (T, error), use func(T)) {
	j.cancel()
	j.task = task.Go(p.host.Wake, func(ctx context.Context) func() {
		result, err := work(ctx)
		if err != nil {
			return func() { p.fail(err) }
		}
		return func() { use(result) }
	})
}

func (p page) fail(err error) { p.host.Say(widget.Problem(p.words().Error(err))) }

func (j *job) busy() bool { return j.task != nil }

func (j *job) cancel() {
	j.task.Cancel()
	j.task = nil
}

func (j *job) finish() {
	if follow, done := j.task.Result(); done {
		j.task = nil
		follow()
	}
}
