package sudoku

import "fmt"

// Reason says why a move was refused.
type Reason string

// The reasons.
const (
	GivenCell    Reason = "given"
	FilledCell   Reason = "filled"
	SameDigit    Reason = "same-digit"
	AlreadyEmpty Reason = "already-empty"
	SameNotes    Reason = "same-notes"
)

// Refusal is the error for a move that is forbidden or would change nothing.
type Refusal struct {
	Reason Reason
	Cell   Cell
	Digit  Digit
}

func (r Refusal) Error() string { return fmt.Sprintf("%v refused: %s", r.Cell, r.Reason) }

// Play returns the position after m, or p and a Refusal.
func (p Position) Play(m Move) (Position, error) {
	next := p
	var err error
	switch m.Verb {
	case Enter:
		err = next.enter(m.Cell, m.Digit)
	case Toggle:
		err = next.setNotes(m.Cell, p.Notes(m.Cell)^m.Digit.Set())
	case Fill:
		next = InProgress(p.Givens(), p.Grid(), p.Grid().Candidates())
	case Annotate:
		err = next.annotate(m.Notes())
	}
	if err == nil && next == p {
		err = Refusal{Reason: SameNotes}
	}
	if err != nil {
		return p, err
	}
	return next, nil
}

func (p *Position) enter(c Cell, d Digit) error {
	switch {
	case p.IsGiven(c):
		return Refusal{GivenCell, c, p.Digit(c)}
	case p.squares[c] == 0 && d == Empty:
		return Refusal{AlreadyEmpty, c, d}
	case p.squares[c] == filledWith(d):
		return Refusal{SameDigit, c, d}
	}
	p.squares[c] = filledWith(d)
	// A clashing digit is probably a slip, so it must not wipe the notes around it.
	if !p.Clashes(c) {
		for peer := range c.Peers().All() {
			p.squares[peer] &^= square(d.Set())
		}
	}
	return nil
}

func (p *Position) setNotes(c Cell, notes DigitSet) error {
	switch {
	case p.IsGiven(c):
		return Refusal{GivenCell, c, p.Digit(c)}
	case p.Digit(c) != Empty:
		return Refusal{FilledCell, c, p.Digit(c)}
	}
	p.squares[c] = square(notes)
	return nil
}

func (p *Position) annotate(notes Notes) error {
	for c := range Cells {
		if notes[c] != 0 {
			if err := p.setNotes(c, notes[c]); err != nil {
				return err
			}
		}
	}
	return nil
}
