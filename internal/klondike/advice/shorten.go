// Package advice turns a winning line of Klondike into hints: it makes the line short and
// natural to follow, and says why each action is played.
//
// A line is shortened as a plan (see package plan), by small edits that the real rules then
// check. One kind drops a step that the win can do without. The other plays a card as soon as
// it shows, as a person would, rather than drawing past it and coming round again.
package advice

import (
	"cmp"
	"context"
	"slices"

	"mulligan/internal/klondike"
	"mulligan/internal/klondike/solver/plan"
	"mulligan/internal/pace"
)

// maxWork bounds the actions that Shorten tries, at some tens of milliseconds.
const maxWork = 400_000

// Shorten returns a line that wins from p, as line must, and is no longer.
// If ctx ends it returns the best so far.
func Shorten(ctx context.Context, p klondike.Position, line []klondike.Action) []klondike.Action {
	e := editor{start: p, steps: plan.Of(p, line), best: line}
	if !e.respell() {
		return line
	}
	e.prune(ctx)
	// Playing early can cost draws at first and save more once the next cards are played early too.
	for _, slack := range []int{100, 0, 8, 0, 4, 0} {
		e.hurry(ctx, slack)
		e.prune(ctx)
		e.sort(ctx)
		e.delay(ctx)
	}
	return e.best
}

// editor improves a plan that wins.
type editor struct {
	start  klondike.Position
	steps  []plan.Step
	length int               // of the line that steps spell
	best   []klondike.Action // the shortest line so far
	work   int

	trial   []plan.Step
	spelled []klondike.Action
}

// place is a point in the plan.
type place struct {
	klondike.Position
	step, actions int // how many of each come before
}

func (e *editor) advance(at *place) {
	e.spelled, _ = plan.First(&at.Position, e.steps[at.step:], e.spelled[:0])
	at.step++
	at.actions += len(e.spelled)
}

func (e *editor) spent(ctx context.Context) bool { return e.work > maxWork || pace.Yield(ctx) != nil }

// respell clears the plan of steps that do nothing, and keeps its line if none was shorter.
func (e *editor) respell() bool {
	line, wins := plan.Spell(e.start, e.steps, make([]klondike.Action, 0, len(e.best)))
	if !wins {
		return false
	}
	e.steps, e.length = plan.Of(e.start, line), len(line)
	if len(line) <= len(e.best) {
		e.best = line
	}
	return true
}

// try replaces the plan from a place on by e.trial, if that wins and adds at most slack actions.
func (e *editor) try(at *place, slack int) bool {
	var wins bool
	e.spelled, wins = plan.Spell(at.Position, e.trial, e.spelled[:0])
	e.work += len(e.spelled) + 1
	if !wins || at.actions+len(e.spelled) > e.length+slack {
		return false
	}
	before := e.steps
	if e.steps = slices.Concat(before[:at.step], e.trial); !e.respell() {
		e.steps = before
		return false
	}
	return true
}

// prune drops the steps that are not needed, last first, as a step is often there for a later one.
func (e *editor) prune(ctx context.Context) {
	places := make([]place, 0, len(e.steps))
	for at := (place{Position: e.start}); at.step < len(e.steps); e.advance(&at) {
		places = append(places, at)
	}
	for i := len(places) - 1; i >= 0 && !e.spent(ctx); i-- {
		step, later := e.steps[i], e.steps[i+1:]
		if !slices.ContainsFunc(later, func(s plan.Step) bool { return s.Card == step.Card }) {
			continue // the card's way home
		}
		e.trial = append(e.trial[:0], later...)
		if !e.try(&places[i], 0) && step.Home {
			// The card comes down again later, so perhaps it can go there directly.
			e.trial = slices.Insert(e.trial, 0, plan.Step{Card: step.Card})
			e.try(&places[i], 0)
		}
	}
}

// hurry goes through the plan and, wherever it draws, plays first what shows on the way.
func (e *editor) hurry(ctx context.Context, slack int) {
	for at := (place{Position: e.start}); at.step < len(e.steps) && !e.spent(ctx); e.advance(&at) {
		for _, step := range e.chances(&at) {
			e.trial = append(e.trial[:0], step)
			for _, later := range e.steps[at.step:] {
				if !step.Home || later.Card != step.Card {
					e.trial = append(e.trial, later)
				}
			}
			if e.try(&at, slack) {
				break
			}
		}
	}
}

// sort sends each stretch of cards home from the lowest rank up, which needs no hops.
func (e *editor) sort(ctx context.Context) {
	for at := (place{Position: e.start}); at.step < len(e.steps) && !e.spent(ctx); e.advance(&at) {
		e.trial = append(e.trial[:0], e.steps[at.step:]...)
		stretch := e.trial
		if end := slices.IndexFunc(stretch, func(s plan.Step) bool { return !s.Home }); end >= 0 {
			stretch = stretch[:end]
		}
		if !slices.IsSortedFunc(stretch, byRank) {
			slices.SortStableFunc(stretch, byRank)
			e.try(&at, -1)
		}
	}
}

func byRank(a, b plan.Step) int { return cmp.Compare(a.Card.Rank(), b.Card.Rank()) }

// delay moves steps that take draws or a hop to later places, where they may take fewer.
func (e *editor) delay(ctx context.Context) {
	for at := (place{Position: e.start}); at.step < len(e.steps) && !e.spent(ctx); {
		next := at
		if e.advance(&next); next.actions == at.actions+1 || !e.delayStep(&at) {
			at = next
		}
	}
}

func (e *editor) delayStep(at *place) bool {
	e.trial = append(e.trial[:0], e.steps[at.step:]...)
	// Past a step that cannot do without this one there is no use in trying.
	for p, i := at.Position, 1; i < len(e.trial); i++ {
		e.trial[i-1], e.trial[i] = e.trial[i], e.trial[i-1]
		var legal bool
		if e.spelled, legal = plan.First(&p, e.trial[i-1:], e.spelled[:0]); !legal {
			break
		}
		if e.try(at, -1) {
			return true
		}
	}
	return false
}

// chances lists the steps that come up before the plan's next one has drawn its card, soonest first.
func (e *editor) chances(at *place) []plan.Step {
	var steps []plan.Step
	p, wanted := at.Position, e.steps[at.step].Card
	offer := func(card klondike.Card, home bool) {
		if home && p.Foundations[card.Suit()]+1 == card.Rank() || !home && fits(&p, card) {
			steps = append(steps, plan.Step{Card: card, Home: home})
		}
	}
	draws := plan.DrawsTo(&p, wanted)
	if draws <= 0 {
		return nil
	}
	for pile := range klondike.Columns {
		if run := p.Tableau[pile].FaceUp(); len(run) > 0 {
			offer(run[len(run)-1], true)
			if p.Tableau[pile].Hidden() > 0 {
				offer(run[0], false)
			}
		}
	}
	for range draws {
		if top, ok := p.Talon.Top(); ok {
			offer(top, true)
			offer(top, false)
		}
		_ = p.Apply(klondike.Draw) // the talon holds the wanted card, so there is one to draw
	}
	return steps
}

func fits(p *klondike.Position, card klondike.Card) bool {
	for pile := range klondike.Columns {
		if p.Tableau[pile].Takes(card) {
			return true
		}
	}
	return false
}
