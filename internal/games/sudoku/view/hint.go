package view

import (
	"mulligan/internal/games/sudoku"
	"mulligan/internal/games/sudoku/game"
	"mulligan/internal/task"
	"mulligan/internal/timeline"
	"mulligan/internal/ui/art"
	"mulligan/internal/ui/sound"
	"mulligan/internal/ui/widget"
)

type stage uint8

const (
	searching  stage = iota
	pointing         // where to look
	explaining       // the picture and the sentence; the next press applies it
	correcting       // a wrong digit; the next press erases it
)

// hint is a hint on its way through its stages.
type hint struct {
	about     timeline.Node
	stage     stage
	task      *task.Task[game.Lesson]
	deduction game.Deduction
}

// HintButton implements board.View.
func (v *View) HintButton() widget.Button {
	b := widget.Button{Label: v.words().T("game.hint"), Icon: art.IconHint, Press: v.advanceHint}
	if v.hint != nil && v.hint.stage != searching {
		b.Look = widget.Primary
		b.Label = map[stage]string{
			pointing: v.words().T("sudoku.hint.explain"), explaining: v.words().T("sudoku.hint.apply"), correcting: v.words().T("sudoku.erase"),
		}[v.hint.stage]
	}
	return b
}

func (v *View) advanceHint() {
	v.host.Say(widget.Status{})
	switch h := v.hint; {
	case h == nil:
		v.hint = &hint{about: v.game.Here(), task: task.Go(v.host.Wake, v.game.Teach())}
	case h.stage == pointing:
		h.stage = explaining
	case h.stage != searching:
		if h.deduction.Move.Verb == sudoku.Enter {
			v.cursor = h.deduction.Move.Cell
		}
		v.play(h.deduction.Move)
		v.dropHint()
	}
}

func (v *View) dropHint() {
	v.hint.task.Cancel()
	v.hint = nil
}

// updateHint takes in the coach's answer, unless the player has moved on.
func (v *View) updateHint() {
	h := v.hint
	if h == nil {
		return
	}
	if h.about != v.game.Here() {
		v.dropHint()
		return
	}
	lesson, ready := h.task.Result()
	if !ready {
		return
	}
	if lesson.Err != nil {
		v.host.Say(widget.Problem(v.words().Error(lesson.Err)))
		v.dropHint()
		return
	}
	var sane bool
	h.task, h.stage = nil, pointing
	if h.deduction, sane = lesson.Next(); !sane {
		h.stage, h.deduction.Move, v.cursor = correcting, lesson.Move, lesson.Move.Cell
	}
	v.game.NoteHint()
	v.host.Sound(sound.Hint)
}

// illustrate adds the hint, which may be nil, to a picture.
func (h *hint) illustrate(p *picture) {
	switch {
	case h == nil || h.stage == searching:
	case h.stage == correcting:
		p.wrong = p.wrong.With(h.deduction.Move.Cell)
	default:
		p.hint, p.emphasis = &hintPicture{h.deduction, h.stage == explaining}, sudoku.Empty
		p.changed = sudoku.CellSet{}
		if h.stage == explaining {
			p.selected = sudoku.CellSet{}
		}
	}
}

func (v *View) hintStatus() widget.Status {
	switch step := v.hint.deduction.Step; v.hint.stage {
	case pointing:
		return widget.Status{Tone: widget.Advice, Text: v.words().Look(step)}
	case explaining:
		return widget.Status{Tone: widget.Advice, Title: v.words().Technique(step.Technique), Text: v.words().Deduction(step)}
	case correcting:
		status := widget.Problem(v.words().WrongDigit(v.game.Position(), v.hint.deduction.Move.Cell))
		status.Action = &widget.Button{
			ID: "rescue", Label: v.words().T("game.rescue"), Icon: art.IconRescue, Look: widget.Card, Press: v.Rescue,
		}
		return status
	}
	return widget.Status{Icon: art.IconHourglass, Text: v.words().T("game.thinking")}
}
