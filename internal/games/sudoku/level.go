package sudoku

import "slices"

// Level grades a puzzle by the hardest technique that it needs.
type Level uint8

// The levels, easiest first. Extreme is rated but not generated.
const (
	Beginner Level = iota
	Easy
	Medium
	Hard
	Expert
	Extreme
)

var levelNames = []string{"beginner", "easy", "medium", "hard", "expert", "extreme"}

func (l Level) String() string { return levelNames[l] }

// ParseLevel is the inverse of Level.String.
func ParseLevel(name string) (Level, bool) {
	index := slices.Index(levelNames, name)
	return Level(max(index, 0)), index >= 0
}
