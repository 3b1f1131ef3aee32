package play_test

import (
	"context"
	"fmt"
	"math/rand/v2"
	"testing"

	"mulligan/internal/games/klondike"
	klondikegame "mulligan/internal/games/klondike/game"
	"mulligan/internal/games/sudoku"
	sudokugame "mulligan/internal/games/sudoku/game"
	"mulligan/internal/play"
	"mulligan/internal/play/playtest"
	"mulligan/internal/store"
	"mulligan/internal/store/storetest"
	"mulligan/internal/timeline"
)

// The easy puzzle's solution begins 638 921 547, and its first row is ... 92. ...
const (
	easyGrid   = "...92....9.5.4.28..4.5.6.3.8....5..2..1...4..5..8....9.5.4.8.9..76.5.8.4....13..."
	expertGrid = ".518.3.2.2....9.....4...5...6..843...4.....7...576..4...9...8.....1....2.2.4.796."
)

var (
	easyPuzzle   = play.Header{Game: sudokugame.Kind, Start: easyGrid}
	winnableDeal = numbered(2, klondike.DrawOne)
	losingDeal   = numbered(152, klondike.DrawThree)
	hopelessDeal = numbered(1, klondike.DrawOne)
)

var (
	must       = playtest.Must
	idOf       = playtest.IDOf
	do         = playtest.Do
	expectSame = playtest.ExpectSame
)

func sitAt(t testing.TB, backend store.Backend) *playtest.Sitting {
	return playtest.SitAt(t, backend, sudokugame.Definition, klondikegame.Definition)
}

func sit(t testing.TB) *playtest.Sitting { return sitAt(t, &storetest.Memory{}) }

func numbered(number klondike.DealNumber, draw klondike.DrawCount) play.Header {
	return klondikegame.Numbered(number, klondike.Rules{Draw: draw})
}

func solve(t testing.TB, game play.Game) {
	t.Helper()
	g := game.(*sudokugame.Game)
	for c := range sudoku.Cells {
		if g.Position().Digit(c) != g.Solution[c] {
			must(t, g.Play(sudoku.Move{Verb: sudoku.Enter, Cell: c, Digit: g.Solution[c]}))
		}
	}
	idOf(game)
}

// describe adds the whole position to the history.
func describe(game play.Game) string {
	text := playtest.Describe(game)
	if g, ok := game.(*sudokugame.Game); ok {
		return text + fmt.Sprintln(g.Position().Grid(), sudoku.Annotation(g.Position().AllNotes()))
	}
	p := game.(*klondikegame.Game).Position()
	var columns []string
	for pile := range klondike.Columns {
		columns = append(columns, fmt.Sprintf("{%d %v}", p.Tableau[pile].Hidden(), p.Tableau[pile].FaceUp()))
	}
	return text + fmt.Sprintf("%v %v %v %v %v\n", columns, p.Talon.Waste(), p.Talon.Stock(), p.Founded(), p.Score)
}

// randomMove tries a move, which the rules may refuse.
func randomMove(r *rand.Rand, game play.Game) error {
	if g, ok := game.(*klondikegame.Game); ok {
		legal := g.Position().Legal()
		return g.Play(g.Position().WithAutoPlay(legal[r.IntN(len(legal))]))
	}
	cell, digit := sudoku.Cell(r.IntN(int(sudoku.Cells))), 1+r.IntN(9)
	forms := []string{"%v=%d", "%v=%d", "%v~%d", "%v~%d", "%[1]v=0", "notes %v:5%d"}
	if r.IntN(30) == 0 {
		return game.Do("fill")
	}
	return game.Do(fmt.Sprintf(forms[r.IntN(len(forms))], cell, digit))
}

// randomAction tries anything that a player can do.
func randomAction(r *rand.Rand, game play.Game) error {
	s := game.Core()
	switch node := timeline.Node(r.IntN(s.Tree().Len())); r.IntN(14) {
	case 0, 1:
		return s.Undo()
	case 2:
		return s.Redo()
	case 3:
		return s.Jump(node)
	case 4:
		s.Bookmark(node)
	case 5:
		s.NoteHint()
	default:
		return randomMove(r, game)
	}
	return nil
}

func forEachGame(t *testing.T, test func(*testing.T, play.Header)) {
	for _, header := range []play.Header{easyPuzzle, numbered(2, klondike.DrawThree)} {
		t.Run(string(header.Game), func(t *testing.T) { test(t, header) })
	}
}

func latest(ctx context.Context, s *playtest.Sitting) play.Catalogue {
	c, _ := s.Latest(ctx)
	return c
}

func restart(t *testing.T, s *playtest.Sitting, game play.Game) play.Restarted {
	t.Helper()
	game.Close()
	game.Core().Retire()
	restarted, err := s.Restart(game.Core().Journal(), game.Core().Header)
	must(t, err)
	return restarted
}

func remove(t *testing.T, s *playtest.Sitting, id store.ID) store.Deleted {
	t.Helper()
	deleted, err := s.Store.Delete(id)
	must(t, err)
	return deleted
}

func exportOf(t *testing.T, game play.Game) []byte {
	t.Helper()
	data, err := play.Export(game.Core().Journal())
	must(t, err)
	return data
}
