package game

import (
	_ "embed"

	"mulligan/internal/fields"
	"mulligan/internal/games/klondike/estimator"
	"mulligan/internal/games/klondike/themes"
	"mulligan/internal/play"
	"mulligan/internal/search"
	"mulligan/internal/solitaire"
	"mulligan/internal/solitaire/fair"
)

//go:generate go run ./finddrills
//go:embed drills.txt
var seeds string

// Course teaches Klondike.
var Course = solitaire.DeclareCourse(solitaire.Course[position, action]{
	Definition: Definition, Rules: rules, Themes: themes.All, Legal: (*position).Legal, Natural: (*position).Natural,
	Start: StartOf, Options: []fields.Map{{drawName: "1"}, {drawName: "3"}},
	Basics: solitaire.Basics{
		Start: play.Header{Game: Kind, Fields: fields.Map{drawName: "1"}, Start: "8S JC 7H TS 4H AC TD 3H 3S 9D 4C QH 8D 6D KS 6C AD TC 2D 4S 4D TH AS 3D JD 7S " +
			"QD JS 2C JH 3C 9C 5D QC 8C 9H 8H QS 7D 6S 5C KC 2S 9S KH KD 2H 5S AH 7C 5H 6H"},
		Script: []string{"goal", "ace AC>F", "build 7H>1", "run 8S>4", "king KS>1", "draw draw", "waste 2C>F", "end"},
	},
})

func init() {
	if !search.Lean {
		solitaire.Serve(Course, fair.Searches[position, action]{
			Solve: solve, Explain: themes.Explain, Estimator: func(level string) fair.Estimator[position, action] { return estimator.New(level) },
		}, seeds)
	}
}
