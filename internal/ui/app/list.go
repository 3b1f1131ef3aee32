package app

import (
	"context"
	"slices"

	"mulligan/internal/locale"
	"mulligan/internal/play"
	"mulligan/internal/store"
	"mulligan/internal/ui/art"
	"mulligan/internal/ui/scene"
	"mulligan/internal/ui/widget"
)

// catalogue is the saved games, for a screen that needs them all. It loads when first asked.
type catalogue struct {
	app    *App
	loaded bool
	games  []play.Summary
}

// ready reports whether the games are there, and calls derive once when they arrive.
func (c *catalogue) ready(derive func()) bool {
	if a := c.app; !c.loaded && a.job.task == nil {
		await(a, func(ctx context.Context) (play.Catalogue, error) { return a.library.Catalogue(ctx), nil }, func(found play.Catalogue) {
			c.loaded, c.games = true, found.Games
			derive()
			a.fail(found.Troubles...)
		})
	}
	return c.loaded
}

const listRow = 88.0

// listItem draws a row with a picture and three lines of text, leaving room for trailing buttons.
func listItem(f *widget.Frame, b widget.Button, r scene.Rect, trailing float64, picture func(scene.Rect), lines [3]string) {
	b.Look, b.Label = widget.Card, locale.Details(lines[:]...)
	f.Pad(b, r)
	r = r.Inset(widget.Gap, widget.Gap)
	picture(r.CutLeft(r.H, 12))
	r.CutRight(trailing, 0)
	for i, style := range []widget.Style{f.Strong(16), f.Quiet(13), f.Quiet(13)} {
		f.Label(lines[i], r.Inset(0, 3).Tile(i, 1, 3, 0), style)
	}
}

// gamesScreen lists the saved games.
type gamesScreen struct {
	catalogue
	finished bool
	shelves  map[bool][]*play.Summary // by whether they are finished
	doomed   store.ID                 // its Delete has been pressed once
}

func (s *gamesScreen) shelve() {
	s.shelves = map[bool][]*play.Summary{}
	for i := range s.games {
		game := &s.games[i]
		won := game.FirstWin != nil
		s.shelves[won] = append(s.shelves[won], game)
	}
}

func (s *gamesScreen) draw(f *widget.Frame) {
	body := s.app.page(f, f.T("games.name"), pageWidth)
	if !s.ready(s.shelve) {
		return
	}
	shelfID := map[bool]locale.ID{false: "games.unfinished", true: "games.finished"}
	widget.Choose(f, "shelf", tabs(&body), &s.finished, []bool{false, true}, func(finished bool) string {
		return f.F(shelfID[finished], locale.Args{"Games": len(s.shelves[finished])})
	})
	shelf := s.shelves[s.finished]
	scrolling(f, string(shelfID[s.finished]), body, func(rest *scene.Rect) {
		if len(shelf) == 0 {
			rest.CutTop(48, 0)
			f.Paragraph(f.T(shelfID[s.finished]+".none"), rest, 0, f.Quiet(15).At(widget.Middle))
		}
		f.Rows(rest, len(shelf), listRow, func(i int, row scene.Rect) { s.drawGame(f, *shelf[i], row) })
	})
}

func (s *gamesScreen) drawGame(f *widget.Frame, game play.Summary, r scene.Rect) {
	id := "game." + string(game.ID)
	lines := [3]string{locale.Details(f.Game(game.Game), f.Day(game.Modified)), f.Variant(game.Header), progress(f, game)}
	remove := widget.Button{ID: id + ".delete", Label: f.T("games.delete"), Icon: art.IconTrash, Look: widget.Bare, Press: func() { s.doomed = game.ID }}
	trailing := widget.Target
	if s.doomed == game.ID {
		remove.Look, remove.Icon, remove.Press = widget.Risky, art.NoIcon, func() { s.delete(game.ID) }
		trailing, lines[1], lines[2] = f.ButtonWidth(remove)+widget.Target, f.T("games.delete.sure"), ""
	} else if game.Finished && game.FirstWin != nil {
		trailing += widget.Target
	}
	listItem(f, widget.Button{ID: id, Press: func() { s.app.resume(game.ID, false) }}, r, trailing,
		func(picture scene.Rect) { kits[game.Game].thumbnail(f, picture, game) }, lines)

	buttons := r.Centred(r.W-2*widget.Gap, widget.Target)
	if s.doomed == game.ID {
		// Keep takes the place of the first press, so that a double click deletes nothing.
		f.IconButton(widget.Button{
			ID: remove.ID, Label: f.T("games.keep"), Icon: art.IconClose, Look: widget.Bare, Press: func() { s.doomed = "" },
		}, buttons.CutRight(widget.Target, 0))
		remove.ID = id + ".confirm"
		f.Button(remove, buttons.CutRight(trailing-widget.Target, 0))
		return
	}
	f.IconButton(remove, buttons.CutRight(widget.Target, 0))
	if trailing > widget.Target {
		f.IconButton(widget.Button{
			ID: id + ".review", Label: f.T("review.name"), Icon: art.IconPlay, Look: widget.Bare, Press: func() { s.app.resume(game.ID, true) },
		}, buttons.CutRight(widget.Target, 0))
	}
}

func (s *gamesScreen) delete(id store.ID) {
	await(s.app, func(context.Context) (store.ID, error) { return id, s.app.library.Store.Delete(id) }, func(id store.ID) {
		s.games = slices.DeleteFunc(s.games, func(game play.Summary) bool { return game.ID == id })
		s.shelve()
	})
}
