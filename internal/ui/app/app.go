// Package app is the window's screens and the way between them. It takes input.Events and
// gives widget.Frames, and knows nothing of what lies on either side.
package app

import (
	"cmp"
	"math"
	"sync"

	"mulligan/internal/exchange"
	"mulligan/internal/locale"
	"mulligan/internal/play"
	"mulligan/internal/settings"
	"mulligan/internal/task"
	"mulligan/internal/ui/board"
	"mulligan/internal/ui/input"
	"mulligan/internal/ui/scene"
	"mulligan/internal/ui/theme"
	"mulligan/internal/ui/widget"
)

// Opening is what the window opens on: a game, something to pick a game from, or else the home screen.
type Opening struct {
	Game     play.Game
	Content  exchange.Content
	Name     string          // of the file that Content came from
	Troubles []error         // met on the way, to be told
	Language locale.Language // overrides the system's and the saved one, until the player picks another
}

// App is the whole window. It belongs to one goroutine.
type App struct {
	*locale.Printer
	kits     board.Kits
	library  *play.Library
	platform Platform
	router   widget.Router
	window   input.Window

	prefs    preferences
	language locale.Language // from the command line

	screens    []screen                // the home screen first, the one shown last
	left       map[screen]widget.Place // where the player was on each page that is now covered
	game       *gameScreen
	lastPlayed play.Kind
	sheet      *sheet
	notice     widget.Status // for screens that have no status line of their own
	untold     []error       // troubles to tell in the next frame, when the language is known
	job        job

	drafts      map[draftName]*pageScreen // the editors, whose work leaving them must not lose
	blankDrafts map[play.Kind]string

	trail     []stop // those above the home screen, and then those that Forward can return to
	viewState viewState
	risk      risk
	stalled   bool // the store, when last looked at
	sharing   *task.Task[func()]
	transfer  job // a backup or a restore
	restoring sync.Mutex

	presses int // keys and clicks so far; any of them skips a celebration
	spoken  []string
}

// New returns the app. Its first event must be an input.Window.
func New(library *play.Library, kits board.Kits, platform Platform, opening Opening) *App {
	a := &App{
		kits: kits, library: library, platform: platform, prefs: loadPreferences(library), language: opening.Language,
		drafts: map[draftName]*pageScreen{}, left: map[screen]widget.Place{},
	}
	a.blankDrafts = blankDrafts(a)
	a.chooseLanguage()
	a.goHome()
	if opening.Game != nil {
		a.openGame(opening.Game)
	} else if opening.Content != nil {
		a.accept(opening.Content, opening.Name)
	}
	a.untold = append(a.untold, opening.Troubles...)
	return a
}

// Handle takes one event. Call Frame before the next, so that each event meets the controls as they then are.
func (a *App) Handle(event input.Event) {
	switch e := event.(type) {
	case input.Window:
		a.windowChanged(e)
	case input.Pointer:
		if e.Phase == input.Down {
			a.presses++
		}
		e.At = e.At.Times(1 / a.Zoom())
		a.router.Pointer(e, a.library.Now())
	case input.Wheel:
		if e.At = e.At.Times(1 / a.Zoom()); e.Zooms {
			a.stepText(-int(math.Copysign(1, e.By)))
		} else {
			a.router.Wheel(e)
		}
	case input.Key:
		a.presses++
		a.router.Key(e)
	case input.Assist:
		if e.Press {
			a.presses++
		}
		a.router.Assist(e)
	case input.Travel:
		a.travel(e.Depth)
	case input.File:
		a.receive(e)
	case input.Link:
		a.followLink(string(e))
	}
}

func (a *App) windowChanged(w input.Window) {
	regained, first := w.Focused && !a.window.Focused, a.window.Scale == 0
	if w.Size != a.window.Size || a.window.Focused && !w.Focused {
		a.router.Abort()
	}
	a.prefs.stale = a.prefs.stale || regained && !first
	a.window = w
	a.chooseLanguage()
	if regained && a.game != nil {
		a.game.catchUp()
	}
	if list, ok := a.top().(lister); ok && regained && !first {
		list.reload()
	}
}

func (a *App) chooseLanguage() {
	if _, picked := a.prefs.unsaved[settings.Language.Key]; picked {
		a.language = ""
	}
	language := locale.Match(cmp.Or(string(a.language), a.prefs.Of(settings.Language), a.window.Languages))
	if a.Printer == nil || a.Language != language {
		a.Printer = locale.New(language)
		a.tell(widget.Status{}) // it is in the old language
	}
}

// Settings are the player's, as they are now.
func (a *App) Settings() settings.Values { return a.prefs.Values }

// Frame is what the window should show now. It is valid until the next call.
func (a *App) Frame() *widget.Frame {
	a.Update()
	return a.Build()
}

// Update takes in whatever has happened besides input: background work, and the passing of time.
func (a *App) Update() {
	a.router.Update(a.library.Now())
	a.job.Finish()
	a.transfer.Finish()
	a.finishSharing()
	a.noteTrail()
	a.chooseLanguage()
	a.followStall()
	err := a.prefs.update()
	if err != nil && a.top() != screen(a.game) {
		a.tell(widget.Problem(a.Sentences(a.T("settings.unsaved"), a.Error(err))))
	}
	if troubles := a.untold; len(troubles) > 0 {
		a.untold = nil
		a.fail(troubles...)
	}
	a.warnOfRisk()
	if a.game != nil {
		a.game.SetPresent(a.window.Focused && a.top() == screen(a.game) && !a.game.paused && a.game.replay == nil)
	}
	if s, ok := a.top().(updater); ok {
		s.update()
	}
}

// Build draws the frame. It changes no game.
func (a *App) Build() *widget.Frame {
	w := a.window
	whole := scene.At(scene.Point{}, w.Size.Times(1/a.Zoom()))
	safe := scene.At(scene.Point{X: w.Insets.Left, Y: w.Insets.Top}.Times(1/a.Zoom()), scene.Point{
		X: max(0, w.Size.X-w.Insets.Left-w.Insets.Right), Y: max(0, w.Size.Y-w.Insets.Top-w.Insets.Bottom),
	}.Times(1/a.Zoom()))
	frame := a.router.Build(widget.Environment{
		Larger: a.larger(),
		Window: whole, Safe: safe, Scale: w.Scale * a.Zoom(), Now: a.library.Now(), Language: a.Language,
		Theme: theme.For(a.prefs.Theme(), w.Dark), Still: w.ReducedMotion || a.prefs.On(settings.ReducedMotion),
		Scrolling: widget.ScrollWords{Name: a.T("reader.scroll"), Up: a.T("reader.scroll.up"), Down: a.T("reader.scroll.down")},
	}, a.draw)
	a.speak(frame.Spoken)
	return frame
}

func (a *App) draw(f *widget.Frame) {
	f.Bind(a.platform.Paste, "ctrl+v")
	a.top().draw(f)
	if a.sheet != nil {
		a.drawSheet(f)
	}
	a.bindTextKeys(f)
	a.job.draw(f, a.T("app.working"))
	a.transfer.draw(f, a.T("app.working"))
}

// Close stops the clock and saves all that is left to save.
func (a *App) Close() error {
	a.job.Cancel()
	a.transfer.Cancel()
	a.turnPages(nil)
	a.closeGame()
	a.prefs.saveNow()
	return a.library.Store.Close()
}
