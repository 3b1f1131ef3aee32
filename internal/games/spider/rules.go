package spider

import (
	"fmt"
	"slices"

	"mulligan/internal/cards"
)

const (
	startingScore = 500
	runScore      = 100
)

// Reason says why an action was refused.
type Reason string

// The reasons.
const (
	NothingToDraw Reason = "nothing-to-draw"
	EmptyColumn   Reason = "empty-column" // Column is the first that has to be filled
	NotATarget    Reason = "not-a-target"
	NotShowing    Reason = "not-showing"  // the card is not face up in Column
	FaceDown      Reason = "face-down"    // a card that the player pointed at, and that has no name yet
	Gone          Reason = "gone"         // the card is in a finished run
	MixedSuits    Reason = "mixed-suits"  // Other lies on the card's run, and is of another suit
	OutOfOrder    Reason = "out-of-order" // Other lies on the card's run, and is not the next rank down
	AlreadyThere  Reason = "already-there"
	DoesNotFit    Reason = "does-not-fit"   // Other is the column's top card
	NothingOnAce  Reason = "nothing-on-ace" // Other is that ace
)

// Refusal is the error for an action that the rules forbid.
type Refusal struct {
	Reason      Reason
	Card, Other cards.Card
	Column      Pile
}

func (r Refusal) Error() string { return fmt.Sprintf("%v refused: %s", r.Card, r.Reason) }

// Play returns the position after all of m's actions, or p and a Refusal.
func (p Position) Play(m Move) (Position, error) {
	next := p
	for i := range m.Len() {
		if err := next.Apply(m.At(i)); err != nil {
			return p, err
		}
	}
	return next, nil
}

// Apply plays a in place, or leaves p as it was and returns a Refusal.
func (p *Position) Apply(a Action) error {
	count, refusal := p.judge(a)
	if refusal.Reason != "" {
		return refusal
	}
	p.Score--
	if a != Draw {
		p.carry(a.From, int(p.Ends[a.From])-count, count, a.To)
		p.settle(a.From)
		p.settle(a.To)
		return nil
	}
	for pile := range Columns {
		p.carry(Stock, p.start(Stock), 1, pile)
		p.settle(pile)
	}
	return nil
}

// carry moves some cards from an index of the row to the end of a pile. The pile after the Stock is the finished runs.
func (p *Position) carry(from Pile, index, count int, to Pile) {
	var carried [RunLength]cards.Piece
	copy(carried[:], p.Row[index:index+count])
	end := Size
	if to <= Stock {
		end = int(p.Ends[to])
	}
	if to > from {
		copy(p.Row[index:], p.Row[index+count:end])
		copy(p.Row[end-count:], carried[:count])
		for pile := from; pile < to; pile++ {
			p.Ends[pile] -= uint8(count)
		}
		return
	}
	copy(p.Row[end+count:], p.Row[end:index])
	copy(p.Row[end:], carried[:count])
	for pile := to; pile < from; pile++ {
		p.Ends[pile] += uint8(count)
	}
}

// settle takes a finished run off a column, and turns up a card that nothing covers.
func (p *Position) settle(pile Pile) {
	if len(p.FaceUp(pile)) >= RunLength && len(p.Movable(pile)) == RunLength {
		p.carry(pile, int(p.Ends[pile])-RunLength, RunLength, Stock+1)
		p.Score += runScore
	}
	if len(p.FaceUp(pile)) == 0 && p.FaceDown[pile] > 0 {
		p.FaceDown[pile]--
	}
}

// Allows reports whether a is legal.
func (p *Position) Allows(a Action) bool {
	_, refusal := p.judge(a)
	return refusal.Reason == ""
}

// judge gives the number of cards that a legal action moves, and the zero Refusal.
func (p *Position) judge(a Action) (int, Refusal) {
	switch {
	case a == Draw:
		return 0, p.judgeDraw()
	case a.From >= Columns || a.To >= Columns:
		return 0, Refusal{Reason: NotATarget, Card: a.Card}
	}
	up := p.FaceUp(a.From)
	index := len(up) - 1
	for index >= 0 && up[index].Face() != a.Card {
		index--
	}
	if index < 0 {
		return 0, Refusal{Reason: NotShowing, Card: a.Card, Column: a.From}
	}
	if refusal := judgeRun(up[index:]); refusal.Reason != "" {
		return 0, refusal
	}
	switch top, occupied := p.Top(a.To); {
	case a.From == a.To:
		return 0, Refusal{Reason: AlreadyThere, Card: a.Card}
	case !occupied, top.Rank() == a.Card.Rank()+1:
		return len(up) - index, Refusal{}
	case top.Rank() == cards.Ace:
		return 0, Refusal{Reason: NothingOnAce, Card: a.Card, Other: top}
	default:
		return 0, Refusal{Reason: DoesNotFit, Card: a.Card, Other: top}
	}
}

func (p *Position) judgeDraw() Refusal {
	if p.Deals() == 0 {
		return Refusal{Reason: NothingToDraw}
	}
	for pile := range Columns {
		if len(p.Cards(pile)) == 0 && p.start(Stock) >= int(Columns) {
			return Refusal{Reason: EmptyColumn, Column: pile}
		}
	}
	return Refusal{}
}

// judgeRun refuses cards that cannot move together.
func judgeRun(run []cards.Piece) Refusal {
	for i := 1; i < len(run); i++ {
		switch card, parent := run[i].Face(), run[i-1].Face(); {
		case Follows(card, parent):
		case card.Rank()+1 == parent.Rank():
			return Refusal{Reason: MixedSuits, Card: run[0].Face(), Other: card}
		default:
			return Refusal{Reason: OutOfOrder, Card: run[0].Face(), Other: card}
		}
	}
	return Refusal{}
}

// CheckLift returns the Refusal for a piece that cannot be picked up.
func (p *Position) CheckLift(piece cards.Piece) error {
	pile, index, found := p.Find(piece)
	switch {
	case !found:
		return Refusal{Reason: Gone, Card: piece.Face()}
	case pile == Stock, index < int(p.FaceDown[pile]):
		return Refusal{Reason: FaceDown}
	}
	if refusal := judgeRun(p.Cards(pile)[index:]); refusal.Reason != "" {
		return refusal
	}
	return nil
}

// Legal lists every legal action.
func (p *Position) Legal() []Action {
	var legal []Action
	for from := range Columns {
		run := p.Movable(from)
		for to := range Columns {
			top, occupied := p.Top(to)
			for _, piece := range slices.Backward(run) {
				if to != from && (!occupied || top.Rank() == piece.Face().Rank()+1) {
					legal = append(legal, Action{piece.Face(), from, to})
				}
			}
		}
	}
	if p.Allows(Draw) {
		legal = append(legal, Draw)
	}
	return legal
}
