package klondike

import (
	"fmt"
	"strings"

	"mulligan/internal/cards"
)

// Action is a draw, or one card, with all that lies on it, going to a column or its foundation.
type Action struct {
	Card cards.Card
	To   Pile
}

// Draw turns cards from the stock, or the waste back over.
var Draw = Action{To: Waste}

func (a Action) String() string {
	if a == Draw {
		return "draw"
	}
	return a.Card.String() + ">" + a.To.String()
}

// ParseAction reads `draw`, `7H>3` or `7H>F`, in either case.
func ParseAction(text string) (Action, error) {
	if strings.EqualFold(text, "draw") {
		return Draw, nil
	}
	a, ok := cards.ParseAction[Pile, Action](text, pileLetters[:Foundation+1])
	if !ok {
		return Action{}, fmt.Errorf("%q is not a Klondike action", text)
	}
	return a, nil
}

// Move is one step in history: an action and any that follow by themselves.
type Move = cards.Move[Pile, Action]

// NewMove joins actions into one step.
func NewMove(actions ...Action) Move { return cards.NewMove[Pile](actions...) }

// ParseMove is the inverse of Move.String.
func ParseMove(text string) (Move, error) { return cards.ParseMove[Pile](text, ParseAction) }
