package app

import (
	"context"
	"errors"
	"regexp"
	"strings"
	"testing"

	"mulligan/internal/games/sudoku"
)

// phone is a browser with a share sheet.
type phone struct {
	*browser
	answer error
	shared string
}

func (*phone) CanShare() bool { return true }

func (p *phone) Share(text, link string) error {
	p.shared = text + "\n" + link
	return p.answer
}

func (p *player) winSudoku(seed uint64) {
	game := p.startSudoku(sudoku.Easy, seed)
	solution := game.Solution
	for _, c := range emptyCells(game) {
		p.enter(c, solution[c])
	}
	p.keys("x")
	p.settle()
}

func TestTheSharedResultSpoilsNothing(t *testing.T) {
	p := newPlayer(t)
	p.winSudoku(1)
	p.press("ending.share")
	p.expect(p.T("share.result.done"))
	text, found := strings.CutSuffix(p.platform.copied, "\n"+p.game.link())
	if !found || !strings.Contains(text, "Sudoku · Easy") || !strings.Contains(text, "0 mistakes") || regexp.MustCompile(`\d{4}`).MatchString(text) {
		t.Errorf("copied %q", p.platform.copied)
	}
}

func TestSharingPrefersTheSystemsSheet(t *testing.T) {
	refused := errors.New("not allowed")
	for _, answer := range []error{nil, context.Canceled, refused} {
		p := newPlayer(t)
		system := &phone{browser: p.platform, answer: answer}
		p.App.platform = system
		p.startSudoku(sudoku.Easy, 1)
		p.press("menu", "send", "share", "share.send")
		p.until("the sheet has closed", func() bool { return p.sharing == nil })
		p.settle()
		if !strings.HasSuffix(system.shared, p.game.link()) || (p.platform.copied == system.shared) != errors.Is(answer, refused) {
			t.Errorf("with %v: shared %q, copied %q", answer, system.shared, p.platform.copied)
		}
	}
}
