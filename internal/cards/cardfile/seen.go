package cardfile

import (
	"strings"

	"mulligan/internal/cards"
	"mulligan/internal/textfile"
)

// seenCards are the cards of a deal so far.
type seenCards struct {
	cards [cards.Count]bool
	count int
}

func (s *seenCards) has(c cards.Card) bool { return s.cards[c] }

func (s *seenCards) add(list []cards.Card, line int) *textfile.Error {
	for _, c := range list {
		if s.has(c) {
			return textfile.Quoting(line, textfile.RepeatedCard, c.String())
		}
		s.cards[c] = true
		s.count++
	}
	return nil
}

func (s *seenCards) missing() *textfile.Error {
	var names []string
	for c := range cards.Count {
		if !s.has(c) {
			names = append(names, c.String())
		}
	}
	fault := textfile.Quoting(0, textfile.MissingCards, strings.Join(names, " "))
	fault.Count = s.count
	return fault
}
