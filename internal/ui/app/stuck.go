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
	rescue := s.rescueButton()
	rescue.Look = widget.Primary
	review := widget.Button{ID: "stuck.review", Label: s.app.T("review.name"), Icon: art.IconPlay, Disabled: s.Step() == 0, Press: s.openReview}
	return []widget.Button{s.undoButton(), s.redoButton(), rescue, review, s.restartButton(), s.newTool()}
}
