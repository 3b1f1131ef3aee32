// Package board is the seam between the screens, which serve every game, and a game's own view.
package board

import (
	"context"
	"time"

	"mulligan/internal/learn"
	"mulligan/internal/locale"
	"mulligan/internal/play"
	"mulligan/internal/settings"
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
	Line     float64                     // how much taller than usual a line of text is
}

// Folded is the Room.Timeline of a timeline that is not shown.
func Folded(float64) float64 { return 0 }

// Areas are the places that a view leaves for the parts that the screen draws.
type Areas struct {
	Board, Status, Tools, Timeline scene.Rect
	Ending                         scene.Rect // where the end screen goes
	StatusRise                     float64    // how far a long message may grow upwards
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
// Input and Update may change the game; nothing else may.
type View interface {
	// Update comes before each frame, and takes in the answers of background work.
	Update(shown timeline.Node, mode Mode)
	// Palette picks the colours of the whole screen.
	Palette(*theme.Palette) *theme.Palette
	// Draw lays out the room and draws the position at a step.
	Draw(f *widget.Frame, room Room, shown timeline.Node, mode Mode) Areas
	// Status is what the status line says when the screen has no message.
	Status() widget.Status
	// HintButton is the toolbar's hint button in its present stage.
	HintButton() widget.Button
	// Rescue rewinds to where the game could be won, as soon as that is known.
	Rescue()
	// Marks are those that the player's settings let the timeline show.
	Marks() play.Mark
	// Result is what the end screen says beside the time.
	Result() string
}

// Stalling is a View whose game can run out of useful moves.
type Stalling interface {
	// Stuck reports whether the toolbar should offer the ways on from such a game.
	// It is hopeless if the player may know that it could never be won.
	Stuck() (stuck, hopeless bool)
}

// Reviewer is a View with a Review of its own for any game, won or not.
type Reviewer interface {
	Review() Page
	// Mistakes is the count that Review gives for a won game, once that is known.
	Mistakes() (count int, known bool)
}

// Consultant is a View that can say how a game stands that was begun elsewhere.
type Consultant interface{ Consult() }

// Commander is a view with items of its own in the menu.
type Commander interface{ Commands(Mode) []widget.Button }

// Host is what a view or a page may ask of the app.
type Host interface {
	// Printer speaks the player's language, which may change between frames.
	Printer() *locale.Printer
	// Settings are the player's, as they are now.
	Settings() settings.Values
	// Change changes some of them.
	Change(settings.Change)
	// Save makes a file in the background, and hands it to the player.
	Save(name string, content func(context.Context) ([]byte, error))
	// Say shows a message until the position or the screen changes. An empty one clears it.
	Say(widget.Status)
	// Sound plays an effect, if the player wants sound.
	Sound(sound.Effect)
	// Wake asks for a frame, from any goroutine.
	Wake()
	// Play begins a game from a start that the player has made.
	Play(play.Header)
	// Library is the player's games, for background work.
	Library() *play.Library

	// Push shows a page, from which Back returns here.
	Push(Page)
	Back()
	// Teach does the same with the lesson on a topic.
	Teach(play.Kind, learn.Topic)
	// Retry closes the pages over the game, and lets the player go on from a step. A result stands.
	Retry(timeline.Node)
	// Replay closes the pages over a won game, and shows a step in its replay.
	Replay(timeline.Node)
}
