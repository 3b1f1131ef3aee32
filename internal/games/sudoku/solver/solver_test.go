package solver

import (
	"math/rand/v2"
	"testing"

	"mulligan/internal/games/sudoku"
)

// paths are the searches that this machine can run.
func paths() map[string]search {
	all := map[string]search{
		"portable":         {},
		"portable-careful": {careful: true},
	}
	if hasVector {
		all["vector"] = search{vector: true}
		all["vector-careful"] = search{vector: true, careful: true}
	}
	return all
}

func parse(t testing.TB, text string) sudoku.Grid {
	t.Helper()
	g, err := sudoku.ParseGrid(text)
	if err != nil {
		t.Fatal(err)
	}
	return g
}

func solves(solution, puzzle sudoku.Grid) bool {
	for c := range sudoku.Cells {
		if solution[c] == sudoku.Empty || puzzle[c] != sudoku.Empty && puzzle[c] != solution[c] {
			return false
		}
	}
	return solution.Clashing().IsEmpty()
}

// checkPaths requires the wanted count, and a solution to go with it, from every path.
func checkPaths(t *testing.T, puzzle sudoku.Grid, want Count) {
	t.Helper()
	for name, s := range paths() {
		s.run(&puzzle)
		switch {
		case s.count != want:
			t.Fatalf("%s: %v has %v, want %v", name, puzzle, s.count, want)
		case want == None && s.solution != sudoku.Grid{}, want != None && !solves(s.solution, puzzle):
			t.Fatalf("%s: %v has %v, but its solution is %v", name, puzzle, s.count, s.solution)
		}
	}
}

func TestAgreesWithBacktracking(t *testing.T) {
	rng := rand.New(rand.NewPCG(1, 1))
	var seen [Multiple + 1]int
	for range 200 {
		puzzle := minimalPuzzle(rng)
		solution, _ := Solve(puzzle)
		fewer, overwritten, spoiled := puzzle, puzzle, solution
		fewer[puzzle.Filled().First()] = sudoku.Empty
		overwritten[randomCell(rng)] = randomDigit(rng)
		spoiled[randomCell(rng)] = randomDigit(rng)
		for _, g := range []sudoku.Grid{
			puzzle, solution, fewer, overwritten, spoiled,
			withGivens(rng, puzzle, 4), withGivens(rng, fewer, 4), withGivens(rng, sudoku.Grid{}, rng.IntN(60)),
		} {
			if want, ok := referenceCount(g); ok {
				checkPaths(t, g, want)
				seen[want]++
			}
		}
	}
	for count, grids := range seen {
		if grids < 300 {
			t.Errorf("only %d grids had %v", grids, Count(count))
		}
	}
}

func TestEveryClashHasNone(t *testing.T) {
	for c := range sudoku.Cells {
		for peer := range c.Peers().All() {
			var g sudoku.Grid
			g[c] = sudoku.Digit(1 + peer%9)
			g[peer] = g[c]
			checkPaths(t, g, None)
		}
	}
}

func TestWhatIsNoDigitHasNone(t *testing.T) {
	for c := range sudoku.Cells {
		var g sudoku.Grid
		g[c] = sudoku.Digit(10 + 3*c)
		checkPaths(t, g, None)
	}
}

// awkward are sparse grids. All but the empty one were found by hill-climbing on the number of guesses.
var awkward = []struct {
	name, grid string
	count      Count
}{
	{"empty", ".................................................................................", Multiple},
	{"slowest-known", "...7....4...........23.......5.............5.43....712...26...5.........34.1.....", Multiple},
	{"ten-givens", "8....1.......7..1......................5.6......1.....5.1...6....................", Multiple},
	{"hard-and-unsolvable", ".............4.1...1.9.6..8.8.6.2.1.......2.97............5..6.3......8..6.1.89..", None},
	{"dead-branch", "..................4...62..3.....7...95.....8...849.17.....1.6.....5..2..........4", Multiple},
	{"dead-stack", ".8.57....9.......3.....24.6.....3..5......7........9.88....75......2.............", None},
	{"dead-corner", "............5....6348...9...........6.....12.12....6.....238.......49............", None},
}

func TestSparseGridsNeedFewGuesses(t *testing.T) {
	for _, test := range awkward {
		puzzle := parse(t, test.grid)
		checkPaths(t, puzzle, test.count)
		for name, s := range paths() {
			if s.run(&puzzle); s.guesses > 5000 {
				t.Errorf("%s: %s took %d guesses", name, test.name, s.guesses)
			}
		}
	}
}

func TestDoesNotAllocate(t *testing.T) {
	puzzles := []sudoku.Grid{minimalPuzzle(rand.New(rand.NewPCG(2, 2)))}
	for _, test := range awkward {
		puzzles = append(puzzles, parse(t, test.grid))
	}
	all := paths()
	allocations := testing.AllocsPerRun(3, func() {
		for _, puzzle := range puzzles {
			Solve(puzzle)
			for _, s := range all {
				s.run(&puzzle)
			}
		}
	})
	if allocations != 0 {
		t.Errorf("%v allocations", allocations)
	}
}

func TestCountNames(t *testing.T) {
	for count, want := range map[Count]string{None: "none", Unique: "unique", Multiple: "multiple"} {
		if got := count.String(); got != want {
			t.Errorf("got %q, want %q", got, want)
		}
	}
}

// FuzzSolve reads a byte for each cell: a digit's character, or anything else for an empty cell.
func FuzzSolve(f *testing.F) {
	rng := rand.New(rand.NewPCG(3, 3))
	for range 5 {
		f.Add(minimalPuzzle(rng).Append(nil))
	}
	for _, test := range awkward {
		f.Add([]byte(test.grid))
	}
	f.Fuzz(func(t *testing.T, text []byte) {
		var puzzle sudoku.Grid
		for c, b := range text[:min(len(text), len(puzzle))] {
			if b >= '1' && b <= '9' {
				puzzle[c] = sudoku.Digit(b - '0')
			}
		}
		want, ok := referenceCount(puzzle)
		if !ok {
			_, want = Solve(puzzle) // the paths must still agree with each other
		}
		checkPaths(t, puzzle, want)
	})
}
