package dealer

import (
	"fmt"
	"testing"

	"mulligan/internal/cards"
	"mulligan/internal/games/klondike"
)

// rivalWins plays as a second blind player, who shares no code with the first and has other
// habits: it overlooks nothing, weighs all its moves, digs in the deepest column first, fills
// an empty column only with purpose, and shifts a run to free a card for its foundation.
func rivalWins(p klondike.Position) bool {
	for idle := 0; idle < 60 && !p.Won(); idle++ {
		best, most := klondike.Draw, 0
		for _, a := range p.Legal() {
			if worth := rivalWorth(&p, a); worth > most {
				best, most, idle = a, worth, 0
			}
		}
		if p.Apply(best) != nil {
			return false
		}
	}
	return p.Won()
}

func rivalWorth(p *klondike.Position, a klondike.Action) int {
	from, index := p.Find(a.Card)
	switch {
	case a == klondike.Draw, from == klondike.Foundation:
		return 0
	case from.IsColumn() && index > 0 && index == p.Tableau[from].Hidden():
		return 10 + index
	case from == klondike.Waste && a.To.IsColumn():
		return 4
	case a.To == klondike.Foundation && a.Card.Rank() <= 2:
		return 20
	case a.To == klondike.Foundation:
		return 3
	case index == 0 && a.Card.Rank() != cards.King:
		return 1
	case index > 0:
		if under := p.Tableau[from].Cards()[index-1]; p.Foundations[under.Suit()]+1 == under.Rank() {
			return 2
		}
	}
	return 0
}

// rivalRate is the percentage that the rival wins of the deals of the first seeds.
func rivalRate(tb testing.TB, draw klondike.DrawCount, d cards.Difficulty, seeds uint64) float64 {
	wins := 0
	for seed := range seeds {
		if rivalWins(klondike.NewPosition(choose(tb, draw, d, seed).Deal(), draw)) {
			wins++
		}
	}
	return 100 * float64(wins) / float64(seeds)
}

func TestDifficultyHoldsForAnotherPlayer(t *testing.T) {
	for _, draw := range bothDraws {
		easy, medium, hard := rivalRate(t, draw, cards.Easy, 60), rivalRate(t, draw, cards.Medium, 60), rivalRate(t, draw, cards.Hard, 60)
		if easy < medium+10 || medium < hard+10 {
			t.Errorf("draw %d: the rival wins %.0f%%, %.0f%% and %.0f%%", draw, easy, medium, hard)
		}
	}
}

// BenchmarkRival reports how often the second player wins each difficulty.
func BenchmarkRival(b *testing.B) {
	eachKind(b, func(b *testing.B, draw klondike.DrawCount, d cards.Difficulty) {
		for b.Loop() {
			b.ReportMetric(rivalRate(b, draw, d, 1000), "%-won")
		}
	})
}

func eachKind(b *testing.B, measure func(*testing.B, klondike.DrawCount, cards.Difficulty)) {
	for _, draw := range bothDraws {
		for d := range cards.Any + 1 {
			b.Run(fmt.Sprintf("draw%d/%v", draw, d), func(b *testing.B) { measure(b, draw, d) })
		}
	}
}
