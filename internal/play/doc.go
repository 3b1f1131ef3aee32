// Package play is a game in progress, for any front end: its history, clock and autosave, and
// what counts as help, a mistake and a result. It knows no game: each gives a Definition, and
// builds its Game on a Typed session. The Library starts, opens and lists them.
//
// A game belongs to one goroutine. Long work runs in a task on positions, which never change.
package play
