package app

import (
	"context"
	"time"

	"mulligan/internal/task"
	"mulligan/internal/ui/art"
	"mulligan/internal/ui/scene"
	"mulligan/internal/ui/widget"
)

// noticeAfter is how long a job may take before the window says that it is at work.
const noticeAfter = 250 * time.Millisecond

// job is background work that the player is waiting for, and is told about if it takes long.
type job struct {
	task.Job
	since time.Time
}

func (j *job) draw(f *widget.Frame, text string) {
	if !j.Busy() {
		return
	}
	if wait := j.since.Add(noticeAfter).Sub(f.Now); wait > 0 {
		f.WakeIn(wait)
		return
	}
	style := f.Strong(widget.Normal).In(f.Theme.Background)
	r := scene.Rect{X: f.Safe.X, Y: f.Safe.Y + barHeight, W: f.Safe.W, H: f.Grown(36, 1)}.Centred(f.Width(text, style)+58, f.Grown(36, 1))
	f.Fill(r, r.H/2, f.Theme.Ink)
	r = r.Inset(16, 0)
	f.Icon(art.IconHourglass, r.CutLeft(18, 8), 18, style.Colour)
	f.Label(text, r, style)
	f.Speak(text)
}

// await runs work in the background and then, unless the player has gone elsewhere, uses its result or tells its error.
func await[T any](a *App, work func(context.Context) (T, error), use func(T)) {
	awaitOn(a, &a.job, work, use)
}

func awaitOn[T any](a *App, j *job, work func(context.Context) (T, error), use func(T)) {
	j.since = a.library.Now()
	task.Start(&j.Job, a.library.Wake, work, func(result T, err error) {
		if err != nil {
			a.fail(err)
		} else {
			use(result)
		}
	})
}
