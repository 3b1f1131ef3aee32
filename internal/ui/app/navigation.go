package app

import (
	"context"
	"slices"

	"mulligan/internal/play"
	"mulligan/internal/ui/art"
	"mulligan/internal/ui/board"
	"mulligan/internal/ui/widget"
)

type screen interface{ draw(*widget.Frame) }

// updater is a screen with something to do before each frame.
type updater interface{ update() }

func (a *App) top() screen { return a.screens[len(a.screens)-1] }

// arrive follows every change of screen.
func (a *App) arrive(screens ...screen) {
	a.job.Cancel()
	a.turnPages(screens)
	a.screens, a.sheet, a.notice = screens, nil, widget.Status{}
}

func (a *App) push(s screen) { a.arrive(append(a.screens, s)...) }

// swap shows a screen in place of the one shown.
func (a *App) swap(s screen) { a.arrive(append(slices.Clone(a.screens[:len(a.screens)-1]), s)...) }

func (a *App) back() {
	if len(a.screens) <= 2 {
		a.goHome()
		return
	}
	leavesGame := a.top() == screen(a.game)
	if leavesGame {
		a.closeGame()
	}
	a.arrive(a.screens[:len(a.screens)-1]...)
	if list, ok := a.top().(lister); ok && leavesGame {
		list.reload()
	}
}

func (a *App) goHome() {
	a.closeGame()
	a.arrive(&homeScreen{app: a})
}

// underGame are the screens that a game lies over: the home screen, and the list that the player picked it from.
func (a *App) underGame() []screen {
	if len(a.screens) > 1 {
		switch a.screens[1].(type) {
		case *gamesScreen, *dailyScreen, *learnScreen:
			return slices.Clone(a.screens[:2])
		}
	}
	for _, s := range a.screens {
		if _, picks := s.(*pickScreen); picks {
			return []screen{a.screens[0], s}
		}
	}
	return []screen{a.screens[0]}
}

func (a *App) returnToGame() *gameScreen {
	a.arrive(append(a.underGame(), a.game)...)
	return a.game
}

// showDailies leaves a game for the calendar.
func (a *App) showDailies() {
	if _, under := a.screens[1].(*dailyScreen); under {
		a.back()
		return
	}
	a.goHome()
	a.push(newDailyScreen(a))
}

func (a *App) closeGame() {
	if a.game != nil {
		a.noteViewState()
		if view, closes := a.game.view.(board.Closer); closes {
			view.Close()
		}
		a.game.game.Close()
		a.game = nil
	}
}

func (a *App) openGame(game play.Game) {
	a.closeGame()
	game.Core().Claim()
	a.game, a.lastPlayed = newGameScreen(a, game), game.Core().Header.Game
	a.restoreViewState()
	a.returnToGame()
	if damage := game.Core().Damage; damage != nil {
		a.untold = append(a.untold, damage)
	}
}

// open shows the game that work starts or finds.
func (a *App) open(work func(context.Context) (play.Game, error)) {
	a.closeSheet()
	await(a, work, a.showFound)
}

// showFound shows a game that was looked up. If that is the open one, it stays as it is: its save lags behind its clock.
func (a *App) showFound(game play.Game) {
	if a.game != nil && a.game.Journal().ID() == game.Core().Journal().ID() {
		a.returnToGame()
		a.tell(widget.Status{Icon: art.IconInfo, Text: a.T("game.already-open")})
		return
	}
	a.openGame(game)
}

// enter is the one way from a start that the player has brought to its game.
func (a *App) enter(header play.Header) {
	a.open(func(ctx context.Context) (play.Game, error) { return a.library.Enter(ctx, header) })
}
