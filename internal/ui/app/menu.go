package app

import (
	"context"

	"mulligan/internal/exchange"
	"mulligan/internal/locale"
	"mulligan/internal/ui/art"
	"mulligan/internal/ui/board"
	"mulligan/internal/ui/scene"
	"mulligan/internal/ui/widget"
)

func (s *gameScreen) openMenu() {
	a, kind, transcript := s.app, s.Header.Game, ""
	if s.kit.Transcript != nil {
		transcript = s.kit.Transcript(s.game)
	}
	a.openSheet(sheet{width: 270, dropDown: true, draw: func(f *widget.Frame, rest *scene.Rect) {
		items := []widget.Button{
			s.newButton(), s.restartButton(), s.rescueButton(),
			{ID: "copy", Label: a.T("menu.copy." + locale.ID(kind)), Icon: art.IconCopy, Press: s.copyStart},
		}
		if transcript != "" {
			items = append(items, widget.Button{ID: "transcript", Label: a.T("menu.transcript." + locale.ID(kind)), Icon: art.IconCopy, Press: func() {
				a.copyText(transcript, "menu.copy.done")
			}})
		}
		if commander, ok := s.view.(board.Commander); ok {
			items = append(items, commander.Commands(s.mode())...)
		}
		if _, web := a.platform.(WebPlatform); web {
			items = append(items, widget.Button{ID: "share", Label: a.T("share.name"), Icon: art.IconLink, Press: s.openShare})
		}
		items = append(items,
			widget.Button{ID: "export", Label: a.T("menu.export"), Icon: art.IconExport, Press: s.export},
			a.importButton(), a.settingsButton(), a.helpButton(s.kit),
		)
		for _, item := range items {
			press := item.Press
			item.Look, item.Press = widget.Bare, func() { a.closeSheet(); press() }
			f.Row(item, "", rest.CutTop(widget.Target, 0))
		}
	}})
}

func (s *gameScreen) copyStart() {
	text := s.Header.Start
	if s.kit.StartText != nil {
		text = s.kit.StartText(s.Header)
	}
	s.app.copyText(text, "menu.copy.done")
}

func (a *App) copyText(text string, done locale.ID) {
	await(a, func(context.Context) (bool, error) { return a.platform.Copy(text) == nil, nil }, func(copied bool) {
		if copied {
			a.tell(widget.Done(a.T(done)))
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
	a.tell(widget.Problem(a.T(id)))
}

func (s *gameScreen) export() {
	s.SetPresent(false) // this writes the clock; the next frame starts it again
	journal := s.Journal()
	s.app.save(exchange.ExportName(s.Header), func(context.Context) ([]byte, error) { return exchange.ExportOf(journal) })
}

// save makes a file in the background, hands it to the player and says where it went.
func (a *App) save(name string, content func(context.Context) ([]byte, error)) {
	await(a, func(ctx context.Context) (string, error) {
		data, err := content(ctx)
		if err != nil {
			return "", err
		}
		return a.platform.Export(name, data)
	}, func(place string) {
		a.tell(widget.Done(a.F("menu.export.done", locale.Args{"Place": place})))
	})
}
