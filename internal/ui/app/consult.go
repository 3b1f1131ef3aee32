package app

import (
	"context"
	"fmt"
	"path/filepath"
	"slices"

	"mulligan/internal/locale"
	"mulligan/internal/play"
	"mulligan/internal/task"
	"mulligan/internal/textfile"
	"mulligan/internal/ui/art"
	"mulligan/internal/ui/board"
	"mulligan/internal/ui/scene"
	"mulligan/internal/ui/widget"
)

// consultScreen offers the ways to bring in a puzzle that the player is stuck on.
type consultScreen struct {
	app     *App
	listing task.Job
	listed  bool
	recent  []string // the paths of pictures
}

// pictureKit is the game that reads pictures, or nil.
func (a *App) pictureKit() *board.Kit {
	if i := slices.IndexFunc(a.kits, func(k *board.Kit) bool { return k.FromPicture != nil }); i >= 0 {
		return a.kits[i]
	}
	return nil
}

func (s *consultScreen) update() {
	if gallery, ok := s.app.platform.(Gallery); ok && !s.listed {
		s.listed = true
		task.Start(&s.listing, s.app.library.Wake, func(context.Context) ([]string, error) { return gallery.RecentPictures(), nil },
			func(paths []string, _ error) { s.recent = paths })
	}
	s.listing.Finish()
}

func (s *consultScreen) draw(f *widget.Frame) {
	a := s.app
	ways := []widget.Button{
		{ID: "consult.paste", Icon: art.IconPaste, Press: a.platform.Paste},
		{ID: "consult.type", Icon: art.IconKeyboard, Press: func() { a.push(a.draft(a.pictureKit())) }},
	}
	if web, ok := a.platform.(WebPlatform); ok {
		ways = slices.Insert(ways, 0, widget.Button{ID: "consult.pick", Icon: art.IconCamera, Press: web.PickPicture})
	}
	ways[0].DefaultFocus = true
	f.Column("consult", a.page(f, a.T("consult.title"), 520), func(rest *scene.Rect) {
		f.Paragraph(a.T("consult.about"), rest, margin, f.Body(widget.Normal))
		for _, way := range ways {
			way.Label, way.Look = a.T(locale.ID(way.ID)), widget.Card
			f.Item(way, a.T(locale.ID(way.ID)+".detail"), rest, widget.Gap)
		}
		f.Paragraph(a.T("consult.private"), rest, widget.Gap, f.Quiet(widget.Small))
		if len(s.recent) > 0 {
			f.Heading(a.T("consult.recent"), rest)
		}
		for i, path := range s.recent {
			f.Item(widget.Button{
				ID: fmt.Sprint("consult.recent.", i), Label: textfile.Plain(filepath.Base(path)), Icon: art.IconCamera, Look: widget.Bare,
				Press: func() { a.platform.(Gallery).OpenFile(path) },
			}, "", rest, 0)
		}
	})
}

// openPicture reports whether a file is a picture, and if so shows the page that reads it, in place of that for another picture.
func (a *App) openPicture(file []byte) bool {
	kit := a.pictureKit()
	if kit == nil {
		return false
	}
	page := kit.FromPicture(host{a}, file)
	if page == nil {
		return false
	}
	below := slices.DeleteFunc(slices.Clone(a.screens), func(s screen) bool { _, is := s.(*pictureScreen); return is })
	a.arrive(append(below, &pictureScreen{pageScreen{a, kit, page}})...)
	return true
}

// pictureScreen frames the page that reads a picture. It has no name, so a reload forgets the picture.
type pictureScreen struct{ pageScreen }

// consults reports whether the player has come to the editor on screen to ask about a puzzle.
func (a *App) consults() bool {
	return slices.ContainsFunc(a.screens, func(s screen) bool {
		switch s := s.(type) {
		case *consultScreen, *pictureScreen:
			return true
		case *pageScreen:
			editor, ok := s.page.(board.Consulting)
			return ok && editor.Consults()
		}
		return false
	})
}

// consult opens a start that is fit to play, and has its coach say how it stands.
func (a *App) consult(header play.Header) {
	kit := a.kits.Of(header.Game)
	await(a, func(ctx context.Context) (play.Game, error) {
		admitted, err := kit.Admitted(ctx, header)
		if err != nil {
			return nil, err
		}
		return a.library.Enter(ctx, admitted)
	}, func(game play.Game) {
		a.showFound(game)
		if view, ok := a.game.view.(board.Consultant); ok && !a.game.Won() {
			view.Consult()
		}
	})
}
