package solitaire

import (
	"mulligan/internal/cards"
	"mulligan/internal/locale"
	cardgame "mulligan/internal/solitaire"
	"mulligan/internal/solitaire/fair"
	"mulligan/internal/timeline"
	"mulligan/internal/ui/art"
	"mulligan/internal/ui/scene"
	"mulligan/internal/ui/widget"
)

// lesson shows a judged move on the table where it was chosen, and steps through the better line. A nil one shows nothing.
type lesson[P cardgame.Position[P, A], A cards.Action[A]] struct {
	fair.Judgement[A]
	node   timeline.Node
	before P
	played A
	steps  []lineStep[P, A]
	at     int // the step shown, from 1; 0 shows the move itself
}

// lineStep is an action, or several draws, with the position before. The last is never played, as it may show a card.
type lineStep[P, A any] struct {
	before P
	action A
	times  int // 0 for a step that only shows the stock in its threes
}

func newLesson[P cardgame.Position[P, A], A cards.Action[A]](game *cardgame.Game[P, A], n timeline.Node, j fair.Judgement[A]) *lesson[P, A] {
	l := &lesson[P, A]{Judgement: j, node: n, before: *game.Before(n), played: game.Chosen(n)}
	if j.Reason.Stock != nil {
		l.steps = append(l.steps, lineStep[P, A]{before: l.before})
	}
	for p, line := l.before, j.Reason.Line; len(line) > 0; {
		step := lineStep[P, A]{p, line[0], repeats(line)}
		p, _ = p.Play(cards.NewMove(line[:step.times]...)) // it is legal
		l.steps, line = append(l.steps, step), line[step.times:]
	}
	return l
}

func (l *lesson[P, A]) stepping() bool { return l != nil && l.at > 0 }

func (l *lesson[P, A]) position() *P { return &l.steps[l.at-1].before }

func (l *lesson[P, A]) next() { l.at = (l.at + 1) % (len(l.steps) + 1) }

func (l *lesson[P, A]) stop() { l.at = 0 }

// showButton is nil if the arrow shows all that there is.
func (l *lesson[P, A]) showButton(p *locale.Printer) *widget.Button {
	if l == nil || len(l.steps) < 2 {
		return nil
	}
	return &widget.Button{ID: "line", Label: p.T("fair.line.show"), Press: l.next}
}

// status describes the step shown.
func (l *lesson[P, A]) status(s *stage[P, A]) widget.Status {
	p, step := s.printer(), &l.steps[l.at-1]
	text, label := s.words().Brief(&step.before, step.action), p.T("fair.line.next")
	if step.times == 0 {
		text = p.T("fair.stock.only-last")
	} else if step.times > 1 {
		text = p.F("fair.move.repeated", locale.Args{"Move": text, "Times": step.times})
	}
	if l.at == len(l.steps) {
		label = p.T("fair.line.done")
	}
	return widget.Status{
		Tone: widget.Advice, Icon: art.IconPlay, Title: p.F("fair.line.step", locale.Args{"Step": l.at, "Steps": len(l.steps)}), Text: text,
		Action: &widget.Button{ID: "line", Label: label, Look: widget.Primary, Press: l.next},
	}
}

func (l *lesson[P, A]) draw(f *widget.Frame, s *stage[P, A], area scene.Rect) {
	if l.stepping() {
		if step := l.steps[l.at-1]; step.times > 0 {
			s.table.Point(f, s.setting.MoveOf(l.position(), step.action), f.Theme.Hint)
		} else {
			drawStockOrder(f, s.printer(), area, l.Reason.Stock, l.Reason.Cards)
		}
		return
	}
	s.table.Light(f, l.Reason.Cards, l.Reason.Columns...)
	colour, better := f.Theme.Ink, l.Way
	if l.Grade.IsSlip() {
		colour, better = f.Theme.Alarm, l.Reason.Line
	}
	s.table.PointDashed(f, s.setting.MoveOf(&l.before, l.played), colour)
	if len(better) > 0 {
		s.table.Point(f, s.setting.MoveOf(&l.before, better[0]), f.Theme.Hint)
	}
	if len(l.Reason.Columns) > 0 {
		s.table.NumberColumns(f)
	}
	if _, held := s.table.Held(); l.Reason.Stock != nil && !held && area.H >= roomyTable {
		drawStockOrder(f, s.printer(), area, l.Reason.Stock, l.Reason.Cards)
	}
}
