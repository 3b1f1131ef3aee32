package app

import (
	"context"
	"slices"

	"mulligan/internal/play"
)

// stop is a level above the home screen: a screen or, last, a sheet.
type stop struct {
	screen screen
	sheet  *sheet
}

// is takes a game that has been opened again for the same stop.
func (s stop) is(other stop) bool {
	game, isGame := s.screen.(*gameScreen)
	otherGame, otherIsGame := other.screen.(*gameScreen)
	return s == other || isGame && otherIsGame && game.Journal().ID() == otherGame.Journal().ID()
}

func (a *App) stops() (all []stop) {
	for _, s := range a.screens[1:] {
		all = append(all, stop{screen: s})
	}
	if a.sheet != nil {
		all = append(all, stop{sheet: a.sheet})
	}
	return all
}

// Depth is how many screens and sheets lie over the home screen. It has not settled while a game may be on its way.
func (a *App) Depth() (depth int, settled bool) { return len(a.stops()), !a.job.Busy() }

// noteTrail keeps the stops that Forward can return to, until the player takes another way.
func (a *App) noteTrail() {
	stops := a.stops()
	if len(stops) > len(a.trail) || !slices.EqualFunc(stops, a.trail[:len(stops)], stop.is) {
		a.trail = stops
	}
	for i, s := range stops {
		if s != a.trail[i] {
			// The sheets and pages of a game that was closed would act on that.
			a.trail = slices.Concat(stops, a.lasting(a.trail[len(stops):]))
			break
		}
	}
}

// lasting is the first of some stops that hold on to no game.
func (a *App) lasting(stops []stop) []stop {
	if end := slices.IndexFunc(stops, func(s stop) bool {
		review, reviews := s.screen.(*reviewScreen)
		return a.nameOf(s.screen) == "" || reviews && review.of != a.game
	}); end >= 0 {
		return stops[:end]
	}
	return stops
}

func (a *App) travel(depth int) {
	a.job.Cancel()
	a.noteTrail()
	for len(a.stops()) > max(0, depth) {
		if a.sheet != nil {
			a.closeSheet()
		} else {
			a.back()
		}
	}
	for here := len(a.stops()); here < min(depth, len(a.trail)); here++ {
		switch next := a.trail[here].screen.(type) {
		case nil:
			a.openSheet(*a.trail[here].sheet)
			a.trail[here].sheet = a.sheet
		case *gameScreen:
			await(a, func(ctx context.Context) (play.Game, error) { return a.library.Open(ctx, next.Journal().ID()) }, func(game play.Game) {
				a.openGame(game)
				a.game.paused = next.paused
				a.travel(depth)
			})
			return
		default:
			a.push(next)
		}
	}
}
