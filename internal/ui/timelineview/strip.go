package timelineview

import (
	"math"

	"mulligan/internal/play"
	"mulligan/internal/timeline"
	"mulligan/internal/ui/art"
	"mulligan/internal/ui/input"
	"mulligan/internal/ui/scene"
	"mulligan/internal/ui/widget"
)

const (
	bend     = 12.0 // how far a branch runs while it leaves the line
	markSize = 13.0
)

// track maps steps to places in the strip.
type track struct {
	left, pitch, y float64
	lane           float64 // how far apart the line, its marks and the branches lie
}

func (t track) x(step int) float64     { return t.left + float64(step)*t.pitch }
func (t track) step(x float64) int     { return int(math.Round((x - t.left) / t.pitch)) }
func (t track) laneY(lane int) float64 { return t.y + t.lane*(1.2+float64(lane)) }

func (v *View) drawStrip(f *widget.Frame, r scene.Rect) {
	tree, shown := v.session.Tree(), v.Shown()
	t := track{left: r.X + 16, pitch: max(r.W-36, 1) / float64(max(v.survey.longest, 12)), y: r.Y + 24, lane: 11}
	if r.H < stripHeight-8 {
		t.y, t.lane = r.Y+20, 8.5
	}
	spurs, crowds := v.spurs(t)
	marks := v.placeMarks(t, spurs)
	state := f.Add(widget.Control{
		ID: "timeline.strip", Label: v.position(), Rect: r, Key: v.stripKey,
		Gesture: func(g widget.Gesture) { v.gesture(g, t, spurs, crowds, marks) },
	})
	head := scene.Point{X: t.x(tree.Step(shown)), Y: t.y}
	for _, s := range spurs {
		colour := scene.Fade(f.Theme.Muted, 0.75)
		if v.Previewing() && v.branch == s.Branch {
			colour, head = f.Theme.Hint, scene.Point{X: max(head.X, s.from+bend), Y: s.y}
		}
		f.Line(scene.Point{X: s.from, Y: t.y}, scene.Point{X: s.from + bend, Y: s.y}, 2, colour)
		f.Fill(scene.Rect{X: s.from + bend - 1, Y: s.y - 1, W: s.to - s.from - bend + 1, H: 2}, 0, colour)
		f.Dot(scene.Point{X: s.to, Y: s.y}, 7, colour)
	}
	v.drawLine(f, t)
	v.drawMarks(f, t, marks)
	drawCrowds(f, crowds)
	f.Dot(head, 18, f.Theme.Accent)
	f.Dot(head, 8, f.Theme.Surface)
	if state.Focused {
		f.FocusRing(scene.Around(head, 18), 9)
	}
}

func (v *View) drawLine(f *widget.Frame, t track) {
	tree := v.session.Tree()
	last, reached := len(tree.Line())-1, tree.Step(v.Shown())
	if v.Previewing() {
		reached = v.survey.byBranch[v.branch].From
	}
	bar := func(step int, c scene.Colour) {
		f.Fill(scene.Rect{X: t.left - 2, Y: t.y - 2, W: t.x(step) - t.left + 4, H: 4}, 2, c)
	}
	bar(last, f.Theme.Line)
	bar(reached, f.Theme.Accent)
	dot := func(step int, diameter float64) {
		colour := f.Theme.Accent
		if step > reached {
			colour = f.Theme.Line
		}
		f.Dot(scene.Point{X: t.x(step), Y: t.y}, diameter, colour)
	}
	for step := 0; step <= last && t.pitch >= 14; step++ {
		dot(step, 7)
	}
	drawn := math.Inf(-1)
	for _, fork := range v.survey.forks {
		if x := t.x(fork.From); x-drawn >= 6 {
			dot(fork.From, 10)
			drawn = x
		}
	}
}

func markLook(f *widget.Frame, marks play.Mark) (art.Icon, scene.Colour) {
	switch {
	case marks.Has(play.Bookmarked):
		return art.IconBookmark, f.Theme.Ink
	case marks.Has(play.Fatal):
		return art.IconCross, f.Theme.Danger
	case marks.Has(play.Slips):
		return art.IconWarning, f.Theme.Danger
	case marks.Has(play.Winning):
		return art.IconTrophy, f.Theme.Accent
	}
	return art.IconHint, f.Theme.Hint
}

// placedMark is a step's mark as drawn.
type placedMark struct {
	node   timeline.Node
	centre scene.Point
}

// placeMarks puts the current line's marks above it and a branch's on it. Where they would
// overlap, the rarer kinds get the place.
func (v *View) placeMarks(t track, spurs []spur) []placedMark {
	tree := v.session.Tree()
	heights := make([]float64, tree.Branches())
	for _, s := range spurs {
		heights[s.Branch] = s.y
	}
	type place struct{ column, y int }
	best := map[place]timeline.Node{}
	var order []place
	weight := func(n timeline.Node) play.Mark { return v.session.Marks(n) & v.survey.visible &^ play.Hinted }
	for _, n := range v.survey.marked {
		y := heights[tree.BranchOf(n)]
		if tree.OnLine(n) {
			y = t.y - t.lane - 4
		}
		p := place{int(t.x(tree.Step(n)) / markSize), int(y)}
		if rival, taken := best[p]; y != 0 && (!taken || weight(n) > weight(rival)) {
			best[p] = n
			if !taken {
				order = append(order, p)
			}
		}
	}
	marks := make([]placedMark, len(order))
	for i, p := range order {
		n := best[p]
		centre := scene.Point{X: t.x(tree.Step(n)), Y: float64(p.y)}
		if t.pitch < markSize {
			centre.X = (float64(p.column) + 0.5) * markSize
		}
		marks[i] = placedMark{n, centre}
	}
	return marks
}

func (v *View) drawMarks(f *widget.Frame, t track, marks []placedMark) {
	for _, m := range marks {
		centre := m.centre
		icon, colour := markLook(f, v.session.Marks(m.node)&v.survey.visible)
		if icon == art.IconHint && t.pitch < 2*markSize {
			f.Dot(centre, 5, colour) // a row of bulbs would drown the rarer marks
			continue
		}
		f.Dot(centre, markSize+1, f.Theme.Surface)
		f.Icon(icon, scene.Around(centre, 0), markSize, colour)
	}
}

func (v *View) stripKey(key input.Key) bool {
	const page, all = 10, math.MaxInt32 / 2
	steps := map[input.Key]int{input.Left: -1, input.Right: 1, input.PageUp: -page, input.PageDown: page, input.Home: -all, input.End: all}
	_, dy, _ := key.Arrow()
	switch {
	case steps[key] != 0:
		v.stepBy(steps[key])
	case dy != 0:
		v.Browse(dy)
	case key == input.Enter && v.Previewing():
		v.goTo(v.at)
	default:
		return false
	}
	return true
}
