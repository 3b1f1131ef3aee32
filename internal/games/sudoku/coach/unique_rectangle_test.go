package coach

import "testing"

func TestUniqueRectangle(t *testing.T) {
	checkExamples(t, UniqueRectangle, []example{
		{"type 1", "r1c1:12 r1c2:12 r5c1:12", "r5c2-12"},
		{"type 2", "r1c1:12 r1c2:12 r5c1:123 r5c2:123", "r5c3456789-3 r46c123-3"},
		{"type 3", "r1c1:12 r1c2:12 r5c1:123 r5c2:124 r5c9:34", "r5c345678-34"},
		{"type 4", "r1c1:12 r1c2:12 1/r5/12", "r5c12-2"},
		{"four boxes", "r1c1:12 r1c5:12 r5c1:12", ""},
	})
}

// RectangleRemovals is what the rectangles would remove if they ignored the layout.
func RectangleRemovals(t *testing.T, b *Board) (removals []Candidate) {
	s := search{Board: b, ctx: t.Context(), keepAll: true, effort: Technique.effort}
	findUniqueRectangles(&s)
	findHiddenRectangles(&s)
	findAvoidableRectangles(&s)
	for _, step := range s.steps {
		removals = append(removals, step.Remove...)
	}
	return removals
}
