package coach

import (
	"fmt"
	"slices"
	"strings"
	"testing"
)

func TestGradingIsFrozen(t *testing.T) {
	const want = `hidden-single 100 naked-single 200 pointing 250 claiming 270 naked-pair 290 hidden-pair 310 naked-triple 340
		hidden-triple 370 x-wing 400 skyscraper 410 two-string-kite 420 xy-wing 430 empty-rectangle 440 swordfish 450
		xyz-wing 460 w-wing 470 unique-rectangle 480 naked-quad 510 finned-fish 520 bug 530 jellyfish 550 hidden-quad 560
		simple-colouring 600 x-chain 610 xy-chain 620 aic 650 als-xz 700`
	var got []string
	for _, technique := range grading.techniques {
		got = append(got, technique.String(), fmt.Sprint(technique.effort(0)))
	}
	if !slices.Equal(got, strings.Fields(want)) {
		t.Errorf("grading uses %v", got)
	}
}

func TestHintsTryTheSimplestFirst(t *testing.T) {
	if !slices.IsSortedFunc(hinting.techniques, func(a, b Technique) int { return a.effort(0) - b.effort(0) }) {
		t.Errorf("not in order of effort: %v", hinting)
	}
}
