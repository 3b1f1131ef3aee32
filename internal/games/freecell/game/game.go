// Package game is FreeCell as the shared packages know it: its definition, a deal in progress, and its text form.
package game

import (
	"context"
	"encoding/json"

	"mulligan/internal/analysis"
	"mulligan/internal/cards"
	"mulligan/internal/games/freecell"
	"mulligan/internal/games/freecell/advice"
	"mulligan/internal/games/freecell/solver"
	"mulligan/internal/games/freecell/wording"
	"mulligan/internal/locale"
	"mulligan/internal/play"
	"mulligan/internal/search"
)

// Game is a deal in progress.
type Game struct {
	*play.Solved[freecell.Position, freecell.Move, freecell.Action]
}

var rules = play.Rules[freecell.Position, freecell.Move]{
	Parse:    freecell.ParseMove,
	Describe: func(p *locale.Printer, m freecell.Move) string { return wording.In(p).Move(m) },
	Marks: func(after *freecell.Position, _ freecell.Move) play.Mark {
		if after.Won() {
			return play.Winning
		}
		return 0
	},
}

var exact = analysis.Solver[freecell.Position, freecell.Action]{
	Solve:   search.Define("freecell.solve", solve),
	Apply:   (*freecell.Position).Apply,
	Essence: func(p freecell.Position) freecell.Position { return p },
}

func solve(ctx context.Context, r analysis.Request[freecell.Position, freecell.Action]) (analysis.Answer[freecell.Action], error) {
	found := solver.Result{Verdict: analysis.Winnable, Line: r.Known}
	if r.Known == nil {
		limited, cancel := search.WithBudget(ctx, r.Budget)
		defer cancel()
		found = solver.New(solver.Limits{}).Solve(limited, r.Position)
	}
	if r.ForHint && found.Verdict == analysis.Winnable {
		found.Line = advice.Shorten(ctx, r.Position, found.Line)
	}
	return analysis.Answer[freecell.Action]{Verdict: found.Verdict, Line: found.Line}, nil
}

func open(setup play.Setup) (play.Game, error) {
	deal, err := cards.ParseDeck(setup.Header.Start)
	if err != nil {
		return nil, err
	}
	return &Game{play.NewSolved(setup, freecell.NewPosition(deal), rules, exact)}, nil
}

// Finish plays out a game whose cards need only go home, as one step.
func (g *Game) Finish() error {
	move, ok := g.Position().Finish()
	if !ok {
		return play.CannotFinish
	}
	return g.Play(move)
}

// Hint is the next action of a line that wins. See play.Solved.SureLine.
func (g *Game) Hint() (advice.Hint, error) {
	line, err := g.SureLine()
	return advice.Explain(*g.Position(), line), err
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
		deal, _ := cards.ParseDeck(h.Start) // a game that has been opened has one
		*p = freecell.NewPosition(deal)
	}
	return p
}
