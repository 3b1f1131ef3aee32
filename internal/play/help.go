package play

import (
	"context"
	"slices"
	"strings"

	"mulligan/internal/analysis"
	"mulligan/internal/timeline"
)

// Rescued describes a rescue that took place.
type Rescued struct {
	Steps   int           // how many were taken back
	Culprit timeline.Node // the first of them
	Proven  bool          // false if undecided steps lie before the first one known to be lost
}

// help is how much the player has been told since the cursor last moved.
type help uint8

const (
	noHelp help = iota
	toldVerdict
	toldHint
)

// NoteHint counts a hint that the player has been shown, and marks the move that follows it.
// If it names the actions that were shown, only those are marked as Given.
func (s *Session) NoteHint(actions ...string) {
	if s.help == toldHint && !slices.Equal(actions, s.given) {
		s.help = toldVerdict // it is recorded again, but not counted again
	}
	s.given = actions
	s.noteHelp(toldHint, strings.Join(actions, " "))
}

// NoteRescue records that a rescue has gone back to here, and the actions that it showed.
func (s *Session) NoteRescue(actions ...string) {
	s.rescued, s.given = s.rescued || !s.importing, actions
	s.record(hintVerb, strings.Join(append([]string{rescueHint}, actions...), " "))
}

// WasHinted reports whether a hint has been shown since the cursor last moved.
func (s *Session) WasHinted() bool { return s.help == toldHint }

// WasRescued reports whether this attempt has had a rescue.
func (s *Session) WasRescued() bool { return s.rescued }

// takeGiven reports whether a move is the next that was shown, and returns those still to come.
func (s *Session) takeGiven(notation string) (isGiven bool, rest []string) {
	if len(s.given) == 0 {
		return s.help == toldHint, nil
	}
	rest = s.given
	for action := range strings.SplitSeq(notation, "+") {
		if len(rest) > 0 && rest[0] == action {
			isGiven, rest = true, rest[1:]
		} else if !isGiven {
			return false, nil
		}
	}
	return true, rest
}

// NoteVerdict counts an answer about the game that the player has asked for.
func (s *Session) NoteVerdict() { s.noteHelp(toldVerdict, verdictHint) }

// noteHelp counts once for each visit to a position.
func (s *Session) noteHelp(given help, argument string) {
	if given <= s.help {
		return
	}
	if s.help == noHelp {
		s.tally.Hints++
	}
	s.help = given
	if given == toldHint && s.result == nil {
		s.visits[len(s.visits)-1].Hinted = true
	}
	s.noteWay(hintVerb, argument)
	s.record(hintVerb, argument)
}

// Outlook is what is known about the current step. Showing it unasked is no help.
func (s *Session) Outlook() analysis.Outlook { return s.Judge.OutlookAt(s.Here()) }

// Await lets the Judge work towards a goal at the current step, for at most analysis.Timeout.
func (s *Session) Await(goal analysis.Goal) {
	s.Judge.Retry()
	s.Judge.Await(context.Background(), s.Here(), goal)
}

// AskVerdict answers a player who asks whether the game can be won, with what is known so far. It counts as help.
func (s *Session) AskVerdict() analysis.Verdict {
	s.NoteVerdict()
	return s.Outlook().Verdict()
}

// Rescue implements Game with what is known so far: first let the Judge think for analysis.ForRescue.
// It counts as help, even if it is refused.
func (s *Session) Rescue() (Rescued, error) {
	s.NoteVerdict()
	path := s.tree.Path()
	lastWinnable, firstLost := analysis.TurningPoint(s.Judge, path)
	switch {
	case lastWinnable == s.Step():
		return Rescued{}, StillWinnable
	case firstLost == 0:
		return Rescued{}, NeverWinnable
	case lastWinnable < 0:
		return Rescued{}, Undecided
	}
	rescued := Rescued{Steps: s.Step() - lastWinnable, Culprit: path[lastWinnable+1], Proven: firstLost == lastWinnable+1}
	return rescued, s.Jump(path[lastWinnable])
}

// ShowFatal marks a step that is proven to have lost the game. That is neither saved nor counted.
func (s *Session) ShowFatal(n timeline.Node) {
	if !s.marks[n].Has(Fatal) {
		s.mark(n, Fatal)
	}
}

// Blame counts a fatal step as a mistake.
func (s *Session) Blame(n timeline.Node) {
	if !s.marks[n].Has(Blamed) {
		s.mark(n, Fatal|Blamed)
		s.rescued = true
		s.record(fatalVerb, nodeText(n))
	}
}
