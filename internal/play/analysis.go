package play

import (
	"context"
	"slices"

	"mulligan/internal/games/klondike"
	"mulligan/internal/games/klondike/advice"
	"mulligan/internal/timeline"
)

// Outlook is what is known about winning from a step.
type Outlook uint8

// The outlooks.
const (
	Thinking Outlook = iota // no search has finished yet
	CanWin
	CannotWin
	NotSure // the search gave up
)

func (o Outlook) String() string {
	return [...]string{"thinking", "can-win", "cannot-win", "not-sure"}[o]
}

// Verdict is the outlook in the words of the solver.
func (o Outlook) Verdict() klondike.Verdict {
	return [...]klondike.Verdict{CanWin: klondike.Winnable, CannotWin: klondike.Unwinnable, NotSure: klondike.Unknown}[o]
}

// maxUndecided is how many steps may defeat the solver before the hunt for the fatal move ends.
const maxUndecided = 3

// analysis is what the solver has found out about a Klondike game's steps.
type analysis struct {
	wake     func()
	engine   *engine
	outlooks []Outlook // by node
	plan     plan
	hintFor  timeline.Node // the step for which a hint is wanted, if wantHint
	wantHint bool

	question question
	search   *Task[answer]
}

// Outlook is what is known about the current step. Think keeps it up to date.
func (g *Klondike) Outlook() Outlook { return g.OutlookAt(g.Here()) }

// OutlookAt is what is known about any step.
func (g *Klondike) OutlookAt(n timeline.Node) Outlook {
	for len(g.outlooks) < g.tree.Len() {
		added := timeline.Node(len(g.outlooks))
		g.outlooks = append(g.outlooks, Thinking)
		switch parent := g.tree.Parent(added); {
		case g.Marks(added).Has(Winning):
			g.learnWinnable(added)
		case g.Marks(added).Has(Fatal):
			g.learnWinnable(parent)
			g.outlooks[added] = CannotWin
		case g.outlooks[parent] == CannotWin:
			g.outlooks[added] = CannotWin
		}
	}
	return g.outlooks[n]
}

// learnWinnable also marks the steps before n: the way to n and on from it wins.
func (g *Klondike) learnWinnable(n timeline.Node) {
	for ; g.outlooks[n] != CanWin; n = g.tree.Parent(n) {
		g.outlooks[n] = CanWin
	}
}

// learnLost also marks every step after n, on any branch.
func (g *Klondike) learnLost(n timeline.Node) {
	g.outlooks[n] = CannotWin
	for later := n + 1; int(later) < len(g.outlooks); later++ {
		if g.outlooks[g.tree.Parent(later)] == CannotWin {
			g.outlooks[later] = CannotWin
		}
	}
}

// Think takes in a finished search and starts the next one that is needed, without
// waiting. It reports whether a search is running; its end calls the library's wake.
func (g *Klondike) Think() bool {
	g.Outlook()
	if found, done := g.search.Result(); done {
		g.search = nil
		g.learn(found)
	}
	if line, _ := g.plan.from(g.Position()); line != nil {
		g.learnWinnable(g.Here())
	}
	next, needed := g.nextQuestion()
	if !needed {
		g.Rest()
	} else if g.search == nil || next != g.question {
		g.Rest()
		position := g.At(next.about)
		known, _ := g.plan.from(position)
		g.question = next
		g.search = Go(g.wake, func(ctx context.Context) answer { return g.engine.answer(ctx, next, *position, known) })
	}
	return needed
}

// Await thinks until enough reports true, there is no more to find out, or ctx ends.
// A search that ctx cuts short counts as undecided, so that the next Await goes on to other steps.
func (g *Klondike) Await(ctx context.Context, enough func() bool) {
	defer g.Rest()
	for g.Think() && !enough() {
		select {
		case <-g.search.done:
		case <-ctx.Done():
			found, _ := g.search.Result()
			g.learn(found)
			return
		}
	}
}

// Rest stops the search, until Think is next called.
func (g *Klondike) Rest() {
	g.search.Cancel()
	g.search = nil
}

func (g *Klondike) learn(found answer) {
	switch n := g.question.about; found.verdict {
	case klondike.Winnable:
		g.learnWinnable(n)
		g.plan = newPlan(*g.At(n), found.line, g.question.forHint)
	case klondike.Unwinnable:
		g.learnLost(n)
	case klondike.Unknown:
		g.wantHint = g.wantHint && !g.question.forHint
		if g.outlooks[n] == Thinking {
			g.outlooks[n] = NotSure
		}
	}
}

// nextQuestion asks first about the current step, and then where the game was lost.
func (g *Klondike) nextQuestion() (question, bool) {
	here := g.Here()
	g.wantHint = g.wantHint && g.hintFor == here
	switch g.Outlook() {
	case Thinking:
		return question{about: here}, true
	case CanWin:
		_, polished := g.plan.from(g.Position())
		return question{about: here, forHint: true}, g.wantHint && !polished && !g.Won()
	}
	path := g.tree.Path()
	lastWinnable, firstLost := g.turningPoint()
	gap := path[lastWinnable+1 : firstLost]
	if len(gap) == 0 && lastWinnable >= 0 && !g.Marks(path[firstLost]).Has(Fatal) {
		g.mark(path[firstLost], Fatal)
		g.remark(fatalVerb, nodeText(path[firstLost]))
	}
	open := slices.DeleteFunc(slices.Clone(gap), func(n timeline.Node) bool { return g.outlooks[n] == NotSure })
	if len(open) == 0 || len(gap)-len(open) > maxUndecided {
		return question{}, false
	}
	return question{about: open[len(open)/2], past: true}, true
}

// turningPoint gives the last step on the way here that is known to be winnable, or -1,
// and the first that is known to be lost, or one past the current step.
func (g *Klondike) turningPoint() (lastWinnable, firstLost int) {
	path := g.tree.Path()
	lastWinnable, firstLost = len(path)-1, len(path)
	for ; lastWinnable >= 0 && g.OutlookAt(path[lastWinnable]) != CanWin; lastWinnable-- {
		if g.outlooks[path[lastWinnable]] == CannotWin {
			firstLost = lastWinnable
		}
	}
	return lastWinnable, firstLost
}

// Rescue implements Game with what is known so far: let Think or Await finish first.
func (g *Klondike) Rescue() (Rescued, error) {
	switch lastWinnable, firstLost := g.turningPoint(); {
	case lastWinnable == g.Step():
		return Rescued{}, StillWinnable
	case firstLost == 0:
		return Rescued{}, NeverWinnable
	case lastWinnable < 0:
		return Rescued{}, Undecided
	default:
		return g.rewind(lastWinnable, firstLost == lastWinnable+1)
	}
}

// WantHint has Think prepare a hint for the current step.
func (g *Klondike) WantHint() { g.wantHint, g.hintFor = true, g.Here() }

// Hint is the next action of a winning line, with what is known so far: call WantHint,
// and let Think or Await finish first. Hints keep to one line, so following them wins.
func (g *Klondike) Hint() (advice.Hint, error) {
	line, _ := g.plan.from(g.Position())
	switch _, firstLost := g.turningPoint(); {
	case g.Won():
		return advice.Hint{}, AlreadyWon
	case line != nil:
		return advice.Explain(*g.Position(), line), nil
	case firstLost == 0:
		return advice.Hint{}, NeverWinnable
	case g.Outlook() == CannotWin:
		return advice.Hint{}, Lost
	}
	return advice.Hint{}, Undecided
}
