package app

import (
	"slices"
	"strings"

	"mulligan/internal/locale"
	"mulligan/internal/ui/widget"
)

// tell shows a message where the player is looking.
func (a *App) tell(status widget.Status) {
	if a.game != nil && (a.top() == screen(a.game) || status.Empty()) {
		a.game.say(status)
	}
	if a.game == nil || a.top() != screen(a.game) {
		a.notice = status
	}
}

func (a *App) fail(troubles ...error) {
	const most = 3
	var sentences []string
	for _, err := range troubles[:min(len(troubles), most)] {
		sentences = append(sentences, a.Error(err))
	}
	if len(troubles) > most {
		sentences = append(sentences, a.F("error.more", locale.Args{"Count": len(troubles) - most}))
	}
	if len(sentences) > 0 {
		a.tell(widget.Problem(strings.Join(sentences, "\n")))
	}
}

// speak passes on what is new.
func (a *App) speak(spoken []string) {
	news := slices.DeleteFunc(slices.Clone(spoken), func(text string) bool { return slices.Contains(a.spoken, text) })
	a.spoken = spoken
	if len(news) > 0 {
		a.platform.Speak(strings.Join(news, "\n"))
	}
}
