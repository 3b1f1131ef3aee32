//go:build e2e

package e2e

import (
	"testing"

	"mulligan/internal/ui/scene"
)

func TestAHardSudokuByTouchOnASmallPhone(t *testing.T) {
	hardSudokuByTouch(newPlayer(t, openTab(t, gadget{scene.Point{X: 375, Y: 553}, 2, true})))
}
