package spider

import (
	"fmt"
	"strings"

	"mulligan/internal/cards"
)

// Pile is a column, counted from 0, or the Stock.
type Pile uint8

// Columns is the number of columns; `for pile := range Columns` visits them all.
const (
	Columns Pile = 10
	Stock        = Columns
)

// Number is a column's number as players count, from 1.
func (p Pile) Number() int { return int(p) + 1 }

var columnNames = []string{"1", "2", "3", "4", "5", "6", "7", "8", "9", "10"}

// Action is a deal from the stock, or a card going from one column to another with the cards that lie on it.
type Action struct {
	Card     cards.Card
	From, To Pile
}

// Draw deals a card onto each column.
var Draw = Action{From: Stock, To: Stock}

func (a Action) String() string {
	if a == Draw {
		return "draw"
	}
	return fmt.Sprintf("%d:%v>%d", a.From.Number(), a.Card, a.To.Number())
}

// ParseAction reads `draw` or `3:7H>5`, in either case.
func ParseAction(text string) (Action, error) {
	if strings.EqualFold(text, "draw") {
		return Draw, nil
	}
	route, ok := cards.ParseRoute(text, columnNames, true)
	if !ok {
		return Action{}, fmt.Errorf("%q is not a Spider action", text)
	}
	return Action{}.Along(route), nil
}

// Route implements cards.Action.
func (a Action) Route() cards.Route {
	return cards.Route{Card: a.Card, From: uint8(a.From), To: uint8(a.To)}
}

// Along implements cards.Action.
func (Action) Along(r cards.Route) Action { return Action{r.Card, Pile(r.From), Pile(r.To)} }

// Move is one step in history.
type Move = cards.Move[Action]

// NewMove joins actions into one step.
func NewMove(actions ...Action) Move { return cards.NewMove(actions...) }

// ParseMove is the inverse of Move.String.
func ParseMove(text string) (Move, error) { return cards.ParseMove(text, ParseAction) }
