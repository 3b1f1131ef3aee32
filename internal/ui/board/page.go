package board

import (
	"mulligan/internal/ui/scene"
	"mulligan/internal/ui/widget"
)

// Page is a screen of a game's own, under the app's title bar. It may also be an Updater, a Closer or Narrow.
type Page interface {
	Title() string
	Draw(f *widget.Frame, body scene.Rect)
}

// Updater is a page that takes in background work before each frame.
type Updater interface{ Update() }

// Closer is a page or a view with background work to stop when it is left. A browser's Forward may
// show it again, so its Update should start again whatever was stopped.
type Closer interface{ Close() }

// Narrow is a page that stays in the middle of a wide window.
type Narrow interface{ MaxWidth() float64 }

// Consulting is an editor that may hold a game under way, on which the player wants the coach's word at once.
type Consulting interface{ Consults() bool }
