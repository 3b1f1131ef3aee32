package app

import (
	"io"
	"slices"
	"strings"
	"testing"
	"time"

	"mulligan/internal/games/klondike"
	klondikegame "mulligan/internal/games/klondike/game"
	klondikeview "mulligan/internal/games/klondike/view"
	"mulligan/internal/games/sudoku"
	sudokugame "mulligan/internal/games/sudoku/game"
	sudokuview "mulligan/internal/games/sudoku/view"
	"mulligan/internal/locale"
	"mulligan/internal/play"
	"mulligan/internal/play/playtest"
	"mulligan/internal/textmode"
	"mulligan/internal/ui/input"
	"mulligan/internal/ui/scene"
)

// perform does in the window what a line of text mode does.
func (p *player) perform(action string) {
	p.Helper()
	key, isKey := map[string]input.Key{"undo": "u", "redo": "r", "hint": "h", "rescue": "s", "draw": "d"}[action]
	move, notSudoku := sudoku.ParseMove(action)
	switch {
	case isKey:
		p.keys(key)
	case notSudoku == nil:
		p.enter(move.Cell, move.Digit)
	default:
		p.tap(p.grip(card(action[:2])))
		p.expectMove(action)
	}
	p.settle()
	p.wait(time.Second)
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
		{numbered(152, klondike.DrawThree), losing + "draw undo undo", play.Tally{Steps: 3, Undos: 2}},
		{numbered(152, klondike.DrawThree), losing + "draw rescue hint draw rescue", play.Tally{Steps: 4, Undos: 1, Hints: 3}}, // bad luck
	} {
		actions := strings.Fields(c.script)
		s := playtest.Sit(t, kits.Definitions()...)
		typed := s.Begin(c.header)
		terminal := textmode.Terminal{In: strings.NewReader(strings.Join(actions, "\n")), Out: io.Discard, Printer: locale.New(locale.English), Dialects: dialects}
		playtest.Must(t, terminal.Play(s.Library, typed))
		tallies := []play.Tally{typed.Core().Tally()}
		for _, indicator := range []string{klondikeview.Never, klondikeview.Always} {
			p := newPlayer(t)
			p.prefs.change(klondikeview.Indicator.To(indicator))
			p.start(c.header)
			for _, action := range actions {
				p.perform(action)
			}
			tally := p.game.Tally()
			tally.Time = 0
			tallies = append(tallies, tally)
		}
		if slices.ContainsFunc(tallies, func(tally play.Tally) bool { return tally != c.want }) {
			t.Errorf("%s: text mode and the window, without and with the indicator, give %+v", c.script, tallies)
		}
	}
}

func TestLookingBackAfterAWinChangesNothing(t *testing.T) {
	p := newPlayer(t)
	game := p.forked()
	p.solve(game)
	p.settle()
	won, saved := game.Tally(), len(game.Journal().Bytes())
	strip := p.control("timeline.strip").Rect
	p.tap(strip.Origin().Add(scene.Point{X: 1, Y: 20}))
	p.wait(time.Minute)
	p.expect("The start")
	p.press("look-away")
	p.expect("Congratulations!")
	if game.Tally() != won || len(game.Journal().Bytes()) != saved {
		t.Errorf("%+v became %+v", won, game.Tally())
	}
	p.keys("u")
	p.wait(time.Minute)
	p.press("home")
	if p.says("Continue") || game.Tally() != won {
		t.Errorf("after an undo the tally is %+v, and home says: %s", game.Tally(), p.text())
	}
}
