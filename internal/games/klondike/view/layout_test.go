package view

import (
	"fmt"
	"testing"

	"mulligan/internal/cards"
	"mulligan/internal/games/klondike"
	"mulligan/internal/ui/art"
	"mulligan/internal/ui/board"
	"mulligan/internal/ui/scene"
	"mulligan/internal/ui/timelineview"
)

// tallest has six face-down cards under a run from king to ace in its last column.
func tallest() (klondike.Position, []cards.Card) {
	var list []cards.Card
	for rank := range cards.Rank(6) {
		list = append(list, cards.New(rank+1, cards.Clubs))
	}
	for rank := cards.King; rank > 0; rank-- {
		list = append(list, cards.New(rank, cards.Hearts+cards.Suit(rank%2)))
	}
	position := klondike.Position{Rules: klondike.Rules{Draw: klondike.DrawThree}}
	position.Tableau[klondike.Columns-1] = klondike.NewColumn(list, 6)
	return position, list[6:]
}

func eachTable(t *testing.T, test func(t *testing.T, table table, area scene.Rect)) {
	const bar = 54
	for _, size := range []scene.Point{{X: 800, Y: 600}, {X: 1280, Y: 800}, {X: 390, Y: 844}, {X: 390, Y: 664}, {X: 844, Y: 390}} {
		for _, timeline := range []bool{false, true} {
			for _, leftHanded := range []bool{false, true} {
				room := board.Room{Body: scene.Rect{Y: bar, W: size.X, H: size.Y - bar}, Bar: scene.Rect{W: size.X - 440}, Tools: 6, Timeline: timelineview.Height}
				if !timeline {
					room.Timeline = board.Folded
				}
				area := arrange(room).Board
				t.Run(fmt.Sprint(size, timeline, leftHanded), func(t *testing.T) { test(t, newTable(area, 1, art.Deck{}, leftHanded), area) })
			}
		}
	}
}

func TestEveryIndexOfTheTallestColumnCanBeRead(t *testing.T) {
	eachTable(t, func(t *testing.T, table table, area scene.Rect) {
		position, faceUp := tallest()
		table.suit(&position)
		all := table.spots(&position)
		for i, card := range faceUp {
			coveredAt := area.Bottom()
			if i+1 < len(faceUp) {
				coveredAt = all[faceUp[i+1]].at.Y
			}
			if showing := coveredAt - all[card].at.Y; showing < table.index()-0.5 {
				t.Fatalf("%.1f px of %v show, and its index needs %.1f", showing, card, table.index())
			}
			if hit, _ := table.hit(&all, all[card].at.Add(scene.Point{X: 5, Y: 5})); hit != card {
				t.Fatalf("a click on %v finds %v", card, hit)
			}
		}
	})
}

func TestPilesKeepApartAndInsideTheTable(t *testing.T) {
	eachTable(t, func(t *testing.T, table table, area scene.Rect) {
		var places []scene.Rect
		for _, stop := range stops() {
			place := table.at(table.origin(stop))
			if stop.pile == klondike.Waste {
				place = place.Union(place.Move(table.fan.Times(2)))
			}
			if place.Intersect(area).Size().Sub(place.Size()).Length() > 0.01 {
				t.Errorf("pile %v at %v leaves %v", stop.pile, place, area)
			}
			for _, other := range places {
				if !other.Intersect(place).Empty() {
					t.Errorf("pile %v at %v overlaps %v", stop.pile, place, other)
				}
			}
			places = append(places, place)
		}
	})
}
