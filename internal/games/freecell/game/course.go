package game

import (
	_ "embed"

	"mulligan/internal/fields"
	"mulligan/internal/games/freecell/themes"
	"mulligan/internal/play"
	"mulligan/internal/search"
	"mulligan/internal/solitaire"
	"mulligan/internal/solitaire/fair"
)

//go:generate go run ./finddrills
//go:embed drills.txt
var seeds string

// Course teaches FreeCell.
var Course = solitaire.DeclareCourse(solitaire.Course[position, action]{
	Definition: Definition, Rules: rules, Themes: themes.All, Legal: (*position).Legal, Natural: (*position).Natural,
	Start: startOf, Options: []fields.Map{nil},
	Basics: solitaire.Basics{
		Start: play.Header{Game: Kind, Start: "KC 9D JD 2D QH AC 9H 7S 3D AD 9S 4H TC 5S QC 2C 6S 8S 7C KD 6H 6C JC 4C QS AS " +
			"TD QD JS KH 2H 3H AH 3S 7H 8H 5H 9C 4D 7D 6D TH 2S 8D 3C JH TS 5D 4S 8C 5C KS"},
		Script: []string{"goal", "cell 9H>C", "ace AC>F", "build 5S>3", "back 9H>2", "room", "end"},
	},
})

func init() {
	if !search.Lean {
		solitaire.Serve(Course, fair.Searches[position, action]{Solve: solve, Explain: themes.Explain, DeadEnd: position.DeadEnd}, seeds)
	}
}
