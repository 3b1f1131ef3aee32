// Package app is the window's screens and the way between them. It takes input.Events and
// gives widget.Frames, and knows nothing of what lies on either side.
package app

import (
	"cmp"
	"context"
	"math"
	"slices"
	"strings"

	"mulligan/internal/exchange"
	"mulligan/internal/games/klondike"
	"mulligan/internal/locale"
	"mulligan/internal/play"
	"mulligan/internal/ui/input"
	"mulligan/internal/ui/scene"
	"mulligan/internal/ui/theme"
	"mulligan/internal/ui/widget"
)

// Opening is what the window opens on: a game, something to pick a game from, or else the home screen.
type Opening struct {
	Game     play.Game
	Arrival  *exchange.Arrival
	Name     string             // of the file that Arrival came from
	Draw     klondike.DrawCount // for Arrival's deals
	Troubles []error            // met on the way, to be told
	Language locale.Language    // overrides the system's and the saved one, until the player picks another
}

type screen interface{ draw(*widget.Frame) }

// App is the whole window. It belongs to one goroutine.
type App struct {
	library  *play.Library
	platform Platform
	router   widget.Router
	window   input.Window

	prefs    preferences
	language locale.Language // from the command line
	printer  *locale.Printer

	screens []screen // the home screen first, the one shown last
	game    *gameScreen
	sheet   *sheet
	notice  widget.Status // for screens that have no status line of their own
	untold  []error       // troubles to tell in the next frame, when the language is known
	job     job
	draft   *editorScreen // the puzzle being typed in, which leaving its screen must not lose

	presses int // keys and clicks so far; any of them skips a celebration
	spoken  []string
}

// New returns the app. Its first event must be an input.Window.
func New(library *play.Library, platform Platform, opening Opening) *App {
	a := &App{library: library, platform: platform, prefs: loadPreferences(library), language: opening.Language}
	a.chooseLanguage()
	a.goHome()
	if opening.Game != nil {
		a.openGame(opening.Game)
	} else if opening.Arrival != nil {
		a.accept(*opening.Arrival, opening.Name, opening.Draw)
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
		e.At = e.At.Times(1 / a.zoom())
		a.router.Pointer(e, a.library.Now())
	case input.Wheel:
		e.At = e.At.Times(1 / a.zoom())
		a.router.Wheel(e)
	case input.Key:
		a.presses++
		a.router.Key(e)
	case input.File:
		a.receive(e)
	case input.Link:
		a.followLink(string(e))
	}
}

func (a *App) windowChanged(w input.Window) {
	regained := w.Focused && !a.window.Focused
	if w.Size != a.window.Size || a.window.Focused && !w.Focused {
		a.router.Abort()
	}
	a.window = w
	a.chooseLanguage()
	if regained && a.game != nil {
		a.game.catchUp()
	}
}

// zoom enlarges everything in a very large window, where text of the usual size would be lost beside the board.
func (a *App) zoom() float64 {
	return max(1, math.Floor(4*min(a.window.Size.X/1400, a.window.Size.Y/820))/4)
}

func (a *App) chooseLanguage() {
	if a.prefs.Language != a.prefs.saved.Language {
		a.language = ""
	}
	language := locale.Match(cmp.Or(string(a.language), a.prefs.Language, a.window.Languages))
	if a.printer == nil || a.printer.Language != language {
		a.printer = locale.New(language)
		a.tell(widget.Status{}) // it is in the old language
	}
}

// Frame builds what the window should show now. It is valid until the next call.
func (a *App) Frame() *widget.Frame {
	a.job.finish()
	a.chooseLanguage()
	if err := a.prefs.saveIfChanged(); err != nil && a.top() != screen(a.game) {
		a.tell(widget.Problem(a.printer.Sentences(a.printer.T("settings.unsaved"), a.printer.Error(err))))
	}
	if troubles := a.untold; len(troubles) > 0 {
		a.untold = nil
		a.fail(troubles...)
	}
	w := a.window
	whole := scene.At(scene.Point{}, w.Size.Times(1/a.zoom()))
	safe := scene.Rect{
		X: w.Insets.Left, Y: w.Insets.Top,
		W: max(0, whole.W-w.Insets.Left-w.Insets.Right), H: max(0, whole.H-w.Insets.Top-w.Insets.Bottom),
	}
	frame := a.router.Build(widget.Setting{
		Printer: a.printer, Window: whole, Safe: safe, Scale: w.Scale * a.zoom(), Now: a.library.Now(),
		Theme: theme.For(a.prefs.Theme, w.Dark), Prefs: &a.prefs.Settings, Still: w.ReducedMotion || a.prefs.ReducedMotion,
	}, a.draw)
	a.speak(frame.Spoken)
	return frame
}

func (a *App) draw(f *widget.Frame) {
	f.Bind(a.platform.Paste, "ctrl+v")
	if a.game != nil {
		a.game.attend(f, a.window.Focused && a.top() == screen(a.game))
	}
	a.top().draw(f)
	if a.sheet != nil {
		a.drawSheet(f)
	}
	a.job.draw(f)
}

// speak passes on what is new.
func (a *App) speak(spoken []string) {
	news := slices.DeleteFunc(slices.Clone(spoken), func(text string) bool { return slices.Contains(a.spoken, text) })
	if a.spoken = spoken; len(news) > 0 {
		a.platform.Speak(strings.Join(news, "\n"))
	}
}

// Close stops the clock and saves all that is left to save.
func (a *App) Close() error {
	a.job.cancel()
	a.closeGame()
	a.prefs.saveNow()
	return a.library.Store.Close()
}

func (a *App) top() screen { return a.screens[len(a.screens)-1] }

// arrive follows every change of screen.
func (a *App) arrive(screens ...screen) {
	a.job.cancel()
	a.router.Reset()
	a.screens, a.sheet, a.notice = screens, nil, widget.Status{}
}

func (a *App) push(s screen) { a.arrive(append(a.screens, s)...) }

func (a *App) back() {
	if len(a.screens) <= 2 {
		a.goHome()
	} else {
		a.arrive(a.screens[:len(a.screens)-1]...)
	}
}

func (a *App) goHome() {
	a.closeGame()
	a.arrive(&homeScreen{app: a})
}

func (a *App) closeGame() {
	if a.game != nil {
		a.game.game.Close()
		a.game = nil
	}
}

func (a *App) openGame(game play.Game) {
	a.closeGame()
	game.Core().Claim()
	a.game = newGameScreen(a, game)
	a.arrive(a.screens[0], a.game)
	if damage := game.Core().Damage; damage != nil {
		a.untold = append(a.untold, damage)
	}
}

// tell shows a message where the player is looking.
func (a *App) tell(status widget.Status) {
	if a.game != nil && (a.top() == screen(a.game) || status.Empty()) {
		a.game.Say(status)
	}
	if a.game == nil || a.top() != screen(a.game) {
		a.notice = status
	}
}

func (a *App) fail(troubles ...error) {
	const most = 3
	var sentences []string
	for _, err := range troubles[:min(len(troubles), most)] {
		sentences = append(sentences, a.printer.Error(err))
	}
	if len(troubles) > most {
		sentences = append(sentences, a.printer.F("error.more", locale.Args{"Count": len(troubles) - most}))
	}
	if len(sentences) > 0 {
		a.tell(widget.Problem(strings.Join(sentences, "\n")))
	}
}

// await runs work in the background and then, unless the player has gone elsewhere, uses its result or tells its error.
func await[T any](a *App, work func(context.Context) (T, error), use func(T)) {
	a.job.start(a.library, func(ctx context.Context) func() {
		result, err := work(ctx)
		if err != nil {
			return func() { a.fail(err) }
		}
		return func() { use(result) }
	})
}

// begin starts the game whose header work finds.
func (a *App) begin(work func(context.Context) (play.Header, error)) {
	a.closeSheet()
	await(a, work, a.start)
}

func (a *App) start(header play.Header) {
	if game, err := a.library.Start(header); err != nil {
		a.fail(err)
	} else {
		a.openGame(game)
	}
}
