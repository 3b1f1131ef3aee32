// Package format reads Klondike deals as people write them: a deal number, or
// 52 cards over one line or several. docs/formats.md lists the spellings.
package format

import (
	"io"
	"iter"
	"slices"
	"strings"

	"mulligan/internal/cards"
	"mulligan/internal/games/klondike"
	"mulligan/internal/textfile"
)

// Entry is one deal of a file.
type Entry struct {
	Deal     klondike.Deal
	Number   klondike.DealNumber
	Numbered bool // the file gave Number and not the cards
	Line     int  // where the deal starts
}

// Read yields a file's deals in constant memory and stops at the first error.
// A fault in the file, such as having no deal, is a *textfile.Error.
func Read(r io.Reader) iter.Seq2[Entry, error] {
	return textfile.Stream(r, textfile.NoDeal, func(lines *textfile.Scanner, emit func(Entry) error) error {
		d := dealer{emit: emit}
		for lines.Scan() {
			text, err := lines.Text()
			if err != nil {
				return err
			}
			if err := d.read(text, lines.Line()); err != nil {
				return err
			}
		}
		if err := lines.Err(); err != nil {
			return err
		}
		return d.finish()
	})
}

// dealer gathers lines into deals.
type dealer struct {
	emit     func(Entry) error
	cards    []cards.Card // of the deal under way
	start    int          // its first line
	afterGap bool         // a line without cards came last
	oneLine  bool         // it has one line so far, as had the deal before it
	named    *Entry       // "Deal 7", which is only a heading if cards follow
}

func (d *dealer) read(text string, number int) error {
	l, err := parseLine(text, number)
	switch {
	case err != nil:
		return err
	case l.numbered:
		if err := d.finish(); err != nil {
			return err
		}
		entry := Entry{Deal: l.number.Deal(), Number: l.number, Numbered: true, Line: number}
		if l.worded {
			d.named = &entry
			return nil
		}
		return d.emit(entry)
	case len(l.cards) == 0:
		d.afterGap = true
		return nil
	}
	return d.add(l.cards, number)
}

func (d *dealer) add(list []cards.Card, line int) error {
	if d.startsAnother(list) {
		return d.finish()
	}
	if len(d.cards) == 0 {
		d.start, d.named = line, nil
	} else {
		d.oneLine = false
	}
	for _, c := range list {
		if d.has(c) {
			return textfile.Quoting(line, textfile.RepeatedCard, c.String())
		}
		d.cards = append(d.cards, c)
	}
	d.afterGap = false
	if len(d.cards) < int(cards.Count) {
		return nil
	}
	entry := Entry{Deal: klondike.Deal(d.cards), Line: d.start}
	d.cards, d.oneLine = d.cards[:0], d.start == line
	return d.emit(entry)
}

// startsAnother tells a deal that is short from one that repeats a card, so that the right line is blamed.
func (d *dealer) startsAnother(list []cards.Card) bool {
	const deck = int(cards.Count)
	overflows := len(d.cards)+len(list) > deck
	return slices.ContainsFunc(list, d.has) && (d.oneLine || overflows && (d.afterGap || len(list) > deck/2))
}

func (d *dealer) has(c cards.Card) bool { return slices.Contains(d.cards, c) }

// finish is called where no deal may be under way.
func (d *dealer) finish() error {
	if named := d.named; named != nil {
		d.named = nil
		return d.emit(*named)
	}
	if len(d.cards) == 0 {
		return nil
	}
	var missing []string
	for c := range cards.Count {
		if !d.has(c) {
			missing = append(missing, c.String())
		}
	}
	err := textfile.Quoting(d.start, textfile.MissingCards, strings.Join(missing, " "))
	err.Count = len(d.cards)
	return err
}
