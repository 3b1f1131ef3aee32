// Package coach solves Sudoku as a person would, one named technique at a time.
// It gives hints, explanations and ratings. A deduction is a Step: data from which
// the window draws a picture and package locale writes a sentence.
//
// Each technique has a file with its finder, and a row in the table in technique.go.
// A step's effort is that of its technique plus something for its size, and the
// coach always takes the step of least effort, so a short chain of a later kind wins
// over a long one of an earlier kind. Efforts of different levels never overlap.
//
// It runs on any layout; a technique declares in that table what it assumes of one.
//
// The coach never sees the solution. It does assume that there is exactly one:
// unique rectangles and BUG are false otherwise, so callers check that first.
//
// What the generator gives for a seed depends on the level that Rate gives a puzzle.
// Rate therefore uses a frozen list of techniques, in repertoire.go, while hints use them all.
package coach
