package solitaire

import (
	"context"
	"slices"

	"mulligan/internal/analysis"
	"mulligan/internal/play"
	"mulligan/internal/solitaire/fair"
	"mulligan/internal/task"
	"mulligan/internal/timeline"
)

// judged is the judgement of a step, and whether that was known to be fatal by then.
type judged[A any] struct {
	fair.Judgement[A]
	fatal bool
}

// Judgement is what is known of the move that led to a step. Rescue, Review and the count of mistakes all go by it.
func (g *Game[P, A]) Judgement(n timeline.Node) (fair.Judgement[A], bool) {
	j, known := g.judgements[n]
	return j.Judgement, known
}

// JudgeFatal starts a job on the judgement of a step that is proven to have lost the game, and then calls follow.
// If that is known already, it only calls follow.
func (g *Game[P, A]) JudgeFatal(job *task.Job, n timeline.Node, follow func()) {
	if g.judgements[n].fatal {
		follow()
		return
	}
	asked := g.fatal(n)
	task.Start(job, g.wake, func(ctx context.Context) (judged[A], error) { return g.judgeFatal(ctx, asked) },
		func(j judged[A], err error) {
			if err == nil {
				g.judgements[n] = j
			}
			follow()
		})
}

// Played is the move that led to a step, to be judged.
func (g *Game[P, A]) Played(n timeline.Node) fair.Played[P, A] {
	return fair.Played[P, A]{Before: *g.Before(n), Action: g.Chosen(n), Level: g.Header.Level}
}

func (g *Game[P, A]) fatal(n timeline.Node) fair.Played[P, A] {
	played := g.Played(n)
	played.Fatal, played.Given = true, g.Marks(n).Has(play.Given)
	return played
}

func (g *Game[P, A]) judgeFatal(ctx context.Context, asked fair.Played[P, A]) (judged[A], error) {
	j, err := g.Rules.Coach.Judge(ctx, asked)
	return judged[A]{j, true}, err
}

// Culprit is the step on the way here that is proven to have lost the game, as far as that is known.
func (g *Game[P, A]) Culprit() (timeline.Node, bool) {
	path := g.Tree().Path()
	lastWinnable, firstLost := analysis.TurningPoint(g.Judge, path)
	if lastWinnable < 0 || firstLost != lastWinnable+1 || firstLost == len(path) {
		return 0, false
	}
	return path[firstLost], true
}

// Rescue is a rescue that took place.
type Rescue[A any] struct {
	play.Rescued
	// Judgement is that of the culprit. It is nil unless that is proven to have lost the game.
	Judgement *fair.Judgement[A]
}

// Rescue implements play.Game. It waits for the judgement of the Culprit, so a window has JudgeFatal finish first.
func (g *Game[P, A]) Rescue() (play.Rescued, error) {
	rescued, err := g.Session.Rescue()
	if err != nil {
		return rescued, err
	}
	g.lastRescue = Rescue[A]{Rescued: rescued}
	var way []A
	if rescued.Proven {
		var job task.Job
		g.JudgeFatal(&job, rescued.Culprit, func() {})
		job.Wait()
	}
	if j, known := g.Judgement(rescued.Culprit); known && rescued.Proven {
		g.lastRescue.Judgement, way = &j, j.Way
		if j.Grade == fair.Mistake {
			g.Blame(rescued.Culprit)
		}
	}
	g.keepTo(fair.Advice[A]{Choice: fair.Choice[A]{Line: way, Odds: fair.Certain}, Sure: true})
	g.NoteRescue(g.shownOf(way)...)
	return rescued, nil
}

// LastRescue is the one that took place last in this sitting.
func (g *Game[P, A]) LastRescue() Rescue[A] { return g.lastRescue }

// reviewedSteps is the most steps that a review goes through: the last ones of a longer game.
const reviewedSteps = 1000

// Review is a line of a game, with a step of odds for each of its nodes.
type Review[A any] struct {
	Line  []timeline.Node
	Steps []fair.Step[A]
}

// ReviewedLine is the line to the first win, or else the current one.
func (g *Game[P, A]) ReviewedLine() []timeline.Node {
	line := g.Tree().Line()
	if result := g.Result(); result != nil {
		line = g.Tree().PathTo(result.Node)
	}
	return slices.Clone(line[max(0, len(line)-1-reviewedSteps):])
}

// AskReview starts a job on the review of the ReviewedLine, and gives it to follow. Unless the game is over, that counts as help.
func (g *Game[P, A]) AskReview(job *task.Job, follow func(*Review[A], error)) {
	nodes := g.ReviewedLine()
	if !g.Finished() {
		g.NoteVerdict()
	}
	if g.reviewed != nil && slices.Equal(g.reviewed.Line, nodes) {
		follow(g.reviewed, nil)
		return
	}
	line := g.lineOf(nodes)
	task.Start(job, g.wake, func(ctx context.Context) ([]fair.Step[A], error) { return g.Rules.Coach.Review(ctx, line) },
		func(steps []fair.Step[A], err error) {
			if err != nil {
				follow(nil, err)
			} else {
				follow(g.takeReview(nodes, steps), nil)
			}
		})
}

func (g *Game[P, A]) lineOf(nodes []timeline.Node) fair.Line[P, A] {
	line := fair.Line[P, A]{Start: *g.At(nodes[0]), Level: g.Header.Level}
	for _, n := range nodes[1:] {
		line.Turns = append(line.Turns, fair.Turn[A]{Actions: g.Move(n).Actions(), Given: g.Marks(n).Has(play.Given)})
	}
	return line
}

func (g *Game[P, A]) takeReview(nodes []timeline.Node, steps []fair.Step[A]) *Review[A] {
	for i, step := range steps {
		if step.Slip != nil && !g.judgements[nodes[i]].fatal {
			g.judgements[nodes[i]] = judged[A]{Judgement: *step.Slip}
		}
	}
	g.reviewed = &Review[A]{nodes, steps}
	return g.reviewed
}

// Mistakes are those of a reviewed line, and those that a rescue took back, in the order made.
func (g *Game[P, A]) Mistakes(r *Review[A]) (all []timeline.Node) {
	end := timeline.Node(g.Tree().Len())
	if result := g.Result(); result != nil { // nothing after the win counts
		end = result.Node + 1
	}
	for n := range end {
		j, known := g.Judgement(n)
		if g.Marks(n).Has(play.Blamed) || known && j.Grade == fair.Mistake && slices.Contains(r.Line, n) {
			all = append(all, n)
		}
	}
	return all
}
