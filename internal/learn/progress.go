// Package learn is how a player does at the topics of any game, and when each comes back. It goes by topic ids, and has no words.
package learn

import (
	"slices"
	"time"
)

// Topic is the id of something to learn in one game, such as a technique or a kind of slip. It has no spaces.
type Topic string

// Basics is a game's first lesson.
const Basics Topic = "basics"

// Attempt is one chance that the player had at a topic: a drill, or a game that called for it.
type Attempt struct {
	Topic  Topic
	When   time.Time
	InGame bool
	Found  bool
	Puzzle PuzzleID // if it was one of the player's own
}

// Score counts attempts.
type Score struct{ Found, All int }

// Standing is how the player does at one topic.
type Standing struct {
	Drills, Games Score
	Due           time.Time // when a missed topic comes back; zero if it does not

	repeats int // how often it was found when due, since it was last missed
}

// rests are the days that a topic or a puzzle stays away, each time that it is found again.
var rests = []int{1, 3, 7, 21}

// rested is the midnight at which a rest ends.
func rested(from time.Time, rest int) time.Time {
	year, month, day := from.Date()
	return time.Date(year, month, day+rests[rest], 0, 0, 0, 0, from.Location())
}

// enough is how often a topic is found before the path moves on.
const enough = 3

// IsDue reports whether the topic should be practised.
func (s Standing) IsDue(now time.Time) bool { return !s.Due.IsZero() && !now.Before(s.Due) }

// IsFamiliar reports whether the player has found the topic often enough to go on.
func (s Standing) IsFamiliar() bool { return s.Drills.Found+s.Games.Found >= enough }

// with takes in the next attempt. Finding a topic before it is due does not put it off further.
func (s Standing) with(a Attempt) Standing {
	score := &s.Drills
	if a.InGame {
		score = &s.Games
	}
	score.All++
	if !a.Found {
		s.Due, s.repeats = a.When, 0
		return s
	}
	score.Found++
	switch {
	case !s.IsDue(a.When):
	case s.repeats == len(rests):
		s.Due = time.Time{}
	default:
		s.Due = rested(a.When, s.repeats)
		s.repeats++
	}
	return s
}

// Progress is the standing of each topic that the player has met.
type Progress map[Topic]Standing

// ProgressOf goes through attempts in the order of their times.
func ProgressOf(attempts []Attempt, now time.Time) Progress {
	p := Progress{}
	for _, a := range inOrder(attempts, now) {
		p[a.Topic] = p[a.Topic].with(a)
	}
	return p
}

func inOrder(attempts []Attempt, now time.Time) []Attempt {
	sorted := slices.SortedStableFunc(slices.Values(attempts), func(a, b Attempt) int { return a.When.Compare(b.When) })
	for i := range sorted {
		sorted[i].When = seenFrom(now, sorted[i].When)
	}
	return sorted
}

// seenFrom makes days begin at midnight where now is, and allows for a device whose clock was ahead.
func seenFrom(now, then time.Time) time.Time {
	if then.After(now) {
		return now
	}
	return then.In(now.Location())
}
