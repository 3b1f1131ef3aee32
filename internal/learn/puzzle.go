package learn

import (
	"encoding/json"
	"fmt"
	"strings"
	"time"

	"mulligan/internal/timeline"
)

// PuzzleID names a step of an attempt at a game. It is the same in every copy of the attempt.
type PuzzleID string

// PuzzleAt is the id of a step of the game that began at some time.
func PuzzleAt(began time.Time, step timeline.Node) PuzzleID {
	return PuzzleID(fmt.Sprint(began.UnixMilli(), ".", step))
}

// IsFrom reports whether the puzzle is from the game that began at some time.
func (id PuzzleID) IsFrom(began time.Time) bool {
	return strings.HasPrefix(string(id), fmt.Sprint(began.UnixMilli(), "."))
}

// Puzzle is a position at which the player slipped, stalled or took a hint.
type Puzzle struct {
	ID    PuzzleID
	Topic Topic
	When  time.Time
	Drill json.RawMessage // in the game's own form
}

// MostPuzzles is how many one game gives, so that a bad day does not fill a week.
const MostPuzzles = 3

// Due is when the puzzle comes back. It does so after each of the rests in turn, and a miss starts them again.
// Once it has been solved after the last, it is gone.
func (p Puzzle) Due(attempts []Attempt, now time.Time) (due time.Time, returns bool) {
	due, solved := rested(seenFrom(now, p.When), 0), 0
	for _, a := range inOrder(attempts, now) {
		switch {
		case a.Puzzle != p.ID:
		case !a.Found:
			due, solved = rested(a.When, 0), 0
		case a.When.Before(due): // in two windows, or on two devices
		case solved == len(rests)-1:
			return time.Time{}, false
		default:
			solved++
			due = rested(a.When, solved)
		}
	}
	return due, true
}
