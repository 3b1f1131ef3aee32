package solitaire

import (
	"strings"

	"mulligan/internal/cards"
	"mulligan/internal/locale"
	"mulligan/internal/solitaire/fair"
)

// Notation lists cards as they are typed. It is never nil, so that JSON shows an empty pile as [].
func Notation(list []cards.Card) []string {
	names := make([]string, len(list))
	for i, card := range list {
		names[i] = card.String()
	}
	return names
}

// BySuit is the foundations for JSON.
func BySuit(foundations [cards.Suits]cards.Rank) map[string]cards.Rank {
	tops := map[string]cards.Rank{}
	for suit := range cards.Suits {
		tops[suit.String()] = foundations[suit]
	}
	return tops
}

// Spelt is a pile on a line of text mode.
func Spelt(p *locale.Printer, list []cards.Card) string {
	if len(list) == 0 {
		return p.T("table.empty")
	}
	return strings.Join(Notation(list), " ")
}

// FoundationsLine is the line of text mode that gives the top card of each foundation.
func FoundationsLine(p *locale.Printer, foundations [cards.Suits]cards.Rank) string {
	var tops []cards.Card
	for suit := range cards.Suits {
		if rank := foundations[suit]; rank != 0 {
			tops = append(tops, cards.New(rank, suit))
		}
	}
	return p.F("text.foundations", locale.Args{"Cards": Spelt(p, tops)})
}

// RefusalArgs are the fields of a message about a card that the other card, or its foundation, does not take.
func RefusalArgs(p *locale.Printer, card, other cards.Card) locale.Args {
	return locale.Args{
		"Card": locale.ShortCard(card), "Other": locale.ShortCard(other),
		"Colour": p.CardColour(other.IsRed()), "Rank": p.RankName(other.Rank()),
		"WantedColour": p.CardColour(!other.IsRed()), "WantedRank": p.RankName(max(other.Rank()-1, cards.Ace)),
	}
}

// ParentArgs are the fields of a message about the cards that one may lie on.
func ParentArgs(p *locale.Printer, card cards.Card) locale.Args {
	return locale.Args{"Card": locale.ShortCard(card), "Colour": p.CardColour(!card.IsRed()), "Rank": p.RankName(min(card.Rank()+1, cards.King))}
}

// WithFollowers adds to the words for a step's first action how many more the step has.
func WithFollowers(p *locale.Printer, first string, actions int) string {
	if actions == 1 {
		return first
	}
	return p.F("cards.move.more", locale.Args{"Move": first, "Count": actions - 1})
}

// Brief names a card's move by where it goes, in a form that can start a sentence. The parent is nil for an empty column.
func Brief(p *locale.Printer, card cards.Card, home bool, parent *cards.Card) string {
	args := locale.Args{"Card": locale.ShortCard(card)}
	switch {
	case home:
		return p.F("fair.move.home", args)
	case parent == nil:
		return p.F("fair.move.empty", args)
	}
	args["Parent"] = locale.ShortCard(*parent)
	return p.F("fair.move.onto", args)
}

// ReasonArgs are the fields of a theme's sentence. Its cards are Card, Other and Third.
func ReasonArgs[A any](r fair.Reason[A]) locale.Args {
	args := locale.Args{"Number": r.Count}
	for i, card := range r.Cards {
		args[[...]string{"Card", "Other", "Third"}[i]] = locale.ShortCard(card)
	}
	for _, column := range r.Columns {
		args["Column"] = column + 1
	}
	return args
}

// Veiled is Notation for a column whose first cards are face down.
func Veiled(column []cards.Card, faceDown int) []string {
	names := Notation(column)
	for i := range faceDown {
		names[i] = "??"
	}
	return names
}

// ColumnLine is the line of text mode for a column that may have face-down cards.
func ColumnLine(p *locale.Printer, number, faceDown int, faceUp []cards.Card) string {
	return p.F("text.column", locale.Args{"Number": number, "Hidden": faceDown, "Cards": Spelt(p, faceUp)})
}

// TurnedUp names the cards that a step showed, in words that a screen reader says well. It is "" if there are none.
func TurnedUp(p *locale.Printer, shown []cards.Card) string {
	if len(shown) == 0 {
		return ""
	}
	names := make([]string, len(shown))
	for i, card := range shown {
		names[i] = p.CardName(card)
	}
	return p.F("text.turned", locale.Args{"Cards": p.List(names)})
}
