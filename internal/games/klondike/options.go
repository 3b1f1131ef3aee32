package klondike

import (
	"fmt"
	"strconv"
)

// Rules are the options that a game is played under. They compare with ==.
// Rules that name only the draw have unlimited passes and simple scoring.
type Rules struct {
	Draw    DrawCount
	Passes  Passes
	Scoring Scoring
}

// Check reports rules that no game can have.
func (r Rules) Check() error {
	switch {
	case r.Draw != DrawOne && r.Draw != DrawThree:
		return fmt.Errorf("a draw turns 1 or 3 cards, not %d", r.Draw)
	case r.Passes > MaxPasses:
		return fmt.Errorf("the limit on passes is at most %d, not %d", MaxPasses, r.Passes)
	case r.Scoring > Vegas:
		return fmt.Errorf("there is no scoring %d", uint8(r.Scoring))
	}
	return nil
}

// DrawCount is how many cards one draw turns.
type DrawCount uint8

// The draws.
const (
	DrawOne   DrawCount = 1
	DrawThree DrawCount = 3
)

// Passes is how many times the player may go through the stock.
type Passes uint8

// No limit, and the highest limit.
const (
	Unlimited Passes = 0
	MaxPasses Passes = 99
)

func (n Passes) String() string {
	if n == Unlimited {
		return "unlimited"
	}
	return strconv.Itoa(int(n))
}

// ParsePasses is the inverse of Passes.String.
func ParsePasses(text string) (Passes, error) {
	if text == Unlimited.String() {
		return Unlimited, nil
	}
	n, err := strconv.Atoi(text)
	if err != nil || n < 1 || n > int(MaxPasses) {
		return 0, fmt.Errorf("passes are 1 to %d or unlimited, not %q", MaxPasses, text)
	}
	return Passes(n), nil
}

// DefaultPasses is the limit for a player who names none: in Vegas, one pass of draw 1 or three of draw 3.
func DefaultPasses(draw DrawCount, scoring Scoring) Passes {
	if scoring == Vegas {
		return Passes(draw)
	}
	return Unlimited
}
