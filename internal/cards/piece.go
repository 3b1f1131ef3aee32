package cards

import "fmt"

// Piece is a card on the table. A deck may have a face several times, and its copies are different pieces.
type Piece uint16

// Copy is a piece with the card's face. Copies are counted from 0.
func (c Card) Copy(index int) Piece { return Piece(index)*Piece(Count) + Piece(c) }

// Piece is the card in a deck that has it only once.
func (c Card) Piece() Piece { return c.Copy(0) }

// Face is what the piece shows.
func (p Piece) Face() Card { return Card(p % Piece(Count)) }

// Pieces tells the copies of a face apart by their order in a list. A game with several decks
// numbers its deal so, and keeps pieces in its positions.
func Pieces(list []Card) []Piece {
	var copies [Count]uint8
	pieces := make([]Piece, len(list))
	for i, c := range list {
		pieces[i] = c.Copy(int(copies[c]))
		copies[c]++
	}
	return pieces
}

// String is the face, with the number of any copy but the first.
func (p Piece) String() string {
	if p < Piece(Count) {
		return p.Face().String()
	}
	return fmt.Sprintf("%v/%d", p.Face(), p/Piece(Count)+1)
}

// Faces is what some pieces show.
func Faces(pieces []Piece) []Card {
	faces := make([]Card, len(pieces))
	for i, piece := range pieces {
		faces[i] = piece.Face()
	}
	return faces
}
