package play

import (
	"time"

	"mulligan/internal/store"
	"mulligan/internal/timeline"
)

// Game is a *Sudoku or a *Klondike.
type Game interface {
	// Core is the part that all games share.
	Core() *Session
	// Do plays a move given in the game's notation.
	Do(notation string) error
	// Notation is the move that led to a step.
	Notation(timeline.Node) string
	// Rescue rewinds to the latest step on the way here from which the game can be won.
	Rescue() (Rescued, error)
	// Sketch is enough of the position to draw a thumbnail.
	Sketch() Sketch
	// Close stops the clock and any background work.
	Close()
}

// Rescued describes a rescue that took place.
type Rescued struct {
	Steps   int           // how many were taken back
	Culprit timeline.Node // the first of them
	Proven  bool          // false if undecided steps lie before the first one known to be lost
}

// Tally is the story of a game in numbers.
type Tally struct {
	Time     time.Duration
	Steps    int
	Undos    int
	Hints    int
	Mistakes int
}

// clockInterval bounds the thinking time that a crash can lose.
const clockInterval = 15 * time.Second

// Session is the history, clock and autosave of one attempt at a game.
type Session struct {
	Header Header
	// Damage is set if the save was damaged, and the game opened with the steps before that.
	Damage error

	tree     *timeline.Tree
	marks    []Mark
	revision int
	tally    Tally
	firstWin *Tally
	advised  bool // a hint was given since the cursor last moved
	retired  bool // restarted, and not played since

	clock      clock
	attended   bool
	clockSaved time.Duration
	journal    *store.Journal // nil while the save is being replayed
}

// Core implements Game.
func (s *Session) Core() *Session { return s }

// Tree is the history's shape, for reading. Move through it with the session's methods, which save.
func (s *Session) Tree() *timeline.Tree { return s.tree }

// Journal is the save.
func (s *Session) Journal() *store.Journal { return s.journal }

// Here is the current step's node.
func (s *Session) Here() timeline.Node { return s.tree.Here() }

// Step counts the steps from the start.
func (s *Session) Step() int { return s.tree.Step(s.Here()) }

// Marks are the remarks on a step.
func (s *Session) Marks(n timeline.Node) Mark { return s.marks[n] }

// Revision changes whenever a step or a mark is added or removed.
func (s *Session) Revision() int { return s.revision }

// Won reports whether the current position is won.
func (s *Session) Won() bool { return s.marks[s.Here()].Has(Winning) }

// Started reports whether a move has ever been made.
func (s *Session) Started() bool { return s.tree.Len() > 1 }

// Tally is the game so far.
func (s *Session) Tally() Tally {
	tally := s.tally
	tally.Time, tally.Steps = s.Elapsed(), s.Step()
	return tally
}

// Elapsed is the time played.
func (s *Session) Elapsed() time.Duration { return s.clock.read() }

// Running reports whether the clock runs.
func (s *Session) Running() bool { return s.clock.running }

// Attend says whether the player is at the board. The clock runs only then, from the first move to the win.
func (s *Session) Attend(attended bool) {
	s.attended = attended
	s.runClock()
	if unsaved := s.Elapsed() - s.clockSaved; unsaved >= clockInterval || !attended && unsaved > 0 {
		s.remark(clockVerb, "")
	}
}

func (s *Session) runClock() { s.clock.run(s.attended && s.Started() && !s.Won()) }

// Close implements Game.
func (s *Session) Close() { s.Attend(false) }

// Undo goes one step back.
func (s *Session) Undo() error {
	if !s.tree.Undo() {
		return NothingToUndo
	}
	s.tally.Undos++
	s.moved(undoVerb, "")
	return nil
}

// Redo goes one step along the current line.
func (s *Session) Redo() error {
	if !s.tree.Redo() {
		return NothingToRedo
	}
	s.moved(redoVerb, "")
	return nil
}

// Goto jumps to a step of the current line.
func (s *Session) Goto(step int) error {
	line := s.tree.Line()
	if step < 0 || step >= len(line) {
		return NoSuchStep
	}
	return s.Jump(line[step])
}

// Switch jumps to the end of a branch.
func (s *Session) Switch(b timeline.Branch) error {
	if b < 0 || int(b) >= s.tree.Branches() {
		return NoSuchBranch
	}
	return s.Jump(s.tree.Tip(b))
}

// Jump goes to any step of any branch.
func (s *Session) Jump(to timeline.Node) error {
	from := s.Here()
	if to == from {
		return AlreadyThere
	}
	s.tree.Jump(to)
	if path, step := s.tree.Path(), s.tree.Step(from); step >= len(path) || path[step] != from {
		s.tally.Undos++
	}
	s.moved(jumpVerb, nodeText(to))
	return nil
}

// Bookmark sets or clears the bookmark on a step.
func (s *Session) Bookmark(n timeline.Node) {
	s.marks[n] ^= Bookmarked
	s.revision++
	s.record(bookmarkVerb, nodeText(n))
}

// NoteHint counts a hint that the player has been shown, once for each visit to a position.
func (s *Session) NoteHint() {
	if !s.advised {
		s.advised = true
		s.tally.Hints++
		s.record(hintVerb, "")
	}
}

// stepped follows a move; marks are those of the step if it is a new one.
func (s *Session) stepped(notation string, marks func() Mark) {
	if int(s.Here()) == len(s.marks) {
		s.marks = append(s.marks, 0)
		s.mark(s.Here(), marks())
	}
	if s.advised {
		s.mark(s.Here(), Hinted)
	}
	s.moved(moveVerb, notation)
}

func (s *Session) mark(n timeline.Node, marks Mark) {
	if marks.Has(Mistakes) && !s.marks[n].Has(Mistakes) {
		s.tally.Mistakes++
	}
	s.marks[n] |= marks
	s.revision++
}

// moved follows every change of the cursor.
func (s *Session) moved(v verb, argument string) {
	s.advised, s.retired = false, false
	s.runClock()
	if s.Won() && s.firstWin == nil {
		tally := s.Tally()
		s.firstWin = &tally
	}
	s.record(v, argument)
}

// rewind is the end of every rescue: it goes to a step on the way here.
func (s *Session) rewind(step int, proven bool) (Rescued, error) {
	path := s.tree.Path()
	rescued := Rescued{Steps: s.Step() - step, Culprit: path[step+1], Proven: proven}
	return rescued, s.Jump(path[step])
}
