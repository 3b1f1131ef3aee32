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
	lanes    = 2
	bend     = 12.0 // how far a branch runs while it leaves the line
	markSize = 13.0
)

// track maps steps to places in the strip.
type track struct {
	left, pitch, y float64
}

func (t track) x(step int) float64     { return t.left + float64(step)*t.pitch }
func (t track) step(x float64) int     { return int(math.Round((x - t.left) / t.pitch)) }
func (t track) laneY(lane int) float64 { return t.y + 14 + 11*float64(lane) }

// spur is a branch as drawn.
type spur struct {
	timeline.Fork
	from, to, y float64
}

// spurs gives a lane to as many branches as fit without overlapping, and always to the one previewed.
func (v *View) spurs(t track) []spur {
	tree := v.session.Tree()
	previewed := timeline.Branch(-1)
	if v.Previewing() {
		previewed = v.branch
	}
	var spurs []spur
	var taken [lanes]float64
	for _, fork := range v.survey.forks {
		s := spur{Fork: fork, from: t.x(fork.From), to: max(t.x(tree.Step(fork.Tip)), t.x(fork.From)+bend)}
		lane := 0
		for lane < lanes && taken[lane] > s.from {
			lane++
		}
		if lane < lanes {
			s.y, taken[lane] = t.laneY(lane), s.to
			spurs = append(spurs, s)
		} else if fork.Branch == previewed {
			s.y = t.laneY(lanes-1) + 5
			spurs = append(spurs, s)
		}
	}
	return spurs
}

func (v *View) drawStrip(f *widget.Frame, r scene.Rect) {
	tree, shown := v.session.Tree(), v.Shown()
	t := track{left: r.X + 16, pitch: max(r.W-36, 1) / float64(max(v.survey.longest, 12)), y: r.Y + 25}
	spurs := v.spurs(t)
	state := f.Add(widget.Control{
		ID: "timeline.strip", Label: v.position(), Rect: r, Key: v.stripKey,
		Gesture: func(g widget.Gesture) { v.gesture(g, t, spurs) },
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
	v.drawMarks(f, t, spurs)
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

// drawMarks puts the current line's marks above it and a branch's on it. Where they would
// overlap, the rarer kinds get the place.
func (v *View) drawMarks(f *widget.Frame, t track, spurs []spur) {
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
			y = t.y - 15
		}
		p := place{int(t.x(tree.Step(n)) / markSize), int(y)}
		if rival, taken := best[p]; y != 0 && (!taken || weight(n) > weight(rival)) {
			best[p] = n
			if !taken {
				order = append(order, p)
			}
		}
	}
	for _, p := range order {
		n := best[p]
		centre := scene.Point{X: t.x(tree.Step(n)), Y: float64(p.y)}
		if t.pitch < markSize {
			centre.X = (float64(p.column) + 0.5) * markSize
		}
		icon, colour := markLook(f, v.session.Marks(n)&v.survey.visible)
		if icon == art.IconHint && t.pitch < 2*markSize {
			f.Dot(centre, 5, colour) // a row of bulbs would drown the rarer marks
			continue
		}
		f.Dot(centre, markSize+1, f.Theme.Surface)
		f.Icon(icon, scene.Around(centre, 0), markSize, colour)
	}
}

// gesture previews a branch that is touched, and otherwise scrubs along the line.
func (v *View) gesture(g widget.Gesture, t track, spurs []spur) {
	nearest, distance := spur{}, math.Abs(g.From.Y-t.y)
	for _, s := range spurs {
		if d := math.Abs(g.From.Y - s.y); g.From.X >= s.from && g.From.X <= s.to+bend && d < distance {
			nearest, distance = s, d
		}
	}
	tree := v.session.Tree()
	line := tree.Line()
	target := line[max(0, min(t.step(g.At.X), len(line)-1))]
	switch {
	case g.Motion == widget.Abort:
		v.LookAway()
	case nearest.y != 0:
		share := (g.At.X - nearest.from) / (nearest.to - nearest.from)
		v.lookAlong(nearest.Branch, nearest.From+max(1, int(math.Round(share*float64(tree.Step(nearest.Tip)-nearest.From)))))
	case g.Motion == widget.Touch, g.Motion == widget.Drag:
		v.Look(target)
	default:
		v.goTo(target)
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
