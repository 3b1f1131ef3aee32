package timelineview

import (
	"math"
	"slices"

	"mulligan/internal/play"
	"mulligan/internal/timeline"
	"mulligan/internal/ui/scene"
	"mulligan/internal/ui/widget"
)

// snapReach is how far from a mark or a fork a tap still means that step.
const snapReach = 12.0

// gesture previews a branch that is touched, and otherwise scrubs along the line.
func (v *View) gesture(g widget.Gesture, t track, spurs []spur, crowds []crowd, marks []placedMark) {
	nearest, distance := spur{}, math.Abs(g.From.Y-t.y)
	for _, s := range spurs {
		if d := math.Abs(g.From.Y - s.y); g.From.X >= s.from && g.From.X <= s.to+bend && d < distance {
			nearest, distance = s, d
		}
	}
	tree := v.session.Tree()
	line := tree.Line()
	target := line[max(0, min(t.step(g.At.X), len(line)-1))]
	if g.At == g.From {
		target = v.snapped(t, marks, g.At, target)
	}
	touched := slices.IndexFunc(crowds, func(c crowd) bool { return c.Inset(-4, -3).Has(g.From) })
	switch {
	case g.Motion == widget.Abort:
		v.LookAway()
	case touched >= 0:
		if g.Motion == widget.Tap {
			v.lookAtNext(crowds[touched].branches)
		}
	case nearest.y != 0:
		share := (g.At.X - nearest.from) / (nearest.to - nearest.from)
		v.lookAlong(nearest.Branch, nearest.From+max(1, int(math.Round(share*float64(tree.Step(nearest.Tip)-nearest.From)))))
	case g.Motion == widget.Touch, g.Motion == widget.Drag:
		v.Look(target)
	default:
		v.goTo(target)
	}
}

// snapped is the nearest mark or fork of the current line within reach, or else the step under the pointer.
// Hints are too many to snap to.
func (v *View) snapped(t track, marks []placedMark, at scene.Point, under timeline.Node) timeline.Node {
	tree, reach := v.session.Tree(), snapReach
	offer := func(n timeline.Node, x float64) {
		if d := math.Abs(x - at.X); d < reach {
			under, reach = n, d
		}
	}
	for _, m := range marks {
		if tree.OnLine(m.node) && v.session.Marks(m.node)&v.survey.visible != play.Hinted {
			offer(m.node, m.centre.X)
		}
	}
	if reach < snapReach {
		return under
	}
	for _, fork := range v.survey.forks {
		offer(tree.Line()[min(fork.From, len(tree.Line())-1)], t.x(fork.From))
	}
	return under
}

// lookAtNext previews the one of some branches that follows the one previewed.
func (v *View) lookAtNext(branches []timeline.Branch) {
	next := 0
	if v.Previewing() {
		next = (slices.Index(branches, v.branch) + 1) % len(branches)
	}
	v.lookAlong(branches[next], math.MaxInt)
}
