package table

import (
	"fmt"
	"slices"
	"testing"

	"mulligan/internal/cards"
	"mulligan/internal/ui/art"
	"mulligan/internal/ui/scene"
)

// eachTable tries the areas that windows from a small phone to a laptop leave for the cards.
func eachTable(t *testing.T, test func(p *player)) {
	for _, size := range []scene.Point{{X: 1280, Y: 678}, {X: 800, Y: 478}, {X: 800, Y: 400}, {X: 390, Y: 600}, {X: 375, Y: 320}, {X: 844, Y: 268}} {
		for _, look := range []Look{{}, {LeftHanded: true}, {StockBelow: true}, {StockBelow: true, LeftHanded: true}} {
			for name, state := range map[string]State{"stock": withStock(), "cells": withCells()} {
				t.Run(fmt.Sprint(name, size, look), func(t *testing.T) {
					p := sit(t, state)
					p.size, p.look = size, look
					p.wait(0)
					test(p)
				})
			}
		}
	}
}

func TestEveryIndexOfTheTallestColumnCanBeRead(t *testing.T) {
	eachTable(t, func(p *player) {
		tallest := Pile{ID: col(7), FaceDown: p.state.Tallest.FaceDown}
		for c := range cards.Piece(p.state.Tallest.FaceDown + p.state.Tallest.FaceUp) {
			tallest.Cards = append(tallest.Cards, c)
		}
		for i, pile := range p.state.Piles {
			p.state.Piles[i] = Pile{ID: pile.ID, Side: pile.Side, Suit: pile.Suit}
			if pile.ID == tallest.ID {
				p.state.Piles[i] = tallest
			}
		}
		p.wait(0)
		for _, c := range tallest.faceUp() {
			coveredAt := p.layout.bottom
			if int(c)+1 < len(tallest.Cards) {
				coveredAt = p.spots[c+1].at.Y
			}
			needed := p.layout.index() * rankPart
			if p.spots[c].small || !p.layout.deck.Compact {
				needed = p.layout.card.Y * float64(art.Deck{}.IndexHeight())
			}
			if showing := coveredAt - p.spots[c].at.Y; showing < needed-0.5 {
				p.Fatalf("%.1f px of %v show, and its index needs %.1f", showing, c, needed)
			}
			if hit, _ := p.hit(p.grip(c.String())); hit != c {
				p.Fatalf("a click on %v finds %v", c, hit)
			}
		}
	})
}

func TestPilesKeepApartAndInsideTheTable(t *testing.T) {
	eachTable(t, func(p *player) {
		var zones []scene.Rect
		for i := range p.piles {
			zone := p.layout.zone(&p.piles[i])
			if zone.Intersect(p.layout.area).Size().Sub(zone.Size()).Length() > 0.01 {
				p.Errorf("%v at %v leaves the table", p.piles[i].ID, zone)
			}
			if slices.ContainsFunc(zones, func(other scene.Rect) bool { return !other.Intersect(zone).Empty() }) {
				p.Errorf("%v at %v overlaps another pile", p.piles[i].ID, zone)
			}
			zones = append(zones, zone)
		}
	})
}

func TestOnAPhoneTheStockCanLieUnderTheThumb(t *testing.T) {
	eachTable(t, func(p *player) {
		if !p.has(stock) {
			return
		}
		at, middle := p.layout.place(stock).Centre(), p.size.Times(0.5)
		below := p.look.StockBelow && p.size.X < 500
		if at.Y > middle.Y != below || below && at.X < middle.X != p.look.LeftHanded {
			p.Errorf("the stock is at %v", at)
		}
	})
}
