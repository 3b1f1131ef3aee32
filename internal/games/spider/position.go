package spider

import (
	"slices"

	"mulligan/internal/cards"
)

// The sizes of the game.
const (
	Size      = 104
	RunLength = int(cards.King)
	AllRuns   = Size / RunLength
)

// Dealt is how many cards each column starts with.
var Dealt = []int{6, 6, 6, 6, 5, 5, 5, 5, 5, 5}

// Position is the table at one moment. Positions compare with ==.
type Position struct {
	Suits Suits
	// Row has every card: the columns, each with its buried card first, then the stock, and then the finished runs.
	Row      [Size]cards.Piece
	Ends     [Stock + 1]uint8 // where each pile ends in the row
	FaceDown [Columns]uint8
	Score    int32
}

// NewPosition lays out a deal.
func NewPosition(deal Deal) Position {
	p := Position{Suits: SuitsOf(deal), Row: [Size]cards.Piece(cards.Pieces(deal)), Score: startingScore}
	end := 0
	for pile, size := range Dealt {
		end += size
		p.Ends[pile], p.FaceDown[pile] = uint8(end), uint8(size-1)
	}
	p.Ends[Stock] = Size
	return p
}

func (p *Position) start(pile Pile) int {
	if pile == 0 {
		return 0
	}
	return int(p.Ends[pile-1])
}

// Cards lists a column from its buried card, or the stock from its next card. The caller must not change the list.
func (p *Position) Cards(pile Pile) []cards.Piece { return p.Row[p.start(pile):p.Ends[pile]] }

// FaceUp lists the cards of a column that show.
func (p *Position) FaceUp(pile Pile) []cards.Piece { return p.Cards(pile)[p.FaceDown[pile]:] }

// Top is the card of a column that nothing covers.
func (p *Position) Top(pile Pile) (cards.Card, bool) {
	column := p.Cards(pile)
	if len(column) == 0 {
		return 0, false
	}
	return column[len(column)-1].Face(), true
}

// Follows reports whether a card continues the run that ends in another.
func Follows(card, parent cards.Card) bool { return card+1 == parent && card.Rank() != cards.King }

// Movable is the run of one suit on top of a column.
func (p *Position) Movable(pile Pile) []cards.Piece { return TopRun(p.FaceUp(pile)) }

// TopRun is the run of one suit that some cards end in.
func TopRun(list []cards.Piece) []cards.Piece {
	first := max(0, len(list)-1)
	for first > 0 && Follows(list[first].Face(), list[first-1].Face()) {
		first--
	}
	return list[first:]
}

// Finished lists the cards that have left the table, run by run.
func (p *Position) Finished() []cards.Piece { return p.Row[p.Ends[Stock]:] }

// Runs counts the finished runs.
func (p *Position) Runs() int { return len(p.Finished()) / RunLength }

// Deals counts how often the stock can still be dealt.
func (p *Position) Deals() int { return len(p.Cards(Stock)) / int(Columns) }

// Won reports whether every run is finished.
func (p *Position) Won() bool { return p.Ends[Stock] == 0 }

// Hidden counts the face-down cards in the columns.
func (p *Position) Hidden() (count int) {
	for _, down := range p.FaceDown {
		count += int(down)
	}
	return count
}

// Empties counts the empty columns.
func (p *Position) Empties() (count int) {
	for pile := range Columns {
		if len(p.Cards(pile)) == 0 {
			count++
		}
	}
	return count
}

// Find gives the column or stock that holds a piece, and its index there. A finished piece is in none.
func (p *Position) Find(piece cards.Piece) (Pile, int, bool) {
	for pile := range Stock + 1 {
		if index := slices.Index(p.Cards(pile), piece); index >= 0 {
			return pile, index, true
		}
	}
	return 0, 0, false
}
