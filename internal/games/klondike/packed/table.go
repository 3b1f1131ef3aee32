// Package packed holds the columns and foundations of Klondike as a few sets of cards, for searches.
//
// Some words: twins share a rank and a colour; a card's parents are the twins it may lie on;
// home is the foundations; the talon is the stock and the waste; and an anchor is a face-up card
// that still lies where it was dealt. A king on the table is no anchor, as it has nowhere better to go.
//
// Nothing here depends on a face-down card.
package packed

import "mulligan/internal/games/klondike"

// Table is the cards in play without what does not matter: which column a run lies in, and which of
// two twins a card lies on. A run can hop between twins at will, so only counts matter.
type Table struct {
	Out     Set // the cards that are face up in columns, or home
	Anchors Set // the face-up cards that still lie where they were dealt
	Home    Set // the cards on the foundations
}

// Up holds the cards that are face up in columns.
func (t *Table) Up() Set { return t.Out &^ t.Home }

// Open holds the pairs of twins of which one can be the end of a run: more of the pair are
// face up than there are cards lying on them.
func (t *Table) Open() Set {
	up := t.Up()
	load := (up &^ t.Anchors).Parents()
	return up.Either()&^load.Either() | up.Both()&^load.Both()
}

// Fitting holds the cards that some column takes, given the open pairs.
func (t *Table) Fitting(open Set) Set {
	if t.Crowded() {
		return open.Children() & Deck
	}
	return open.Children()&Deck | Kings
}

// Crowded reports whether no column is empty. Each run starts with an anchor or a king.
func (t *Table) Crowded() bool { return (t.Anchors | t.Up()&Kings).Count() == int(klondike.Columns) }

// Rising holds the cards that can go home and come straight back.
func (t *Table) Rising(open Set) Set { return t.Home.Next() & t.Out &^ t.Anchors & open }

// Raise sends cards home for as long as that can be undone.
func (t *Table) Raise() {
	for cards := t.Rising(t.Open()); cards != 0; cards = t.Rising(t.Open()) {
		t.Home |= cards &^ cards.Rest()
	}
}
