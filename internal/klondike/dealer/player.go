package dealer

import (
	"math/rand/v2"

	"mulligan/internal/klondike"
)

// The simple player's habits. Changing them, or anything else in this file,
// changes the deal that a seed gives.
const (
	overlook  = 5 // it misses one chance in this many
	maxPasses = 3 // it gives up after turning the waste over this often with no card moved
)

// player plays as a casual person does. It sees only face-up cards, never looks ahead,
// never takes a card back, and now and then overlooks a move.
type player struct {
	klondike.Position
	luck *rand.PCG
}

// wins plays the game out by the real rules.
func (p *player) wins() bool {
	for passes := 0; passes < maxPasses; {
		switch {
		case p.playColumns():
			passes = 0
		case p.Won():
			return true
		default:
			if moved := p.playTalon(); moved {
				passes = 0
			} else {
				passes++
			}
		}
	}
	return false
}

// playTalon draws until it moves a card from the waste or has turned the waste over.
func (p *player) playTalon() (moved bool) {
	for {
		if card, ok := p.Talon.Top(); ok && (p.playHome(card) || p.playDown(card)) {
			return true
		}
		lastDraw := len(p.Talon.Stock()) == 0
		if p.Apply(klondike.Draw) != nil || lastDraw {
			return false
		}
	}
}

// playColumns looks along the columns, from a random one on, and makes the first move it notices.
func (p *player) playColumns() bool {
	start := klondike.Pile(p.luck.Uint64() % uint64(klondike.Columns))
	for i := range klondike.Columns {
		column := &p.Tableau[(start+i)%klondike.Columns]
		run := column.FaceUp()
		if len(run) == 0 {
			continue
		}
		settled := column.Hidden() == 0 && run[0].Rank() == klondike.King
		if !settled && p.playDown(run[0]) || p.playHome(run[len(run)-1]) {
			return true
		}
	}
	return false
}

func (p *player) playHome(card klondike.Card) bool {
	return p.Foundations[card.Suit()]+1 == card.Rank() && p.try(card, klondike.Foundation)
}

func (p *player) playDown(card klondike.Card) bool {
	for pile := range klondike.Columns {
		if p.Tableau[pile].Takes(card) && p.try(card, pile) {
			return true
		}
	}
	return false
}

func (p *player) try(card klondike.Card, to klondike.Pile) bool {
	return p.luck.Uint64()%overlook != 0 && p.Apply(klondike.Action{Card: card, To: to}) == nil
}
