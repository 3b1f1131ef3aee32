package play

import (
	"time"

	"mulligan/internal/timeline"
)

// Move is a game's move, whose String is its notation.
type Move interface {
	comparable
	String() string
}

// UnknownActionError means that some text is not in the game's notation.
type UnknownActionError struct{ Text string }

func (e UnknownActionError) Error() string { return "unknown action " + e.Text }

// Ruled is a session with a game's positions and moves.
type Ruled[P timeline.Position[P, M], M Move] struct {
	*Session
	history *timeline.History[P, M]
	parse   func(string) (M, error)
	judge   func(after *P, move M) Mark
}

func newRuled[P timeline.Position[P, M], M Move](
	header Header, now func() time.Time, start P, parse func(string) (M, error), judge func(*P, M) Mark,
) Ruled[P, M] {
	history := timeline.New(start)
	var noMove M
	s := &Session{Header: header, tree: &history.Tree, marks: []Mark{judge(&start, noMove) & Winning}, clock: clock{now: now}}
	return Ruled[P, M]{s, history, parse, judge}
}

// Position is the current position. It must not be changed.
func (r *Ruled[P, M]) Position() *P { return r.At(r.Here()) }

// At is the position at any step. It must not be changed.
func (r *Ruled[P, M]) At(n timeline.Node) *P { return r.history.At(n) }

// Move is the move that led to a step.
func (r *Ruled[P, M]) Move(n timeline.Node) M { return r.history.Move(n) }

// Notation implements Game.
func (r *Ruled[P, M]) Notation(n timeline.Node) string { return r.Move(n).String() }

// Play makes a step and saves it, or returns the rules' refusal.
func (r *Ruled[P, M]) Play(move M) error { return r.play(move, move.String()) }

// Do implements Game.
func (r *Ruled[P, M]) Do(notation string) error {
	move, err := r.parse(notation)
	if err != nil {
		return UnknownActionError{notation}
	}
	if r.journal == nil {
		return r.play(move, notation) // spelling the move again would slow the opening of a long game
	}
	return r.Play(move)
}

func (r *Ruled[P, M]) play(move M, notation string) error {
	if err := r.history.Play(move); err != nil {
		return err
	}
	r.stepped(notation, func() Mark { return r.judge(r.Position(), move) })
	return nil
}
