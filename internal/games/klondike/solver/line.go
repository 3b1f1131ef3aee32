package solver

import (
	"slices"

	"mulligan/internal/games/klondike/packed"
	"mulligan/internal/games/klondike/solver/plan"
)

// steps turns the winning path from s into a plan, shuffles included.
func (x *search) steps(s state) []plan.Step {
	steps := make([]plan.Step, 0, 128)
	for _, m := range slices.Backward(x.path) {
		steps = x.shuffler.StepsTo(steps, s.Table, m.home)
		steps = append(steps, plan.Step{Card: m.card.Real(), Home: m.toHome})
		s = x.after(s, m)
	}
	for rank := packed.Aces; rank&packed.Deck != 0; rank <<= 1 {
		for cards := rank &^ s.Home; cards != 0; cards = cards.Rest() {
			steps = append(steps, plan.Step{Card: cards.First().Real(), Home: true})
		}
	}
	return steps
}
