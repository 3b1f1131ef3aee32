package stats

import (
	"slices"

	"mulligan/internal/play"
)

// Bests are the records that a win has set, at its level and under its options.
type Bests struct {
	Time    bool
	Figures []*play.Figure
}

// BestsOf compares a game with the player's others.
func BestsOf(d *play.Definition, others []play.Summary, won play.Summary) Bests {
	choice := choiceOf(d, won.Header)
	before, after := Of(d, others).at(choice), Of(d, append(slices.Clip(others), won)).at(choice)
	var bests Bests
	bests.Time = len(after.Unaided) > 0 && (len(before.Unaided) == 0 || after.Unaided.Best() < before.Unaided.Best())
	for _, figure := range after.Figures {
		if old, had := before.Figure(figure.Figure); figure.Best && (!had || figure.Value > old) {
			bests.Figures = append(bests.Figures, figure.Figure)
		}
	}
	return bests
}

func (g Game) at(choice play.Choice) Record {
	for _, level := range g.Levels {
		if compare(g.Definition, level.Choice, choice) == 0 {
			return level.Record
		}
	}
	return Record{}
}
