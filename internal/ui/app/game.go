package app

import (
	"context"
	"time"

	"mulligan/internal/locale"
	"mulligan/internal/play"
	"mulligan/internal/settings"
	"mulligan/internal/ui/art"
	"mulligan/internal/ui/board"
	"mulligan/internal/ui/input"
	"mulligan/internal/ui/scene"
	"mulligan/internal/ui/timelineview"
	"mulligan/internal/ui/widget"
)

// gameScreen is any game: the bars, clock, status line, timeline and ending around its board.View.
type gameScreen struct {
	app  *App
	game play.Game
	*play.Session
	kit      *board.Kit
	view     board.View
	timeline *timelineview.View

	message       widget.Status
	messageAt     moment
	toldFork      bool
	paused        bool
	ending        ending
	bests         bests
	streak        streak
	replay        *replay
	hidesTimeline bool // the end screen lies where the timeline goes
}

// roomyEnding is the height from which the timeline fits under the end screen.
const roomyEnding = 700

func newGameScreen(a *App, game play.Game) *gameScreen {
	s := &gameScreen{app: a, game: game, Session: game.Core(), kit: a.kits.Of(game.Core().Header.Game)}
	s.view, s.timeline = s.kit.NewView(game, host{a}), timelineview.New(game, host{a}.Printer)
	s.ending.reached = s.Won() // a game won earlier opens without the celebration
	s.bests.settled = s.Result() != nil
	return s
}

func (s *gameScreen) update() {
	s.replay.advance(s)
	s.view.Update(s.timeline.Shown(), s.mode())
	s.updateMessage()
	s.bests.update(s)
	s.streak.update(s)
}

// catchUp opens the game again if it was played on in another window meanwhile.
func (s *gameScreen) catchUp() {
	a, journal, size := s.app, s.Journal(), s.Tally().Undos+s.Revision()
	if a.job.Busy() {
		return
	}
	await(a, func(ctx context.Context) (play.Game, error) {
		if !journal.Overtaken() {
			return nil, nil
		}
		return a.library.Open(ctx, journal.ID())
	}, func(game play.Game) {
		if game != nil && a.top() == screen(s) && s.Tally().Undos+s.Revision() == size {
			a.openGame(game)
			a.game.paused = s.paused
			a.tell(widget.Status{Text: a.T("save.caught-up")})
		}
	})
}

func (s *gameScreen) mode() board.Mode {
	switch {
	case s.paused:
		return board.Hidden
	case s.Won() || s.replay != nil || s.timeline.Looking():
		return board.Watching
	}
	return board.Playing
}

func (s *gameScreen) draw(f *widget.Frame) {
	page := f.Theme
	f.Theme = s.view.Palette(page)
	defer func() { f.Theme = page }()
	f.Fill(f.Window, 0, f.Theme.Background)
	if s.Running() {
		f.WakeIn(time.Second - s.Elapsed()%time.Second)
	}
	s.replay.wake(f)

	room := board.Room{Body: f.Safe, Tools: len(s.tools(f)), Timeline: board.Folded, Line: f.Grown(0, 1)}
	if s.app.prefs.On(settings.ShowTimeline) || s.replay != nil {
		room.Timeline = timelineview.Height
	}
	if s.replay != nil { // its status has the tally too
		room.Line += widget.Gap
	}
	room.Bar = s.drawBar(f, room.Body.CutTop(min(barHeight, 48+f.Safe.H/100), 0))
	if f.Keyboard() {
		f.Bind(f.ShowFocus, input.Escape)
	}
	areas := s.view.Draw(f, room, s.timeline.Shown(), s.mode())
	s.bindKeys(f)
	if s.paused {
		s.drawPause(f, areas.Board)
	}
	ended := s.ending.update(f, s, areas.SettlesAt)
	hidden := func(r scene.Rect) bool { return r.Empty() || ended && !r.Intersect(areas.Ending).Empty() }
	status := s.status()
	if !status.Empty() && areas.Timeline.Empty() {
		rise := f.StatusHeight(status, areas.Status.W, areas.Status.H, areas.Status.H+areas.StatusRise) - areas.Status.H
		areas.Status.Y, areas.Status.H = areas.Status.Y-rise, areas.Status.H+rise
	}
	if f.Larger > 0 {
		areas.Ending = room.Body.Inset(widget.Gap, 4).Centred(460, 520)
	}
	switch {
	case ended && status.Icon == art.IconTrophy: // the end screen says as much
		status = widget.Status{}
	case !hidden(areas.Status):
		f.Status(status, areas.Status)
		status = widget.Status{} // the end screen shows only what it would hide
	case areas.Status.Empty():
		f.Speak(status.Text)
	}
	s.hidesTimeline = ended && (f.Safe.H < roomyEnding || !areas.Timeline.Empty() && hidden(areas.Timeline))
	if !hidden(areas.Timeline) && !s.paused {
		s.timeline.Draw(f, areas.Timeline, s.view.Marks())
	}
	if !hidden(areas.Tools) {
		f.Tools(s.tools(f), areas.Tools)
	}
	s.ending.celebrate(f, s, areas.Board, ended)
	if ended {
		f.Themed(page, func() { s.drawEnding(f, areas.Ending, status) })
	}
}

// drawBar draws the top bar, and returns the space that is left in it.
func (s *gameScreen) drawBar(f *widget.Frame, r scene.Rect) scene.Rect {
	r = r.Centred(r.W-2*widget.Gap, widget.Target)
	leave := widget.Button{ID: "home", Label: s.app.T("app.home"), Icon: art.IconHome, Look: widget.Bare, Press: s.app.back}
	if len(s.app.screens) > 2 {
		leave.ID, leave.Label, leave.Icon = "back", s.app.T("app.back"), art.IconBack
	}
	f.IconButton(leave, r.CutLeft(widget.Target, 4))
	f.IconButton(widget.Button{
		ID: "menu", Label: s.app.T("app.menu"), Icon: art.IconMenu, Look: widget.Bare, Keys: []input.Key{"m"}, Press: s.openMenu,
	}, r.CutRight(widget.Target, 0))
	pause := widget.Button{
		ID: "pause", Label: s.app.T("game.pause"), Icon: art.IconPause, Look: widget.Bare, Keys: []input.Key{"p"},
		Disabled: s.Won() || s.replay != nil, Press: func() { s.paused = !s.paused },
	}
	if s.paused {
		pause.Label, pause.Icon = s.app.T("game.resume"), art.IconPlay
	}
	f.IconButton(pause, r.CutRight(widget.Target, 0))
	if clock := locale.Clock(s.Elapsed()); s.app.prefs.On(settings.ShowClock) {
		f.Label(clock, r.CutRight(float64(len(clock))*10.5+4, widget.Gap), f.Strong(widget.Large).At(widget.Middle))
	}
	variant := s.kit.Caption(s.app.Printer, s.Header)
	width := scene.Clamp(f.Width(variant, f.Quiet(widget.Small))+2, 110, 240)
	title := r.CutLeft(width, margin)
	f.Pair(s.kit.Name(s.app.Printer), briefly(f, variant, title.W, f.Quiet(widget.Small)), title, f.Strong(widget.Large))
	// Centred on the window, it lines up with the board.
	if half := min(f.Safe.Centre().X-r.X, r.Right()-f.Safe.Centre().X); half >= 190 {
		r.X, r.W = f.Safe.Centre().X-half, 2*half
	}
	return r
}

func (s *gameScreen) resume() {
	s.paused = false
	s.app.router.IgnoreDoubleClick()
}

func (s *gameScreen) drawPause(f *widget.Frame, r scene.Rect) {
	f.Panel(r.Centred(f.Safe.W-20, r.H))
	r = r.Centred(220, 150)
	f.Icon(art.IconPause, r.CutTop(44, 4), 40, f.Theme.Muted)
	f.Label(s.app.T("game.paused"), r.CutTop(36, 14), f.Strong(widget.Display).At(widget.Middle))
	f.Button(widget.Button{
		ID: "resume", Label: s.app.T("game.resume"), Icon: art.IconPlay, Look: widget.Primary, DefaultFocus: true, Press: s.resume,
	}, r)
}
