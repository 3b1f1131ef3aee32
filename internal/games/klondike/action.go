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
	name, target, _ := strings.Cut(text, ">")
	if card, ok := cards.Parse(name); ok {
		for pile := range Foundation + 1 {
			if strings.EqualFold(target, pile.String()) {
				return Action{card, pile}, nil
			}
		}
	}
	return Action{}, fmt.Errorf("%q is not a Klondike action", text)
}

// Move is one step in history: the player's action and any that follow by themselves,
// as in auto-play and auto-finish. Spelling them out keeps a save independent of how
// they were chosen. Moves compare with ==.
type Move struct{ packed string }

// NewMove joins actions into one step.
func NewMove(actions ...Action) Move {
	packed := make([]byte, 0, 2*len(actions))
	for _, a := range actions {
		packed = append(packed, byte(a.Card), byte(a.To))
	}
	return Move{string(packed)}
}

// Len counts the move's actions.
func (m Move) Len() int { return len(m.packed) / 2 }

// At is the move's action at an index.
func (m Move) At(i int) Action { return Action{cards.Card(m.packed[2*i]), Pile(m.packed[2*i+1])} }

// String joins the actions with plus signs: `7H>3+AC>F`.
func (m Move) String() string {
	names := make([]string, m.Len())
	for i := range names {
		names[i] = m.At(i).String()
	}
	return strings.Join(names, "+")
}

// ParseMove is the inverse of Move.String.
func ParseMove(text string) (Move, error) {
	actions := make([]Action, 0, 4)
	for name := range strings.SplitSeq(text, "+") {
		a, err := ParseAction(name)
		if err != nil {
			return Move{}, err
		}
		actions = append(actions, a)
	}
	return NewMove(actions...), nil
}
