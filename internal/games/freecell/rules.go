package freecell

import (
	"fmt"
	"slices"

	"mulligan/internal/cards"
)

// Reason says why an action was refused.
type Reason string

// The reasons, with the fields of Refusal that each fills in besides Card.
const (
	StaysHome       Reason = "stays-home" // no card leaves a foundation
	AlreadyThere    Reason = "already-there"
	Covered         Reason = "covered" // only a top card goes to a cell or a foundation
	NotARun         Reason = "not-a-run"
	TooLong         Reason = "too-long" // Length and Room
	CellsFull       Reason = "cells-full"
	DoesNotFit      Reason = "does-not-fit"     // Other is the column's top card
	NothingOnAce    Reason = "nothing-on-ace"   // Other is that ace
	FoundationNeeds Reason = "foundation-needs" // Other is the card that the foundation takes next
)

// Reasons lists them all.
var Reasons = []Reason{StaysHome, AlreadyThere, Covered, NotARun, TooLong, CellsFull, DoesNotFit, NothingOnAce, FoundationNeeds}

// Refusal is the error for an action that the rules forbid.
type Refusal struct {
	Reason       Reason
	Card, Other  cards.Card
	Length, Room int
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
	from, index := p.Find(a.Card)
	if reason := p.judge(a, from, index); reason != "" {
		return p.refusal(a, reason)
	}
	switch {
	case a.To == Foundation:
		p.Foundations[a.Card.Suit()]++
	case a.To == FreeCells:
		p.Cells[slices.Index(p.Cells[:], Cell{})] = Cell{a.Card, true}
	case from == FreeCells:
		p.Tableau[a.To].push([]cards.Card{a.Card})
	default:
		p.Tableau[a.To].push(p.Tableau[from].Cards()[index:])
	}
	if from == FreeCells {
		p.Cells[index] = Cell{}
	} else {
		p.Tableau[from].cut(index)
	}
	return nil
}

// Allows reports whether a is legal.
func (p *Position) Allows(a Action) bool {
	from, index := p.Find(a.Card)
	return p.judge(a, from, index) == ""
}

// judge gives no reason for a legal action. The action's card lies in from, at index.
func (p *Position) judge(a Action, from Pile, index int) Reason {
	length := 1
	if from.IsColumn() {
		length = p.Tableau[from].Len() - index
	}
	switch {
	case from == a.To:
		return AlreadyThere
	case from == Foundation:
		return StaysHome
	case length > 1 && !a.To.IsColumn():
		return Covered
	case a.To == Foundation && a.Card.Rank() != p.Foundations[a.Card.Suit()]+1:
		return FoundationNeeds
	case a.To == FreeCells && p.EmptyCells() == 0:
		return CellsFull
	case !a.To.IsColumn():
		return ""
	case length > 1 && index < p.Tableau[from].RunStart():
		return NotARun
	case !p.Tableau[a.To].Takes(a.Card):
		return DoesNotFit
	case length > 1 && length > p.Room(a.To):
		return TooLong
	}
	return ""
}

// refusal fills in the facts that explain a reason.
func (p *Position) refusal(a Action, reason Reason) Refusal {
	r := Refusal{Reason: reason, Card: a.Card}
	switch reason {
	case FoundationNeeds:
		r.Other = cards.New(p.Foundations[a.Card.Suit()]+1, a.Card.Suit())
	case DoesNotFit:
		r.Other, _ = p.Tableau[a.To].Top()
		if r.Other.Rank() == cards.Ace {
			r.Reason = NothingOnAce
		}
	case TooLong:
		from, index := p.Find(a.Card)
		r.Length, r.Room = p.Tableau[from].Len()-index, p.Room(a.To)
	}
	return r
}

// CheckLift returns a Refusal if card cannot be picked up, wherever it is meant to go.
func (p *Position) CheckLift(card cards.Card) error {
	switch from, index := p.Find(card); {
	case from == Foundation:
		return Refusal{Reason: StaysHome, Card: card}
	case from.IsColumn() && index < p.Tableau[from].RunStart():
		return Refusal{Reason: NotARun, Card: card}
	}
	return nil
}

// Movable lists the cards that can be picked up: the run on top of each column, and those in the cells.
func (p *Position) Movable() []cards.Card {
	list := make([]cards.Card, 0, cards.Count)
	for pile := range Columns {
		list = append(list, p.Tableau[pile].Cards()[p.Tableau[pile].RunStart():]...)
	}
	return append(list, p.InCells()...)
}

// Legal lists every legal action.
func (p *Position) Legal() []Action {
	var legal []Action
	for _, card := range p.Movable() {
		from, index := p.Find(card)
		for pile := range FreeCells + 1 {
			if a := (Action{card, pile}); p.judge(a, from, index) == "" {
				legal = append(legal, a)
			}
		}
	}
	return legal
}

// Wins reports whether the rules allow every action of line from p, and the game is then won.
func Wins(p Position, line []Action) bool {
	for _, a := range line {
		if p.Apply(a) != nil {
			return false
		}
	}
	return p.Won()
}
