package app

import (
	"slices"
	"strings"
	"testing"
	"time"

	"mulligan/internal/play/playtest"
	"mulligan/internal/timeline"
	"mulligan/internal/ui/art"
	"mulligan/internal/ui/scene"
)

// inStrip is the middle of the first shape in the timeline's strip that matches.
func (p *player) inStrip(matches func(scene.Shape) bool) scene.Point {
	p.Helper()
	strip := p.control("timeline.strip").Rect
	i := slices.IndexFunc(p.frame.Scene, func(s scene.Shape) bool { return strip.Has(s.Rect.Centre()) && matches(s) })
	if i < 0 {
		p.Fatalf("the strip has no such shape; the screen says: %s", p.text())
	}
	return p.frame.Scene[i].Rect.Centre()
}

func TestATapNearAMarkGoesToItsStep(t *testing.T) {
	p := newPlayer(t)
	game := p.startStuck()
	p.resize(smallPhone)
	playtest.Do(t, game, slices.Repeat([]string{"r3c7~1"}, 300)...)
	game.Bookmark(123)
	p.keys("t")
	p.tap(p.inStrip(func(s scene.Shape) bool { return s.Icon == art.IconBookmark }).Add(scene.Point{X: 7, Y: 6}))
	p.expectStep(123)
}

func TestBranchesWithoutALaneAreCountedAndCanBeReached(t *testing.T) {
	p := newPlayer(t)
	game := p.startStuck()
	p.resize(smallPhone)
	for _, digit := range "1234567" {
		playtest.Do(t, game, "r3c7~"+string(digit))
		playtest.Must(t, game.Undo())
	}
	p.keys("r", "t")
	p.expect("+4")
	seen := map[timeline.Node]bool{}
	for range 8 {
		p.wait(time.Second)
		p.tap(p.inStrip(func(s scene.Shape) bool { return strings.HasPrefix(s.Text, "+") }))
		seen[p.game.timeline.Shown()] = true
	}
	if len(seen) != 4 || seen[game.Here()] {
		t.Errorf("tapping the count showed %v", seen)
	}
}
