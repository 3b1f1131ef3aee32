package wording

import (
	"mulligan/internal/cards"
	"mulligan/internal/games/klondike"
	"mulligan/internal/locale"
	"mulligan/internal/solitaire"
)

// Pile names a pile within a sentence.
func (p Printer) Pile(pile klondike.Pile) string {
	if pile.IsColumn() {
		return p.F("klondike.column", locale.Args{"Number": pile.Number()})
	}
	return p.T("klondike.pile." + locale.ID(pile.String()))
}

func (p Printer) refusal(r klondike.Refusal) string {
	return p.F("klondike.refused."+locale.ID(r.Reason), solitaire.RefusalArgs(p.Printer, r.Card, r.Other))
}

// NoMove implements solitaire.Words.
func (p Printer) NoMove(position *klondike.Position, piece cards.Piece) string {
	card := piece.Face()
	id := locale.ID("klondike.stuck.card")
	if pile, index := position.Find(card); card.Rank() == cards.King && pile.IsColumn() && index == 0 {
		id = "klondike.stuck.heading"
	} else if card.Rank() == cards.King {
		id = "klondike.stuck.king"
	}
	return p.F(id, solitaire.ParentArgs(p.Printer, card))
}

// Progression says how far a game has come.
func (p Printer) Progression(position *klondike.Position) string {
	return p.Sentences(p.F("klondike.progress", locale.Args{"Home": position.Founded(), "Hidden": position.Hidden()}), p.Pass(position))
}

// Move says what a move was, within a sentence.
func (p Printer) Move(m klondike.Move) string {
	first := m.At(0)
	text := p.T("klondike.move.draw")
	if first != klondike.Draw {
		text = p.F("klondike.move.card", locale.Args{"Card": locale.ShortCard(first.Card), "Pile": p.Pile(first.To)})
	}
	return solitaire.WithFollowers(p.Printer, text, m.Len())
}
