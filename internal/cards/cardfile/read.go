// Package cardfile reads the deals of any game of cards as people and programs write them: a deal
// number, its cards over one line or several, or JSON. docs/formats.md lists the forms.
package cardfile

import (
	"cmp"
	"fmt"
	"io"
	"iter"
	"slices"
	"strconv"
	"strings"

	"mulligan/internal/cards"
	"mulligan/internal/textfile"
)

// Game is what the reader has to know of a game.
type Game struct {
	Layout
	Others []Layout                               // games whose deals are refused by name
	Deal   func(number uint64) (cards.Deck, bool) // false if there is no such deal
}

// NoSuchDealError is a number that names no deal.
type NoSuchDealError uint64

func (e NoSuchDealError) Error() string { return fmt.Sprintf("there is no deal %d", uint64(e)) }

// Numbered is the deal with a number, or a NoSuchDealError.
func (g Game) Numbered(number uint64) (cards.Deck, error) {
	deal, exists := g.Deal(number)
	if !exists {
		return deal, NoSuchDealError(number)
	}
	return deal, nil
}

// Entry is one deal of a file: its columns from the left, buried card first, then the stock in drawing order.
type Entry struct {
	Deal     cards.Deck
	Number   uint64
	Numbered bool // the file gave Number and not the cards
	Line     int  // where the deal starts
}

// Read yields a file's deals in constant memory. A fault in the file, such as having
// no deal, is a *textfile.Error; the deals after a damaged one follow it.
func Read(r io.Reader, game Game) iter.Seq2[Entry, error] {
	return textfile.Stream(r, textfile.NoDeal, func(lines *textfile.Scanner, sink *textfile.Sink[Entry]) error {
		d := dealer{game: &game, sink: sink, seen: game.noCards()}
		for {
			isJSON, err := lines.ReadJSON(d.readJSON)
			if err == nil && !isJSON {
				if !lines.Scan() {
					break
				}
				err = d.read(lines)
			}
			if err != nil {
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
	game *Game
	sink *textfile.Sink[Entry]

	lines    []line // of the deal under way
	seen     seenCards
	start    int    // its first line
	heading  label  // from a line without cards, for the next that has some
	afterGap bool   // a line without cards came last
	oneLine  bool   // it has one line so far, as had the deal before it
	lost     bool   // the rest of a damaged deal is being passed over
	named    *Entry // "Deal 7", which is only a heading if cards follow

	solution         solution
	allMoves         bool // every line of the deal under way could be moves too
	afterShortNumber bool // the last deal was a bare number that could be a move too
}

func (d *dealer) read(lines *textfile.Scanner) error {
	text, err := lines.Text()
	if err != nil {
		return err
	}
	at := lines.Line()
	text = strings.TrimSpace(textfile.Fold(text))
	if taken, isMove := d.solution.takes(text); taken {
		return d.passSolution(isMove, at)
	}
	l, err := d.game.parseLine(text, at)
	switch {
	case strings.Contains(strings.ToLower(text), `"`+columnsKey+`"`): // as text, its stock would be backwards
		return &textfile.Error{Line: at, Cause: textfile.BadJSON}
	case len(l.cards) == 0 && l.number == "" && strings.Contains(text, "://"):
		d.sink.Suspect(&textfile.Error{Line: at, Cause: textfile.EmptyLink})
		return nil
	case l.otherGame != nil:
		if err := d.finish(); err != nil {
			return err
		}
		return d.sink.Skip(textfile.Naming(at, textfile.OtherGame, l.otherGame.name()))
	case err != nil:
		return d.abandon(err)
	case l.number != "":
		return d.readNumber(l, at)
	case len(l.cards) == 0:
		d.afterGap, d.lost, d.heading = true, false, cmp.Or(l.label, d.heading)
		return nil
	case d.lost && len(l.cards) <= d.game.deckSize()/2:
		return nil
	}
	d.allMoves, d.afterShortNumber = (d.allMoves || len(d.lines) == 0) && isMoves(text), false
	return d.add(l, at)
}

func (d *dealer) readNumber(l line, at int) error {
	if err := d.finish(); err != nil {
		return err
	}
	number, err := strconv.ParseUint(l.number, 10, 64)
	if err != nil {
		return d.sink.Skip(textfile.Quoting(at, textfile.BadNumber, l.number))
	}
	d.afterShortNumber = !l.worded && oneMove.MatchString(l.number)
	entry := Entry{Number: number, Numbered: true, Line: at}
	if l.worded {
		d.named = &entry
		return nil
	}
	return d.passNumbered(entry)
}

func (d *dealer) passNumbered(e Entry) error {
	var exists bool
	e.Deal, exists = d.game.Deal(e.Number)
	if !exists {
		return d.pass(e, textfile.Quoting(0, textfile.NoSuchDeal, strconv.FormatUint(e.Number, 10)))
	}
	return d.pass(e, nil)
}

// pass gives out a deal, or its fault if it has one.
func (d *dealer) pass(e Entry, fault *textfile.Error) error {
	d.lines, d.seen, d.lost = d.lines[:0], d.game.noCards(), false
	if fault != nil {
		fault.Line = cmp.Or(fault.Line, e.Line)
		return d.sink.Skip(fault)
	}
	return d.sink.Emit(e)
}

func (d *dealer) abandon(fault error) error {
	d.lines, d.seen, d.named, d.lost = d.lines[:0], d.game.noCards(), nil, true
	return d.sink.Skip(fault)
}

func (d *dealer) add(l line, at int) error {
	if d.startsAnother(l.cards) {
		if err := d.finish(); err != nil {
			return err
		}
	}
	if len(d.lines) == 0 {
		d.start, d.named, d.lost = at, nil, false
	} else {
		d.oneLine = false
	}
	if fault := d.seen.add(l.cards, at); fault != nil {
		return d.abandon(fault)
	}
	l.label = cmp.Or(l.label, d.heading)
	d.lines, d.heading, d.afterGap = append(d.lines, l), label{}, false
	if d.seen.count < d.game.deckSize() {
		return nil
	}
	d.oneLine = d.start == at
	deck, fault := d.game.arrange(d.lines)
	return d.pass(Entry{Deal: deck, Line: d.start}, fault)
}

// startsAnother tells a deal that is short from one that repeats a card, so that the right line is blamed.
func (d *dealer) startsAnother(list []cards.Card) bool {
	deck := d.game.deckSize()
	overflows := d.seen.count+len(list) > deck
	repeats := slices.ContainsFunc(list, d.seen.isSpent)
	return repeats && (d.oneLine || overflows && (d.afterGap || len(list) > deck/2))
}

// finish is called where no deal may be under way.
func (d *dealer) finish() error {
	if named := d.named; named != nil {
		d.named = nil
		return d.passNumbered(*named)
	}
	if len(d.lines) == 0 {
		return nil
	}
	return d.pass(Entry{Line: d.start}, d.seen.missing())
}
