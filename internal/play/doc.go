// Package play is a game in progress, for any front end: its history, clock and autosave,
// and the hints and verdicts worked out beside it. A Session is what both games share;
// Sudoku and Klondike add their rules. The Library starts, opens and lists them.
//
// A game belongs to one goroutine. Long work runs in a Task on positions, which never change.
package play
