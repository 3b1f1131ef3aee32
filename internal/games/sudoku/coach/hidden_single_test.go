package coach

import (
	"fmt"
	"slices"
	"testing"
)

func TestHiddenSingle(t *testing.T) {
	checkExamples(t, HiddenSingle, []example{
		{"shut out by digits", "r2c4=5 r3c7=5 r4c2=5 r7c3=5", "r1c1=5"},
		{"after eliminations", "5/c3/7", "r7c3=5"},
		{"two places", "5/c3/17", ""},
	})
}

func TestHiddenSingleShowsWhatShutsOutTheOtherCells(t *testing.T) {
	for _, test := range []struct {
		sketch string
		form   Form
		cells  string
	}{
		{"r2c4=5 r3c7=5 r4c2=5 r7c3=5 r9c9=5", "", "[r1c1 r2c4 r3c7 r4c2 r7c3]"},
		{"r2c4=5 5/b1/1", Narrowed, "[r1c1 r2c4]"},
		{"r1c2=1 r1c3=2 r2c1=3 r2c2=4 r2c3=6 r3c1=7 r3c2=8 r3c3=9", LastCell, "[r1c1]"},
	} {
		step := find(t, sketch(test.sketch), HiddenSingle)[0]
		if cells := fmt.Sprintf("%v", slices.Collect(step.Cells.All())); step.Form != test.form || cells != test.cells {
			t.Errorf("%s: form %q and cells %s, want %q and %s", test.sketch, step.Form, cells, test.form, test.cells)
		}
	}
}
