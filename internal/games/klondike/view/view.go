// Package view shows a game of Klondike and turns input into its moves.
package view

import (
	"mulligan/internal/play"
	"mulligan/internal/timeline"
	"mulligan/internal/ui/board"
	"mulligan/internal/ui/cardtable"
	"mulligan/internal/ui/cardview"
	"mulligan/internal/ui/theme"
	"mulligan/internal/ui/widget"
)

// View is a board.View for Klondike.
type View struct {
	game  *play.Klondike
	host  board.Host
	table cardtable.Table
	coach coach
}

// New returns the view of a game.
func New(game *play.Klondike, host board.Host) *View {
	v := &View{game: game, host: host}
	v.resetCoach()
	return v
}

// Palette implements board.View.
func (v *View) Palette(p *theme.Palette) *theme.Palette { return p.Table }

// Marks implements board.View.
func (v *View) Marks(f *widget.Frame) play.Mark {
	if f.Prefs.ShowVerdict {
		return play.Fatal
	}
	return 0
}

// Draw implements board.View.
func (v *View) Draw(f *widget.Frame, room board.Room, shown timeline.Node, mode board.Mode) board.Areas {
	l := cardview.Arrange(room)
	if mode == board.Playing {
		v.update(f)
		shown = v.game.Here() // a rescue may just have moved it
	} else {
		v.table.PutDown()
	}
	v.drawFacts(f, l.Facts, shown)
	if mode == board.Hidden {
		return l.Areas
	}
	state := cardtable.State{Piles: piles(v.game.At(shown)), Tallest: tallest, Undealt: !v.game.Started()}
	if shown != timeline.Root {
		state.Moved = movedBy(v.game.Move(shown))
	}
	v.table.Draw(f, l.Board, state, look(f))
	l.SettlesAt = v.table.SettlesAt()
	if mode == board.Playing {
		v.drawCoach(f)
		v.takeInput(f)
	}
	return l.Areas
}

func look(f *widget.Frame) cardtable.Look {
	return cardtable.Look{FourColour: f.Prefs.FourColour, LeftHanded: f.Prefs.LeftHanded}
}
