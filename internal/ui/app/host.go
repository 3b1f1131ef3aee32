package app

import (
	"maps"

	"mulligan/internal/locale"
	"mulligan/internal/play"
	"mulligan/internal/settings"
	"mulligan/internal/ui/board"
	"mulligan/internal/ui/sound"
	"mulligan/internal/ui/widget"
)

// host is the app as a game's views and pages see it.
type host struct{ app *App }

var _ board.Host = host{}

func (h host) Printer() *locale.Printer  { return h.app.Printer }
func (h host) Settings() settings.Values { return h.app.prefs.Values }
func (h host) Say(status widget.Status)  { h.app.tell(status) }
func (h host) Sound(effect sound.Effect) { h.app.sound(effect) }
func (h host) Wake()                     { h.app.library.Wake() }

func (h host) Play(header play.Header) {
	maps.DeleteFunc(h.app.drafts, func(_ play.Kind, draft *pageScreen) bool { return screen(draft) == h.app.top() })
	h.app.startBrought(header)
}

func (a *App) sound(effect sound.Effect) {
	if a.prefs.On(settings.Sound) {
		a.platform.Play(effect)
	}
}

// pageScreen frames a page of a game's own.
type pageScreen struct {
	app  *App
	kit  *board.Kit
	page board.Page
}

func (s *pageScreen) draw(f *widget.Frame) { s.page.Draw(f, s.app.page(f, s.page.Title(), f.Safe.W)) }
