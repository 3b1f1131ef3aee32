//go:build e2e && linux

package e2e

import (
	"slices"
	"testing"
)

func TestBrowserByTouch(t *testing.T) {
	scenarios := slices.Concat(sharedScenarios, []scenario{{"notes by holding", notesByHolding}})
	runScenarios(t, scenarios, func(t *testing.T) driver { return openTab(t, phone) })
}

// Touch has played every shared scenario, so the mouse plays those in which the pointer or the size matters.
func TestBrowserByMouse(t *testing.T) {
	runScenarios(t, []scenario{
		{"whole Klondike", wholeKlondike},
		{"illegal drop", illegalDrop},
		{"scrubbing", scrubbing},
		{"list of games", listOfGames},
		{"notes by holding", notesByHolding},
		{"whole Sudoku by keys", wholeSudokuByKeys},
		{"rescue and hints", rescueAndHints},
	}, func(t *testing.T) driver { return openTab(t, laptop) })
}
