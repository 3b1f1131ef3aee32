package app

import (
	"context"
	"maps"

	"mulligan/internal/learn"
	"mulligan/internal/locale"
	"mulligan/internal/play"
	"mulligan/internal/settings"
	"mulligan/internal/timeline"
	"mulligan/internal/ui/art"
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
func (h host) Library() *play.Library    { return h.app.library }
func (h host) Push(page board.Page)      { h.app.push(&pageScreen{app: h.app, page: page}) }
func (h host) Back()                     { h.app.back() }

func (h host) Change(change settings.Change) { h.app.prefs.change(change) }

func (h host) Save(name string, content func(context.Context) ([]byte, error)) {
	h.app.save(name, content)
}

func (h host) Teach(game play.Kind, topic learn.Topic) { h.app.push(h.app.newLesson(game, topic)) }

func (h host) Retry(n timeline.Node) {
	game := h.app.returnToGame()
	game.endReplay()
	_ = game.Jump(n) // it refuses only to go where it is
	back := game.reviewButton("retry.review")
	back.Icon, back.Look = art.NoIcon, widget.Card
	game.say(widget.Status{Icon: art.IconUndo, Text: h.app.F("review.retrying", locale.Args{"Step": game.Step()}), Action: &back})
}

func (h host) Replay(n timeline.Node) {
	game := h.app.returnToGame()
	game.startReplay()
	game.replay.playing = false
	game.timeline.Look(n)
}

func (h host) Play(header play.Header) {
	maps.DeleteFunc(h.app.drafts, func(_ draftName, draft *pageScreen) bool { return screen(draft) == h.app.top() })
	if h.app.consults() {
		h.app.consult(header)
	} else {
		h.app.startBrought(header)
	}
}

func (a *App) sound(effect sound.Effect) {
	if a.prefs.On(settings.Sound) {
		a.platform.Play(effect)
	}
}
