package cards

import (
	"fmt"
	"strings"
)

// Action is a game's own type for a card going to one of its piles, P.
type Action[P ~uint8] interface {
	~struct {
		Card Card
		To   P
	}
	fmt.Stringer
}

type action[P ~uint8] struct {
	Card Card
	To   P
}

// Move is one step in history: the player's action and any that follow by themselves,
// as in auto-play and auto-finish. Spelling them out keeps a save independent of how
// they were chosen. Moves compare with ==.
type Move[P ~uint8, A Action[P]] struct{ packed string }

// NewMove joins actions into one step.
func NewMove[P ~uint8, A Action[P]](actions ...A) Move[P, A] {
	packed := make([]byte, 0, 2*len(actions))
	for _, a := range actions {
		packed = append(packed, byte(action[P](a).Card), byte(action[P](a).To))
	}
	return Move[P, A]{string(packed)}
}

// Len counts the move's actions.
func (m Move[P, A]) Len() int { return len(m.packed) / 2 }

// At is the move's action at an index.
func (m Move[P, A]) At(i int) A { return A(action[P]{Card(m.packed[2*i]), P(m.packed[2*i+1])}) }

// String joins the actions with plus signs: `7H>3+AC>F`.
func (m Move[P, A]) String() string {
	names := make([]string, m.Len())
	for i := range names {
		names[i] = m.At(i).String()
	}
	return strings.Join(names, "+")
}

// ParseMove is the inverse of Move.String, given the game's reader of one action.
func ParseMove[P ~uint8, A Action[P]](text string, parse func(string) (A, error)) (Move[P, A], error) {
	actions := make([]A, 0, 4)
	for name := range strings.SplitSeq(text, "+") {
		a, err := parse(name)
		if err != nil {
			return Move[P, A]{}, err
		}
		actions = append(actions, a)
	}
	return NewMove[P](actions...), nil
}

// ParseAction reads `7H>3` in either case, where targets holds a character for each pile, in order.
func ParseAction[P ~uint8, A Action[P]](text, targets string) (A, bool) {
	name, target, _ := strings.Cut(text, ">")
	card, ok := Parse(name)
	pile := strings.Index(targets, strings.ToUpper(target))
	if !ok || len(target) != 1 || pile < 0 {
		return A{}, false
	}
	return A(action[P]{card, P(pile)}), true
}
