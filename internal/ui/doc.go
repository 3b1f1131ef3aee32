// Package ui is the tree of packages that make the window; it has no code of its own.
//
// Every frame is built afresh from the game and the window's size: app and the views use
// widget to fill a scene, which is plain data, and to name the controls in it. Input is
// routed to the controls of the last frame. Only package window imports Ebitengine, to
// feed in events and paint scenes, so all the rest is tested without a display.
package ui
