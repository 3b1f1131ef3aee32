package app

import (
	"fmt"
	"time"

	"mulligan/internal/locale"
	"mulligan/internal/timeline"
	"mulligan/internal/ui/art"
	"mulligan/internal/ui/input"
	"mulligan/internal/ui/widget"
)

const (
	reviewPace = 700 * time.Millisecond // a step, at speed 1
	topSpeed   = 16
)

// review replays a won game. It only looks, so the save stays as it is.
type review struct {
	playing bool
	speed   int
	stepped time.Time
	shown   timeline.Node // where playback left the timeline; anywhere else means that the player took over
}

func (s *gameScreen) startReview() {
	s.review = &review{playing: true, speed: 2, stepped: s.app.library.Now()}
	s.timeline.Reviewing = true
	s.timeline.Look(timeline.Root)
}

func (s *gameScreen) endReview() {
	s.review, s.timeline.Reviewing = nil, false
	s.timeline.LookAway()
}

// advance plays the next step when it is due. It does nothing to a nil review.
func (r *review) advance(f *widget.Frame, s *gameScreen) {
	if r == nil || !r.playing {
		return
	}
	line, pace := s.Tree().Line(), reviewPace/time.Duration(r.speed)
	next := s.Tree().Step(r.shown) + 1
	if r.playing = s.timeline.Shown() == r.shown && next < len(line); !r.playing {
		return
	}
	if f.Now.Sub(r.stepped) >= pace {
		r.shown, r.stepped = line[next], f.Now
		s.timeline.Look(r.shown)
	}
	f.WakeIn(r.stepped.Add(pace).Sub(f.Now))
}

func (r *review) toggle(s *gameScreen) {
	if r.playing = !r.playing; r.playing && (!s.timeline.Looking() || s.timeline.Previewing()) {
		s.timeline.Look(timeline.Root)
	}
	r.shown, r.stepped = s.timeline.Shown(), s.app.library.Now()
}

func (r *review) tools(f *widget.Frame, s *gameScreen) []widget.Button {
	turn := func(id string, icon art.Icon, direction int, key input.Key) widget.Button {
		point, exists := s.timeline.TurningPoint(direction)
		return widget.Button{
			ID: id, Label: f.T(locale.ID(id)), Icon: icon, Keys: []input.Key{key}, Disabled: !exists, Press: func() { s.timeline.Look(point) },
		}
	}
	play := widget.Button{ID: "review.play", Label: f.T("review.play"), Icon: art.IconPlay, Look: widget.Primary, Home: true, Press: func() { r.toggle(s) }}
	if r.playing {
		play.Label, play.Icon = f.T("game.pause"), art.IconPause
	}
	return []widget.Button{
		turn("review.previous", art.IconFirst, -1, ","), play, turn("review.next", art.IconLast, 1, "."),
		{ID: "review.speed", Label: fmt.Sprint(r.speed, "×"), Icon: art.IconFinish, Press: func() { r.speed = max(1, r.speed*2%(2*topSpeed)) }},
		{ID: "review.done", Label: f.T("review.done"), Icon: art.IconClose, Keys: []input.Key{input.Escape}, Press: s.endReview},
	}
}
