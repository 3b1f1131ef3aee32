package app

import (
	"math"
	"math/rand/v2"
	"time"

	"mulligan/internal/locale"
	"mulligan/internal/ui/art"
	"mulligan/internal/ui/scene"
	"mulligan/internal/ui/sound"
	"mulligan/internal/ui/theme"
	"mulligan/internal/ui/widget"
)

const celebrationTime = 2400 * time.Millisecond

// ending times the end screen and its celebration. Any key or click skips ahead.
type ending struct {
	reached bool
	start   time.Time // when the board has settled
	presses int
	cheered bool
}

// update reports whether the end screen shows.
func (e *ending) update(f *widget.Frame, s *gameScreen, settles time.Time) bool {
	if !s.Won() {
		*e = ending{}
		return false
	}
	if !e.reached {
		*e = ending{reached: true, start: f.Now, presses: s.app.presses}
		f.IgnoreDoubleClick()
		if settles.After(f.Now) {
			e.start = settles
		}
	}
	if f.Now.Before(e.start) && e.presses == s.app.presses {
		f.WakeIn(e.start.Sub(f.Now))
		return false
	}
	if !e.cheered && !e.start.IsZero() {
		e.cheered = true
		s.app.sound(sound.Win)
	}
	if e.presses != s.app.presses {
		e.start = time.Time{}
	}
	return s.review == nil && !s.timeline.Looking()
}

// celebrate throws confetti up from the bottom corners.
func (e *ending) celebrate(f *widget.Frame) {
	if !e.cheered {
		return
	}
	t := f.Progress(e.start, celebrationTime)
	random := rand.New(rand.NewPCG(1, 1)) // the same throw in every frame, further on
	for i := 0; i < 110 && t < 1; i++ {
		side, reach, lift, spin := float64(i%2), random.Float64(), 0.55+random.Float64()*0.75, random.Float64()
		drift := 1 - math.Exp(-4*t)
		at := scene.Point{
			X: f.Window.W * (side + (1-2*side)*reach*0.7*drift),
			Y: f.Window.H * (1 - lift*drift + (0.5+0.6*spin)*t*t),
		}
		sin, cos := math.Sincos(spin*7 + t*(8+14*reach))
		arm := scene.Point{X: 6 * cos, Y: 6 * sin}
		f.Line(at.Sub(arm), at.Add(arm), 2+4*math.Abs(math.Sin(t*20+reach*9)), scene.Fade(theme.Confetti[i%len(theme.Confetti)], 5*(1-t)))
	}
}

func (s *gameScreen) drawEnding(f *widget.Frame, r scene.Rect, status widget.Status) {
	f.Floating(r)
	f.Add(widget.Control{ID: "ending", Rect: r})
	undo := s.undoButton()
	undo.ID, undo.Look = "ending.undo", widget.Bare
	f.IconButton(undo, scene.Rect{X: r.X + 4, Y: r.Y + 4, W: widget.Target, H: widget.Target})
	share := widget.Button{ID: "ending.share", Label: s.app.T("share.result"), Icon: art.IconExport, Look: widget.Bare, Press: s.shareResult}
	f.IconButton(share, scene.Rect{X: r.Right() - 4 - widget.Target, Y: r.Y + 4, W: widget.Target, H: widget.Target})

	next, restart := s.newButton(), s.restartButton()
	next.ID, next.Look, next.DefaultFocus, restart.ID = "ending.new", widget.Primary, true, "ending.restart"
	review := widget.Button{ID: "ending.review", Label: s.app.T("review.name"), Icon: art.IconPlay, Disabled: s.Step() == 0, Press: s.openReview}
	r = r.Centred(min(r.W-2*margin, 420), min(r.H-20, 340))
	if r.H >= 240 {
		row := r.CutBottom(widget.Target+2, widget.Gap)
		f.Button(next, r.CutBottom(widget.Target+2, widget.Gap))
		f.Button(restart, row.Tile(0, 2, 1, widget.Gap))
		f.Button(review, row.Tile(1, 2, 1, widget.Gap))
	} else {
		row := r.CutBottom(widget.Target+2, widget.Gap)
		for i, b := range []widget.Button{next, restart, review} {
			f.Button(b, row.Tile(i, 3, 1, widget.Gap))
		}
	}
	if !status.Empty() {
		f.Status(status, r.CutBottom(min(r.H-76, 84), 0))
	} else if r.H >= 170 {
		badge := r.CutTop(72, 0).Centred(64, 64)
		f.Dot(badge.Centre(), badge.W, f.Theme.HintSoft)
		f.Icon(art.IconTrophy, badge, 36, f.Theme.Hint)
	}
	result := locale.Details(s.app.F("ending.time", locale.Args{"Time": locale.Clock(s.Elapsed())}), s.view.Result())
	r = r.Centred(r.W, 100)
	f.Label(s.app.T("ending.title"), r.CutTop(40, 0).Inset(24, 0), f.Strong(26).In(f.Theme.Accent).At(widget.Middle))
	f.Label(result, r.CutTop(30, 0), f.Strong(17).At(widget.Middle))
	if r.H >= 16 {
		f.Label(s.Tally().Describe(s.app.Printer), r, f.Quiet(13).At(widget.Middle))
	}
	f.Speak(s.app.Sentences(s.app.T("ending.title"), result))
}
