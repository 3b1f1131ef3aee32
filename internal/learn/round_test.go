package learn

import (
	"fmt"
	"slices"
	"strings"
	"testing"
)

var course = Course{Game: "g", Readings: []Topic{Basics, "notes"}, Stages: []Stage{
	{ID: "start", Topics: []Topic{Basics, "single"}}, {ID: "more", Topics: []Topic{"notes", "pair"}}, {ID: "rare", Topics: []Topic{"quad"}, Rare: true},
}}

func spelt(r Round) string {
	var tasks []string
	for _, t := range r.Tasks {
		tasks = append(tasks, fmt.Sprintf("%c:%s", t.Form[0], t.Topic))
	}
	return strings.Join(tasks, " ")
}

func TestTodaysRound(t *testing.T) {
	known := func(topics ...Topic) (attempts []Attempt) {
		for _, topic := range topics {
			attempts = append(attempts, slices.Repeat([]Attempt{{Topic: topic, When: day(1), Found: true}}, enough)...)
		}
		return attempts
	}
	all := known(Basics, "single", "notes", "pair")
	puzzles := func(days ...int) (f Findings) {
		for _, d := range days {
			f.Puzzles = append(f.Puzzles, Puzzle{ID: PuzzleAt(day(d), 1), Topic: Topic(fmt.Sprint("day", d)), When: day(d)})
		}
		return f
	}
	for name, c := range map[string]struct {
		record Record
		want   string
	}{
		"a newcomer":           {Record{}, "l:basics l:single d:single d:single d:single"},
		"a winner":             {Record{HasWon: true}, "l:single d:single d:single d:single"},
		"found only twice":     {Record{Logged: known("single")[1:], HasWon: true}, "d:single d:single d:single"},
		"a reading comes next": {Record{Logged: known(Basics, "single")}, "l:notes l:pair d:pair d:pair d:pair"},
		"all is known":         {Record{Logged: all}, ""},
		"a rare miss":          {Record{Logged: all, Games: []Findings{{Attempts: []Attempt{{Topic: "quad", When: day(8), InGame: true}}}}}, "l:quad d:quad"},
		"a clock ahead":        {Record{Logged: append(all, Attempt{Topic: "pair", When: day(99)})}, "d:pair"},
		"not today's slip":     {Record{Logged: all, Games: []Findings{puzzles(9)}}, ""},
		"the oldest four":      {Record{Logged: known(Basics), Games: []Findings{puzzles(8, 7, 6), puzzles(3, 2)}}, "r:day2 r:day3 r:day6 r:day7 l:single d:single d:single"},
	} {
		c.record.Course = course
		if got := spelt(Today([]*Record{&c.record}, "g", day(9))); got != c.want {
			t.Errorf("%s: %q, want %q", name, got, c.want)
		}
	}
}

func TestTwoMissesGoBackToThePictureAndOnlyFirstAnswersCount(t *testing.T) {
	r := Practice("g", "pair", day(1))
	for _, found := range []bool{true, false, false} {
		if _, counts := r.Note(found, day(1)); !counts {
			t.Fatal("a first answer does not count")
		}
		if _, counts := r.Note(true, day(1)); counts {
			t.Fatal("a second answer counts")
		}
		r.Next()
	}
	if got := spelt(r); got != "d:pair d:pair d:pair l:pair d:pair d:pair" || r.Task().Form != Lesson || r.Score() != (Score{1, 3}) {
		t.Errorf("the round is %q at %d, with %+v", got, r.At, r.Score())
	}
}

func TestTheTrendAndTheCostliestTopic(t *testing.T) {
	game := func(moves int, slips ...Slip) Findings { return Findings{Moves: moves, Slips: slips} }
	small, large := Slip{"single", 2}, Slip{"pair", 9}
	r := Record{Course: course, Games: []Findings{game(50), game(3, small), game(50, small), game(40, small, large)}}
	if _, known := r.Trend(); known {
		t.Error("three whole games make a trend")
	}
	r.Games = append(r.Games, game(60, small, Slip{"other", 50}))
	if trend, _ := r.Trend(); trend != (Trend{Games: 2, Earlier: 4, Lately: 1}) {
		t.Errorf("the trend is %+v", trend)
	}
	if topic, slips := r.Costliest(); topic != "pair" || slips != 1 {
		t.Errorf("the costliest is %s, with %d slips", topic, slips)
	}
}
