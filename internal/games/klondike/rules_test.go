package klondike

import (
	"errors"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"mulligan/internal/cards"
)

func spelt(text string) []cards.Card {
	var all []cards.Card
	for name := range strings.FieldsSeq(text) {
		card, ok := cards.Parse(name)
		if !ok {
			panic("no card " + name)
		}
		all = append(all, card)
	}
	return all
}

// table lays out the tops of the foundations, the talon as "waste | stock", and columns as "face down | face up".
func table(draw DrawCount, founded, talon string, columns ...string) Position {
	waste, stock, _ := strings.Cut(talon, "|")
	p := Position{Rules: Rules{Draw: draw}, Talon: NewTalon(spelt(waste), spelt(stock))}
	for _, top := range spelt(founded) {
		p.Foundations[top.Suit()] = top.Rank()
	}
	for i, column := range columns {
		down, up, _ := strings.Cut(column, "|")
		p.Tableau[i] = NewColumn(spelt(down+" "+up), len(spelt(down)))
	}
	return p
}

func mustParse(t *testing.T, text string) Move {
	t.Helper()
	m, err := ParseMove(text)
	if err != nil {
		t.Fatal(err)
	}
	return m
}

var sample = table(DrawOne, "2C 5H", "9S 6H | QD JD", "TD | 7S 6D", "| 8H", "4D | 3C", "| 6S", "| AD", "JS | KH")

func TestScoring(t *testing.T) {
	for move, want := range map[string]int32{
		"draw": 0, "7S>2": 5, "KH>7": 5, "AD>F": 15, "3C>F": 20, "6H>F": 25, "5H>4": -15, "5H>4+5H>F": 0,
		"6H>F+draw+KH>7+JS>F": 0, // refused at its end, so none of it happens
		"6H>F+7S>2+9S>1":      40,
	} {
		if p, _ := sample.Play(mustParse(t, move)); p.Score != want {
			t.Errorf("%s scores %d, want %d", move, p.Score, want)
		}
	}
}

func TestRefusals(t *testing.T) {
	for action, want := range map[string]struct {
		reason Reason
		other  string
	}{
		"TD>6": {NotShowing, ""}, "QD>6": {NotShowing, ""}, "9S>1": {Covered, ""}, "7S>F": {Covered, ""}, "4H>4": {Covered, ""},
		"8H>2": {AlreadyThere, ""}, "5H>F": {AlreadyThere, ""}, "8H>7": {KingsOnly, ""},
		"6H>2": {DoesNotFit, "8H"}, "5H>1": {DoesNotFit, "6D"}, "3C>5": {NothingOnAce, "AD"},
		"8H>F": {FoundationNeeds, "6H"}, "6S>F": {FoundationNeeds, "AS"},
	} {
		p, err := sample.Play(mustParse(t, action))
		got, _ := errors.AsType[Refusal](err)
		if got.Reason != want.reason || want.other != "" && got.Other.String() != want.other || p != sample {
			t.Errorf("%s: got %+v, want %v", action, got, want)
		}
	}
	if p := table(DrawOne, "", "|"); !errors.Is(p.Apply(Draw), Refusal{Reason: NothingToDraw}) {
		t.Error("drew from nothing")
	}
}

func TestDrawing(t *testing.T) {
	for draw, wastes := range map[DrawCount][]string{
		DrawOne:   {"AC", "AC 2C", "AC 2C 3C", "AC 2C 3C 4C", "", "AC"},
		DrawThree: {"AC 2C 3C", "AC 2C 3C 4C", "", "AC 2C 3C"},
	} {
		p := table(draw, "", "| AC 2C 3C 4C")
		for i, want := range wastes {
			if err := p.Apply(Draw); err != nil || !slices.Equal(p.Talon.Waste(), spelt(want)) {
				t.Errorf("draw %d, turn %d: waste %v, %v; want %s", draw, i, p.Talon.Waste(), err, want)
			}
		}
	}
}

// randomPlay visits positions along random legal games of both draws.
func randomPlay(games, steps int, visit func(p Position, next Action)) {
	r := rand.New(rand.NewPCG(3, 4))
	for number := range DealNumber(games) {
		p := NewPosition(number.Deal(), []DrawCount{DrawOne, DrawThree}[number%2])
		for range steps {
			legal := p.Legal()
			if len(legal) == 0 {
				break
			}
			a := legal[r.IntN(len(legal))]
			visit(p, a)
			_ = p.Apply(a) // it is legal
		}
	}
}

func TestRandomPlayKeepsTheTableSound(t *testing.T) {
	randomPlay(20, 400, func(p Position, a Action) {
		if err := p.Apply(a); err != nil {
			t.Fatal(err)
		}
		all := slices.Clone(p.Talon.Cards())
		for card := range cards.Count {
			if card.Rank() <= p.Foundations[card.Suit()] {
				all = append(all, card)
			}
		}
		for pile := range Columns {
			column := &p.Tableau[pile]
			all = append(all, column.Cards()...)
			run := column.FaceUp()
			for i := 1; i < len(run); i++ {
				if !run[i].GoesOn(run[i-1]) {
					t.Fatalf("after %v column %v shows %v", a, pile, run)
				}
			}
			if len(run) == 0 && column.Hidden() > 0 {
				t.Fatalf("after %v column %v is not turned up", a, pile)
			}
		}
		if slices.Sort(all); len(all) != 52 || len(slices.Compact(all)) != 52 {
			t.Fatalf("after %v the cards are %v", a, all)
		}
		// The score follows from where the cards lie, so no cycle of moves can gain any.
		if want := 5*(21-p.Hidden()) + 10*(24-len(p.Talon.Cards())) + 15*p.Founded(); int(p.Score) != want {
			t.Fatalf("after %v the score is %d, want %d", a, p.Score, want)
		}
	})
}

func TestLegalListsAllThatIsAllowed(t *testing.T) {
	randomPlay(4, 100, func(p Position, _ Action) {
		legal := p.Legal()
		for card := range cards.Count {
			for pile := range Foundation + 1 {
				a, next := Action{card, pile}, p
				if err := next.Apply(a); (err == nil) != slices.Contains(legal, a) || (err == nil) == (next == p) {
					t.Fatalf("%v: %v, but the legal actions are %v", a, err, legal)
				}
			}
		}
	})
}
