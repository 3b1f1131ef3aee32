package view

import (
	"context"

	"mulligan/internal/games/sudoku"
	"mulligan/internal/games/sudoku/coach"
	"mulligan/internal/games/sudoku/gridview"
	"mulligan/internal/games/sudoku/learnview"
	"mulligan/internal/games/sudoku/proofread"
	"mulligan/internal/locale"
	"mulligan/internal/task"
	"mulligan/internal/ui/art"
	"mulligan/internal/ui/sound"
	"mulligan/internal/ui/widget"
)

type stage uint8

const (
	searching  stage = iota
	pointing         // where to look, or what is amiss
	explaining       // the picture and the sentence
)

// hint is a hint on its way through its stages. The press after its last stage plays its move.
type hint struct {
	about situation
	stage stage
	eager bool // it goes straight to its explanation
	task  *task.Task[answer]
	proofread.Lesson
}

type answer struct {
	lesson proofread.Lesson
	err    error
}

// lastStage reports whether the hint has nothing more to show.
func (h *hint) lastStage() bool { return h.stage == explaining || len(h.Deductions) == 0 }

// HintButton implements board.View.
func (v *View) HintButton() widget.Button {
	h, label := v.hint, locale.ID("sudoku.hint.apply")
	switch {
	case h == nil || h.stage == searching:
		return widget.Button{Label: v.words().T("game.hint"), Icon: art.IconHint, Press: v.advanceHint}
	case !h.lastStage() && h.Deductions[0].Step.Form == coach.Offered:
		label = "sudoku.hint.offer"
	case !h.lastStage():
		label = "sudoku.hint.explain"
	case h.Slip.Kind == proofread.WrongDigit:
		label = "sudoku.hint.take-out"
	case h.Slip.Kind != 0:
		label = "sudoku.hint.put-back"
	case h.Deductions[0].Noted:
		label = "sudoku.hint.next"
	}
	return widget.Button{Label: v.words().T(label), Icon: art.IconHint, Look: widget.Primary, Press: v.advanceHint}
}

func (v *View) advanceHint() {
	v.host.Say(widget.Status{})
	switch h := v.hint; {
	case h == nil:
		v.seekHint(false)
	case h.stage == searching:
	case !h.lastStage():
		h.stage = explaining
	case h.Slip.Kind != 0:
		v.applyHint(h.Slip.Mend)
	default:
		v.takeDeduction()
	}
}

func (v *View) seekHint(eager bool) {
	work := v.game.Work().Knowing(v.told)
	v.hint = &hint{about: v.situation(), eager: eager, task: task.Go(v.host.Wake, func(ctx context.Context) answer {
		lesson, err := work.Lesson(ctx)
		return answer{lesson, err}
	})}
}

// Consult implements board.Consultant. It explains a wrong digit, and otherwise gives away only that there is none.
func (v *View) Consult() {
	v.dropHint()
	if !v.game.Position().Wrong(v.game.Solution).IsEmpty() {
		v.seekHint(true)
		return
	}
	status := widget.Done(v.words().T("sudoku.consult.unstarted"))
	if position := v.game.Position(); position.Grid() != position.Givens() {
		status = widget.Done(v.words().T("sudoku.consult.right"))
		v.game.NoteVerdict()
	}
	status.Action = &widget.Button{ID: "next-step", Label: v.words().T("sudoku.consult.next"), Icon: art.IconHint, Look: widget.Card, Press: v.advanceHint}
	v.host.Say(status)
}

// takeDeduction acts on the deduction shown. If the notes need no change, it points at the next. The last one enters a digit.
func (v *View) takeDeduction() {
	h := v.hint
	for _, c := range h.Deductions[0].Step.Remove {
		v.told[c.Cell] |= c.Digit.Set()
	}
	if h.Deductions[0].Noted {
		h.stage, h.Deductions = pointing, h.Deductions[1:]
	} else {
		v.applyHint(h.Deductions[0].Move)
	}
}

func (v *View) applyHint(move sudoku.Move) {
	if move.Verb == sudoku.Enter {
		v.selection = only(move.Cell)
	}
	v.play(move)
	v.dropHint()
}

func (v *View) dropHint() {
	if v.hint != nil {
		v.hint.task.Cancel()
		v.hint = nil
	}
}

// updateHint takes in the hint that was worked out, unless the player has moved on.
func (v *View) updateHint() {
	h := v.hint
	if h == nil || h.about != v.situation() {
		v.dropHint()
		return
	}
	found, ready := h.task.Result()
	if !ready {
		return
	}
	if found.err != nil {
		v.host.Say(widget.Problem(v.words().Error(found.err)))
		v.dropHint()
		return
	}
	h.task, h.stage, h.Lesson = nil, pointing, found.lesson
	if h.Slip.Kind != 0 {
		v.selection = only(h.Slip.Cells.First())
	}
	if h.eager && !h.lastStage() {
		h.stage = explaining
	}
	v.game.NoteHint()
	v.host.Sound(sound.Hint)
}

// illustrate adds the hint, which may be nil, to a picture.
func (h *hint) illustrate(p *gridview.Picture) {
	if h == nil || h.stage == searching {
		return
	}
	p.Changed, p.Emphasis, p.RuledOut = sudoku.CellSet{}, sudoku.Empty, true
	switch {
	case h.stage == explaining:
		p.Hint = &gridview.Hint{Step: h.Deductions[0].Step, Candidates: h.Deductions[0].Candidates, Explained: true}
		p.Selected = sudoku.CellSet{}
	case h.Slip.Kind == proofread.LostNotes:
		p.Changed, p.Glow, p.Selected = h.Slip.Cells, 1, sudoku.CellSet{}
	case h.Slip.Kind != 0:
		p.Wrong = p.Wrong.Or(h.Slip.Cells)
	default:
		p.Hint = &gridview.Hint{Step: h.Deductions[0].Step}
		p.Emphasis, p.Highlight = p.Hint.Step.Clue().Digit, false
	}
}

func (v *View) hintStatus() widget.Status {
	h, words := v.hint, v.words()
	switch {
	case h.stage == searching:
		return widget.Status{Icon: art.IconHourglass, Text: words.T("game.thinking")}
	case h.Slip.Kind != 0:
		return v.slipStatus()
	case h.stage == pointing:
		return widget.Status{Tone: widget.Advice, Text: words.Look(h.Deductions[0].Step)}
	}
	d := h.Deductions[0]
	status := widget.Status{Tone: widget.Advice, Title: words.StepName(d.Step), Text: words.Deduction(d.Step)}
	if d.Step.Form != coach.Offered {
		status.Link = learnview.LessonLink(v.host, d.Step.Technique)
	}
	if d.Noted {
		status.Text = words.Sentences(words.Why(d.Step), words.T("sudoku.hint.noted"))
	}
	return status
}

func (v *View) slipStatus() widget.Status {
	h, words, position := v.hint, v.words(), v.game.Position()
	c := h.Slip.Cells.First()
	var status widget.Status
	switch {
	case h.Slip.Kind == proofread.LostNotes:
		return widget.Status{Tone: widget.Advice, Text: words.F("sudoku.lost", locale.Args{"Count": h.Slip.Cells.Len(), "Cell": c})}
	case h.Slip.Kind == proofread.CrossedOut:
		status = widget.Problem(words.F("sudoku.slip", locale.Args{"Cell": c}))
	case h.stage == explaining:
		status = widget.Status{Tone: widget.Bad, Title: words.WrongDigit(position, c), Text: words.Why(h.Deductions[0].Step)}
	case h.lastStage():
		status = widget.Problem(words.Sentences(words.WrongDigit(position, c), words.Broken(position, c)))
	default:
		status = widget.Problem(words.WrongDigit(position, c))
	}
	if h.Slip.Kind == proofread.WrongDigit && h.Slip.Step > 0 {
		status.Action = &widget.Button{ID: "rescue", Label: words.T("game.rescue"), Icon: art.IconRescue, Look: widget.Card, Press: v.Rescue}
	}
	return status
}

// Rescue implements board.View.
func (v *View) Rescue() {
	rescued, err := v.game.Rescue()
	if err != nil {
		v.host.Say(widget.Status{Text: v.words().Error(err)})
		return
	}
	v.selection = only(v.game.Move(rescued.Culprit).Cell) // it entered the wrong digit
	v.host.Sound(sound.Undo)
	v.host.Say(widget.Status{Tone: widget.Good, Icon: art.IconRescue, Text: rescued.Describe(v.host.Printer(), v.game)})
}
