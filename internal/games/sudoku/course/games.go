package course

import (
	"cmp"
	"context"
	"encoding/json"
	"slices"

	"mulligan/internal/games/sudoku"
	"mulligan/internal/games/sudoku/coach"
	"mulligan/internal/games/sudoku/game"
	"mulligan/internal/games/sudoku/practice"
	"mulligan/internal/games/sudoku/proofread"
	"mulligan/internal/learn"
	"mulligan/internal/play"
	"mulligan/internal/timeline"
)

func examine(ctx context.Context, played play.Game) (learn.Findings, error) {
	g := played.(*game.Game)
	attempts, err := attemptsIn(ctx, g)
	findings := learn.Findings{Attempts: attempts}
	for n := range timeline.Node(g.Tree().Len()) {
		if n != timeline.Root && g.Move(n).Enters() && !g.Marks(n).Has(play.Given) {
			findings.Moves++
		}
	}
	var own []ownDrill
	for _, m := range Moments(g) {
		deductions, failure := openAt(ctx, g, m.Node)
		err = cmp.Or(err, failure)
		due := slices.IndexFunc(deductions, func(d proofread.Deduction) bool { return !d.Noted })
		if m.Slipped() {
			findings.Slips = append(findings.Slips, learn.Slip{})
		}
		if due < 0 {
			continue
		}
		d := deductions[due]
		if m.Slipped() {
			findings.Slips[len(findings.Slips)-1] = learn.Slip{Topic: TopicOf(d.Step.Technique), Cost: 1}
		}
		if d.Step.Form != coach.LastCell && d.Step.Technique != coach.ForcingChain && !slices.ContainsFunc(own, func(o ownDrill) bool { return o.Node == m.Node }) {
			own = append(own, ownDrill{m, practice.Drill{Technique: d.Step.Technique, Puzzle: PuzzleOf(g), Entries: g.At(m.Node).Grid(), Candidates: d.Candidates}})
		}
	}
	findings.Puzzles = puzzlesOf(g, own)
	return findings, err
}

// ownDrill is the step that was to be found at a moment.
type ownDrill struct {
	Moment
	drill practice.Drill
}

// puzzlesOf takes slips before hints and stalls, and harder steps before easier ones.
func puzzlesOf(g *game.Game, own []ownDrill) (puzzles []learn.Puzzle) {
	weight := func(o ownDrill) int {
		if o.Slipped() {
			return int(o.drill.Technique) + len(coach.Techniques())
		}
		return int(o.drill.Technique)
	}
	slices.SortStableFunc(own, func(a, b ownDrill) int { return weight(b) - weight(a) })
	for _, o := range own[:min(len(own), learn.MostPuzzles)] {
		drill, _ := json.Marshal(o.drill) // it is plain data
		puzzles = append(puzzles, learn.Puzzle{
			ID: learn.PuzzleAt(g.Header.Created, o.Node), Topic: TopicOf(o.drill.Technique), When: g.Header.Created.Add(o.Arrived), Drill: drill,
		})
	}
	return puzzles
}

// attemptsIn has at most one attempt at each technique. A win finds those that the player was seen to use, and never missed.
func attemptsIn(ctx context.Context, g *game.Game) ([]learn.Attempt, error) {
	var attempts []learn.Attempt
	add := func(deductions []proofread.Deduction, at play.Visit, found bool) {
		for _, d := range deductions {
			topic := TopicOf(d.Step.Technique)
			if !slices.ContainsFunc(attempts, func(a learn.Attempt) bool { return a.Topic == topic }) {
				attempts = append(attempts, learn.Attempt{Topic: topic, When: g.Header.Created.Add(at.Arrived), InGame: true, Found: found})
			}
		}
	}
	for _, m := range Moments(g) {
		missed, err := missedAt(ctx, g, m)
		if err != nil {
			return nil, err
		}
		add(missed, m.Visit, false)
	}
	visits := g.Visits()
	for i := 1; i < len(visits) && g.Standing().Own(); i++ {
		used, err := usedAt(ctx, g, visits[i-1], visits[i].Node)
		if err != nil {
			return nil, err
		}
		add(used, visits[i], true)
	}
	return attempts, nil
}

// openAt are the deductions at a step, or none if a slip or a guess stands there.
func openAt(ctx context.Context, g *game.Game, n timeline.Node) ([]proofread.Deduction, error) {
	work := g.WorkAt(n)
	if _, amiss := work.Slip(); amiss || work.Position.Guesses() > 0 || work.Position.Won() {
		return nil, nil
	}
	return work.Deductions(ctx)
}

// usedAt are the deductions that the player acted on unaided, in going from a visit to the next step.
func usedAt(ctx context.Context, g *game.Game, from play.Visit, to timeline.Node) ([]proofread.Deduction, error) {
	if from.Hinted || to == timeline.Root || g.Tree().Parent(to) != from.Node {
		return nil, nil
	}
	deductions, err := openAt(ctx, g, from.Node)
	move, after := g.Move(to), g.At(to)
	for i, d := range deductions {
		if move.Enters() && d.Step.Place != nil && d.Move.Cell == move.Cell && d.Move.Digit == move.Digit {
			return deductions, err
		}
		if !move.Enters() && slices.ContainsFunc(d.Step.Remove, func(c coach.Candidate) bool {
			had := g.At(from.Node).Notes(c.Cell).Has(c.Digit) || move.Verb == sudoku.Narrow && move.Cells().Has(c.Cell)
			return had && after.Notes(c.Cell) != 0 && !after.Notes(c.Cell).Has(c.Digit)
		}) {
			return deductions[i : i+1], err
		}
	}
	return nil, err
}

// missedAt is what a hint drew, even where the notes already agreed, or what would have spared a slip.
// A slip where a single was to be had is more likely a slip of the finger, and blames nothing.
func missedAt(ctx context.Context, g *game.Game, m Moment) ([]proofread.Deduction, error) {
	if !m.Hinted && !m.Slipped() {
		return nil, nil
	}
	deductions, err := openAt(ctx, g, m.Node)
	due := slices.IndexFunc(deductions, func(d proofread.Deduction) bool { return !d.Noted })
	switch {
	case m.Hinted:
		return deductions[:due+1], err
	case due < 0 || deductions[due].Step.Technique.Level() <= sudoku.Easy:
		return nil, err
	}
	return deductions[due : due+1], err
}
