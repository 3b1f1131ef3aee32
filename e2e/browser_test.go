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

func TestBrowserByMouse(t *testing.T) {
	scenarios := slices.Concat(sharedScenarios, []scenario{
		{"notes by holding", notesByHolding},
		{"whole Sudoku by keys", wholeSudokuByKeys},
		{"rescue and hints", rescueAndHints},
	})
	runScenarios(t, scenarios, func(t *testing.T) driver { return openTab(t, laptop) })
}
