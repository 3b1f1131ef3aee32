package app

import (
	"context"

	"mulligan/internal/task"
	"mulligan/internal/ui/art"
	"mulligan/internal/ui/widget"
)

// Evictable is a Platform whose storage may be cleared without the player's asking.
type Evictable interface {
	// WantsWarning asks for lasting storage, and reports whether that was refused and the player has never been told. It may block.
	WantsWarning() bool
	// NoteWarning records that the player has been told.
	NoteWarning()
}

// worthKeeping is the number of steps at which a player has something to lose.
const worthKeeping = 20

// risk is the one warning that the saves may not last.
type risk struct {
	asked  *task.Task[bool]
	told   bool
	screen screen // the one last shown
}

// warnOfRisk waits for a pause: the player's arrival at the home screen or at a fresh game.
func (a *App) warnOfRisk() {
	evictable, ok := a.platform.(Evictable)
	if !ok || a.risk.told {
		return
	}
	if a.risk.asked == nil && a.game != nil && (a.game.Won() || a.game.Step() >= worthKeeping) {
		a.risk.asked = task.Go(a.library.Wake, func(context.Context) bool { return evictable.WantsWarning() })
	}
	arrived := a.top() != a.risk.screen
	a.risk.screen = a.top()
	atHome := len(a.screens) == 1 && a.notice.Empty()
	atStart := a.top() == screen(a.game) && !a.game.Started() && a.game.message.Empty()
	if wanted, _ := a.risk.asked.Result(); wanted && arrived && (atHome || atStart) {
		a.risk.told = true
		evictable.NoteWarning()
		a.tell(widget.Status{
			Tone: widget.Advice, Icon: art.IconInfo, Text: a.T("risk.warning"),
			Action: &widget.Button{ID: "risk.backup", Label: a.T("backup.make"), Look: widget.Primary, Press: a.backUp},
		})
	}
}
