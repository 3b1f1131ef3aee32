package app_test

import (
	"io"
	"slices"
	"strings"
	"testing"
	"time"

	"mulligan/internal/games/klondike"
	klondikegame "mulligan/internal/games/klondike/game"
	"mulligan/internal/games/klondike/klondiketest"
	"mulligan/internal/games/sudoku"
	sudokugame "mulligan/internal/games/sudoku/game"
	"mulligan/internal/games/sudoku/sudokutest"
	sudokuview "mulligan/internal/games/sudoku/view"
	"mulligan/internal/locale"
	"mulligan/internal/play"
	"mulligan/internal/play/playtest"
	"mulligan/internal/textmode"
	"mulligan/internal/ui/apptest"
	"mulligan/internal/ui/input"
	"mulligan/internal/ui/scene"
	"mulligan/internal/ui/solitaire"
)

// perform does in the window what a line of text mode does.
func perform(p *apptest.Player, action string) {
	p.Helper()
	key, isKey := map[string]input.Key{"undo": "u", "redo": "r", "hint": "h", "rescue": "s", "draw": "d"}[action]
	move, notSudoku := sudoku.ParseMove(action)
	switch {
	case isKey:
		p.Keys(key)
	case notSudoku == nil:
		sudokutest.Enter(p, move.Cell, move.Digit)
	default:
		p.Tap(p.Grip(apptest.Card(action[:2])))
		p.ExpectMove(action)
	}
	p.Settle()
	p.Wait(time.Second)
}

func TestTheWindowAndTextModeGiveTheSameTally(t *testing.T) {
	dialects := textmode.Dialects{sudokugame.Kind: sudokugame.NewDialect, klondikegame.Kind: klondikegame.NewDialect}
	losing := "draw 8D>5 draw QS>4 "
	for _, c := range []struct {
		header play.Header
		script string
		want   play.Tally
	}{
		{sudokuview.Kit.Sample, "r1c1=9 undo r1c1=1 r1c2=3 rescue hint r1c1=6 rescue undo redo", play.Tally{Steps: 1, Undos: 3, Hints: 3, Mistakes: 2}},
		{klondiketest.Numbered(152, klondike.DrawThree), losing + "draw undo undo", play.Tally{Steps: 3, Undos: 2}},
		{klondiketest.Numbered(152, klondike.DrawThree), losing + "draw rescue hint draw rescue", play.Tally{Steps: 4, Undos: 1, Hints: 3}}, // bad luck
	} {
		actions := strings.Fields(c.script)
		s := playtest.Sit(t, kits.Definitions()...)
		typed := s.Begin(c.header)
		terminal := textmode.Terminal{In: strings.NewReader(strings.Join(actions, "\n")), Out: io.Discard, Printer: locale.New(locale.English), Dialects: dialects}
		playtest.Must(t, terminal.Play(s.Library, typed))
		tallies := []play.Tally{typed.Core().Tally()}
		for _, indicator := range []string{string(solitaire.Never), string(solitaire.Always)} {
			p := apptest.New(t, kits)
			p.Change(solitaire.Indicator.To(indicator))
			p.Start(c.header)
			for _, action := range actions {
				perform(p, action)
			}
			tally := p.Session().Tally()
			tally.Time = 0
			tallies = append(tallies, tally)
		}
		if slices.ContainsFunc(tallies, func(tally play.Tally) bool { return tally != c.want }) {
			t.Errorf("%s: text mode and the window, without and with the indicator, give %+v", c.script, tallies)
		}
	}
}

func TestLookingBackAfterAWinChangesNothing(t *testing.T) {
	p := apptest.New(t, kits)
	game := sudokutest.Forked(p)
	sudokutest.Solve(p, game)
	p.Settle()
	won, saved := game.Tally(), len(game.Journal().Bytes())
	strip := p.Control("timeline.strip").Rect
	p.Tap(strip.Origin().Add(scene.Point{X: 1, Y: 20}))
	p.Wait(time.Minute)
	p.Expect("The start")
	p.Press("look-away")
	p.Expect("Congratulations!")
	if game.Tally() != won || len(game.Journal().Bytes()) != saved {
		t.Errorf("%+v became %+v", won, game.Tally())
	}
	p.Keys("u")
	p.Wait(time.Minute)
	p.Press("home")
	if p.Says("Continue") || game.Tally() != won {
		t.Errorf("after an undo the tally is %+v, and home says: %s", game.Tally(), p.Text())
	}
}
