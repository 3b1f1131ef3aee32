package app

import (
	"mulligan/internal/play"
	"mulligan/internal/settings"
	"mulligan/internal/timeline"
	"mulligan/internal/ui/board"
)

// These are the app's state as package apptest reads and sets it.

// Game is the open game, which another screen may cover, or nil.
func (a *App) Game() play.Game {
	if a.game == nil {
		return nil
	}
	return a.game.game
}

// InGame reports whether the open game is the screen in view.
func (a *App) InGame() bool { return a.top() == screen(a.game) }

// View is that of the open game.
func (a *App) View() board.View { return a.game.view }

// Shown is the step of the open game that the board shows.
func (a *App) Shown() timeline.Node { return a.game.timeline.Shown() }

// Show opens a game.
func (a *App) Show(game play.Game) { a.openGame(game) }

// Change changes settings as the player would.
func (a *App) Change(change settings.Change) { a.prefs.change(change) }

// Working reports whether the screen waits for background work of the app's own.
func (a *App) Working() bool {
	if s, surveys := a.top().(interface{ surveying() bool }); surveys && s.surveying() {
		return true
	}
	home, atHome := a.top().(*homeScreen)
	return a.job.Busy() || atHome && (!home.current || home.loading != nil)
}

// Transferred reports whether no backup or restore is under way.
func (a *App) Transferred() bool { return !a.transfer.Busy() }
