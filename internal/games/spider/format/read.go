// Package format reads Spider's deals. docs/formats.md lists the forms.
package format

import (
	"io"
	"iter"

	"mulligan/internal/cards"
	"mulligan/internal/cards/cardfile"
	"mulligan/internal/games/spider"
)

// Packs are those of the three games.
var Packs = []cards.Pack{spider.Suits(1).Pack(), spider.Suits(2).Pack(), spider.Suits(4).Pack()}

// Game is what the reader has to know of Spider. Cards tell their own suits, and a deal's number is taken to be of these.
func Game(suits spider.Suits) cardfile.Game {
	return cardfile.Game{
		Layout: cardfile.Layout{Name: "Spider", Columns: spider.Dealt, Packs: Packs},
		Deal:   func(number uint64) (cards.Deck, bool) { return spider.DealNumber(number).Deal(suits), true },
	}
}

// Reader is cardfile.Read for Spider.
func Reader(suits spider.Suits) func(io.Reader) iter.Seq2[cardfile.Entry, error] {
	return func(r io.Reader) iter.Seq2[cardfile.Entry, error] { return cardfile.Read(r, Game(suits)) }
}
