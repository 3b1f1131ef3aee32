// Package game is FreeCell as the shared packages know it: its definition, a deal in progress, and its text form.
package game

import (
	"encoding/json"

	"mulligan/internal/cards"
	"mulligan/internal/games/freecell"
	"mulligan/internal/games/freecell/wording"
	"mulligan/internal/locale"
	"mulligan/internal/play"
	"mulligan/internal/solitaire"
	"mulligan/internal/solitaire/fair"
)

// Game is a deal in progress.
type Game struct {
	*solitaire.Game[position, action]
}

type (
	position = freecell.Position
	action   = freecell.Action
)

var rules = &solitaire.Rules[position, action]{
	Parse: freecell.ParseMove, Won: (*position).Won, Finish: position.Finish, Stuck: position.IsStuck,
	Essence: func(p position) position { return p },
	Words:   func(p *locale.Printer) solitaire.Words[position, action] { return wording.In(p) },
	Coach: fair.Declare(string(Kind), fair.Game[position, action]{
		Apply: (*position).Apply,
		Routine: func(p *position, a action) bool {
			_, finishes := p.Finish()
			return a.To == freecell.Foundation && p.IsSafe(a.Card) || finishes
		},
	}),
}

func open(setup play.Setup) (play.Game, error) {
	start, err := startOf(setup.Header)
	if err != nil {
		return nil, err
	}
	return &Game{solitaire.NewGame(setup, start, rules)}, nil
}

func startOf(h play.Header) (position, error) {
	deal, err := cards.ParseDeck(h.Start)
	if err != nil {
		return position{}, err
	}
	return freecell.NewPosition(deal), nil
}

// Sketch implements play.Game: it is the whole position.
func (g *Game) Sketch() string {
	text, _ := json.Marshal(g.Position()) // no part of it can fail
	return string(text)
}

// ReadSketch is the inverse of Game.Sketch. With no sketch, it is the start.
func ReadSketch(h play.Header, text string) *freecell.Position {
	p := new(freecell.Position)
	if err := json.Unmarshal([]byte(text), p); err != nil {
		*p, _ = startOf(h) // what cannot be read shows as an empty table
	}
	return p
}
