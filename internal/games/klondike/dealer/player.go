package dealer

import (
	"math/rand/v2"

	"mulligan/internal/cards"
	"mulligan/internal/games/klondike"
)

// How many chances the player has for each one that it misses. It takes more care when a card may not come round again.
const (
	overlook        = 5
	limitedOverlook = 16
)

// player plays as a casual person does. It sees only face-up cards, never looks ahead,
// never takes a card back, and overlooks a move now and then, until it seems stuck.
// Any change to how it plays changes the deal that a seed gives.
type player struct {
	klondike.Position
	luck    *rand.PCG
	careful bool
}

// wins plays the game out by the real rules, and gives up after a careful pass that finds no move.
func (p *player) wins() bool {
	for {
		moved := p.playColumns() || p.playTalon()
		if !moved && p.careful {
			return p.Won()
		}
		p.careful = !moved
	}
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
		settled := column.Hidden() == 0 && run[0].Rank() == cards.King
		if !settled && p.playDown(run[0]) || p.playHome(run[len(run)-1]) {
			return true
		}
	}
	return false
}

func (p *player) playHome(card cards.Card) bool {
	return p.Foundations[card.Suit()]+1 == card.Rank() && p.try(card, klondike.Foundation)
}

func (p *player) playDown(card cards.Card) bool {
	for pile := range klondike.Columns {
		if p.Tableau[pile].Takes(card) && p.try(card, pile) {
			return true
		}
	}
	return false
}

func (p *player) try(card cards.Card, to klondike.Pile) bool {
	chances := uint64(overlook)
	if p.Passes != klondike.Unlimited {
		chances = limitedOverlook
	}
	noticed := p.careful || p.luck.Uint64()%chances != 0
	return noticed && p.Apply(klondike.Action{Card: card, To: to}) == nil
}
