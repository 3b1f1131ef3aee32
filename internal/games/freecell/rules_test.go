package freecell

import (
	"encoding/json"
	"errors"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"mulligan/internal/cards"
)

func list(t *testing.T, names string) (list []cards.Card) {
	t.Helper()
	for name := range strings.FieldsSeq(names) {
		c, ok := cards.Parse(name)
		if !ok {
			t.Fatalf("%q is no card", name)
		}
		list = append(list, c)
	}
	return list
}

// table has the cards named, columns apart by commas. The rules never look for the others.
func table(t *testing.T, columns, cells string) Position {
	t.Helper()
	var p Position
	for i, names := range strings.Split(columns, ",") {
		p.Tableau[i] = NewColumn(list(t, names))
	}
	for i, c := range list(t, cells) {
		p.Cells[i] = Cell{c, true}
	}
	return p
}

func action(t *testing.T, text string) Action {
	t.Helper()
	a, err := ParseAction(text)
	if err != nil {
		t.Fatal(err)
	}
	return a
}

func TestNumbersGiveMicrosoftsDeals(t *testing.T) {
	for number, firstRow := range map[DealNumber]string{1: "JD 2D 9H JC 5D 7H 7C 5H", 617: "7D AD 5C 3S 5S 8C 2D AH", 11982: "AH AS 4H AC 2D 6S TS JS"} {
		p := NewPosition(number.Deal())
		for pile, want := range list(t, firstRow) {
			if got := p.Tableau[pile].Cards()[0]; got != want {
				t.Errorf("deal %d, column %d starts with %v, not %v", number, pile+1, got, want)
			}
		}
	}
	if _, err := cards.ParseDeck(LastNumber.Deal().String()); err != nil {
		t.Error(err)
	}
}

func TestRefusals(t *testing.T) {
	p := table(t, "2C 9H 8S 7D 6C 5H, TS, 4D AH, KD 3S, QC, QD, JH, JD", "KS")
	p.Foundations[cards.Clubs] = cards.Ace
	for text, want := range map[string]Refusal{
		"9H>2": {Reason: TooLong, Length: 5, Room: 4},
		"AC>2": {Reason: StaysHome},
		"9H>1": {Reason: AlreadyThere},
		"KS>C": {Reason: AlreadyThere},
		"6C>C": {Reason: Covered},
		"2C>F": {Reason: Covered},
		"KD>2": {Reason: NotARun},
		"3S>2": {Reason: DoesNotFit, Other: list(t, "TS")[0]},
		"3S>3": {Reason: NothingOnAce, Other: list(t, "AH")[0]},
		"3S>F": {Reason: FoundationNeeds, Other: list(t, "AS")[0]},
	} {
		a := action(t, text)
		want.Card = a.Card
		after, err := p.Play(NewMove(a))
		if got := (Refusal{}); !errors.As(err, &got) || got != want || after != p {
			t.Errorf("%s gives %+v, not %+v", text, got, want)
		}
	}
	full := table(t, "5H", "KS KC KD KH")
	if err := full.Apply(action(t, "5H>C")); !errors.Is(err, Refusal{Reason: CellsFull, Card: list(t, "5H")[0]}) {
		t.Errorf("a fifth card in the cells gives %v", err)
	}
}

func TestRoomLeavesOutTheColumnMovedTo(t *testing.T) {
	p := table(t, "2C 9H 8S 7D 6C 5H, TS, 4D, KD, QC, QD, JH", "KS KC")
	if !p.Allows(action(t, "9H>2")) || p.Allows(action(t, "8S>8")) || !p.Allows(action(t, "7D>8")) {
		t.Errorf("room is %d onto a card and %d in the empty column", p.Room(1), p.Room(7))
	}
}

func TestACardGoesToTheLeftmostEmptyCell(t *testing.T) {
	p := table(t, "9H, 5S", "4D KC")
	move, err := ParseMove("4d>2+9H>c")
	if err != nil || move.String() != "4D>2+9H>C" {
		t.Fatal(move, err)
	}
	if got, err := p.Play(move); err != nil || got != table(t, ", 5S 4D", "9H KC") {
		t.Error(got, err)
	}
}

func TestOtherNotationIsRefused(t *testing.T) {
	for _, text := range []string{"", "draw", "7H", "7H>", "7H>9", "7H>0", "7H>12", "7H>W", "1H>3", "7H>3+"} {
		if _, err := ParseMove(text); err == nil {
			t.Errorf("%q is read", text)
		}
	}
}

func TestBestAction(t *testing.T) {
	p := table(t, "8D, 2C 7S, 8H, 3D AH, 4C KS, 2D 5C 4H, JC", "QD")
	for card, want := range map[string]string{"AH": "F", "7S": "3", "KS": "8", "5C": "8", "4H": "C", "JC": "C", "QD": "5", "2D": ""} {
		if a, ok := p.BestAction(list(t, card)[0]); ok != (want != "") || ok && a.To.String() != want {
			t.Errorf("a tap on %s gives %v, %v", card, a, ok)
		}
	}
}

func TestAutoPlayKeepsCardsThatMayBeNeeded(t *testing.T) {
	p := table(t, "3H 2H AH 9C, AS, 2C", "")
	if got := p.WithAutoPlay(action(t, "9C>C")).String(); got != "9C>C+AH>F+AS>F+2H>F" {
		t.Error(got)
	}
}

func TestFinishIsOfferedOnlyWhenItWins(t *testing.T) {
	p := table(t, "KH QH, KS QS", "")
	p.Foundations = [cards.Suits]cards.Rank{13, 13, 11, 11}
	move, ok := p.Finish()
	won, err := p.Play(move)
	if !ok || err != nil || !won.Won() {
		t.Errorf("finishing gives %v, %v", move, err)
	}
	p.Tableau[0] = NewColumn(list(t, "QH KH"))
	for _, p := range []Position{p, won} {
		if move, ok := p.Finish(); ok {
			t.Errorf("%v is offered", move)
		}
	}
}

func TestAPositionSurvivesJSON(t *testing.T) {
	want := NewPosition(DealNumber(617).Deal())
	want, _ = want.Play(want.WithAutoPlay(want.Legal()[0]))
	text, err := json.Marshal(want)
	var got Position
	if err := errors.Join(err, json.Unmarshal(text, &got)); err != nil || got != want {
		t.Errorf("%s: %v", text, err)
	}
}

func TestRandomPlayKeepsEveryCardAndLegalListsAll(t *testing.T) {
	rng := rand.New(rand.NewPCG(1, 1))
	for number := range DealNumber(20) {
		p := NewPosition((number + 1).Deal())
		for range 60 {
			legal, count := p.Legal(), p.Founded()+CellCount-p.EmptyCells()
			for pile := range Columns {
				count += p.Tableau[pile].Len()
			}
			for card := range cards.Count {
				if pile, _ := p.Find(card); count != 52 || (pile == Foundation) != (card.Rank() <= p.Foundations[card.Suit()]) {
					t.Fatalf("%v is lost in %v", card, p)
				}
				if (p.CheckLift(card) == nil) != slices.Contains(p.Movable(), card) {
					t.Fatalf("CheckLift and Movable differ on %v in %v", card, p)
				}
				for pile := range FreeCells + 1 {
					if a := (Action{card, pile}); p.Allows(a) != slices.Contains(legal, a) {
						t.Fatalf("Legal and Allows differ on %v in %v", a, p)
					}
				}
			}
			if len(legal) == 0 {
				break
			}
			if err := p.Apply(legal[rng.IntN(len(legal))]); err != nil {
				t.Fatal(err)
			}
		}
	}
}
