package solitaire

import (
	"mulligan/internal/analysis"
	"mulligan/internal/cards"
	"mulligan/internal/locale"
	"mulligan/internal/play"
	"mulligan/internal/solitaire/fair"
	"mulligan/internal/timeline"
)

// Position is a position of a game of cards whose actions are A.
type Position[P any, A cards.Action[A]] interface {
	play.SolvedPosition[P, cards.Move[A]]
}

// Rules are all that the layer knows of one game of cards.
type Rules[P Position[P, A], A cards.Action[A]] struct {
	Parse  func(notation string) (cards.Move[A], error)
	Won    func(*P) bool
	Finish func(P) (cards.Move[A], bool)
	// Stuck reports a proof, from seen cards, that no move is of any use.
	Stuck func(P) bool
	// Essence is a position less whatever cannot change how it is won, such as its score.
	Essence func(P) P
	Coach   *fair.Coach[P, A]
	Words   func(*locale.Printer) Words[P, A]
}

// Words are a game's own sentences. None names a card that has not been seen in the position given.
type Words[P any, A cards.Action[A]] interface {
	// Move says what a move was, within a sentence.
	Move(cards.Move[A]) string
	// Brief names an action of a position by its cards, in a form that can start a sentence.
	Brief(*P, A) string
	// Hint gives the first action of some advice, its reason and its plan.
	Hint(*P, fair.Advice[A]) string
	// Reason says why an action was a slip, for any theme but fair.Other.
	Reason(fair.Reason[A]) string
	// NoMove says what a card that has no useful move is waiting for.
	NoMove(*P, cards.Piece) string
	// Progression says how far a game has come.
	Progression(*P) string
}

// Game is a deal in progress, with its coach. A game of cards embeds it, and adds its Sketch.
type Game[P Position[P, A], A cards.Action[A]] struct {
	*play.Solved[P, cards.Move[A], A]
	Rules *Rules[P, A]
	wake  func()

	plan       map[P]fair.Advice[A] // the rest of the line that hints keep to, from each position along it
	judgements map[timeline.Node]judged[A]
	reviewed   *Review[A]
	lastRescue Rescue[A]
}

// NewGame returns a deal at its start.
func NewGame[P Position[P, A], A cards.Action[A]](setup play.Setup, start P, rules *Rules[P, A]) *Game[P, A] {
	session := play.Rules[P, cards.Move[A]]{
		Parse:    rules.Parse,
		Describe: func(p *locale.Printer, m cards.Move[A]) string { return rules.Words(p).Move(m) },
		Marks: func(after *P, _ cards.Move[A]) play.Mark {
			if rules.Won(after) {
				return play.Winning
			}
			return 0
		},
	}
	solver := analysis.Solver[P, A]{Solve: rules.Coach.Solve, Apply: rules.Coach.Apply, Essence: rules.Essence}
	return &Game[P, A]{Solved: play.NewSolved(setup, start, session, solver), Rules: rules, wake: setup.Wake, judgements: map[timeline.Node]judged[A]{}}
}

// HasHidden reports whether the game has face-down cards.
func (g *Game[P, A]) HasHidden() bool { return g.Rules.Coach.Hidden != nil }

// Finish plays out a game that needs no more thought, as one step.
func (g *Game[P, A]) Finish() error {
	move, ok := g.Rules.Finish(*g.Position())
	if !ok {
		return play.CannotFinish
	}
	return g.Play(move)
}

// Before is the position in which the move that led to a step was chosen, and Chosen that move's first action.
func (g *Game[P, A]) Before(n timeline.Node) *P { return g.At(g.Tree().Parent(n)) }

// Chosen is the action that the player chose at a step. Any others of the step followed by themselves.
func (g *Game[P, A]) Chosen(n timeline.Node) A { return g.Move(n).At(0) }
