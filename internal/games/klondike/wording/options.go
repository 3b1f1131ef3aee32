package wording

import (
	"mulligan/internal/games/klondike"
	"mulligan/internal/locale"
)

// Money is a Vegas score or bank.
func (p Printer) Money(sum int) string {
	if sum < 0 {
		return p.F("klondike.money.lost", locale.Args{"Sum": -sum})
	}
	return p.F("klondike.money", locale.Args{"Sum": sum})
}

// Pass says which pass through the stock a position is in, or nothing if there is no limit.
func (p Printer) Pass(position *klondike.Position) string {
	left, limited := position.Redeals()
	if !limited {
		return ""
	}
	return p.F("klondike.pass", locale.Args{"Pass": int(position.Passes) - left, "Passes": int(position.Passes)})
}
