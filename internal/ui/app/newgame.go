package app

import (
	"context"
	"math/rand/v2"

	"mulligan/internal/locale"
	"mulligan/internal/play"
	"mulligan/internal/ui/art"
	"mulligan/internal/ui/board"
	"mulligan/internal/ui/scene"
	"mulligan/internal/ui/widget"
)

// newGame starts a game with the level and options last chosen.
func (a *App) newGame(kit *board.Kit) {
	order := play.Order{Choice: kit.Chosen(a.prefs.Values), Seed: rand.Uint64()}
	a.begin(func(ctx context.Context) (play.Header, error) { return kit.Generate(ctx, order) })
}

// begin starts a game that can be had again for the asking.
func (a *App) begin(generate func(context.Context) (play.Header, error)) {
	a.open(func(ctx context.Context) (play.Game, error) {
		header, err := generate(ctx)
		if err != nil {
			return nil, err
		}
		return a.library.StartSpare(header)
	})
}

// offerNewGame asks for the options and the level, and starts the game at a touch of a level.
func (a *App) offerNewGame(kit *board.Kit) {
	a.openSheet(sheet{width: 400, draw: func(f *widget.Frame, rest *scene.Rect) {
		title := rest.CutTop(widget.Target, widget.Gap/2)
		f.IconButton(widget.Button{
			ID: "close", Label: a.T("app.close"), Icon: art.IconClose, Look: widget.Bare, Press: a.closeSheet,
		}, title.CutRight(widget.Target, 0))
		f.Label(a.T("new."+locale.ID(kit.Kind)), title.Inset(14, 0), f.Strong(widget.Title))
		for _, option := range kit.Options {
			if option.Advanced {
				continue
			}
			a.choose(f, option.Name, rest, option.Setting, func(value string) string { return option.Label(a.Printer, value) })
		}
		chosen := kit.Chosen(a.prefs.Values)
		for _, level := range kit.LevelsFor(chosen.Options) {
			b := widget.Button{ID: "level." + level, Label: play.LevelName(a.Printer, level), Look: widget.Bare, Press: func() {
				a.prefs.change(kit.Level.To(level))
				a.newGame(kit)
			}}
			if chosen.Level == level {
				b.Look, b.DefaultFocus = widget.Chosen, true
			}
			f.Item(b, a.T("new."+locale.ID(kit.Kind)+"."+locale.ID(level)), rest, 0)
		}
		a.drawNumberRow(f, kit, rest)
		a.drawRulesRow(f, rest, kit)
	}})
}

// drawWayBack is the title of a sheet that the new-game sheet has led to.
func (a *App) drawWayBack(f *widget.Frame, rest *scene.Rect, kit *board.Kit, id, title string) {
	r := rest.CutTop(widget.Target, widget.Gap/2)
	f.IconButton(widget.Button{
		ID: id, Label: a.T("app.back"), Icon: art.IconBack, Look: widget.Bare, Press: func() { a.offerNewGame(kit) },
	}, r.CutLeft(widget.Target, 4))
	f.Label(title, r, f.Strong(widget.Title))
}
