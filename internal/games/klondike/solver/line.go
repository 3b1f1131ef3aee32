package solver

import (
	"slices"

	"mulligan/internal/games/klondike/solver/plan"
)

// steps turns the winning path from s into a plan, shuffles included.
func (x *search) steps(s state) []plan.Step {
	steps := make([]plan.Step, 0, 128)
	for _, m := range slices.Backward(x.path) {
		steps = x.shuffleTo(steps, s, m.home)
		steps = append(steps, plan.Step{Card: m.card.real(), Home: m.toHome})
		s = x.after(s, m)
	}
	for rank := aces; rank&deck != 0; rank <<= 1 {
		for cards := rank &^ s.home; cards != 0; cards = cards.rest() {
			steps = append(steps, plan.Step{Card: cards.first().real(), Home: true})
		}
	}
	return steps
}

// shuffleTo appends the fewest steps that give s other foundations.
func (x *search) shuffleTo(steps []plan.Step, s state, home set) []plan.Step {
	if s.home == home {
		return steps
	}
	start, shuffles := len(steps), x.shuffler.explore(s)
	for i := slices.IndexFunc(shuffles, func(sh shuffle) bool { return sh.home == home }); i > 0; i = shuffles[i].from {
		now, before := shuffles[i].home, shuffles[shuffles[i].from].home
		steps = append(steps, plan.Step{Card: (now ^ before).first().real(), Home: now > before})
	}
	slices.Reverse(steps[start:])
	return steps
}
