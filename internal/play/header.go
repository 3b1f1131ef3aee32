package play

import (
	"fmt"
	"time"

	"mulligan/internal/games/klondike"
	"mulligan/internal/games/klondike/dealer"
	"mulligan/internal/games/sudoku"
	"mulligan/internal/store"
	"mulligan/internal/textfile"
)

// Kind is which game a save holds.
type Kind = store.Kind

// The games.
const (
	SudokuKind   Kind = "sudoku"
	KlondikeKind Kind = "klondike"
)

// Kinds lists the games in the order shown.
var Kinds = []Kind{SudokuKind, KlondikeKind}

// Header is how a game starts. It holds the whole puzzle or deal, so that a save
// never depends on a generator. The JSON names are part of the save format.
type Header struct {
	Game    Kind      `json:"game"`
	Created time.Time `json:"created"`
	Start   string    `json:"start"`           // the grid of givens, or the 52 cards
	Level   string    `json:"level,omitempty"` // a Sudoku level, or a deal's difficulty
	Title   string    `json:"title,omitempty"`
	Daily   Date      `json:"daily,omitempty"`

	Entries string `json:"entries,omitempty"` // Sudoku: progress brought in with the puzzle, as a grid
	Notes   string `json:"notes,omitempty"`   // Sudoku: notes brought in, as a `notes` move

	Draw   klondike.DrawCount   `json:"draw,omitempty"`
	Number *klondike.DealNumber `json:"number,omitempty"`
}

// tidied drops what a save from elsewhere says that is untrue or unfit to show.
func (h Header) tidied() Header {
	h.Title = textfile.Plain(h.Title)
	if _, err := h.Daily.Time(); err != nil {
		h.Daily = ""
	}
	_, knownLevel := sudoku.ParseLevel(h.Level)
	if h.Game == KlondikeKind {
		_, knownLevel = dealer.ParseDifficulty(h.Level)
	} else {
		h.Draw = 0
	}
	if !knownLevel {
		h.Level = ""
	}
	if h.Number != nil && h.Number.Deal().String() != h.Start {
		h.Number = nil
	}
	return h
}

// Identity is the same for every attempt at one puzzle or deal, and for every copy of one.
func (h Header) Identity() string { return fmt.Sprint(h.Game, h.Draw, h.Start) }
