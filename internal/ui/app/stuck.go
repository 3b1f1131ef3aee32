package app

import (
	"mulligan/internal/ui/art"
	"mulligan/internal/ui/board"
	"mulligan/internal/ui/widget"
)

func (s *gameScreen) stuck() bool {
	view, stalls := s.view.(board.Stalling)
	return stalls && s.mode() == board.Playing && view.Stuck()
}

// stuckTools are the toolbar of a game with no useful move. Undo and Redo stay where they were.
func (s *gameScreen) stuckTools() []widget.Button {
	rescue, again, next := s.rescueButton(), s.restartButton(), s.newButton()
	rescue.Look, again.Label, next.Label = widget.Primary, s.app.T("stuck.replay"), s.app.T("stuck.new")
	review := widget.Button{ID: "stuck.review", Label: s.app.T("review.name"), Icon: art.IconPlay, Disabled: s.Step() == 0, Press: s.openReview}
	return []widget.Button{s.undoButton(), s.redoButton(), rescue, review, again, next}
}
