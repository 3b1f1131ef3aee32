//go:build e2e

// Package e2e plays the real program, in a window under Xvfb and in a browser. A driver
// works the devices and reads each frame's app.Inspection; a player turns that into what a
// person does and sees; a scenario is a story told through a player, for any driver.
package e2e

import (
	"flag"
	"image"
	"strings"
	"testing"
	"time"

	"mulligan/internal/ui/app"
	"mulligan/internal/ui/input"
	"mulligan/internal/ui/scene"
)

// driver is one running copy of the program. Points are in logical pixels. A method that
// sends input returns when the program has handled it (see deliver); one that fails ends the test.
type driver interface {
	// inspect is the latest frame, or the zero Inspection before the first.
	inspect() app.Inspection
	tap(at scene.Point)
	drag(from, to scene.Point)
	// hold is a long press with a finger, or a right click.
	hold(at scene.Point)
	keys(keys ...input.Key)
	// paste puts text on the clipboard and pastes it. The program may read it later.
	paste(text string)
	// restart ends the program without warning, and starts it again on the same saves.
	// It may come back on the home screen or in the last game.
	restart()
	screenshot() image.Image
}

// scenario starts on the home screen, in English, with no saves.
type scenario struct {
	name string
	play func(*player)
}

// sharedScenarios use only taps, drags, paste and restart, so they suit any driver and size.
var sharedScenarios = []scenario{
	{"whole Sudoku", wholeSudoku},
	{"whole Klondike", wholeKlondike},
	{"whole FreeCell", wholeFreeCell},
	{"Spider with its coach", spiderWithItsCoach},
	{"whole 6x6 Sudoku", wholeSmallSudoku},
	{"clash and undo", clashAndUndo},
	{"broken cage", brokenCage},
	{"illegal drop", illegalDrop},
	{"Vegas Klondike", vegasKlondike},
	{"pause", pauseHidesTheBoard},
	{"resume Sudoku", resumeSudoku},
	{"resume Klondike", resumeKlondike},
	{"pasted puzzle", pastedPuzzle},
	{"editor", editor},
	{"scrubbing", scrubbing},
	{"branching", branching},
	{"review", review},
	{"hint, lesson and drill", hintLessonAndDrill},
	{"moments of a solve", momentsOfASolve},
	{"statistics", statistics},
	{"list of games", listOfGames},
	{"daily", daily},
	{"language", language},
}

// runScenarios plays each scenario as a subtest, on a driver of its own.
func runScenarios(t *testing.T, scenarios []scenario, open func(*testing.T) driver) {
	for _, s := range scenarios {
		t.Run(s.name, func(t *testing.T) { s.play(newPlayer(t, open(t))) })
	}
}

var patience = flag.Duration("patience", time.Minute, "how long to wait for anything; only a failing test waits it out")

const pollInterval = 5 * time.Millisecond

// eventually reports whether a condition comes to hold.
func eventually(holds func() bool) bool {
	for deadline := time.Now().Add(*patience); !holds(); time.Sleep(pollInterval) {
		if time.Now().After(deadline) {
			return false
		}
	}
	return true
}

// awaitFrame returns the first frame seen that meets a condition, or fails with what the last one showed.
func awaitFrame(t testing.TB, d driver, what string, meets func(app.Inspection) bool) app.Inspection {
	t.Helper()
	var frame app.Inspection
	if !eventually(func() bool { frame = d.inspect(); return meets(frame) }) {
		var ids []string
		for _, c := range frame.Controls {
			ids = append(ids, c.ID)
		}
		t.Fatalf("waited in vain for %s\ntexts: %s\ncontrols: %s\nbusy: %t, pressed: %q",
			what, strings.Join(frame.Texts, " | "), strings.Join(ids, " "), frame.Busy, frame.Pressed)
	}
	return frame
}

// deliver sends one key, or one press and its release, and waits until the program has handled it.
func deliver(t testing.TB, d driver, send func()) {
	t.Helper()
	before := d.inspect().Presses
	send()
	awaitFrame(t, d, "the input to arrive", func(f app.Inspection) bool { return f.Presses > before && f.Pressed == "" })
}
