// Package stats derives the player's statistics from the saved games, and stores nothing.
package stats

import (
	"cmp"
	"slices"
	"time"

	"mulligan/internal/games/klondike"
	"mulligan/internal/games/klondike/dealer"
	"mulligan/internal/games/sudoku"
	"mulligan/internal/play"
)

// Record is how the player has done in some set of games.
type Record struct {
	Played, Won int
	Unaided     int // won at the first attempt with no undo and no hint
	// A streak is wins in a row, in the order started. A game left unfinished
	// breaks one only once a later game is begun, and only until it is won.
	Streak, BestStreak int
	Best, Median       time.Duration
	Times              []time.Duration // of the wins, oldest first
}

// Level is the record at one level; in Klondike, at one draw and difficulty.
type Level struct {
	Name string
	Draw klondike.DrawCount
	Record
}

// Game is the record of one game, in all and at each level played.
type Game struct {
	Kind play.Kind
	Record
	Levels []Level
}

// outcome is one puzzle or deal, over all attempts at it.
type outcome struct {
	play.Header
	win     *play.Tally
	unaided bool
}

// Of gives the record of one game. A puzzle or deal counts once, however often it is restarted, copied or won.
func Of(kind play.Kind, games []play.Summary) Game {
	all := outcomes(kind, games)
	type key struct {
		name string
		draw klondike.DrawCount
	}
	byLevel := map[key][]outcome{}
	for _, o := range all {
		k := key{cmp.Or(o.Level, dealer.Any.String()), o.Draw}
		byLevel[k] = append(byLevel[k], o)
	}
	game := Game{Kind: kind, Record: record(all)}
	for k, group := range byLevel {
		game.Levels = append(game.Levels, Level{k.name, k.draw, record(group)})
	}
	slices.SortFunc(game.Levels, func(a, b Level) int {
		return cmp.Or(cmp.Compare(a.Draw, b.Draw), cmp.Compare(rank(a.Name), rank(b.Name)))
	})
	return game
}

// rank orders levels and difficulties alike, since the latter borrow the names of the former.
func rank(name string) sudoku.Level {
	if level, ok := sudoku.ParseLevel(name); ok {
		return level
	}
	return sudoku.Extreme + 1
}

func outcomes(kind play.Kind, games []play.Summary) []outcome {
	attempts := slices.DeleteFunc(slices.Clone(games), func(s play.Summary) bool { return s.Game != kind || !s.Started })
	slices.SortStableFunc(attempts, func(a, b play.Summary) int { return a.Created.Compare(b.Created) })
	var all []outcome
	index := map[string]int{}
	for _, attempt := range attempts {
		i, seen := index[attempt.Identity()]
		if !seen {
			i, index[attempt.Identity()] = len(all), len(all)
			all = append(all, outcome{Header: attempt.Header})
		}
		if win := attempt.FirstWin; win != nil && all[i].win == nil {
			all[i].win = win
			all[i].unaided = attempt.Created.Equal(all[i].Created) && win.Undos == 0 && win.Hints == 0
		}
	}
	return all
}

func record(outcomes []outcome) Record {
	r := Record{Played: len(outcomes)}
	for i, o := range outcomes {
		if o.win == nil {
			if i < len(outcomes)-1 {
				r.Streak = 0
			}
			continue
		}
		r.Won++
		r.Streak++
		r.BestStreak = max(r.BestStreak, r.Streak)
		r.Times = append(r.Times, o.win.Time)
		if o.unaided {
			r.Unaided++
		}
	}
	if sorted := slices.Sorted(slices.Values(r.Times)); len(sorted) > 0 {
		r.Best, r.Median = sorted[0], (sorted[(len(sorted)-1)/2]+sorted[len(sorted)/2])/2
	}
	return r
}
