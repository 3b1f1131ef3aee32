package analysis

import (
	"time"

	"mulligan/internal/task"
	"mulligan/internal/timeline"
)

// History is the game that a Cache judges.
type History[P any] interface {
	Tree() *timeline.Tree
	At(timeline.Node) *P
	WonAt(timeline.Node) bool
	// ShowFatal is told of a step that is proven lost, and its parent winnable.
	ShowFatal(timeline.Node)
}

// Cache is the Judge of a game that has a solver and, once lost, stays lost. It keeps what
// searches have proven, and passes that on to the steps before and after.
type Cache[P comparable, A any] struct {
	history History[P]
	solver  Solver[P, A]
	wake    func()

	verdicts []Verdict                       // by node
	gaveUp   map[timeline.Node]time.Duration // the largest budget that ran out at each step
	plan     plan[P, A]

	asked  question
	search *task.Task[Answer[A]]
}

// NewCache returns the judge of a game. It calls wake, from any goroutine, when a search ends.
func NewCache[P comparable, A any](history History[P], solver Solver[P, A], wake func()) *Cache[P, A] {
	return &Cache[P, A]{history: history, solver: solver, wake: wake, gaveUp: map[timeline.Node]time.Duration{}}
}

// OutlookAt implements Judge.
func (c *Cache[P, A]) OutlookAt(n timeline.Node) Outlook {
	c.catchUp()
	_, gaveUp := c.gaveUp[n]
	switch {
	case c.verdicts[n] == Winnable:
		return CanWin
	case c.verdicts[n] == Unwinnable:
		return CannotWin
	case gaveUp && (c.search == nil || c.asked.about != n):
		return NotSure
	}
	return Thinking
}

// Line is the winning line from a step, as far as one is known. Lines keep to one plan, so following them wins.
func (c *Cache[P, A]) Line(n timeline.Node) []A {
	return c.plan.rest[c.solver.Essence(*c.history.At(n))]
}

// catchUp takes in the steps made since it was last called.
func (c *Cache[P, A]) catchUp() {
	for tree := c.history.Tree(); len(c.verdicts) < tree.Len(); {
		added := timeline.Node(len(c.verdicts))
		c.verdicts = append(c.verdicts, Unknown)
		if c.history.WonAt(added) {
			c.learnWinnable(added)
		} else if c.verdicts[tree.Parent(added)] == Unwinnable {
			c.verdicts[added] = Unwinnable
		}
	}
}

// learnWinnable also marks the steps before n: the way to n and on from it wins.
func (c *Cache[P, A]) learnWinnable(n timeline.Node) {
	for ; c.verdicts[n] != Winnable; n = c.history.Tree().Parent(n) {
		c.verdicts[n] = Winnable
	}
}

// learnLost also marks every step after n, on any branch.
func (c *Cache[P, A]) learnLost(n timeline.Node) {
	tree := c.history.Tree()
	c.verdicts[n] = Unwinnable
	for later := n + 1; int(later) < len(c.verdicts); later++ {
		if c.verdicts[tree.Parent(later)] == Unwinnable {
			c.verdicts[later] = Unwinnable
		}
	}
}

func (c *Cache[P, A]) learn(q question, found Answer[A]) {
	switch found.Verdict {
	case Winnable:
		c.learnWinnable(q.about)
		c.plan = c.solver.plan(*c.history.At(q.about), found.Line, q.forHint)
	case Unwinnable:
		c.learnLost(q.about)
	case Unknown:
		c.gaveUp[q.about] = q.budget
	}
}
