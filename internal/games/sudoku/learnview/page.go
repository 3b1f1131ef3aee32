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
	work func(context.Context) (follow func()) // nil if there is none
	task *task.Task[func()]                    // nil while the page is closed
}

// start runs work in place of any other. Update then uses its result, or tells its error.
func start[T any](p *page, work func(context.Context) (T, error), use func(T)) {
	p.cancel()
	p.work = func(ctx context.Context) func() {
		result, err := work(ctx)
		if err != nil {
			return func() { p.fail(err) }
		}
		return func() { use(result) }
	}
	p.task = task.Go(p.host.Wake, p.work)
}

// Update implements board.Updater. It also takes work up again on a closed page that a browser's Forward has brought back.
func (p *page) Update() {
	if p.busy() && p.task == nil {
		p.task = task.Go(p.host.Wake, p.work)
	}
	if follow, done := p.task.Result(); done {
		p.work, p.task = nil, nil
		follow()
	}
}

// Close implements board.Closer.
func (p *page) Close() {
	p.task.Cancel()
	p.task = nil
}

func (p *page) cancel() {
	p.Close()
	p.work = nil
}

func (p *page) busy() bool { return p.work != nil }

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
