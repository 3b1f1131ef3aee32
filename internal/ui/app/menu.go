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

func (s *gameScreen) openMenu() { s.app.dropDown(s.menuItems) }

func (s *gameScreen) menuItems() []widget.Button {
	a := s.app
	items := []widget.Button{s.newButton(), s.restartButton(), s.rescueButton()}
	if s.kit.Toolbar == board.ShortToolbar && s.replay == nil {
		timeline := s.timelineButton()
		if timeline.Look == widget.Chosen {
			timeline.Label = a.T("game.timeline.hide")
		}
		items = append(items, timeline)
	}
	if _, reviews := s.view.(board.Reviewer); reviews || s.Result() != nil {
		items = append(items, s.reviewButton("menu.review"))
	}
	if commander, ok := s.view.(board.Commander); ok {
		items = append(items, commander.Commands(s.mode())...)
	}
	send := widget.Button{ID: "send", Label: a.T("menu.send"), Icon: art.IconExport, Press: s.openSendMenu}
	return append(items, send, a.settingsButton(), a.helpButton(s.kit))
}

// openSendMenu has the ways to take the game elsewhere.
func (s *gameScreen) openSendMenu() {
	a, kind := s.app, locale.ID(s.Header.Game)
	var items []widget.Button
	if _, web := a.platform.(WebPlatform); web {
		items = append(items, widget.Button{ID: "share", Label: a.T("share.name"), Icon: art.IconLink, Press: s.openShare})
	}
	items = append(items, widget.Button{ID: "copy", Label: a.T("menu.copy." + kind), Icon: art.IconCopy, Press: s.copyStart})
	if s.kit.Transcript != nil {
		if transcript := s.kit.Transcript(s.game); transcript != "" {
			items = append(items, widget.Button{ID: "transcript", Label: a.T("menu.transcript." + kind), Icon: art.IconCopy, Press: func() {
				a.copyText(transcript, "menu.copy.done")
			}})
		}
	}
	items = append(items, widget.Button{ID: "export", Label: a.T("menu.export"), Icon: art.IconExport, Press: s.export})
	a.dropDown(func() []widget.Button { return items })
}

// dropDown opens a menu, which any of its items closes.
func (a *App) dropDown(items func() []widget.Button) {
	a.openSheet(sheet{width: 270 + 130*a.larger(), dropDown: true, draw: func(f *widget.Frame, rest *scene.Rect) {
		for _, item := range items() {
			press := item.Press
			item.Look, item.Press = widget.Bare, func() { a.closeSheet(); press() }
			f.Item(item, "", rest, 0)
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
			a.showUncopied(text)
		}
	})
}

// showUncopied lets the player read what the clipboard would not take.
func (a *App) showUncopied(text string) {
	a.openSheet(sheet{width: 400, draw: func(f *widget.Frame, rest *scene.Rect) {
		inset(rest, widget.Gap, func(r *scene.Rect) {
			f.Paragraph(a.clipboardFault(), r, widget.Gap, f.Quiet(widget.Small))
			f.Paragraph(text, r, widget.Gap, f.Body(widget.Normal))
		})
		f.Speak(a.clipboardFault())
		f.Button(widget.Button{ID: "close", Label: a.T("app.close"), DefaultFocus: true, Press: a.closeSheet}, rest.CutTop(widget.Target, 0))
	}})
}

func (a *App) clipboardFault() string {
	if _, web := a.platform.(WebPlatform); web {
		return a.T("error.clipboard")
	}
	return a.T("error.clipboard.desktop")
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
