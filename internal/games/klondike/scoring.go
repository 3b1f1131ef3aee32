package klondike

import (
	"fmt"
	"slices"
	"time"
)

// Scoring is a way of counting points.
type Scoring uint8

// The scorings.
const (
	Simple Scoring = iota
	Standard
	Vegas
)

var scoringNames = []string{"simple", "standard", "vegas"}

func (s Scoring) String() string { return scoringNames[s] }

// ParseScoring is the inverse of Scoring.String.
func ParseScoring(text string) (Scoring, error) {
	index := slices.Index(scoringNames, text)
	if index < 0 {
		return 0, fmt.Errorf("scoring is simple, standard or vegas, not %q", text)
	}
	return Scoring(index), nil
}

// TimeBonus is what a win in some time adds to the final score. It is no part of Position.Score.
func (s Scoring) TimeBonus(taken time.Duration) int32 {
	seconds := taken / time.Second
	if s != Standard || seconds <= 30 {
		return 0
	}
	return int32(700_000 / seconds)
}

// points are what a scoring gives for each event. A card that leaves a foundation
// pays back at least what it earns by returning, so no cycle of moves gains any.
type points struct {
	start, turnUp, wasteToColumn, columnToFoundation, wasteToFoundation, fromFoundation int32
}

var pointsOf = [...]points{
	Simple:   {turnUp: 5, wasteToColumn: 10, columnToFoundation: 15, wasteToFoundation: 25, fromFoundation: -15},
	Standard: {turnUp: 5, wasteToColumn: 5, columnToFoundation: 10, wasteToFoundation: 10, fromFoundation: -15},
	Vegas:    {start: -52, columnToFoundation: 5, wasteToFoundation: 5, fromFoundation: -5},
}

func (p *points) forMove(from, to Pile) int32 {
	switch {
	case from == Waste && to == Foundation:
		return p.wasteToFoundation
	case from == Waste:
		return p.wasteToColumn
	case from == Foundation:
		return p.fromFoundation
	case to == Foundation:
		return p.columnToFoundation
	}
	return 0
}

// freeTurnOvers is how often standard scoring lets the waste be turned over for nothing in draw 3.
const freeTurnOvers = 2

// TurnOverCost is the points that turning the waste over next would cost.
func (p *Position) TurnOverCost() int32 {
	switch {
	case p.Scoring != Standard:
		return 0
	case p.Draw == DrawOne:
		return 100
	case p.Turned >= freeTurnOvers:
		return 20
	}
	return 0
}

func (p *Position) earn(points int32) {
	p.Score += points
	if p.Scoring == Standard {
		p.Score = max(p.Score, 0)
	}
}
