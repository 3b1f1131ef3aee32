package learnview

import (
	"context"

	"mulligan/internal/games/sudoku/coach"
	"mulligan/internal/games/sudoku/wording"
	"mulligan/internal/locale"
	"mulligan/internal/task"
	"mulligan/internal/ui/board"
	"mulligan/internal/ui/widget"
)

// page is what all the pages have: words, and one piece of background work at a time.
type page struct {
	host board.Host
	turn board.Turn // nil in Review
	job  task.Job
}

// start runs work in place of any other. Update then uses its result, or tells its error.
func start[T any](p *page, work func(context.Context) (T, error), use func(T)) {
	task.Start(&p.job, p.host.Wake, work, func(result T, err error) {
		if err != nil {
			p.fail(err)
		} else {
			use(result)
		}
	})
}

// Update implements board.Updater. It also takes work up again on a closed page that a browser's Forward has brought back.
func (p *page) Update() { p.job.Finish() }

// Close implements board.Closer.
func (p *page) Close() { p.job.Suspend() }

func (p *page) busy() bool { return p.job.Busy() }

func (p *page) fail(err error) { p.host.Say(widget.Problem(p.words().Error(err))) }

func (p *page) words() wording.Printer { return wording.In(p.host.Printer()) }

// about is a message that names a technique.
func (p *page) about(id locale.ID, t coach.Technique) string {
	return p.words().F(id, locale.Args{"Technique": p.words().Technique(t)})
}

// lessonText is a part of a technique's lesson: "idea", "spot" or "then".
func (p *page) lessonText(t coach.Technique, part locale.ID) string {
	return p.words().T("lesson." + locale.ID(t.String()) + "." + part)
}
