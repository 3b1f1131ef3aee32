package textmode

import (
	"errors"
	"os"
	"strconv"
	"strings"
	"unicode"

	"mulligan/internal/exchange"
	"mulligan/internal/locale"
	"mulligan/internal/play"
	"mulligan/internal/textfile"
	"mulligan/internal/timeline"
)

type branchJSON struct {
	Number  int  `json:"number"`
	From    int  `json:"from"`
	Steps   int  `json:"steps"`
	Current bool `json:"current"`
}

func (s *session) answer(line string) reply {
	var r reply
	game, here := s.game, s.game.Core().Here()
	game.Core().Attend(true)
	if strings.TrimSpace(line) == "" {
		return reply{Message: s.T("text.blank")}
	}
	err := s.act(&r, line)
	if r.OK = err == nil; err != nil {
		r.Message = s.Error(err)
	}
	r.moved = s.game != game || s.game.Core().Here() != here
	r.show = r.show || r.moved && !s.Brief
	return r
}

func (s *session) act(r *reply, typed string) error {
	core := s.game.Core()
	line := strings.Join(strings.Fields(textfile.Fold(typed)), " ")
	word, argument, _ := strings.Cut(line, " ")
	number, notNumber := strconv.Atoi(argument)
	switch word = strings.ToLower(word); {
	case argument == "":
		return s.actOnWord(r, word)
	case word == "goto" && notNumber == nil:
		return core.Goto(number)
	case word == "branch" && notNumber == nil:
		return core.Switch(timeline.Branch(max(0, min(number, core.Tree().Branches()+1)) - 1))
	case word == "export":
		// A file's name is taken as typed, full-width characters and all.
		path := strings.TrimLeftFunc(strings.TrimSpace(typed), func(r rune) bool { return !unicode.IsSpace(r) })
		return s.export(r, strings.TrimSpace(path))
	case word == "notes":
		return s.move(r, line)
	}
	// People space a move out: "r4c7 = 5".
	err := s.move(r, strings.ReplaceAll(line, " ", ""))
	if _, unknown := errors.AsType[play.UnknownActionError](err); unknown {
		return play.UnknownActionError{Text: line}
	}
	return err
}

func (s *session) actOnWord(r *reply, word string) error {
	core := s.game.Core()
	switch word {
	case "undo":
		undone := core.Here()
		if err := core.Undo(); err != nil {
			return err
		}
		r.Message = s.F("game.undone", locale.Args{"Move": s.Move(s.game, undone)})
	case "redo":
		if err := core.Redo(); err != nil {
			return err
		}
		r.Message = s.played()
	case "restart":
		return s.restart(r)
	case "hint":
		return s.hint(r)
	case "rescue":
		return s.rescue(r)
	case "verdict":
		s.verdict(r)
	case "branches":
		s.listBranches(r)
	case "bookmark":
		core.Bookmark(core.Here())
		r.Message = s.Step(s.game, core.Here(), core.Marks(core.Here())&play.Bookmarked)
	case "history":
		s.listSteps(r)
	case "show":
		r.show = true
	case "help", "?":
		r.Message = s.T("text.help."+locale.ID(core.Header.Game)) + "\n" + s.T("text.help")
	case "quit", "exit":
		r.quit = true
	default:
		return s.move(r, word)
	}
	return nil
}

func (s *session) move(r *reply, notation string) error {
	if strings.Contains(notation, "+") { // only saves join several actions into one step
		return play.UnknownActionError{Text: notation}
	}
	var err error
	if g, isKlondike := s.game.(*play.Klondike); isKlondike && notation == "finish" {
		err = g.Finish()
	} else {
		err = s.game.Do(notation)
	}
	if err == nil {
		r.Message = s.played()
	}
	return err
}

func (s *session) restart(r *reply) error {
	if !s.game.Core().Started() {
		return play.AlreadyThere
	}
	game, err := s.library.Restart(s.game)
	if err == nil {
		_ = s.game.Core().Journal().Flush() // the new journal reports any trouble
		s.take(game)
		r.Message = s.T("game.restarted")
	}
	return err
}

func (s *session) rescue(r *reply) error {
	s.ponder(r)
	rescued, err := s.game.Rescue()
	if err == nil {
		s.verdict(r)
		r.Message = s.Rescued(s.game, rescued)
	}
	return err
}

func (s *session) listBranches(r *reply) {
	tree := s.game.Core().Tree()
	var lines []string
	for _, fork := range tree.Forks() {
		lines = append(lines, s.Fork(tree, fork))
		r.Branches = append(r.Branches, branchJSON{fork.Branch.Number(), fork.From, tree.Step(fork.Tip), fork.Branch == tree.Current()})
	}
	r.Message = strings.Join(lines, "\n")
}

func (s *session) listSteps(r *reply) {
	core := s.game.Core()
	var lines []string
	for _, n := range core.Tree().Line() {
		lines = append(lines, s.Step(s.game, n, core.Marks(n)&^play.Wrong))
	}
	r.Message = strings.Join(lines, "\n")
}

// export never writes over a file.
func (s *session) export(r *reply, path string) error {
	file, err := os.OpenFile(path, os.O_WRONLY|os.O_CREATE|os.O_EXCL, 0o644)
	if err == nil {
		_, err = file.Write(s.game.Core().Journal().Bytes())
		err = errors.Join(err, file.Close())
	}
	if err != nil {
		return &exchange.FileError{Name: path, Err: err}
	}
	r.Message = s.F("menu.export.done", locale.Args{"Place": textfile.Visible(path)})
	return nil
}
