package board

import (
	"slices"

	"mulligan/internal/locale"
	"mulligan/internal/play"
	"mulligan/internal/settings"
	"mulligan/internal/ui/art"
	"mulligan/internal/ui/scene"
	"mulligan/internal/ui/widget"
)

// Kit is all that the screens know about one game.
type Kit struct {
	*play.Definition
	Icon    art.Icon
	NewView func(play.Game, Host) View
	// Thumbnail draws a small board from a game's Sketch, or its start if that is "".
	Thumbnail func(f *widget.Frame, area scene.Rect, prefs settings.Values, h play.Header, sketch string)
	// Sample is a start for the home screen, before there is a game to show.
	Sample play.Header
	// Detail tells one start of a file from the others.
	Detail func(*locale.Printer, play.Header) string
	// StartText is a start as it is copied, if Header.Start would not be read back as this game's. It may be nil.
	StartText func(play.Header) string
	// Transcript is the board as it stands, as text to ask others about, or "". It may be nil.
	Transcript func(play.Game) string
	// NewEditor is the page for typing a start in or, given one that is not fit to play, for mending it. It may be nil.
	NewEditor func(Host, *play.Header) Page
	// FromPicture is the page for checking what a picture shows, or nil if the file is no picture. It may be nil.
	FromPicture func(host Host, file []byte) Page
	// NewReview is the game's own part of Review, which comes before the replay. It is nil if the game's View is a Reviewer.
	NewReview func(play.Game, Host) Page
	Teacher   Teacher

	Toolbar  Toolbar
	Settings []settings.Setting
	Keys     []locale.ID // its lines in the list of keys
}

// Kits are the games, in the order shown.
type Kits []*Kit

// Of is the kit of a game that the library knows.
func (ks Kits) Of(kind play.Kind) *Kit {
	return ks[slices.IndexFunc(ks, func(k *Kit) bool { return k.Kind == kind })]
}

// Definitions are the games without their views.
func (ks Kits) Definitions() []*play.Definition {
	all := make([]*play.Definition, len(ks))
	for i, k := range ks {
		all[i] = k.Definition
	}
	return all
}

// Toolbar is which tools a game has in view. The menu has the others.
type Toolbar uint8

// The toolbars.
const (
	FullToolbar  Toolbar = iota // Undo, Redo, Hint and Timeline and, where there is room, Restart and New game
	ShortToolbar                // Undo, Redo and Hint, for a game with keys of its own
)
