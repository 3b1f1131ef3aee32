package app

import (
	"fmt"
	"time"

	"mulligan/internal/locale"
	"mulligan/internal/timeline"
	"mulligan/internal/ui/art"
	"mulligan/internal/ui/board"
	"mulligan/internal/ui/input"
	"mulligan/internal/ui/widget"
)

const (
	replayPace = 700 * time.Millisecond // a step, at speed 1
	topSpeed   = 16
)

// replay plays a game back. It only looks, so the save stays as it is.
type replay struct {
	playing bool
	speed   int
	stepped time.Time
	shown   timeline.Node // where playback left the timeline; anywhere else means that the player took over
}

// openReview begins with the game's own part, which leads on to the replay.
func (s *gameScreen) openReview() { s.app.push(s.newReview()) }

func (s *gameScreen) newReview() *reviewScreen {
	var page board.Page
	if reviewer, reviews := s.view.(board.Reviewer); reviews {
		page = reviewer.Review()
	} else {
		page = s.kit.NewReview(s.game, host{s.app})
	}
	return &reviewScreen{pageScreen{app: s.app, page: page}, s}
}

func (s *gameScreen) startReplay() {
	s.replay = &replay{playing: true, speed: 2, stepped: s.app.library.Now()}
	s.timeline.Replaying = true
	s.app.router.IgnoreDoubleClick()
	s.timeline.Look(timeline.Root)
}

func (s *gameScreen) endReplay() {
	s.replay, s.timeline.Replaying = nil, false
	s.timeline.LookAway()
	s.app.router.IgnoreDoubleClick()
}

// advance plays the next step when it is due. It does nothing to a nil replay.
func (r *replay) advance(s *gameScreen) {
	if r == nil || !r.playing {
		return
	}
	next, more := following(s.Tree(), r.shown)
	r.playing = s.timeline.Shown() == r.shown && more
	if now := s.app.library.Now(); r.playing && !now.Before(r.due()) {
		r.shown, r.stepped = next, now
		s.timeline.Look(r.shown)
	}
}

// following is the step that playback shows after n. It follows an abandoned
// branch to its end, and then goes on from where that left the current line.
func following(tree *timeline.Tree, n timeline.Node) (next timeline.Node, more bool) {
	if tip := tree.Tip(tree.BranchOf(n)); !tree.OnLine(n) && tip != n {
		for next = tip; tree.Parent(next) != n; {
			next = tree.Parent(next)
		}
		return next, true
	}
	if !tree.OnLine(n) {
		for !tree.OnLine(n) {
			n = tree.Parent(n)
		}
		return n, true
	}
	line, step := tree.Line(), tree.Step(n)+1
	return line[min(step, len(line)-1)], step < len(line)
}

func (r *replay) due() time.Time { return r.stepped.Add(replayPace / time.Duration(r.speed)) }

// wake asks for a frame when the next step is due.
func (r *replay) wake(f *widget.Frame) {
	if r != nil && r.playing {
		f.WakeIn(r.due().Sub(f.Now))
	}
}

func (r *replay) toggle(s *gameScreen) {
	r.playing = !r.playing
	if _, more := following(s.Tree(), s.timeline.Shown()); r.playing && !more {
		s.timeline.Look(timeline.Root)
	}
	r.shown, r.stepped = s.timeline.Shown(), s.app.library.Now()
}

func (r *replay) tools(s *gameScreen) []widget.Button {
	turn := func(id string, icon art.Icon, direction int, key input.Key) widget.Button {
		point, exists := s.timeline.TurningPoint(direction)
		return widget.Button{
			ID: id, Label: s.app.T(locale.ID(id)), Icon: icon, Keys: []input.Key{key}, Disabled: !exists, Press: func() { s.timeline.Look(point) },
		}
	}
	play := widget.Button{ID: "review.play", Label: s.app.T("review.play"), Icon: art.IconPlay, Look: widget.Primary, DefaultFocus: true, Press: func() { r.toggle(s) }}
	if r.playing {
		play.Label, play.Icon = s.app.T("game.pause"), art.IconPause
	}
	return []widget.Button{
		turn("review.previous", art.IconFirst, -1, ","), play, turn("review.next", art.IconLast, 1, "."),
		{ID: "review.speed", Label: fmt.Sprint(r.speed, "×"), Icon: art.IconFinish, Press: func() { r.speed = max(1, r.speed*2%(2*topSpeed)) }},
		{ID: "review.done", Label: s.app.T("review.done"), Icon: art.IconClose, Keys: []input.Key{input.Escape}, Press: s.endReplay},
	}
}
