// Package course is the way through the coach's techniques: their order, their examples, and the moments of a game that are
// worth another look. It has no words and draws nothing.
package course

import (
	"context"
	"slices"

	"mulligan/internal/games/sudoku"
	"mulligan/internal/games/sudoku/coach"
	"mulligan/internal/games/sudoku/game"
	"mulligan/internal/learn"
	"mulligan/internal/play"
	"mulligan/internal/search"
	"mulligan/internal/study"
)

// Notes is the lesson on taking notes.
const Notes learn.Topic = "notes"

// stage is techniques that belong together, in the order to learn them.
type stage struct {
	id         string
	reading    learn.Topic  // comes first; it may be ""
	final      sudoku.Level // of the whole puzzles that end it; a rare stage has none
	techniques []coach.Technique
}

// stages differ from the coach's order where one idea builds on another.
var stages = []stage{
	{"start", learn.Basics, sudoku.Easy, []coach.Technique{coach.HiddenSingle, coach.NakedSingle}},
	{"notes", Notes, sudoku.Tricky, []coach.Technique{coach.Pointing, coach.Claiming, coach.NakedPair, coach.HiddenPair, coach.NakedTriple, coach.HiddenTriple}},
	{"patterns", "", sudoku.Hard, []coach.Technique{
		coach.XWing, coach.Skyscraper, coach.TwoStringKite, coach.EmptyRectangle, coach.Swordfish, coach.XYWing, coach.XYZWing, coach.WWing, coach.UniqueRectangle,
	}},
	{"chains", "", sudoku.Expert, []coach.Technique{coach.FinnedFish, coach.SimpleColouring, coach.XChain, coach.XYChain, coach.AIC}},
	{id: "variants", techniques: []coach.Technique{coach.CageCombination, coach.RuleOf45, coach.CageDigit, coach.InniesOuties, coach.CommonPeers, coach.LawOfLeftovers}},
	{id: "rare", techniques: []coach.Technique{
		coach.NakedQuad, coach.HiddenQuad, coach.Jellyfish, coach.RemotePair, coach.BUG, coach.HiddenRectangle, coach.AvoidableRectangle,
		coach.MultiColouring, coach.GroupedAIC, coach.NiceLoop, coach.FrankenFish, coach.SueDeCoq,
	}},
	{id: "sets", techniques: []coach.Technique{coach.ALSXZ, coach.ALSXYWing, coach.ALSChain, coach.DeathBlossom, coach.ALSAIC, coach.ForcingChain}},
}

// Finals are the stages that end in whole puzzles: all but the rare ones.
var Finals = []string{"start", "notes", "patterns", "chains"}

// Subject is Sudoku as Learn knows it.
func Subject() study.Subject {
	course := learn.Course{Game: game.Kind, Readings: []learn.Topic{learn.Basics, Notes}}
	for _, s := range stages {
		var topics []learn.Topic
		if s.reading != "" {
			topics = append(topics, s.reading)
		}
		for _, t := range s.techniques {
			topics = append(topics, TopicOf(t))
		}
		course.Stages = append(course.Stages, learn.Stage{ID: s.id, Topics: topics, Rare: !slices.Contains(Finals, s.id)})
	}
	return study.Subject{Course: course, Examine: examine}
}

// Path is every technique, in the order to learn them.
func Path() (path []coach.Technique) {
	for _, s := range stages {
		path = append(path, s.techniques...)
	}
	return path
}

// TopicOf is a technique's id in the practice log.
func TopicOf(t coach.Technique) learn.Topic { return learn.Topic(t.String()) }

// Final is a whole puzzle that needs the techniques of a stage, and no later ones.
func Final(ctx context.Context, stage string, seed uint64) (play.Header, error) {
	return final(ctx, finalOrder{stage, seed})
}

type finalOrder struct {
	Stage string
	Seed  uint64
}

var final = search.Define("sudoku.final", func(ctx context.Context, o finalOrder) (play.Header, error) {
	own := stages[slices.IndexFunc(stages, func(s stage) bool { return s.id == o.Stage })]
	path := Path()
	known := path[:slices.Index(path, own.techniques[len(own.techniques)-1])+1]
	for seed := o.Seed << 8; ; seed++ {
		header, err := game.Definition.Generate(ctx, play.Order{Choice: play.Choice{Level: own.final.String()}, Seed: seed})
		if err != nil {
			return header, err
		}
		needs, err := Needs(ctx, header.Start)
		tooHard := slices.ContainsFunc(needs, func(n Need) bool { return !slices.Contains(known, n.Technique) })
		if err != nil || !tooHard && slices.ContainsFunc(needs, func(n Need) bool { return slices.Contains(own.techniques, n.Technique) }) {
			return header, err
		}
	}
})
