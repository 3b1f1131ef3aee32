package game

import (
	"encoding/json"

	"mulligan/internal/cards"
	"mulligan/internal/games/klondike"
	"mulligan/internal/play"
)

// Sketch is enough of a position to draw a thumbnail, and the score for the statistics.
type Sketch struct {
	Foundations [cards.Suits]cards.Rank
	Hidden      [klondike.Columns]int
	FaceUp      [klondike.Columns][]cards.Card
	Score       Score
}

func sketchOf(p *klondike.Position) Sketch {
	sketch := Sketch{Foundations: p.Foundations}
	for pile := range klondike.Columns {
		sketch.Hidden[pile], sketch.FaceUp[pile] = p.Tableau[pile].Hidden(), p.Tableau[pile].FaceUp()
	}
	return sketch
}

// Sketch implements play.Game.
func (g *Game) Sketch() string {
	sketch := sketchOf(g.Position())
	sketch.Score = g.Score()
	text, _ := json.Marshal(sketch) // it holds only numbers
	return string(text)
}

// ReadSketch is the inverse of Game.Sketch. With no sketch, it is the start's.
func ReadSketch(h play.Header, text string) Sketch {
	var sketch Sketch
	if err := json.Unmarshal([]byte(text), &sketch); err != nil {
		start, _ := StartOf(h) // what cannot be read shows as an empty table
		return sketchOf(&start)
	}
	return sketch
}
