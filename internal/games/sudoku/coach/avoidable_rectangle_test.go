package coach

import "testing"

func TestAvoidableRectangle(t *testing.T) {
	checkExamples(t, AvoidableRectangle, []example{
		{"three solved corners", "r1c1=1 r1c4=2 r2c1=2", "r2c4-1"},
		{"the same extra digit", "r1c1=1 r1c4=2 r2c1:23 r2c4:13", "r2c2356789-3"},
		{"four boxes", "r1c1=1 r1c4=2 r5c1=2", ""},
	})
}

func TestAGivenCornerCannotSwap(t *testing.T) {
	b := sketch("r1c1=1 r1c4=2 r2c1=2")
	for given := range b.grid.Filled().All() {
		b.givens = given.Set()
		if steps := find(t, b, AvoidableRectangle); steps != nil {
			t.Errorf("with %v given: %v", given, effectsOf(steps...))
		}
	}
}
