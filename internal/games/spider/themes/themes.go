// Package themes says why a move of Spider was a slip. It sets the move against the better line, and finds a fact
// about seen cards that tells them apart.
package themes

import (
	"context"
	"slices"

	"mulligan/internal/cards"
	"mulligan/internal/games/spider"
	"mulligan/internal/games/spider/hints"
	"mulligan/internal/solitaire/fair"
)

// The themes. docs/command-line.md lists them for players.
const (
	DealtTooSoon fair.Theme = "dealt-too-soon"
	OtherSuit    fair.Theme = "other-suit"
	HighFirst    fair.Theme = "high-first"
	PlaceTaken   fair.Theme = "place-taken"
	MissedColumn fair.Theme = "missed-column"
	FilledColumn fair.Theme = "filled-column"
)

// All lists the themes.
var All = []fair.Theme{DealtTooSoon, OtherSuit, HighFirst, PlaceTaken, MissedColumn, FilledColumn}

// Reason is why a move of Spider was a slip. Its message is spider.theme.THEME.FORM. Its columns are those
// of its cards, and the sentence names the last.
type Reason = fair.Reason[spider.Action]

// Explain is Spider's fair.Explainer.
func Explain(_ context.Context, s fair.Slip[spider.Position, spider.Action]) Reason {
	played, better := hints.Follow(s.Before, []spider.Action{s.Played})[0], hints.Follow(s.Before, s.Better)
	for _, f := range finders(&s.Before, played) {
		i := slices.IndexFunc(better, func(step hints.Step) bool { return step.Action != spider.Draw && f.tells(step) })
		if i < 0 {
			continue
		}
		r := Reason{Theme: f.theme, Form: f.form, Cards: []cards.Card{played.Card, better[i].Card}, Line: s.Better[:i+1]}
		if played.Parent != nil {
			r.Cards, r.Columns = append(r.Cards, played.Parent.Face()), []int{int(played.To)}
		}
		if s.Played == spider.Draw {
			r.Cards = r.Cards[1:]
		} else {
			r.Columns = append(r.Columns, int(played.From))
		}
		r.Columns = append(r.Columns, int(better[i].From))
		return r
	}
	return Reason{Theme: fair.Other}
}

// finder looks for the step of the better line that makes a theme's point.
type finder struct {
	theme fair.Theme
	form  string
	tells func(hints.Step) bool
}

func does(effect hints.Effect) func(hints.Step) bool {
	return func(s hints.Step) bool { return s.Effect == effect }
}

func finders(p *spider.Position, played hints.Step) []finder {
	if played.Action == spider.Draw {
		return []finder{
			{DealtTooSoon, "finishes", does(hints.Finishes)}, {DealtTooSoon, "turns-up", does(hints.TurnsUp)}, {DealtTooSoon, "joins", does(hints.Joins)},
			{DealtTooSoon, "moves", func(hints.Step) bool { return true }},
		}
	}
	isOther := func(s hints.Step) bool { return s.Moved[0] != played.Moved[0] }
	emptied := finder{MissedColumn, "empties", func(s hints.Step) bool {
		return s.Effect == hints.Empties && played.Effect != hints.Empties && isOther(s)
	}}
	if played.Parent == nil {
		return []finder{
			{FilledColumn, "had-a-place", func(s hints.Step) bool { return !isOther(s) && s.Parent != nil }},
			{FilledColumn, "wanted", func(s hints.Step) bool { return isOther(s) && s.Parent == nil && p.Empties() == 1 }}, emptied,
		}
	}
	onParent := func(s hints.Step) bool { return isOther(s) && s.Parent != nil && *s.Parent == *played.Parent }
	return []finder{
		{OtherSuit, "own", func(s hints.Step) bool { return !played.Joined && !isOther(s) && s.Joined }},
		{HighFirst, "pins", func(s hints.Step) bool { return !played.Joined && slices.Contains(s.Moved, *played.Parent) }},
		{OtherSuit, "rival", func(s hints.Step) bool { return !played.Joined && onParent(s) && s.Joined }},
		{PlaceTaken, "turns-up", func(s hints.Step) bool { return onParent(s) && s.Effect == hints.TurnsUp }},
		{PlaceTaken, "wanted", onParent}, emptied,
	}
}
