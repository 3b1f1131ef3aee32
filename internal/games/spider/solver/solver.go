// Package solver wins a game of Spider by knowing every card.
//
// It is a beam search whose steps are the plans of a player who knows none. Of all the ways that the cards really
// fall, it keeps the tables that such a player would like best, and it widens the beam until one wins. That can
// prove no loss, so between beams it tries every action, in case the positions that can be reached are few.
package solver

import (
	"cmp"
	"context"
	"slices"

	"mulligan/internal/analysis"
	"mulligan/internal/games/spider"
	"mulligan/internal/games/spider/plans"
)

// These keep a search within 256 MiB.
const (
	widestBeam    = 2048
	mostPositions = 250_000
)

// Solve decides a position, or gives up when ctx ends or the widest beam has failed.
func Solve(ctx context.Context, p spider.Position) analysis.Answer[spider.Action] {
	if p.Won() {
		return analysis.Answer[spider.Action]{Verdict: analysis.Winnable}
	}
	planner, tried := plans.New(p.Suits), 0
	for width := 2; width <= widestBeam && ctx.Err() == nil; width *= 2 {
		line, work := beam(ctx, planner, p, width)
		// A beam that dies at once is a sign of few positions.
		if positions := min(mostPositions, 2000*width); line == nil && (work < 6*width || width == widestBeam) && positions > tried {
			var complete bool
			if line, complete = p.Reach(ctx, positions, (*spider.Position).Won); line == nil && complete {
				return analysis.Answer[spider.Action]{Verdict: analysis.Unwinnable}
			}
			tried = positions
		}
		if end, err := p.Play(spider.NewMove(line...)); err == nil && end.Won() {
			return analysis.Answer[spider.Action]{Verdict: analysis.Winnable, Line: p.Shorten(line)}
		}
	}
	return analysis.Answer[spider.Action]{}
}

// way is a plan, and the way to where it starts.
type way struct {
	before *way
	plan   plans.Plan
}

func (w *way) line(start spider.Position) ([]spider.Action, spider.Position) {
	if w == nil {
		return nil, start
	}
	line, p := w.before.line(start)
	more, p := w.plan.Play(p)
	return append(line, more...), p
}

type table struct {
	spider.Position
	way *way
}

type option struct {
	from *table
	plan plans.Plan
}

// beam gives a line that wins, or nil, and the number of tables that it planned from.
func beam(ctx context.Context, planner *plans.Planner, start spider.Position, width int) (line []spider.Action, work int) {
	effort := plans.Effort{Width: 3, Patience: 3, Keep: 2}
	if width >= 64 {
		effort = plans.Effort{Width: 6, Patience: 4, Keep: 3}
	}
	for tables := []table{{Position: start}}; len(tables) > 0; {
		var options []option
		for i := range tables {
			t := &tables[i]
			if work++; ctx.Err() != nil {
				return nil, work
			}
			found := planner.Plans(&t.Position, effort)
			if t.Won() || len(found) > 0 && found[0].Wins() {
				if !t.Won() {
					t.way = &way{t.way, found[0]}
				}
				line, _ = t.way.line(start)
				return line, work
			}
			for _, plan := range found {
				options = append(options, option{t, plan})
			}
		}
		tables = best(options, width)
	}
	return nil, work
}

// best plays the likeliest options. Only a few may have turned up the same cards, or the beam would hold one game in many guises.
func best(options []option, width int) []table {
	type turned struct {
		faceDown [spider.Columns]uint8
		deals    int
	}
	slices.SortStableFunc(options, func(a, b option) int { return cmp.Compare(b.plan.Odds, a.plan.Odds) })
	tables, alike, met := make([]table, 0, width), map[turned]int{}, map[plans.LogOdds]bool{}
	for _, o := range options {
		if met[o.plan.Odds] { // nearly always the same table, by another way
			continue
		}
		met[o.plan.Odds] = true
		_, p := o.plan.Play(o.from.Position)
		if key := (turned{p.FaceDown, p.Deals()}); alike[key] <= width/8+1 {
			alike[key]++
			if tables = append(tables, table{p, &way{o.from.way, o.plan}}); len(tables) == width {
				break
			}
		}
	}
	return tables
}
