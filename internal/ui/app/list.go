package app

import (
	"context"
	"slices"
	"time"

	"mulligan/internal/locale"
	"mulligan/internal/play"
	"mulligan/internal/stats"
	"mulligan/internal/store"
	"mulligan/internal/ui/art"
	"mulligan/internal/ui/input"
	"mulligan/internal/ui/scene"
	"mulligan/internal/ui/widget"
)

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
		s.shelves[game.Finished] = append(s.shelves[game.Finished], game)
	}
}

func (s *gamesScreen) update() { s.load(s.shelve) }

func (s *gamesScreen) draw(f *widget.Frame) {
	body := s.app.page(f, s.app.T("games.name"), widthFor(f))
	if !s.loaded {
		return
	}
	shelfID := map[bool]locale.ID{false: "games.unfinished", true: "games.finished"}
	inset(&body, margin, func(r *scene.Rect) {
		widget.Choose(f, "shelf", r, s.finished, []bool{false, true}, func(finished bool) string {
			return s.app.F(shelfID[finished], locale.Args{"Games": len(s.shelves[finished])})
		}, func(finished bool) { s.finished = finished })
	})
	shelf := s.shelves[s.finished]
	f.Column(string(shelfID[s.finished]), body, func(rest *scene.Rect) {
		if len(shelf) == 0 {
			rest.CutTop(48, 0)
			f.Paragraph(s.app.T(shelfID[s.finished]+".none"), rest, 0, f.Quiet(widget.Normal).At(widget.Middle))
		}
		list(f, rest, len(shelf), func(i int, row scene.Rect) { s.drawGame(f, *shelf[i], row) })
	})
}

func (s *gamesScreen) drawGame(f *widget.Frame, game play.Summary, r scene.Rect) {
	a, id := s.app, "game."+string(game.ID)
	kit := a.kits.Of(game.Game)
	lines := [3]string{locale.Details(kit.Name(a.Printer), s.app.Day(game.Modified)), kit.Caption(a.Printer, game.Header), a.progress(game)}
	remove := widget.Button{ID: id + ".delete", Label: s.app.T("games.delete"), Icon: art.IconTrash, Look: widget.Bare, Press: func() { s.askToDelete(game) }}
	trailing := widget.Target
	if s.doomed == game.ID {
		remove.Look, remove.Icon, remove.Press = widget.Risky, art.NoIcon, func() { s.delete(game) }
		trailing, lines[1], lines[2] = f.ButtonWidth(remove)+widget.Target, s.app.T("games.delete.sure"), ""
	} else if game.Result != nil {
		trailing += widget.Target
	}
	listItem(f, widget.Button{ID: id, Press: func() { s.app.resume(game.ID, false) }}, r, trailing,
		func(picture scene.Rect) { kit.Thumbnail(f, picture, a.prefs.Values, game.Header, game.Sketch) }, lines)

	buttons := r.Centred(r.W-2*widget.Gap, widget.Target)
	if s.doomed == game.ID {
		// Keep takes the place of the first press, so that a double click deletes nothing.
		f.IconButton(widget.Button{
			ID: remove.ID, Label: s.app.T("games.keep"), Icon: art.IconClose, Look: widget.Bare, Press: s.keep,
		}, buttons.CutRight(widget.Target, 0))
		remove.ID = id + ".confirm"
		f.Button(remove, buttons.CutRight(trailing-widget.Target, 0))
		return
	}
	f.IconButton(remove, buttons.CutRight(widget.Target, 0))
	if trailing > widget.Target {
		f.IconButton(widget.Button{
			ID: id + ".review", Label: s.app.T("review.name"), Icon: art.IconPlay, Look: widget.Bare, Press: func() { s.app.resume(game.ID, true) },
		}, buttons.CutRight(widget.Target, 0))
	}
}

// askToDelete says what would go with a game.
func (s *gamesScreen) askToDelete(game play.Summary) {
	a := s.app
	s.doomed = game.ID
	loss := stats.LossOf(a.library.Definition(game.Game), s.games, game, a.library.Now())
	a.tell(widget.Status{Tone: widget.Advice, Icon: art.IconWarning, Text: loss.Describe(a.Printer)})
}

func (s *gamesScreen) keep() {
	s.doomed = ""
	s.app.tell(widget.Status{})
}

func (s *gamesScreen) delete(game play.Summary) {
	a, id := s.app, game.ID
	a.router.IgnoreDoubleClick()
	await(a, func(context.Context) (store.Deleted, error) { return a.library.Store.Delete(id) }, func(deleted store.Deleted) {
		s.doomed, s.games = "", slices.DeleteFunc(s.games, func(game play.Summary) bool { return game.ID == id })
		s.shelve()
		a.tell(widget.Status{Icon: art.IconTrash, Text: a.T("games.deleted"), Action: &widget.Button{
			ID: "undelete", Label: a.T("games.undelete"), Look: widget.Primary, Keys: []input.Key{"u", "ctrl+z"}, Press: func() { s.undelete(deleted, game.Modified) },
		}})
	})
}

func (s *gamesScreen) undelete(deleted store.Deleted, modified time.Time) {
	a := s.app
	await(a, func(context.Context) (struct{}, error) {
		return struct{}{}, a.library.Store.Undelete(deleted, modified)
	}, func(struct{}) {
		s.reload()
		a.tell(widget.Status{})
	})
}
