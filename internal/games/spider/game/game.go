// Package game is Spider as the shared packages know it: its definition, a deal in progress, its course and its text form.
package game

import (
	"encoding/json"

	"mulligan/internal/cards"
	"mulligan/internal/games/spider"
	"mulligan/internal/games/spider/wording"
	"mulligan/internal/locale"
	"mulligan/internal/play"
	"mulligan/internal/solitaire"
	"mulligan/internal/solitaire/fair"
)

type (
	position = spider.Position
	action   = spider.Action
)

// Game is a deal in progress.
type Game struct {
	*solitaire.Game[position, action]
}

var rules = &solitaire.Rules[position, action]{
	Parse: spider.ParseMove, Won: (*position).Won, Finish: position.Finish, Stuck: position.IsStuck, Essence: essence,
	Words: func(p *locale.Printer) solitaire.Words[position, action] { return wording.In(p) },
	Coach: fair.Declare(string(Kind), fair.Game[position, action]{
		Apply: (*position).Apply, Routine: isRoutine,
		Hidden: &fair.Hidden[position, action]{
			Mask: position.Masked, Shown: spider.Shown, Restless: true,
			Passing: func(action) bool { return false }, // each deal's luck is its own
		},
	}),
}

func essence(p position) position {
	p.Score = 0
	return p
}

// isRoutine is the only legal action, and anything once the game plays itself.
func isRoutine(p *position, _ action) bool {
	_, finishes := p.Finish()
	return finishes || len(p.Legal()) == 1
}

func open(setup play.Setup) (play.Game, error) {
	start, err := startOf(setup.Header)
	if err != nil {
		return nil, err
	}
	return &Game{solitaire.NewGame(setup, start, rules)}, nil
}

// Sketch is enough of a position to draw a thumbnail.
type Sketch struct {
	Runs, Stock int
	FaceDown    [spider.Columns]uint8
	FaceUp      [spider.Columns][]cards.Card
}

func sketchOf(p *position) Sketch {
	sketch := Sketch{Runs: p.Runs(), Stock: len(p.Cards(spider.Stock)), FaceDown: p.FaceDown}
	for pile := range spider.Columns {
		sketch.FaceUp[pile] = cards.Faces(p.FaceUp(pile))
	}
	return sketch
}

// Sketch implements play.Game.
func (g *Game) Sketch() string {
	text, _ := json.Marshal(sketchOf(g.Position())) // it holds only numbers
	return string(text)
}

// ReadSketch is the inverse of Game.Sketch. With no sketch, it is the start's.
func ReadSketch(h play.Header, text string) (sketch Sketch) {
	if json.Unmarshal([]byte(text), &sketch) == nil {
		return sketch
	}
	if start, err := startOf(h); err == nil { // what cannot be read shows as an empty table
		return sketchOf(&start)
	}
	return Sketch{}
}
