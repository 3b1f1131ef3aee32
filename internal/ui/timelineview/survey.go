package timelineview

import (
	"cmp"
	"slices"

	"mulligan/internal/play"
	"mulligan/internal/timeline"
)

// survey is what takes a pass over the whole tree to know. It is made again only when the
// tree, its marks or the current line change, so scrubbing costs the same in a game of any length.
type survey struct {
	made     bool
	revision int
	current  timeline.Branch
	visible  play.Mark

	byBranch []timeline.Fork
	forks    []timeline.Fork // the other branches, from left to right
	marked   []timeline.Node
	longest  int // steps
}

func (s *survey) update(session *play.Session, visible play.Mark) {
	tree := session.Tree()
	if s.made && s.revision == session.Revision() && s.current == tree.Current() && s.visible == visible {
		return
	}
	*s = survey{
		made: true, revision: session.Revision(), current: tree.Current(), visible: visible,
		byBranch: tree.Forks(), forks: s.forks[:0], marked: s.marked[:0],
	}
	for _, fork := range s.byBranch {
		s.longest = max(s.longest, tree.Step(fork.Tip))
		if fork.Branch != s.current {
			s.forks = append(s.forks, fork)
		}
	}
	slices.SortStableFunc(s.forks, func(a, b timeline.Fork) int { return cmp.Compare(a.From, b.From) })
	for n := range timeline.Node(tree.Len()) {
		if session.Marks(n).Has(visible) {
			s.marked = append(s.marked, n)
		}
	}
}

// TurningPoint is the next or previous step, in the order played, that has a mark or where
// branches part. A run of hints counts once.
func (v *View) TurningPoint(direction int) (timeline.Node, bool) {
	tree := v.session.Tree()
	line := tree.Line()
	points := slices.DeleteFunc(slices.Clone(v.survey.marked), func(n timeline.Node) bool {
		return v.session.Marks(n)&v.survey.visible == play.Hinted && v.session.Marks(tree.Parent(n)).Has(play.Hinted)
	})
	for _, fork := range v.survey.forks {
		points = append(points, line[min(fork.From, len(line)-1)])
	}
	shown := v.Shown()
	points = slices.DeleteFunc(points, func(n timeline.Node) bool { return int(n-shown)*direction <= 0 })
	switch {
	case len(points) == 0:
		return 0, false
	case direction > 0:
		return slices.Min(points), true
	}
	return slices.Max(points), true
}
