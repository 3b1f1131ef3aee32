//go:build !js

package apptest

import (
	"slices"
	"time"

	"mulligan/internal/learn"
	"mulligan/internal/locale"
	"mulligan/internal/settings"
	"mulligan/internal/ui/board"
	"mulligan/internal/ui/scene"
)

// FollowArrow makes the move that the card table points at with its bold arrow.
func (p *Player) FollowArrow() {
	p.Helper()
	var rings []scene.Shape // each has a dark edge, painted before it
	for i, s := range p.Drawn.Scene[1:] {
		if edge := p.Drawn.Scene[i]; s.Kind == scene.Box && edge.Kind == scene.Box && s.Width > 0 && edge.Width == s.Width+2 {
			rings = append(rings, s)
		}
	}
	if len(rings) == 0 {
		p.Fatalf("no move is pointed at; the screen says: %s", p.Text())
	}
	last := rings[len(rings)-1]
	rings = slices.DeleteFunc(rings, func(s scene.Shape) bool { return s.Colour != last.Colour })
	grip := scene.Point{X: last.Rect.W / 2, Y: last.Width + 4}
	if p.Wait(time.Second); len(rings) == 1 {
		p.Tap(last.Rect.Centre())
	} else {
		p.Drag(last.Rect.Origin().Add(grip), rings[0].Rect.Origin().Add(grip))
	}
	p.Settle()
}

// TourCardLessons goes from the home screen through a card game's first lesson, the lesson on its first theme, and a drill.
func TourCardLessons(p *Player, kit *board.Kit, look func(string)) {
	p.Press("learn", "kind."+string(kit.Kind), "lesson."+string(learn.Basics))
	for slides := 0; p.Has("basics.on"); slides++ {
		if slides == 1 {
			look("a move of the first lesson")
		}
		if p.Control("basics.on").Label == p.T("learn.continue") {
			p.Press("basics.on")
		} else if p.FollowArrow(); slides > 20 || p.Says(p.T("fair.basics.other")) {
			p.Fatalf("the first lesson does not take its own move: %s", p.Text())
		}
	}
	look("the end of the first lesson")
	p.Press("lesson.next")
	look("a theme's lesson")
	p.Press("drill.follow")
	look("a slip being played out")
	p.Press("drill.ahead")
	look("where a slip leads")
	p.Press("drill.again")
	p.FollowArrow()
	look("a lesson's move made")
	p.Press("practise")
	look("a drill")
	p.Press("hint")
	look("a drill's answer")
	p.Press("back", "back", "back")
}

// ExpectCardLessons makes the better move in the lesson on each of a card game's themes, on a small phone in each language.
func ExpectCardLessons(p *Player, kit *board.Kit) {
	p.Resize(SmallPhone)
	p.Press("learn")
	for _, topic := range kit.Teacher.Path()[1:] {
		p.Press("lesson." + string(topic))
		for _, language := range slices.Backward(locale.Languages) {
			p.Change(settings.Language.To(string(language)))
			p.Settle()
			p.Expect(p.T("fair.lesson.turn"))
			for _, fault := range p.Faults() {
				p.Errorf("the lesson on %s in %s: %s", topic, language, fault)
			}
		}
		p.FollowArrow()
		p.Expect("Right:")
		p.Press("back")
	}
}
