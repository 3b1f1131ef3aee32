package game

import (
	_ "embed"

	"mulligan/internal/fields"
	"mulligan/internal/games/spider"
	"mulligan/internal/games/spider/estimator"
	"mulligan/internal/games/spider/themes"
	"mulligan/internal/play"
	"mulligan/internal/search"
	"mulligan/internal/solitaire"
	"mulligan/internal/solitaire/fair"
)

//go:generate go run ./finddrills
//go:embed drills.txt
var seeds string

// Course teaches Spider.
var Course = solitaire.DeclareCourse(solitaire.Course[position, action]{
	Definition: Definition, Rules: rules, Themes: themes.All, Legal: (*position).Legal, Natural: (*position).Natural,
	Start: startOf, Options: []fields.Map{optionsOf(2)}, Rearrange: spider.Mirrored, Direct: true,
	Basics: solitaire.Basics{
		Start: play.Header{Game: Kind, Fields: optionsOf(2), Start: "2H 3S 8H 4H TH 8S QH QH 2S 8H 7H 7S 6S JS KS 3S 6S 6H 6S TH 8H 3H 9H KS 5H 7S " +
			"7H AS QS AS JH QS 5S JS 6H JH 4H JH TS 9S 7H AH 3H 9S TS 6H 5S 3S 5S JH 9S QH " +
			"2S 4S 7S 5H 8S KH QS AH 2H AH 9H 5S JS 4S 3H KH 2H QH AH TS 4S 2S 4H KH 2H 6H " +
			"4S AS 8S 5H 7S 2S 6S TS 3S KS TH 5H 7H JS AS 8H 3H KS 8S 4H QS 9H KH TH 9S 9H"},
		Script: []string{
			"goal", "suit 2:7S>1", "other 3:6H>1", "free 1:6H>2", "run 5:QS>4+6:JS>4+7:TS>4+8:9S>4+1:8S>4",
			"finish 3:6S>4+9:5S>4+10:4S>4+9:3S>4+10:2S>4+5:AS>4", "deal draw", "end",
		},
	},
})

func init() {
	if !search.Lean {
		solitaire.Serve(Course, fair.Searches[position, action]{
			Solve: solve, Explain: themes.Explain, Estimator: func(string) fair.Estimator[position, action] { return estimator.New() },
		}, seeds)
	}
}
