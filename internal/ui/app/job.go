package app

import (
	"context"
	"time"

	"mulligan/internal/play"
	"mulligan/internal/task"
	"mulligan/internal/ui/art"
	"mulligan/internal/ui/scene"
	"mulligan/internal/ui/widget"
)

// noticeAfter is how long a job may take before the window says that it is at work.
const noticeAfter = 250 * time.Millisecond

// job is the one piece of background work that the player is waiting for.
type job struct {
	task  *task.Task[func()]
	since time.Time
}

func (j *job) start(library *play.Library, work func(context.Context) func()) {
	j.cancel()
	j.task, j.since = task.Go(library.Wake, work), library.Now()
}

func (j *job) cancel() {
	j.task.Cancel()
	j.task = nil
}

// finish runs what follows the work, if that has ended.
func (j *job) finish() {
	if follow, done := j.task.Result(); done {
		j.task = nil
		follow()
	}
}

func (j *job) draw(f *widget.Frame, text string) {
	if j.task == nil {
		return
	}
	if wait := j.since.Add(noticeAfter).Sub(f.Now); wait > 0 {
		f.WakeIn(wait)
		return
	}
	style := f.Strong(14).In(f.Theme.Background)
	r := scene.Rect{X: f.Safe.X, Y: f.Safe.Y + barHeight, W: f.Safe.W, H: 36}.Centred(f.Width(text, style)+58, 36)
	f.Fill(r, r.H/2, f.Theme.Ink)
	r = r.Inset(16, 0)
	f.Icon(art.IconHourglass, r.CutLeft(18, 8), 18, style.Colour)
	f.Label(text, r, style)
	f.Speak(text)
}

// await runs work in the background and then, unless the player has gone elsewhere, uses its result or tells its error.
func await[T any](a *App, work func(context.Context) (T, error), use func(T)) {
	a.job.start(a.library, func(ctx context.Context) func() {
		result, err := work(ctx)
		if err != nil {
			return func() { a.fail(err) }
		}
		return func() { use(result) }
	})
}
