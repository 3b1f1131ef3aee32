package learn

import (
	"slices"
	"time"
)

// Findings are what one game says of its player.
type Findings struct {
	Moves    int // that they made themselves
	Slips    []Slip
	Attempts []Attempt
	Puzzles  []Puzzle
}

// Slip is a mistake in a game. Costs compare only within one kind of game.
type Slip struct {
	Topic Topic
	Cost  int
}

// Record is all that is known of how the player does at one course.
type Record struct {
	Course
	Logged []Attempt
	Games  []Findings // the latest first
	HasWon bool
}

// Progress is the standing at each topic.
func (r *Record) Progress(now time.Time) Progress {
	attempts := slices.Clone(r.Logged)
	for _, game := range r.Games {
		attempts = append(attempts, game.Attempts...)
	}
	return ProgressOf(attempts, now)
}

// Knows reports whether the path may move on from a topic. Whoever has won a game knows its basics.
func (r *Record) Knows(t Topic, s Standing) bool {
	if r.IsReading(t) {
		return s.Drills.Found > 0 || t == Basics && r.HasWon
	}
	return s.IsFamiliar()
}

// Costliest is the topic whose slips have cost most, and how many there were.
func (r *Record) Costliest() (topic Topic, slips int) {
	costs, counts := map[Topic]int{}, map[Topic]int{}
	for _, game := range r.Games {
		for _, slip := range game.Slips {
			costs[slip.Topic] += slip.Cost
			counts[slip.Topic]++
		}
	}
	for _, t := range r.Path() {
		if costs[t] > costs[topic] {
			topic = t
		}
	}
	return topic, counts[topic]
}

// Trend compares the slips in every 100 moves of the latest games with those of as many before them.
type Trend struct {
	Games           int
	Earlier, Lately float64
}

// A trend leaves out games that were hardly begun.
const fewestMoves, fewestGames = 10, 2

// Trend is not known until there are enough games.
func (r *Record) Trend() (Trend, bool) {
	games := slices.DeleteFunc(slices.Clone(r.Games), func(f Findings) bool { return f.Moves < fewestMoves })
	half := len(games) / 2
	if half < fewestGames {
		return Trend{}, false
	}
	rate := func(games []Findings) float64 {
		slips, moves := 0, 0
		for _, game := range games {
			slips, moves = slips+len(game.Slips), moves+game.Moves
		}
		return 100 * float64(slips) / float64(moves)
	}
	return Trend{half, rate(games[half : 2*half]), rate(games[:half])}, true
}
