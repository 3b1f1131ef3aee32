package solitaire

import (
	"context"

	"mulligan/internal/play"
	"mulligan/internal/solitaire/fair"
	"mulligan/internal/task"
)

// AskAdvice starts a job on advice for the current position, and gives it to follow. Advice sees only the seen cards,
// until a rescue: from then on it keeps the win. An action counts as a hint; being told that none is useful does not.
func (g *Game[P, A]) AskAdvice(job *task.Job, follow func(fair.Advice[A], error)) {
	asked := fair.Asked[P]{Position: *g.Position(), Level: g.Header.Level, Sure: !g.HasHidden() || g.WasRescued()}
	if g.Won() {
		follow(fair.Advice[A]{}, play.AlreadyWon)
		return
	}
	if rest, planned := g.plan[g.Rules.Essence(asked.Position)]; planned {
		g.NoteHint(g.shownOf(rest.Line)...)
		follow(rest, nil)
		return
	}
	task.Start(job, g.wake, func(ctx context.Context) (fair.Advice[A], error) { return g.Rules.Coach.Advise(ctx, asked) },
		func(advice fair.Advice[A], err error) {
			switch {
			case err != nil:
			case len(advice.Line) > 0:
				g.NoteHint(g.shownOf(advice.Line)...)
			case asked.Sure:
				g.NoteVerdict()
				err = g.NoWin(advice.Verdict)
			}
			if advice.Sure || g.HasHidden() && g.Rules.Coach.Hidden.Restless {
				g.keepTo(advice)
			}
			follow(advice, err)
		})
}

// keepTo makes hints follow a line from the current position. The first actions of lines found afresh can undo one another.
func (g *Game[P, A]) keepTo(advice fair.Advice[A]) {
	g.plan = map[P]fair.Advice[A]{}
	for p := *g.Position(); len(advice.Line) > 0; advice.Line = advice.Line[1:] {
		g.plan[g.Rules.Essence(p)] = advice
		_ = g.Rules.Coach.Apply(&p, advice.Line[0]) // it is legal
	}
}

// shownOf is as much of a line, in notation, as a player may take from being shown it.
func (g *Game[P, A]) shownOf(line []A) []string {
	most := 40
	if !g.HasHidden() { // a line that keeps the win is never blamed there
		most = 1
	}
	return notations(line[:min(len(line), most)])
}
