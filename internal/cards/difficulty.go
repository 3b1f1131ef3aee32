package cards

import "slices"

// Difficulty is a level of deals. Each game's dealer says how it measures one.
type Difficulty uint8

// The difficulties. A deal of the first three can be won; Any is a plain shuffle.
const (
	Easy Difficulty = iota
	Medium
	Hard
	Any
)

var difficultyNames = []string{"easy", "medium", "hard", "any"}

func (d Difficulty) String() string { return difficultyNames[d] }

// ParseDifficulty is the inverse of Difficulty.String.
func ParseDifficulty(text string) (Difficulty, bool) {
	index := slices.Index(difficultyNames, text)
	return Difficulty(max(index, 0)), index >= 0
}
