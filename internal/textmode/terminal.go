// Package textmode plays a game in a terminal, a line at a time: in plain sentences for
// people and screen readers, or in JSON for programs.
package textmode

import (
	"bufio"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"strings"
	"time"

	"mulligan/internal/locale"
	"mulligan/internal/play"
)

// Terminal is where a game is played.
type Terminal struct {
	In  io.Reader
	Out io.Writer
	*locale.Printer
	JSON  bool
	Brief bool // show the board only on request
}

// reply is the answer to one line. Its JSON names are a contract with scripts.
type reply struct {
	OK       bool         `json:"ok"`
	Message  string       `json:"message"`
	Step     int          `json:"step"`
	Won      bool         `json:"won"`
	Seconds  int          `json:"seconds"`
	Saved    bool         `json:"saved"`
	Hint     string       `json:"hint,omitempty"`
	Verdict  string       `json:"verdict,omitempty"`
	Branches []branchJSON `json:"branches,omitempty"`
	*SudokuState
	*KlondikeState

	moved bool // the position is another now
	show  bool // the board is to be shown
	quit  bool
}

// dialect is the part of text mode that differs between the games.
type dialect interface {
	// state fills in the game's own fields.
	state(*reply)
	// board is the position, and summary the line about it that even brief mode prints.
	board() string
	summary() string
	// played comments on the step just made.
	played() string
	hint(*reply) error
	verdict(*reply)
	// ponder finds out what Rescue needs to know.
	ponder(*reply)
}

// session is one sitting at a terminal.
type session struct {
	Terminal
	library *play.Library
	game    play.Game
	dialect
	toldFork bool
}

func (s *session) take(game play.Game) {
	s.game, s.toldFork = game, false
	switch g := game.(type) {
	case *play.Sudoku:
		s.dialect = sudokuDialect{g, s.Printer}
	case *play.Klondike:
		s.dialect = klondikeDialect{g, s.Printer}
	}
	game.Core().Claim()
	game.Core().Attend(true)
}

// Play plays a game until the input ends or says quit.
func (t Terminal) Play(library *play.Library, game play.Game) error {
	s := &session{Terminal: t, library: library}
	s.take(game)
	defer func() { s.game.Close() }()
	first := reply{OK: true, show: true}
	if damage := game.Core().Damage; damage != nil {
		first.Message = t.Error(damage)
	}
	if header := game.Core().Header; !t.JSON {
		fmt.Fprintln(t.Out, t.F("text.welcome", locale.Args{"Game": locale.Details(t.Game(header.Game), t.Variant(header))}))
	}
	lines := bufio.NewReader(t.In)
	for r := first; ; {
		if err := s.send(r); err != nil || r.quit {
			return err
		}
		line, err := readLine(lines)
		if errors.Is(err, io.EOF) {
			return nil
		} else if err != nil {
			return err
		}
		r = s.answer(line)
	}
}

// readLine keeps only the start of an overlong line, which is then an unknown action like any other.
func readLine(r *bufio.Reader) (string, error) {
	start, more, err := r.ReadLine()
	line := string(start)
	for more && err == nil {
		_, more, err = r.ReadLine()
	}
	if line != "" {
		err = nil
	}
	return line, err
}

// send waits for the save, so that a step that has been acknowledged survives a kill.
func (s *session) send(r reply) error {
	core := s.game.Core()
	r.Saved = core.Journal().Flush() == nil
	saving := core.Journal().Status()
	if r.Message = s.Sentences(r.Message, s.Saving(saving)); saving.Forked && !s.toldFork {
		r.Message, s.toldFork = s.Sentences(r.Message, s.T("save.forked")), true
	}
	r.Step, r.Won, r.Seconds = core.Step(), core.Won(), int(core.Elapsed()/time.Second)
	if s.JSON {
		s.state(&r)
		encoder := json.NewEncoder(s.Out)
		encoder.SetEscapeHTML(false)
		return encoder.Encode(r)
	}
	_, err := io.WriteString(s.Out, s.prose(r))
	return err
}

func (s *session) prose(r reply) string {
	var lines []string
	if r.Message != "" {
		lines = append(lines, r.Message)
	}
	if r.Hint != "" {
		lines = append(lines, s.F("text.hint", locale.Args{"Action": r.Hint}))
	}
	if r.show {
		lines = append(lines, s.board())
	}
	if r.show || r.moved {
		clock := locale.Clock(s.game.Core().Elapsed())
		lines = append(lines, s.Sentences(s.summary(), s.F("text.step", locale.Args{"Step": r.Step, "Time": clock})))
		if r.Won {
			lines = append(lines, s.Sentences(s.T("ending.title"), s.F("ending.time", locale.Args{"Time": clock})))
		}
	}
	return strings.Join(append(lines, ""), "\n")
}
