package widget

import (
	"math"
	"time"

	"mulligan/internal/ui/input"
	"mulligan/internal/ui/scene"
)

// endless is the height given to content that decides its own.
const endless = 1e9

// scroll is the position of a scrolling area.
type scroll struct {
	view           scene.Rect
	height, offset float64
	speed          float64 // pixels a second, after a flick
	gliding        bool
	moved          time.Time
}

func (s *scroll) limit() float64  { return max(0, s.height-s.view.H) }
func (s *scroll) overflows() bool { return s.limit() > 0.5 }

func (s *scroll) jump(to float64) {
	s.offset, s.speed, s.gliding = scene.Clamp(to, 0, s.limit()), 0, false
}

func (s *scroll) drag(by float64, now time.Time) {
	s.offset = scene.Clamp(s.offset+by, 0, s.limit())
	s.speed = (s.speed + by/max(now.Sub(s.moved).Seconds(), 0.008)) / 2
	s.moved = now
}

func (s *scroll) release(now time.Time) { s.gliding = now.Sub(s.moved) < 80*time.Millisecond }

func (s *scroll) glide(f *Frame) {
	const friction = 4 // e-folds a second
	decay := math.Exp(-friction * f.Now.Sub(s.moved).Seconds())
	s.offset = scene.Clamp(s.offset+s.speed*(1-decay)/friction, 0, s.limit())
	s.speed, s.moved = s.speed*decay, f.Now
	s.gliding = math.Abs(s.speed) > 20 && s.offset > 0 && s.offset < s.limit() && !f.Still
	f.Animate()
}

func (s *scroll) reveal(r scene.Rect) {
	r = r.Inset(0, -2*Gap)
	s.jump(s.offset + min(0, r.Y-s.view.Y) + max(0, r.Bottom()-s.view.Bottom()))
}

// key reports whether the key moved the view.
func (s *scroll) key(key input.Key) bool {
	page := s.view.H - Target
	steps := map[input.Key]float64{
		input.UpArrow: -Target, input.DownArrow: Target, input.PageUp: -page, input.PageDown: page,
		input.Home: -endless, input.End: endless,
	}
	before := s.offset
	s.jump(s.offset + steps[key])
	return s.offset != before
}

// Scroll shows in view content that may be taller. draw cuts what it uses off the top of the rectangle that it is given.
func (f *Frame) Scroll(id string, view scene.Rect, draw func(rest *scene.Rect)) {
	r := f.router
	if r.scrolls == nil {
		r.scrolls = map[string]*scroll{}
	}
	if r.scrolls[id] == nil {
		r.scrolls[id] = &scroll{}
	}
	s, outer := r.scrolls[id], f.within
	s.view = view
	if s.gliding {
		s.glide(f)
	}
	top := view.Y - math.Round(s.offset)
	rest := scene.Rect{X: view.X, Y: top, W: view.W, H: endless}
	f.within = s
	f.Clipped(view, func() {
		f.Add(Control{ID: id, Rect: view})
		draw(&rest)
	})
	f.within = outer
	s.height = rest.Y - top
	if s.offset > s.limit() {
		s.jump(s.offset)
		f.Animate()
	}
	if s.overflows() {
		f.scrollBar(id, s)
	}
}

func (f *Frame) scrollBar(id string, s *scroll) {
	track := scene.Rect{X: s.view.Right() - 7, Y: s.view.Y + 4, W: 4, H: s.view.H - 8}
	thumb := track
	thumb.H = min(track.H, max(28, track.H*s.view.H/s.height))
	thumb.Y += (track.H - thumb.H) * s.offset / s.limit()
	f.Fill(thumb, 2, scene.Fade(f.Theme.Muted, 0.55))
	f.Describe(id+".bar", func() Part {
		page := func(label string, key input.Key, atEnd bool) Part {
			return Part{ID: string(key), Role: ButtonRole, Label: label, Disabled: atEnd, Press: func() { s.key(key) }}
		}
		return Part{Role: Group, Label: f.Scrolling.Name, Parts: []Part{
			page(f.Scrolling.Up, input.PageUp, s.offset <= 0), page(f.Scrolling.Down, input.PageDown, s.offset >= s.limit()),
		}}
	})
	f.Add(Control{ID: id + ".bar", Rect: track.Inset(-6, 0), Gesture: func(g Gesture) {
		if g.Motion == Touch || g.Motion == Drag {
			s.jump(s.limit() * (g.At.Y - track.Y - thumb.H/2) / max(1, track.H-thumb.H))
		}
	}})
}

// Tiles cuts rows of tiles off the top of rest, and draws only those in view, so a list of any length costs the same.
func (f *Frame) Tiles(rest *scene.Rect, count, columns int, height float64, draw func(index int, tile scene.Rect)) {
	pitch, rows := height+Gap, (count+columns-1)/columns
	all := rest.CutTop(float64(rows)*pitch, 0)
	// A row beyond each edge gives the keyboard's focus somewhere to go.
	first := max(0, int((f.clip.Y-all.Y)/pitch)-1)
	for i := first * columns; i < count && all.Y+float64(i/columns-1)*pitch < f.clip.Bottom(); i++ {
		row := scene.Rect{X: all.X, Y: all.Y + float64(i/columns)*pitch, W: all.W, H: height}
		draw(i, row.Tile(i%columns, columns, 1, Gap))
	}
}

// Measure is the height that draw would cut off a rectangle of some width. It leaves nothing in the frame.
func (f *Frame) Measure(width float64, draw func(rest *scene.Rect)) float64 {
	before := *f
	rest := scene.Rect{W: width, H: endless}
	draw(&rest)
	*f = before
	return rest.Y
}
