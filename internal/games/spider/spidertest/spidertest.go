//go:build !js

// Package spidertest makes positions of Spider for tests.
package spidertest

import (
	"math/rand/v2"
	"strings"

	"mulligan/internal/cards"
	"mulligan/internal/games/spider"
)

// Table is a position with no stock. Its columns are given buried card first, with a bar after any that lie face down.
// The cards that it lacks count as finished.
func Table(suits spider.Suits, columns ...string) spider.Position {
	p := spider.Position{Suits: suits}
	var faces []cards.Card
	for pile := range spider.Stock + 1 {
		if int(pile) < len(columns) {
			for i, name := range strings.Fields(columns[pile]) {
				if card, ok := cards.Parse(name); ok {
					faces = append(faces, card)
				} else {
					p.FaceDown[pile] = uint8(i)
				}
			}
		}
		p.Ends[pile] = uint8(len(faces))
	}
	copy(p.Row[:], cards.Pieces(faces))
	return p
}

// Late is the cards of some runs, shuffled into the columns, with a few face down.
func Late(random *rand.Rand, suits spider.Suits, runs int) spider.Position {
	var names []string
	for run := range runs {
		for rank := cards.Ace; rank <= cards.King; rank++ {
			names = append(names, cards.New(rank, cards.Spades-cards.Suit(run%int(suits))).String())
		}
	}
	random.Shuffle(len(names), func(i, j int) { names[i], names[j] = names[j], names[i] })
	columns := make([]string, spider.Columns)
	for i, name := range names {
		if columns[i%len(columns)] += " " + name; i < len(columns) && i+len(columns) < len(names) && random.IntN(2) == 0 {
			columns[i] += " |"
		}
	}
	return Table(suits, columns...)
}

// Wandered is a deal after some random legal actions.
func Wandered(random *rand.Rand, suits spider.Suits, actions int) spider.Position {
	p := spider.NewPosition(spider.DealNumber(random.Uint64()).Deal(suits))
	for legal := p.Legal(); actions > 0 && len(legal) > 0; legal = p.Legal() {
		_ = p.Apply(legal[random.IntN(len(legal))]) // it is legal
		actions--
	}
	return p
}
