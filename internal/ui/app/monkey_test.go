package app

import (
	"fmt"
	"math/rand/v2"
	"strings"
	"testing"
	"time"

	"mulligan/internal/cards"
	"mulligan/internal/games/klondike"
	klondikegame "mulligan/internal/games/klondike/game"
	"mulligan/internal/games/sudoku"
	sudokugame "mulligan/internal/games/sudoku/game"
	"mulligan/internal/ui/input"
	"mulligan/internal/ui/scene"
)

var monkeyKeys = append(strings.Fields(
	"1 2 3 4 5 6 7 8 9 0 d d d d h h h h h h u u r n f a w s t b [ ] , . p m ? x ctrl+z ctrl+y ctrl+c ctrl+s "+
		"left right up down left right up down enter enter enter escape tab shift+tab backspace delete home end pageup pagedown",
), " ")

// monkey acts at random, without waiting for animations or searches.
type monkey struct {
	*player
	*rand.Rand
}

// spot is anywhere, but more often on a control or a card, where things happen.
func (m monkey) spot() scene.Point {
	r := m.frame.Window.Inset(-20, -20)
	switch roll := m.IntN(10); {
	case roll < 3 && len(m.frame.Controls) > 0:
		r = m.frame.Controls[m.IntN(len(m.frame.Controls))].Visible
	case roll < 9:
		if face, shown := m.face(cards.Card(m.IntN(int(cards.Count)))); shown {
			r = face
		} else if m.has("board") {
			r = m.control("board").Rect
		}
	}
	return scene.Point{X: r.X + m.Float64()*r.W, Y: r.Y + m.Float64()*r.H}
}

func (m monkey) act() {
	switch roll := m.IntN(1000); {
	case roll < 450:
		m.keys(input.Key(monkeyKeys[m.IntN(len(monkeyKeys))]))
	case roll < 700:
		m.tap(m.spot())
	case roll < 800:
		m.drag(m.spot(), m.spot())
	case roll < 960:
		m.pointer(input.Phase(m.IntN(int(input.Secondary)+1)), m.spot(), m.IntN(2) == 0)
	case roll < 975:
		m.send(input.Wheel{At: m.spot(), By: m.NormFloat64() * 300})
	case roll < 985:
		m.resize(sizes[m.IntN(len(sizes))])
	case roll < 993:
		m.resize(scene.Point{X: float64(m.IntN(1500)), Y: float64(m.IntN(1000))})
	default:
		m.focus(m.IntN(4) > 0)
	}
	m.wait(time.Duration(m.ExpFloat64() * float64(40*time.Millisecond)))
}

func (m monkey) check() {
	m.Helper()
	if m.game == nil {
		return
	}
	switch game := m.game.game.(type) {
	case *klondikegame.Game:
		position := game.Position()
		count, seen := position.Founded()+len(position.Talon.Cards()), map[cards.Card]bool{}
		for pile := range klondike.Columns {
			count += len(position.Tableau[pile].Cards())
		}
		for _, s := range m.frame.Scene {
			if s.Kind == scene.Face && m.top() == screen(m.game) && seen[s.Card] {
				m.Fatalf("%v is drawn twice", s.Card)
			}
			seen[s.Card] = seen[s.Card] || s.Kind == scene.Face
		}
		for c := range cards.Count {
			if _, index := position.Find(c); index < 0 || count != 52 {
				m.Fatalf("there are %d cards, and %v is at %d", count, c, index)
			}
		}
	case *sudokugame.Game:
		if size := m.window.Size; m.top() == screen(m.game) && min(size.X, size.Y) >= 390 {
			shown := game.At(m.game.timeline.Shown())
			errors := shown.Conflicts().Len()
			if shown.Layout() == sudoku.Classic {
				errors = countErrors(shown)
			}
			m.expectCounters(strings.Count(shown.Layout().GridText(shown.Grid()), "."), errors)
		}
	}
}

// countErrors is the classic rule written plainly, apart from the code under test.
func countErrors(p *sudoku.Position) int {
	errors := 0
	for c := range sudoku.Cells {
		for other := range sudoku.Cells {
			sees := c != other && (c.Row() == other.Row() || c.Column() == other.Column() || c.Box() == other.Box())
			if !p.IsGiven(c) && p.Digit(c) != sudoku.Empty && p.Digit(c) == p.Digit(other) && sees {
				errors++
				break
			}
		}
	}
	return errors
}

// expectUndoReachesTheStart undoes everything by the keyboard.
func (m monkey) expectUndoReachesTheStart() {
	m.Helper()
	m.openGame(m.game.game)
	m.resize(desktopSize)
	for steps := m.game.Step(); steps > 0; steps-- {
		m.keys("u")
	}
	m.expectStep(0)
	header := m.game.Header
	switch game := m.game.game.(type) {
	case *klondikegame.Game:
		if start, _ := klondikegame.StartOf(header); *game.Position() != start {
			m.Fatal("undoing everything does not give the deal")
		}
	case *sudokugame.Game:
		if start, _ := sudokugame.StartOf(header); *game.Position() != start {
			m.Fatal("undoing everything does not give the puzzle")
		}
	}
}

func TestMonkey(t *testing.T) {
	const monkeys, rounds, actions = 4, 25, 1000 // 100,000 in all
	for seed := range uint64(monkeys) {
		t.Run(fmt.Sprint("seed-", seed), func(t *testing.T) {
			t.Parallel()
			m, steps := monkey{newPlayer(t), rand.New(rand.NewPCG(seed, 0))}, 0
			for round := range uint64(rounds) {
				header := numbered(klondike.DealNumber(seed*rounds+round), klondike.DrawCount(1+round%4))
				if round%2 == 1 {
					header = m.puzzle(sudoku.Level(round%5), seed)
				}
				m.start(header)
				game := m.game.game
				for action := range actions {
					if action%60 == 0 && m.top() != screen(m.game) {
						m.openGame(game) // or it would spend its life in the menus
						m.wait(0)
					}
					m.act()
					m.check()
				}
				if m.openGame(game); header.Game == klondikegame.Kind {
					m.wait(0)
					m.keys("d", "u", "d")
					m.expectCardsInPlace()
				}
				steps += game.Core().Tree().Len()
				m.expectUndoReachesTheStart()
			}
			if steps < 20*rounds {
				t.Errorf("the monkey made only %d steps, so it tested little", steps)
			}
		})
	}
}
