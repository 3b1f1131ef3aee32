package textmode_test

import (
	"bufio"
	"encoding/json"
	"errors"
	"io"
	"strings"
	"syscall"
	"testing"

	"mulligan/internal/games/klondike"
	klondikegame "mulligan/internal/games/klondike/game"
	sudokugame "mulligan/internal/games/sudoku/game"
	"mulligan/internal/locale"
	"mulligan/internal/play"
	"mulligan/internal/store"
	"mulligan/internal/store/storetest"
	"mulligan/internal/textmode"
)

// The commands' own tests, in package games, read whole transcripts. These hold a conversation.

var (
	puzzle = play.Header{Game: sudokugame.Kind, Start: ".518.3.2.2....9.....4...5...6..843...4.....7...576..4...9...8.....1....2.2.4.796."}
	deal   = klondikegame.Numbered(152, klondike.Rules{Draw: klondike.DrawThree})

	dialects = textmode.Dialects{sudokugame.Kind: sudokugame.NewDialect, klondikegame.Kind: klondikegame.NewDialect}
)

type reply struct {
	OK, Won, Saved         bool
	Message, Hint, Verdict string
	Step                   int
	Notes                  map[string]string
}

type player struct {
	t       *testing.T
	keys    io.Writer
	replies *bufio.Scanner
	last    reply
}

// sitDown resumes the last game in a backend, or else starts one, in JSON mode.
func sitDown(t *testing.T, backend store.Backend, header play.Header, language locale.Language) *player {
	library := play.NewLibrary([]*play.Definition{sudokugame.Definition, klondikegame.Definition}, backend, func() {})
	game, _ := library.Resume(t.Context(), header.Game, play.Playable)
	if game == nil {
		var err error
		if game, err = library.Start(header); err != nil {
			t.Fatal(err)
		}
	}
	in, keys := io.Pipe()
	screen, out := io.Pipe()
	ended := make(chan error)
	go func() {
		ended <- textmode.Terminal{Dialects: dialects, In: in, Out: out, Printer: locale.New(language), JSON: true}.Play(library, game)
	}()
	t.Cleanup(func() {
		if err := errors.Join(keys.Close(), <-ended, library.Store.Close()); err != nil {
			t.Error(err)
		}
	})
	p := &player{t: t, keys: keys, replies: bufio.NewScanner(screen)}
	p.listen()
	return p
}

func (p *player) listen() {
	p.t.Helper()
	p.last = reply{}
	if !p.replies.Scan() || json.Unmarshal(p.replies.Bytes(), &p.last) != nil || strings.Contains(p.last.Message, "⟦") {
		p.t.Fatalf("the reply is %q", p.replies.Text())
	}
}

func (p *player) say(line string) reply {
	p.t.Helper()
	if _, err := io.WriteString(p.keys, line+"\n"); err != nil {
		p.t.Fatal(err)
	}
	p.listen()
	return p.last
}

func TestHintsWinBothGamesInBothLanguages(t *testing.T) {
	for _, header := range []play.Header{puzzle, deal} {
		for _, language := range locale.Languages {
			p := sitDown(t, &storetest.Memory{}, header, language)
			for step := 1; !p.last.Won; step++ {
				hint := p.say("hint")
				if played := p.say(hint.Hint); hint.Message == "" || !played.OK || played.Step != step || step > 300 {
					t.Fatalf("%s, step %d: %+v, then %+v", header.Game, step, hint, played)
				}
			}
			if r := p.say("hint"); r.OK || r.Hint != "" || !r.Won {
				t.Errorf("%s, after the win: %+v", header.Game, r)
			}
		}
	}
}

func TestAnyLineGetsOneReplyAndRubbishChangesNothing(t *testing.T) {
	for _, header := range []play.Header{puzzle, deal} {
		p := sitDown(t, &storetest.Memory{}, header, locale.English)
		for _, line := range []string{
			"", " \t", "goto", "goto x", "goto -1", "goto 99999999999999999999", "branch 0", "branch 4294967297", "export", "undo 2",
			"draw+draw", "finish", "notes", "restart", "\x1b[2J\x00\xff", strings.Repeat("r1c1=7 ", 100_000),
		} {
			if r := p.say(line); r.OK || r.Step != 0 || r.Message == "" || len(r.Message) > 200 || strings.Contains(r.Message, "\x1b") {
				t.Errorf("%s, %.20q: %+v", header.Game, line, r)
			}
		}
	}
}

func TestPlayGoesOnWhileSavingFails(t *testing.T) {
	backend := &storetest.Memory{}
	p := sitDown(t, backend, deal, locale.English)
	backend.Fail(syscall.ENOSPC)
	if r := p.say("draw"); !r.OK || r.Saved || !strings.Contains(r.Message, "not being saved") || !strings.Contains(r.Message, "full") {
		t.Errorf("with a full disk: %+v", r)
	}
	backend.Fail(nil)
	if r := p.say("draw"); !r.Saved || r.Message != "" || sitDown(t, backend, deal, locale.English).last.Step != 2 {
		t.Errorf("afterwards: %+v", r)
	}
}

func TestASecondTerminalIsToldOnceThatItPlaysACopy(t *testing.T) {
	backend := &storetest.Memory{}
	first := sitDown(t, backend, puzzle, locale.English)
	second := sitDown(t, backend, puzzle, locale.English)
	first.say("r1c1~6")
	told, after, other := second.say("r1c1~7"), second.say("r1c1~9"), first.say("r1c1~9")
	if !strings.Contains(told.Message, "copy") || after.Message+other.Message != "" || after.Notes["r1c1"] != "79" || other.Notes["r1c1"] != "69" {
		t.Errorf("%q, then %q and %q", told.Message, after.Message, other.Message)
	}
}

func TestPlayGoesOnAfterAWinAndResumesThere(t *testing.T) {
	backend := &storetest.Memory{}
	p := sitDown(t, backend, puzzle, locale.English)
	for !p.last.Won {
		p.say(p.say("hint").Hint)
	}
	for _, line := range []string{"goto 3", "undo", "fill"} {
		if r := p.say(line); !r.OK || r.Won {
			t.Fatalf("%s: %+v", line, r)
		}
	}
	if resumed := sitDown(t, backend, puzzle, locale.English).last; resumed.Step != 3 {
		t.Errorf("it resumes with %+v", resumed)
	}
}
