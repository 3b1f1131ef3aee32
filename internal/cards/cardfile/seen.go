package cardfile

import (
	"slices"
	"strings"

	"mulligan/internal/cards"
	"mulligan/internal/textfile"
)

// seenCards are the cards of a deal so far.
type seenCards struct {
	packs  []cards.Pack // those that have them all
	copies [cards.Count]uint8
	count  int
}

func (l Layout) noCards() seenCards { return seenCards{packs: l.packs()} }

// isSpent reports whether no pack has another copy of a card.
func (s *seenCards) isSpent(c cards.Card) bool {
	return !slices.ContainsFunc(s.packs, func(p cards.Pack) bool { return s.copies[c] < p[c.Suit()] })
}

func (s *seenCards) add(list []cards.Card, line int) *textfile.Error {
	for _, c := range list {
		if s.isSpent(c) && s.packs[0] == cards.Standard {
			return textfile.Quoting(line, textfile.RepeatedCard, c.String())
		} else if s.isSpent(c) {
			return textfile.Quoting(line, textfile.SurplusCard, c.String())
		}
		s.copies[c]++
		s.count++
		if lacks := func(p cards.Pack) bool { return s.copies[c] > p[c.Suit()] }; slices.ContainsFunc(s.packs, lacks) {
			s.packs = slices.DeleteFunc(slices.Clone(s.packs), lacks)
		}
	}
	return nil
}

func (s *seenCards) missing() *textfile.Error {
	var names []string
	for c := range cards.Count {
		for range s.packs[0][c.Suit()] - s.copies[c] {
			names = append(names, c.String())
		}
	}
	fault := textfile.Quoting(0, textfile.MissingCards, strings.Join(names, " "))
	fault.Count, fault.Wanted = s.count, s.packs[0].Size()
	return fault
}
