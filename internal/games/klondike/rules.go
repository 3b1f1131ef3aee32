package klondike

import (
	"fmt"

	"mulligan/internal/cards"
)

// Reason says why an action was refused.
type Reason string

// The reasons.
const (
	NothingToDraw   Reason = "nothing-to-draw"
	NoPassesLeft    Reason = "no-passes-left"
	NotATarget      Reason = "not-a-target" // the waste and the stock take no card
	NotShowing      Reason = "not-showing"  // face down; column or stock is not told apart, to keep the secret
	Covered         Reason = "covered"
	AlreadyThere    Reason = "already-there"
	KingsOnly       Reason = "kings-only"
	DoesNotFit      Reason = "does-not-fit"     // Other is the column's top card
	NothingOnAce    Reason = "nothing-on-ace"   // Other is that ace
	FoundationNeeds Reason = "foundation-needs" // Other is the card that the foundation takes next
)

// Refusal is the error for an action that the rules forbid.
type Refusal struct {
	Reason      Reason
	Card, Other cards.Card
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
	if refusal := p.judge(a); refusal.Reason != "" {
		return refusal
	}
	if a == Draw {
		p.draw()
		return nil
	}
	from, index := p.Find(a.Card)
	switch {
	case a.To == Foundation:
		p.Foundations[a.Card.Suit()]++
	case from.IsColumn():
		p.Tableau[a.To].push(p.Tableau[from].Cards()[index:])
	default:
		p.Tableau[a.To].push([]cards.Card{a.Card})
	}
	points := &pointsOf[p.Scoring]
	p.earn(points.forMove(from, a.To))
	switch from {
	case Waste:
		p.Talon.takeTop()
	case Foundation:
		p.Foundations[a.Card.Suit()]--
	default:
		if turned := p.Tableau[from].cut(index); turned {
			p.earn(points.turnUp)
		}
	}
	return nil
}

func (p *Position) draw() {
	if len(p.Talon.Stock()) == 0 {
		p.earn(-p.TurnOverCost())
		if p.Passes != Unlimited || p.Scoring == Standard && p.Turned < freeTurnOvers {
			p.Turned++
		}
	}
	p.Talon.draw(p.Draw)
}

// Allows reports whether a is legal.
func (p *Position) Allows(a Action) bool { return p.judge(a).Reason == "" }

// judge returns the zero Refusal for a legal action.
func (p *Position) judge(a Action) Refusal {
	if a == Draw {
		if len(p.Talon.Cards()) == 0 {
			return Refusal{Reason: NothingToDraw}
		}
		if left, limited := p.Redeals(); limited && left == 0 && len(p.Talon.Stock()) == 0 {
			return Refusal{Reason: NoPassesLeft}
		}
		return Refusal{}
	}
	if a.To > Foundation {
		return Refusal{Reason: NotATarget, Card: a.Card}
	}
	if reason := p.judgeSource(a); reason != "" {
		return Refusal{Reason: reason, Card: a.Card}
	}
	if a.To == Foundation {
		suit := a.Card.Suit()
		if next := cards.New(p.Foundations[suit]+1, suit); next != a.Card {
			return Refusal{FoundationNeeds, a.Card, next}
		}
		return Refusal{}
	}
	switch top, occupied := p.Tableau[a.To].Top(); {
	case p.Tableau[a.To].Takes(a.Card):
		return Refusal{}
	case !occupied:
		return Refusal{Reason: KingsOnly, Card: a.Card}
	case top.Rank() == cards.Ace:
		return Refusal{NothingOnAce, a.Card, top}
	default:
		return Refusal{DoesNotFit, a.Card, top}
	}
}

func (p *Position) judgeSource(a Action) Reason {
	from, index := p.Find(a.Card)
	switch {
	case from == Stock, from.IsColumn() && index < p.Tableau[from].Hidden():
		return NotShowing
	case from == a.To:
		return AlreadyThere
	case from == Waste && index != len(p.Talon.Waste())-1,
		from == Foundation && a.Card.Rank() != p.Foundations[a.Card.Suit()],
		from.IsColumn() && a.To == Foundation && index != len(p.Tableau[from].Cards())-1:
		return Covered
	}
	return ""
}

// Movable lists the cards that can be picked up: those face up in columns, and the tops of the waste and foundations.
func (p *Position) Movable() []cards.Card {
	list := make([]cards.Card, 0, cards.Count)
	for pile := range Columns {
		list = append(list, p.Tableau[pile].FaceUp()...)
	}
	if top, ok := p.Talon.Top(); ok {
		list = append(list, top)
	}
	for suit := range cards.Suits {
		if rank := p.Foundations[suit]; rank != 0 {
			list = append(list, cards.New(rank, suit))
		}
	}
	return list
}

// Legal lists every legal action.
func (p *Position) Legal() []Action {
	var legal []Action
	for _, card := range p.Movable() {
		for pile := range Foundation + 1 {
			if a := (Action{card, pile}); p.Allows(a) {
				legal = append(legal, a)
			}
		}
	}
	if p.Allows(Draw) {
		legal = append(legal, Draw)
	}
	return legal
}
