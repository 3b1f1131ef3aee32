package app

import (
	"context"

	"mulligan/internal/exchange"
	"mulligan/internal/locale"
	"mulligan/internal/ui/art"
	"mulligan/internal/ui/board"
	"mulligan/internal/ui/input"
	"mulligan/internal/ui/scene"
	"mulligan/internal/ui/sound"
	"mulligan/internal/ui/widget"
)

func (s *gameScreen) tools(f *widget.Frame) []widget.Button {
	if s.review != nil {
		return s.review.tools(f, s)
	}
	hint := s.view.HintButton(f)
	hint.ID, hint.Keys, hint.Disabled = "hint", []input.Key{"h"}, s.mode() != board.Playing
	timeline := widget.Button{
		ID: "timeline", Label: f.T("game.timeline"), Icon: art.IconTimeline, Keys: []input.Key{"t"}, Press: func() {
			f.Prefs.ShowTimeline = !f.Prefs.ShowTimeline
			s.timeline.LookAway()
		},
	}
	if f.Prefs.ShowTimeline {
		timeline.Look = widget.Chosen
	}
	tools := []widget.Button{s.undoButton(f), s.redoButton(f), hint, timeline}
	if s.kit.roomy {
		next := s.newButton(f)
		next.Label = f.T("game.new.short")
		tools = append(tools, s.restartButton(f), next)
	}
	return tools
}

// bindKeys adds the keys that work whether or not a button for them is on screen.
func (s *gameScreen) bindKeys(f *widget.Frame) {
	f.Bind(func() { s.app.push(&helpScreen{app: s.app, kind: s.Header.Game, keysFirst: true}) }, "?")
	f.Bind(s.copyStart, "ctrl+c")
	f.Bind(s.export, "ctrl+s")
	f.Bind(s.newButton(f).Press, "g")
	if s.paused {
		return
	}
	f.Bind(func() { s.Bookmark(s.timeline.Shown()); f.Prefs.ShowTimeline = true }, "b")
	f.Bind(func() { s.timeline.Browse(-1); f.Prefs.ShowTimeline = true }, "[")
	f.Bind(func() { s.timeline.Browse(1); f.Prefs.ShowTimeline = true }, "]")
	if rescue := s.rescueButton(f); !rescue.Disabled {
		f.Bind(rescue.Press, "s")
	}
}

func (s *gameScreen) undoButton(f *widget.Frame) widget.Button {
	return widget.Button{
		ID: "undo", Label: f.T("game.undo"), Icon: art.IconUndo, Keys: []input.Key{"u", "ctrl+z"},
		Disabled: !s.Tree().CanUndo() || s.paused, Press: func() {
			if undone := s.Here(); s.Undo() == nil {
				s.Sound(sound.Undo)
				s.Say(widget.Status{Icon: art.IconUndo, Text: f.F("game.undone", locale.Args{"Move": f.Move(s.game, undone)})})
			}
		},
	}
}

func (s *gameScreen) redoButton(f *widget.Frame) widget.Button {
	return widget.Button{
		ID: "redo", Label: f.T("game.redo"), Icon: art.IconRedo, Keys: []input.Key{"r", "ctrl+y", "ctrl+shift+z"},
		Disabled: !s.Tree().CanRedo() || s.paused, Press: func() {
			if s.Redo() == nil {
				s.Sound(sound.Place)
			}
		},
	}
}

func (s *gameScreen) restartButton(f *widget.Frame) widget.Button {
	return widget.Button{ID: "restart", Label: f.T("game.restart"), Icon: art.IconRestart, Disabled: !s.Started(), Press: func() {
		a := s.app
		game, err := a.library.Restart(s.game)
		if err != nil {
			a.fail(err)
			return
		}
		a.openGame(game)
		a.tell(widget.Status{Icon: art.IconRestart, Text: f.T("game.restarted")})
	}}
}

func (s *gameScreen) newButton(f *widget.Frame) widget.Button {
	return widget.Button{ID: "new", Label: f.T("game.new"), Icon: art.IconPlus, Press: func() { s.app.offerNewGame(s.Header.Game) }}
}

func (s *gameScreen) rescueButton(f *widget.Frame) widget.Button {
	return widget.Button{
		ID: "rescue", Label: f.T("game.rescue"), Icon: art.IconRescue, Disabled: s.mode() != board.Playing || !s.Tree().CanUndo(),
		Press: func() { s.view.Rescue(f) },
	}
}

func (s *gameScreen) openMenu() {
	a, kind := s.app, s.Header.Game
	a.openSheet(sheet{width: 270, dropDown: true, draw: func(f *widget.Frame, rest *scene.Rect) {
		items := []widget.Button{
			s.newButton(f), s.restartButton(f), s.rescueButton(f),
			{ID: "copy", Label: f.T("menu.copy." + locale.ID(kind)), Icon: art.IconCopy, Press: s.copyStart},
		}
		if web, ok := a.platform.(WebPlatform); ok {
			items = append(items, widget.Button{ID: "link", Label: f.T("menu.link"), Icon: art.IconLink, Press: func() {
				a.copyText(web.Address()+exchange.Fragment(s.Header), "menu.link.done")
			}})
		}
		items = append(items,
			widget.Button{ID: "export", Label: f.T("menu.export"), Icon: art.IconExport, Press: s.export},
			a.importButton(f), a.settingsButton(f), a.helpButton(f, kind),
		)
		for _, item := range items {
			press := item.Press
			item.Look, item.Press = widget.Bare, func() { a.closeSheet(); press() }
			f.Row(item, "", rest.CutTop(widget.Target, 0))
		}
	}})
}

func (s *gameScreen) copyStart() { s.app.copyText(s.Header.Start, "menu.copy.done") }

func (a *App) copyText(text string, done locale.ID) {
	await(a, func(context.Context) (bool, error) { return a.platform.Copy(text) == nil, nil }, func(copied bool) {
		if copied {
			a.tell(widget.Done(a.printer.T(done)))
		} else {
			a.lackClipboard()
		}
	})
}

func (a *App) lackClipboard() {
	id := locale.ID("error.clipboard.desktop")
	if _, web := a.platform.(WebPlatform); web {
		id = "error.clipboard"
	}
	a.tell(widget.Problem(a.printer.T(id)))
}

func (s *gameScreen) export() {
	s.Attend(false) // this writes the clock; the next frame starts it again
	a, name, data := s.app, exchange.ExportName(s.Header), s.Journal().Bytes()
	await(a, func(context.Context) (string, error) { return a.platform.Export(name, data) }, func(place string) {
		a.tell(widget.Done(a.printer.F("menu.export.done", locale.Args{"Place": place})))
	})
}
