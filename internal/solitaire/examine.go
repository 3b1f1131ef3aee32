package solitaire

import (
	"cmp"
	"context"
	"encoding/json"
	"slices"
	"time"

	"mulligan/internal/learn"
	"mulligan/internal/play"
	"mulligan/internal/solitaire/fair"
	"mulligan/internal/timeline"
)

const (
	shortestStall = 30 * time.Second
	// mostDoubts is how many hints and stalls of a game are looked at for a puzzle.
	mostDoubts = 6
)

// Layer is the part of a game of cards that all of them share.
func (g *Game[P, A]) Layer() *Game[P, A] { return g }

// examine makes puzzles of a game's costliest mistakes, and then of its hints and stalls.
func (c *Course[P, A]) examine(ctx context.Context, played play.Game) (learn.Findings, error) {
	g := played.(interface{ Layer() *Game[P, A] }).Layer()
	nodes := g.ReviewedLine()
	steps, err := g.Rules.Coach.Review(ctx, g.lineOf(nodes))
	if err != nil {
		return learn.Findings{}, err
	}
	var findings learn.Findings
	for _, n := range nodes[1:] {
		if !g.Marks(n).Has(play.Given) {
			findings.Moves++
		}
	}
	mistakes := g.Mistakes(g.takeReview(nodes, steps))
	for _, n := range mistakes {
		if _, known := g.Judgement(n); !known {
			if g.judgements[n], err = g.judgeFatal(ctx, g.fatal(n)); err != nil {
				return findings, err
			}
		}
	}
	cost := func(n timeline.Node) int { return int((g.judgements[n].Best - g.judgements[n].Played) / fair.Point) }
	slices.SortStableFunc(mistakes, func(a, b timeline.Node) int { return cmp.Compare(cost(b), cost(a)) })
	for _, n := range mistakes {
		theme := cmp.Or(g.judgements[n].Reason.Theme, fair.Other)
		findings.Slips = append(findings.Slips, learn.Slip{Topic: learn.Topic(theme), Cost: cost(n)})
		g.addPuzzle(&findings, g.Tree().Parent(n), theme)
	}
	for _, visit := range doubts(g.Visits()) {
		if len(findings.Puzzles) == learn.MostPuzzles {
			break
		}
		theme, err := c.tempt(ctx, fair.Asked[P]{Position: *g.At(visit.Node), Level: g.Header.Level})
		if err != nil {
			return findings, err
		} else if theme != "" {
			g.addPuzzle(&findings, visit.Node, theme)
		}
	}
	return findings, nil
}

// doubts are the visits at which the player stalled or took a hint, the longest first.
func doubts(visits []play.Visit) []play.Visit {
	visits = slices.DeleteFunc(slices.Clone(visits), func(v play.Visit) bool { return !v.Hinted && v.Length() < shortestStall })
	slices.SortStableFunc(visits, func(a, b play.Visit) int { return cmp.Compare(b.Length(), a.Length()) })
	return visits[:min(len(visits), mostDoubts)]
}

// temptation is the theme of a natural action that would be a slip, or "". Where there is none, there is nothing to find.
func (c *Course[P, A]) temptation(ctx context.Context, asked fair.Asked[P]) (fair.Theme, error) {
	examiner := c.Rules.Coach.Examiner(asked.Level)
	for _, a := range c.Natural(&asked.Position) {
		if j, slips := examiner.Slip(ctx, asked.Position, a); slips {
			return j.Reason.Theme, ctx.Err()
		}
	}
	return "", ctx.Err()
}

func (g *Game[P, A]) addPuzzle(findings *learn.Findings, n timeline.Node, theme fair.Theme) {
	p := learn.Puzzle{ID: learn.PuzzleAt(g.Header.Created, n), Topic: learn.Topic(theme), When: g.Header.Created}
	if len(findings.Puzzles) == learn.MostPuzzles || slices.ContainsFunc(findings.Puzzles, func(other learn.Puzzle) bool { return other.ID == p.ID }) {
		return
	}
	d := Drill{Start: play.Header{Game: g.Header.Game, Start: g.Header.Start, Level: g.Header.Level, Fields: g.Header.Fields}, Theme: theme}
	for _, step := range g.Tree().PathTo(n)[1:] {
		d.Moves = append(d.Moves, g.Notation(step))
	}
	p.Drill, _ = json.Marshal(d) // it is plain data
	findings.Puzzles = append(findings.Puzzles, p)
}
