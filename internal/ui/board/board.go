// Package board is the seam between the game screen, which serves every game, and a game's own view.
package board

import (
	"time"

	"mulligan/internal/play"
	"mulligan/internal/timeline"
	"mulligan/internal/ui/scene"
	"mulligan/internal/ui/sound"
	"mulligan/internal/ui/theme"
	"mulligan/internal/ui/widget"
)

// Room is the space that the screen offers a view.
type Room struct {
	Body     scene.Rect
	Bar      scene.Rect                  // spare space in the top bar; it may be too small to use
	Timeline func(width float64) float64 // the height that the timeline needs, or 0 if it is folded away
	Tools    int                         // how many buttons the toolbar has
}

// Folded is the Room.Timeline of a timeline that is not shown.
func Folded(float64) float64 { return 0 }

// Areas are the places that a view leaves for the parts that the screen draws.
type Areas struct {
	Board, Status, Tools, Timeline scene.Rect
	Ending                         scene.Rect // where the end screen goes
	SettlesAt                      time.Time  // when the board's animation ends, for which the end screen waits
}

// Mode is what a view is showing.
type Mode uint8

// The modes.
const (
	Playing  Mode = iota
	Watching      // some step of history, or the won game: no input
	Hidden        // paused: the board must not be seen
)

// View shows one game and turns input into its moves. Selection and animation are its own; the game is not.
type View interface {
	// Palette picks the colours of the whole screen.
	Palette(*theme.Palette) *theme.Palette
	// Draw lays out the room and draws the position at a step.
	Draw(f *widget.Frame, room Room, shown timeline.Node, mode Mode) Areas
	// Status is what the status line says when the screen has no message.
	Status(*widget.Frame) widget.Status
	// HintButton is the toolbar's hint button in its present stage.
	HintButton(*widget.Frame) widget.Button
	// Rescue rewinds to where the game could be won, as soon as that is known.
	Rescue(*widget.Frame)
	// Marks are those that the player's settings let the timeline show.
	Marks(*widget.Frame) play.Mark
}

// Host is what a view may ask of the screen.
type Host interface {
	// Say shows a message until the position changes. An empty one clears it.
	Say(widget.Status)
	// Sound plays an effect, if the player wants sound.
	Sound(sound.Effect)
	// Wake asks for a frame, from any goroutine.
	Wake()
}
