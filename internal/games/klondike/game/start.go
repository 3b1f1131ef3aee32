package game

import (
	"context"
	"io"
	"iter"
	"mulligan/internal/cardgame"

	"mulligan/internal/fields"
	"mulligan/internal/games/klondike"
	"mulligan/internal/games/klondike/dealer"
	"mulligan/internal/games/klondike/format"
	"mulligan/internal/play"
	"mulligan/internal/search"
)

var deals = cardgame.Deals{Kind: Kind, File: format.Game}

// Given is the start of a deal known by its cards.
func Given(deal klondike.Deal, rules klondike.Rules) play.Header {
	return deals.Given(deal, fieldsOf(rules))
}

// Numbered is the start of a deal known by its number.
func Numbered(number klondike.DealNumber, rules klondike.Rules) play.Header {
	header, _ := deals.Numbered(uint64(number), fieldsOf(rules)) // every number has a deal
	return header
}

var generate = search.Define("klondike.generate", func(ctx context.Context, order play.Order) (play.Header, error) {
	rules, err := RulesOf(order.Options)
	if err != nil {
		return play.Header{}, err
	}
	difficulty, _ := dealer.ParseDifficulty(order.Level) // it is one of the definition's
	number, err := dealer.ChooseFor(ctx, rules, difficulty, order.Seed)
	if err != nil {
		return play.Header{}, err
	}
	return deals.Dealt(uint64(number), order.Level, fieldsOf(rules))
})

func read(file io.Reader, options fields.Map) iter.Seq2[play.Entry, error] {
	rules, _ := RulesOf(options) // they are the definition's
	return deals.Read(file, fieldsOf(rules))
}

// link is the draw, then the deal's number or its cards.
func link(h play.Header) []string { return []string{h.Fields[drawOption.Name], cardgame.LinkPart(h)} }

func parseLink(parts []string) (play.Header, bool) {
	if len(parts) != 2 {
		return play.Header{}, false
	}
	rules, err := RulesOf(fields.Map{drawOption.Name: parts[0]})
	if err != nil {
		return play.Header{}, false
	}
	return deals.ParseLinkPart(parts[1], fieldsOf(rules))
}
