package view

import (
	"mulligan/internal/games/klondike"
	"mulligan/internal/ui/input"
	"mulligan/internal/ui/widget"
)

// takeInput puts the table's requests to the rules.
func (v *View) takeInput(f *widget.Frame) {
	f.OnKey(v.shortcut)
	game := v.mover.Game(v.words().T("klondike.name"))
	game.Draw = func() { v.mover.Act(klondike.Draw) }
	v.table.TakeInput(f, v.host.Printer(), game)
}

func (v *View) shortcut(key input.Key) bool {
	switch {
	case key == "a":
		v.finish()
	case key == input.Escape && v.pointing():
		v.clearCoach()
	default:
		return false
	}
	return true
}

func (v *View) finish() {
	err := v.game.Finish()
	if err != nil {
		v.host.Say(widget.Status{Text: v.words().Error(err)})
	}
}
