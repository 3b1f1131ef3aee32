// Package solitaire is what the definitions, text forms and wordings of all card games share.
package solitaire

import (
	"cmp"
	"io"
	"iter"
	"regexp"
	"slices"
	"strconv"
	"strings"

	"mulligan/internal/cards"
	"mulligan/internal/cards/cardfile"
	"mulligan/internal/fields"
	"mulligan/internal/locale"
	"mulligan/internal/play"
	"mulligan/internal/textfile"
)

func init() {
	locale.AddError(func(p *locale.Printer, e cardfile.NoSuchDealError) string {
		return p.F("number.none", locale.Args{"Number": strconv.FormatUint(uint64(e), 10)})
	})
}

// Deals makes the starts of one game. Each method takes the rules, as the fields of a header.
type Deals struct {
	Kind play.Kind
	File cardfile.Game
	// Packs are those that a deal may be of.
	Packs []cards.Pack
}

// Given is the start of a deal known by its cards.
func (d Deals) Given(deal cards.Deck, rules fields.Map) play.Header {
	return play.Header{Game: d.Kind, Start: deal.String(), Fields: rules}
}

// Numbered is the start of a deal known by its number.
func (d Deals) Numbered(number uint64, rules fields.Map) (play.Header, error) {
	deal, err := d.File.Numbered(number)
	if err != nil {
		return play.Header{}, err
	}
	return d.Given(deal, rules.With(play.NumberField, strconv.FormatUint(number, 10))), nil
}

// Dealt is the start that a dealer picked for a level.
func (d Deals) Dealt(number uint64, level string, rules fields.Map) (play.Header, error) {
	header, err := d.Numbered(number, rules)
	if level != play.AnyLevel {
		header.Level = level
	}
	return header, err
}

// Read lists the starts in a file.
func (d Deals) Read(file io.Reader, rules fields.Map) iter.Seq2[play.Entry, error] {
	return func(yield func(play.Entry, error) bool) {
		for entry, err := range cardfile.Read(file, d.File) {
			header := d.Given(entry.Deal, rules)
			if entry.Numbered && err == nil {
				header, err = d.Numbered(entry.Number, rules)
			}
			if !yield(play.Entry{Header: header, Line: entry.Line}, err) {
				return
			}
		}
	}
}

// someCards is a suit symbol, or five cards in a row.
var someCards = regexp.MustCompile(`(?i)[♠-♧]|((10|[2-9ATJQK])[CDHS][\s,;]*){5}`)

// Resembles is the play.Definition.Resembles of any game of cards.
func Resembles(opening []byte, fault *textfile.Error) play.Likeness {
	if someCards.Match(opening) && fault.Cause != textfile.OtherGame {
		return play.Like
	}
	return play.Unlike
}

// LinkPart names a start's deal in a link: by its number, or by its cards.
func LinkPart(h play.Header) string {
	return cmp.Or(h.Fields[play.NumberField], strings.ReplaceAll(h.Start, " ", ""))
}

// ParseLinkPart is the inverse of LinkPart.
func (d Deals) ParseLinkPart(text string, rules fields.Map) (play.Header, bool) {
	if number, err := strconv.ParseUint(text, 10, 64); err == nil {
		header, err := d.Numbered(number, rules)
		return header, err == nil
	}
	var names []string
	for ; len(text) > 2; text = text[2:] {
		names = append(names, text[:2])
	}
	for _, pack := range d.Packs {
		if deal, err := pack.Parse(strings.Join(append(names, text), " ")); err == nil {
			return d.Given(deal, rules), true
		}
	}
	return play.Header{}, false
}

var oneCard = regexp.MustCompile(`(?i)(10|[2-9ATJQK])[CDHS♠-♧]`)

// RepeatsCards reports whether a text's first 52 cards have far too many twice for a mistyped deal of one deck.
func RepeatsCards(text []byte) bool {
	names := oneCard.FindAllString(strings.ToUpper(string(text)), int(cards.Count))
	return len(names)-len(slices.Compact(slices.Sorted(slices.Values(names)))) > 5
}
