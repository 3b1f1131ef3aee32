package solitaire

import (
	"mulligan/internal/cards"
	"mulligan/internal/fields"
	"mulligan/internal/learn"
	"mulligan/internal/play"
	"mulligan/internal/search"
	"mulligan/internal/solitaire/fair"
	"mulligan/internal/study"
)

// Course is what a game of cards supplies to be taught: a first lesson, and then a lesson and drills for each theme.
// The messages of a theme are GAME.lesson.THEME.name and .idea.
type Course[P Position[P, A], A cards.Action[A]] struct {
	Definition *play.Definition
	Rules      *Rules[P, A]
	Start      func(play.Header) (P, error)
	Basics     Basics
	Themes     []fair.Theme
	// Legal lists every legal action, and Natural those that a player thinks of first.
	Legal, Natural func(*P) []A
	// Direct asks for drills whose point is made by the first action of the better line, for a game whose lines are long.
	Direct bool
	// Options are the rules that drills are played by. Deal numbers take them in turn.
	Options []fields.Map
	// Rearrange puts a deal's columns in another order, and says where each pile went. It may be nil.
	Rearrange func(cards.Deck) (cards.Deck, func(pile uint8) uint8)

	// NewDrill makes a drill.
	NewDrill  search.Func[Order, Drill]
	tempt     search.Func[fair.Asked[P], fair.Theme]
	seedLines string
}

// Basics is a first lesson, played on one deal. Each line of its script is the end of a message's id, GAME.basics.ID,
// and then any move for the player to make. Of several actions they make the last.
type Basics struct {
	Start  play.Header
	Script []string
}

// DeclareCourse names a course's searches, for a package-level variable. Another program runs them, until Serve is called.
func DeclareCourse[P Position[P, A], A cards.Action[A]](c Course[P, A]) *Course[P, A] {
	name := string(c.Definition.Kind)
	c.NewDrill, c.tempt = search.Declare[Order, Drill](name+".drill"), search.Declare[fair.Asked[P], fair.Theme](name+".tempt")
	return &c
}

// Serve defines the searches of a game's coach and course in this program, as it starts. The seeds are what FindSeeds gave.
func Serve[P Position[P, A], A cards.Action[A]](c *Course[P, A], searches fair.Searches[P, A], seeds string) {
	fair.Serve(c.Rules.Coach, searches)
	name := string(c.Definition.Kind)
	c.seedLines, c.NewDrill, c.tempt = seeds, search.Define(name+".drill", c.newDrill), search.Define(name+".tempt", c.temptation)
}

// Subject is the course as Learn knows it.
func (c *Course[P, A]) Subject() study.Subject {
	themes := learn.Stage{ID: "themes"}
	for _, theme := range c.Themes {
		themes.Topics = append(themes.Topics, learn.Topic(theme))
	}
	first := []learn.Topic{learn.Basics}
	return study.Subject{
		Course:  learn.Course{Game: c.Definition.Kind, Stages: []learn.Stage{{ID: "start", Topics: first}, themes}, Readings: first},
		Examine: c.examine,
	}
}

// Scratch is a game that starts at a position, and is saved nowhere.
func (c *Course[P, A]) Scratch(library *play.Library, h play.Header, p P) *Game[P, A] {
	return NewGame(play.Setup{Definition: c.Definition, Header: h, Now: library.Now, Wake: library.Wake}, p, c.Rules)
}
