package scene

import (
	"slices"
	"testing"

	"pgregory.net/rapid"
)

// Outside the damage, every point must be reached by the same shapes in the same order.
func TestDamageCoversEveryDifference(t *testing.T) {
	window := Rect{W: 100, H: 100}
	shapes := rapid.SliceOfN(rapid.Custom(func(t *rapid.T) Shape {
		return Shape{Rect: window.Tile(rapid.IntRange(0, 8).Draw(t, "tile"), 3, 3, 10), Clip: window, Radius: float64(rapid.IntRange(0, 1).Draw(t, "radius"))}
	}), 0, 6)
	rapid.Check(t, func(t *rapid.T) {
		before, after := Scene(shapes.Draw(t, "before")), Scene(shapes.Draw(t, "after"))
		damage := after.Damage(before)
		if slices.Equal(before, after) != damage.Empty() {
			t.Fatalf("damage %v", damage)
		}
		for tile := range 9 {
			p := window.Tile(tile, 3, 3, 10).Centre()
			misses := func(s Shape) bool { return !s.Reach().Has(p) }
			if !damage.Has(p) && !slices.Equal(slices.DeleteFunc(slices.Clone(before), misses), slices.DeleteFunc(slices.Clone(after), misses)) {
				t.Fatalf("%v changed outside %v", p, damage)
			}
		}
	})
}
