package game

import (
	"cmp"
	"context"
	"io"
	"iter"
	"regexp"
	"strconv"
	"strings"

	"mulligan/internal/cards"
	"mulligan/internal/fields"
	"mulligan/internal/games/klondike"
	"mulligan/internal/games/klondike/dealer"
	"mulligan/internal/games/klondike/format"
	"mulligan/internal/play"
	"mulligan/internal/search"
	"mulligan/internal/textfile"
)

// Given is the start of a deal known by its cards.
func Given(deal klondike.Deal, rules klondike.Rules) play.Header {
	return play.Header{Game: Kind, Start: deal.String(), Fields: fieldsOf(rules)}
}

// Numbered is the start of a deal known by its number.
func Numbered(number klondike.DealNumber, rules klondike.Rules) play.Header {
	header := Given(number.Deal(), rules)
	header.Fields = header.Fields.With(play.NumberField, strconv.FormatUint(uint64(number), 10))
	return header
}

var generate = search.Define("klondike.generate", func(ctx context.Context, order play.Order) (play.Header, error) {
	rules, err := RulesOf(order.Options)
	if err != nil {
		return play.Header{}, err
	}
	difficulty, _ := dealer.ParseDifficulty(order.Level) // it is one of the definition's
	number, err := dealer.ChooseFor(ctx, rules, difficulty, order.Seed)
	header := Numbered(number, rules)
	if order.Level != play.AnyLevel {
		header.Level = order.Level
	}
	return header, err
})

func read(file io.Reader, options fields.Map) iter.Seq2[play.Entry, error] {
	rules, _ := RulesOf(options) // they are the definition's
	return func(yield func(play.Entry, error) bool) {
		for entry, err := range format.Read(file) {
			header := Given(entry.Deal, rules)
			if entry.Numbered {
				header = Numbered(klondike.DealNumber(entry.Number), rules)
			}
			if !yield(play.Entry{Header: header, Line: entry.Line}, err) {
				return
			}
		}
	}
}

// someCards is a suit symbol, or five cards in a row.
var someCards = regexp.MustCompile(`(?i)[♠-♧]|((10|[2-9ATJQK])[CDHS][\s,;]*){5}`)

func resembles(opening []byte, _ *textfile.Error) play.Likeness {
	if someCards.Match(opening) {
		return play.Like
	}
	return play.Unlike
}

// link is the draw, then the deal's number or its cards.
func link(h play.Header) []string {
	return []string{h.Fields[drawOption.Name], cmp.Or(h.Fields[play.NumberField], strings.ReplaceAll(h.Start, " ", ""))}
}

func parseLink(parts []string) (play.Header, bool) {
	if len(parts) != 2 {
		return play.Header{}, false
	}
	rules, err := RulesOf(fields.Map{drawOption.Name: parts[0]})
	if err != nil {
		return play.Header{}, false
	}
	text := parts[1]
	if number, err := strconv.ParseUint(text, 10, 64); err == nil {
		return Numbered(klondike.DealNumber(number), rules), true
	}
	var names []string
	for ; len(text) > 2; text = text[2:] {
		names = append(names, text[:2])
	}
	deal, err := cards.ParseDeck(strings.Join(append(names, text), " "))
	return Given(deal, rules), err == nil
}
