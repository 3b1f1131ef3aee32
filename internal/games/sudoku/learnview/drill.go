package learnview

import (
	"cmp"
	"context"
	"encoding/json"

	"mulligan/internal/games/sudoku"
	"mulligan/internal/games/sudoku/coach"
	"mulligan/internal/games/sudoku/course"
	"mulligan/internal/games/sudoku/practice"
	"mulligan/internal/learn"
	"mulligan/internal/locale"
	"mulligan/internal/ui/art"
	"mulligan/internal/ui/input"
	"mulligan/internal/ui/scene"
	"mulligan/internal/ui/sound"
	"mulligan/internal/ui/widget"
)

// drillPage has the player find the step in one position: of a technique, or in one of their own.
type drillPage struct {
	page
	technique coach.Technique
	own       bool
	work      *work // nil until the position has been found
}

type work struct {
	*exhibit
	drill    practice.Drill
	cursor   cursor
	emphasis sudoku.Digit
	crossing bool
	hinted   bool

	judged   *practice.Judgement // the answer on show
	revealed bool                // the player gave up, and is shown the step
}

func newDrillPage(p page, t coach.Technique, task learn.Task) *drillPage {
	d := &drillPage{page: p, technique: t, own: task.Puzzle != nil}
	start(&d.page, func(ctx context.Context) (course.Example, error) {
		order := course.Order{Technique: t, Seed: task.Seed}
		if task.Puzzle != nil {
			if err := json.Unmarshal(task.Puzzle.Drill, &order.Own); err != nil {
				return course.Example{}, err
			}
		}
		return course.NewExample(ctx, order)
	}, func(e course.Example) {
		d.technique, d.work = e.Drill.Technique, &work{exhibit: exhibitOf(e), drill: e.Drill, crossing: len(e.Step.Place) == 0}
		if !d.own {
			d.work.exhibit = d.work.narrowed(false)
		}
	})
	return d
}

// press makes a claim about the chosen cell. Without an empty one, it shows where the digit stands and may go.
func (d *drillPage) press(digit sudoku.Digit) {
	r := d.work
	c, chosen := r.cursor.cell()
	if !chosen || r.digits.Digit(c) != sudoku.Empty {
		r.emphasis = digit
		return
	}
	answer := course.Answer{Drill: r.drill, Claim: practice.Claim{Candidate: coach.Candidate{Cell: c, Digit: digit}, Place: !r.crossing}}
	start(&d.page, func(ctx context.Context) (practice.Judgement, error) { return course.Judge(ctx, answer) }, d.judge)
}

func (d *drillPage) judge(j practice.Judgement) {
	if d.own && j.Outcome == practice.Otherwise { // any step will do
		j.Outcome = practice.Right
	}
	d.work.judged = &j
	switch j.Outcome {
	case practice.Right:
		if j.Step.Digits != d.work.step.Digits { // the notes on show may be of the other digit alone
			d.work.candidates = d.work.drill.Candidates
		}
		d.work.step = j.Step
		d.turn.Note(true)
		d.host.Sound(sound.Foundation)
	case practice.Otherwise, practice.NotOpen: // true, or a slip of the finger: neither misses the technique
	default:
		d.turn.Note(false)
		d.host.Sound(sound.Refuse)
	}
}

func (d *drillPage) help() {
	d.job.Cancel()
	d.turn.Note(false)
	r := d.work
	r.revealed = r.hinted || r.judged != nil
	r.hinted, r.judged = true, nil
	d.host.Sound(sound.Hint)
}

func (d *drillPage) Draw(f *widget.Frame, body scene.Rect) {
	var view desk
	switch r := d.work; {
	case r == nil:
		view.status = d.task()
	case r.revealed || r.judged != nil && r.judged.Outcome == practice.Right:
		view = d.solved()
	case r.judged != nil && r.judged.Outcome != practice.NotOpen:
		view = d.mistaken()
	default:
		view = d.asking(f)
	}
	if d.busy() {
		view.status.Icon = art.IconHourglass
	}
	d.drawDesk(f, body, view)
}

// task is the status that says what to do, under the technique's name.
func (d *drillPage) task() widget.Status {
	if d.own {
		return widget.Status{Icon: art.IconPencil, Title: d.words().T("learn.own"), Text: d.words().T("learn.drill.step")}
	}
	return widget.Status{Icon: art.IconPencil, Title: d.words().Technique(d.technique), Link: LessonLink(d.host, d.technique), Text: d.lessonText(d.technique, "then")}
}

func (d *drillPage) asking(f *widget.Frame) desk {
	r, words := d.work, d.words()
	view := desk{picture: r.bare(), cursor: &r.cursor, status: d.task(), chosen: r.choose}
	hint := widget.Button{ID: "hint", Label: words.T("game.hint"), Icon: art.IconHint, Keys: []input.Key{"h"}, Press: d.help}
	if r.cursor.cells.IsEmpty() {
		view.status.Text = words.F("learn.drill.how", locale.Args{"Crossing": r.crossing, "Own": d.own})
	}
	if r.hinted {
		view.picture, hint.Label = r.clued(), words.T("learn.drill.show")
		view.status.Tone, view.status.Icon, view.status.Text = widget.Advice, art.NoIcon, words.Look(r.step)
	}
	view.picture.Emphasis, view.picture.Highlight = cmp.Or(r.emphasis, view.picture.Emphasis), r.isPlain()
	if j := r.judged; j != nil {
		view.status.Tone, view.status.Icon, view.picture.Numbered = widget.Bad, art.NoIcon, true
		view.status.Text = cmp.Or(d.clashOf(&r.digits, j.Claim.Cell, j.Claim.Digit), words.Judgement(*j))
	}
	mode := widget.Button{
		ID: "mode", Label: words.T("learn.drill.fill"), Icon: art.IconPencil, Look: widget.Chosen, Keys: []input.Key{"n"},
		Disabled: r.isPlain(), Press: func() { r.crossing = !r.crossing },
	}
	if r.crossing {
		mode.Label, mode.Icon = words.T("learn.drill.cross"), art.IconEraser
	}
	view.pad = &pad{crossing: r.crossing, press: d.press, tools: [3]widget.Button{mode, f.Once(hint), d.turn.Skip()}}
	return view
}

// choose follows the choice of a cell. A filled one shows where its digit stands and may go.
func (r *work) choose() {
	c, _ := r.cursor.cell()
	r.emphasis, r.judged = cmp.Or(r.digits.Digit(c), r.emphasis), nil
}

func (d *drillPage) solved() desk {
	r, status := d.work, d.task()
	status.Tone, status.Icon, status.Text = widget.Advice, art.NoIcon, d.words().Deduction(r.step)
	if !r.revealed {
		status.Tone, status.Title, status.Link = widget.Good, d.words().Judgement(*r.judged), nil
	}
	return desk{picture: r.explained(), status: status, buttons: d.turn.Onward()}
}

// mistaken says why an answer is not the one asked for, and keeps that one secret.
func (d *drillPage) mistaken() desk {
	r, j := d.work, d.work.judged
	view := desk{picture: r.bare(), status: widget.Problem(d.words().Judgement(*j)), buttons: []widget.Button{
		{ID: "drill.show", Label: d.words().T("learn.drill.show"), Icon: art.IconHint, Keys: []input.Key{"h"}, Press: d.help},
		{ID: "drill.again", Label: d.words().T("learn.drill.again"), Look: widget.Primary, DefaultFocus: true, Press: func() { r.judged = nil }},
	}}
	view.picture.Selected, view.picture.Numbered = j.Claim.Cell.Set(), true
	switch {
	case j.Outcome == practice.Otherwise:
		view.status.Tone, view.status.Icon = widget.Advice, art.IconInfo
	case r.isPlain(): // a chain to a contradiction would be no help to a beginner
		view.status.Text = d.whyNoSingle(j.Claim.Candidate, j.Outcome == practice.Refuted)
		view.picture.Emphasis, view.picture.Highlight = j.Claim.Digit, true
	case j.Outcome == practice.Refuted:
		view.picture = (&exhibit{r.digits, r.drill.Candidates, j.Step}).explained()
	default:
		view.status.Text = d.words().Sentences(view.status.Text, d.lessonText(d.technique, "then"))
	}
	return view
}

func (d *drillPage) whyNoSingle(c coach.Candidate, wrong bool) string {
	var digits []string
	for digit := range d.work.candidates[c.Cell].All() {
		digits = append(digits, digit.String())
	}
	return d.words().F("learn.drill.no-"+locale.ID(d.technique.String()), locale.Args{
		"Cell": c.Cell, "Digit": c.Digit, "Digits": d.words().List(digits), "Wrong": wrong,
	})
}
