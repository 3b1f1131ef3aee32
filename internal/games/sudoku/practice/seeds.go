package practice

import (
	"context"
	_ "embed"
	"fmt"
	"io"
	"slices"
	"strconv"
	"strings"
	"sync"

	"mulligan/internal/games/sudoku"
	"mulligan/internal/games/sudoku/coach"
)

//go:generate go run ./findseeds seeds.txt

// seedsText has a line for each rare technique: its id, and seeds for classicPuzzle.
//
//go:embed seeds.txt
var seedsText string

var rareSeeds = sync.OnceValue(func() map[coach.Technique][]uint64 {
	table := map[coach.Technique][]uint64{}
	for line := range strings.Lines(seedsText) {
		id, seeds, _ := strings.Cut(line, " ")
		technique, _ := coach.ParseTechnique(id) // embedded, and tested
		for field := range strings.FieldsSeq(seeds) {
			seed, _ := strconv.ParseUint(field, 10, 64)
			table[technique] = append(table[technique], seed)
		}
	}
	return table
})

const (
	seedsEach   = 12
	commonShare = 10 // a technique that one puzzle in so many needs has no line
	mostPuzzles = 60_000
)

// FindSeeds tries puzzles in order until every rare technique has its seeds, and writes the text of seeds.txt.
func FindSeeds(ctx context.Context, w io.Writer) error {
	wanted := slices.DeleteFunc(coach.TechniquesFor(sudoku.Classic), func(t coach.Technique) bool { return t.Level() <= sudoku.Easy })
	found := map[coach.Technique][]uint64{}
	for seed := uint64(0); seed < mostPuzzles && len(wanted) > 0; seed++ {
		puzzle, err := classicPuzzle(ctx, seed)
		if err != nil {
			return err
		}
		hardest := sudoku.Beginner
		err = follow(ctx, puzzle, ceilingFor(wanted[len(wanted)-1]), func(_ *coach.Board, step coach.Step) bool {
			t := step.Technique
			hardest = max(hardest, t.Level())
			if slices.Contains(wanted, t) && hardest <= ceilingFor(t) && isFair(step) && !slices.Contains(found[t], seed) {
				found[t] = append(found[t], seed)
			}
			return true
		})
		if err != nil {
			return err
		}
		wanted = slices.DeleteFunc(wanted, func(t coach.Technique) bool { return len(found[t]) == seedsEach })
	}
	if i := slices.IndexFunc(wanted, func(t coach.Technique) bool { return found[t] == nil }); i >= 0 {
		return fmt.Errorf("none of %d puzzles needs %v", mostPuzzles, wanted[i])
	}
	var table strings.Builder
	for _, t := range coach.Techniques() {
		// An extreme position is slow to reach, so even a common one is looked up.
		if seeds := found[t]; len(seeds) > 0 && (seeds[len(seeds)-1] > seedsEach*commonShare || t.Level() == sudoku.Extreme) {
			fmt.Fprintln(&table, t, strings.Trim(fmt.Sprint(seeds), "[]"))
		}
	}
	_, err := io.WriteString(w, table.String())
	return err
}
