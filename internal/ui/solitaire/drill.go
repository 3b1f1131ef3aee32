package solitaire

import (
	"context"
	"encoding/json"
	"time"

	"mulligan/internal/cards"
	"mulligan/internal/learn"
	cardgame "mulligan/internal/solitaire"
	"mulligan/internal/solitaire/fair"
	"mulligan/internal/task"
	"mulligan/internal/timeline"
	"mulligan/internal/ui/sound"
	"mulligan/internal/ui/widget"
)

// phase is how far the work on a drill has come.
type phase uint8

const (
	asking phase = iota
	judging
	right
	playingOut // the wrong move, and what follows it
	wrong
	shown // the player gave up
)

// playOutPace is the time from one move of a consequence to the next.
const playOutPace = 700 * time.Millisecond

// drill is one position to find the move in. As a lesson it shows the tempting move and the better one first.
type drill[P cardgame.Position[P, A], A cards.Action[A]] struct {
	*desk[P, A]
	task  learn.Task
	job   task.Job
	phase phase

	example *lesson[P, A] // a lesson's
	slip    *lesson[P, A] // the one being played out
	ahead   fair.Consequence[A]
	moved   time.Time
	advice  fair.Advice[A]
}

func newDrill[P cardgame.Position[P, A], A cards.Action[A]](desk *desk[P, A], t learn.Task) *drill[P, A] {
	d := &drill[P, A]{desk: desk, task: t}
	await(d, func(ctx context.Context) (found cardgame.Drill, err error) {
		if t.Puzzle == nil {
			return d.course.NewDrill(ctx, cardgame.Order{Theme: fair.Theme(t.Topic), Seed: t.Seed})
		}
		if err := json.Unmarshal(t.Puzzle.Drill, &found); err != nil {
			return found, err
		}
		return d.course.Disguised(found, cardgame.AnyDisguise(t.Seed)), nil
	}, d.begin)
	return d
}

// await runs work in the background, and then uses its result or tells its error.
func await[P cardgame.Position[P, A], A cards.Action[A], T any](d *drill[P, A], work func(context.Context) (T, error), use func(T)) {
	task.Start(&d.job, d.Wake, work, func(result T, err error) {
		if err != nil {
			d.Host.Say(widget.Problem(d.Printer().Error(err)))
		} else {
			use(result)
		}
	})
}

func (d *drill[P, A]) begin(found cardgame.Drill) {
	p, err := d.course.PositionOf(found)
	if err != nil {
		d.Host.Say(widget.Problem(d.Printer().Error(err)))
		return
	}
	if d.layOut(found.Start, p); d.task.Form != learn.Lesson {
		return
	}
	_ = d.view.game.Do(found.Tempting) // the drill has been checked
	d.judge(func(l *lesson[P, A]) { d.example = l })
	d.rewind()
}

// judge has the move that led to here judged.
func (d *drill[P, A]) judge(use func(*lesson[P, A])) {
	game := d.view.game
	n, played := game.Here(), game.Played(game.Here())
	await(d, func(ctx context.Context) (fair.Judgement[A], error) { return game.Rules.Coach.Judge(ctx, played) },
		func(j fair.Judgement[A]) { use(newLesson(game, n, j)) })
}

func (d *drill[P, A]) note(found bool) {
	if d.task.Form != learn.Lesson {
		d.turn.Note(found)
	}
}

// Close implements board.Closer.
func (d *drill[P, A]) Close() { d.job.Suspend() }

// Update implements board.Updater.
func (d *drill[P, A]) Update() {
	d.job.Finish()
	switch game := d.view.game; {
	case game == nil, d.job.Busy():
	case d.phase == asking && game.Here() != timeline.Root:
		d.phase = judging
		d.judge(func(l *lesson[P, A]) {
			if d.note(!l.Grade.IsSlip()); l.Grade.IsSlip() {
				d.Sound(sound.Refuse)
				d.playOut(l)
			} else {
				d.phase = right
				d.Sound(sound.Foundation)
			}
		})
	case d.phase == playingOut && d.Library().Now().Sub(d.moved) >= playOutPace:
		d.advance()
	}
}

func (d *drill[P, A]) playOut(l *lesson[P, A]) {
	game := d.view.game
	_ = game.Jump(l.node) // it refuses only to go where it is
	d.phase, d.slip = judging, l
	asked := fair.Asked[P]{Position: *game.Position(), Level: game.Header.Level}
	await(d, func(ctx context.Context) (fair.Consequence[A], error) { return game.Rules.Coach.Follow(ctx, asked) },
		func(ahead fair.Consequence[A]) { d.phase, d.ahead, d.moved = playingOut, ahead, d.Library().Now() })
}

// advance plays the next action of the consequence, or all of several draws.
func (d *drill[P, A]) advance() {
	line := d.ahead.Line
	if len(line) == 0 {
		d.phase = wrong
		return
	}
	count := repeats(line)
	d.view.step(cards.NewMove(line[:count]...))
	d.ahead.Line, d.moved = line[count:], d.Library().Now()
}

func (d *drill[P, A]) skipAhead() {
	for d.phase == playingOut {
		d.advance()
	}
}

func (d *drill[P, A]) again() {
	d.rewind()
	d.phase = asking
}

func (d *drill[P, A]) giveUp() {
	d.note(false)
	d.rewind()
	d.phase = judging
	d.view.game.AskAdvice(&d.job, func(advice fair.Advice[A], _ error) { d.phase, d.advice = shown, advice }) // a failure leaves no line, which is told
}
