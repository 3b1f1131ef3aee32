package plan

import (
	"math/rand/v2"
	"testing"

	"mulligan/internal/cards"
	"mulligan/internal/games/klondike"
)

// randomGames plays random legal actions from 100 deals.
func randomGames(visit func(start, end klondike.Position, line []klondike.Action)) {
	rng := rand.New(rand.NewPCG(1, 1))
	for number := range klondike.DealNumber(100) {
		start := klondike.NewPosition(number.Deal(), []klondike.DrawCount{klondike.DrawOne, klondike.DrawThree}[number%2])
		end, line := start, []klondike.Action(nil)
		for range 150 {
			if legal := end.Legal(); len(legal) > 0 {
				line = append(line, legal[rng.IntN(len(legal))])
				end, _ = end.Play(klondike.NewMove(line[len(line)-1]))
			}
		}
		visit(start, end, line)
	}
}

func TestAPlanMakesTheSameProgressAsItsLine(t *testing.T) {
	randomGames(func(start, want klondike.Position, line []klondike.Action) {
		spelled, wins := Spell(start, Of(start, line), nil)
		got, err := start.Play(klondike.NewMove(spelled...))
		if err != nil || wins || got.Foundations != want.Foundations || got.Hidden() != want.Hidden() || len(got.Talon.Cards()) != len(want.Talon.Cards()) {
			t.Fatalf("%v was spelled as %v: %v", line, spelled, err)
		}
	})
}

func TestDrawsToMatchesDrawing(t *testing.T) {
	randomGames(func(_, p klondike.Position, _ []klondike.Action) {
		for card := range cards.Count {
			want := -1
			for drawn, draws := p, 0; draws < 60 && want < 0; draws++ {
				if top, ok := drawn.Talon.Top(); ok && top == card {
					want = draws
				}
				drawn, _ = drawn.Play(klondike.NewMove(klondike.Draw))
			}
			if got := DrawsTo(&p, card); got != want {
				t.Fatalf("%v takes %d draws, not %d, in %v", card, want, got, p.Talon)
			}
		}
	})
}
