// Package game is Klondike as the shared packages know it: its definition, a deal in progress, and its text form.
package game

import (
	"slices"

	"mulligan/internal/cards"
	"mulligan/internal/games/klondike"
	"mulligan/internal/games/klondike/estimator"
	"mulligan/internal/games/klondike/wording"
	"mulligan/internal/locale"
	"mulligan/internal/play"
	"mulligan/internal/solitaire"
	"mulligan/internal/solitaire/fair"
)

type (
	position = klondike.Position
	action   = klondike.Action
)

// Game is a deal in progress.
type Game struct {
	*solitaire.Game[position, action]
}

var rules = &solitaire.Rules[position, action]{
	Parse: klondike.ParseMove, Won: (*position).Won, Finish: position.Finish, Stuck: estimator.IsStuck,
	Essence: func(p position) position {
		p.Score = 0
		return p
	},
	Words: func(p *locale.Printer) solitaire.Words[position, action] { return wording.In(p) },
	Coach: fair.Declare(string(Kind), fair.Game[position, action]{
		Apply: (*position).Apply, Routine: isRoutine,
		Hidden: &fair.Hidden[position, action]{
			Mask: position.Masked,
			Shown: func(before, after *position) []cards.Card {
				unseen := after.Unseen()
				return slices.DeleteFunc(before.Unseen(), func(c cards.Card) bool { return slices.Contains(unseen, c) })
			},
			Passing: func(a action) bool { return a == klondike.Draw },
		},
	}),
}

// isRoutine is a safe card going home, a draw over a card that has no move, and anything once the game plays itself.
func isRoutine(p *position, a action) bool {
	if a == klondike.Draw {
		top, showing := p.Talon.Top()
		_, playable := p.BestAction(top)
		return !showing || !playable
	}
	_, finishes := p.Finish()
	return a.To == klondike.Foundation && p.IsSafe(a.Card) || finishes
}

func open(setup play.Setup) (play.Game, error) {
	start, err := StartOf(setup.Header)
	if err != nil {
		return nil, err
	}
	g := &Game{solitaire.NewGame(setup, start, rules)}
	requireRules(g.Session, start.Rules)
	return g, nil
}

// StartOf is the position that a header describes.
func StartOf(h play.Header) (klondike.Position, error) {
	deal, err := cards.ParseDeck(h.Start)
	if err != nil {
		return klondike.Position{}, err
	}
	rules, err := RulesOf(h.Fields)
	if err != nil {
		return klondike.Position{}, err
	}
	return rules.Start(deal), nil
}
