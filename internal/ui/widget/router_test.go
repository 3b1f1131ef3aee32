package widget

import (
	"fmt"
	"slices"
	"testing"
	"time"

	"mulligan/internal/settings"
	"mulligan/internal/ui/input"
	"mulligan/internal/ui/scene"
	"mulligan/internal/ui/theme"
)

// rig is a router with a screen, and a log of what its controls were told.
type rig struct {
	Router
	now   time.Time
	draw  func(*Frame)
	frame *Frame
	log   []string
}

var window = scene.Rect{W: 300, H: 200}

func newRig(draw func(*rig, *Frame)) *rig {
	r := &rig{now: time.Unix(1e9, 0)}
	r.draw = func(f *Frame) { draw(r, f) }
	r.wait(0)
	return r
}

func (r *rig) wait(d time.Duration) {
	r.now = r.now.Add(d)
	r.Update(r.now)
	r.frame = r.Build(Environment{Window: window, Safe: window, Scale: 1, Now: r.now, Theme: theme.For(settings.Light, false)}, r.draw)
}

func (r *rig) point(phase input.Phase, x, y float64, touch bool) {
	r.Pointer(input.Pointer{Phase: phase, At: scene.Point{X: x, Y: y}, Touch: touch}, r.now)
	r.wait(0)
}

func (r *rig) click(x, y float64) {
	r.point(input.Down, x, y, false)
	r.point(input.Up, x, y, false)
}

func (r *rig) keys(keys ...input.Key) {
	for _, key := range keys {
		r.Key(key)
		r.wait(0)
	}
}

func (r *rig) button(id string) Button {
	return Button{ID: id, Label: id, Press: func() { r.log = append(r.log, id) }}
}

func (r *rig) expect(t *testing.T, want ...string) {
	t.Helper()
	if !slices.Equal(r.log, want) {
		t.Errorf("got %q, want %q", r.log, want)
	}
	r.log = nil
}

// threeButtons are a, a disabled b, and c, which has the default focus and the key x.
func threeButtons(r *rig, f *Frame) {
	a, b, c := r.button("a"), r.button("b"), r.button("c")
	b.Disabled, c.DefaultFocus, c.Keys = true, true, []input.Key{"x"}
	for i, button := range []Button{a, b, c} {
		f.Button(button, window.Tile(i, 3, 1, 0))
	}
}

func TestAButtonIsPressedByAClickThatEndsOnIt(t *testing.T) {
	r := newRig(threeButtons)
	r.click(50, 50)
	r.click(150, 50)
	r.point(input.Down, 250, 50, false)
	r.point(input.Up, 50, 50, false)
	r.expect(t, "a")
}

func TestKeysReachWhatIsEnabled(t *testing.T) {
	r := newRig(threeButtons)
	r.keys(input.Enter, input.Left, input.Space, input.Tab, input.Enter, "x", "y")
	r.expect(t, "c", "a", "c", "c")
}

func TestANewScreenDropsTheSecondHalfOfADoubleClick(t *testing.T) {
	r := newRig(threeButtons)
	r.click(50, 50)
	r.click(50, 50)
	r.expect(t, "a", "a")
	r.Reset()
	r.click(52, 50)
	r.expect(t)
	r.wait(clickTime)
	r.click(52, 50)
	r.expect(t, "a")
}

func TestGestures(t *testing.T) {
	names := [...]string{Touch: "touch", Tap: "tap", Hold: "hold", Drag: "drag", Drop: "drop", Abort: "abort"}
	for _, c := range []struct {
		touch    bool
		rest     time.Duration
		distance float64
		want     []string
	}{
		{false, 0, 3, []string{"touch", "tap"}},
		{false, 0, 6, []string{"touch", "drag", "abort", "tap"}},
		{false, 0, 40, []string{"touch", "drag", "drop"}},
		{false, time.Second, 0, []string{"touch", "tap"}},
		{true, 0, 9, []string{"touch", "tap"}},
		{true, time.Second, 0, []string{"touch", "hold"}},
		{true, time.Second, 40, []string{"touch", "hold", "drag", "drop"}},
	} {
		r := newRig(func(r *rig, f *Frame) {
			f.Add(Control{ID: "board", Rect: window, Gesture: func(g Gesture) { r.log = append(r.log, names[g.Motion]) }})
		})
		r.point(input.Down, 50, 50, c.touch)
		r.wait(c.rest)
		r.point(input.Up, 50+c.distance, 50, c.touch)
		r.expect(t, c.want...)
	}
}

func TestAFingerThatScrollsPressesNothing(t *testing.T) {
	r := newRig(func(r *rig, f *Frame) {
		f.Scroll("list", window, func(rest *scene.Rect) {
			for i := range 20 {
				f.Button(r.button(fmt.Sprint(i)), rest.CutTop(50, 0))
			}
		})
	})
	r.point(input.Down, 50, 175, true)
	r.point(input.Move, 50, 75, true)
	r.wait(time.Second)
	r.point(input.Up, 50, 75, true)
	r.expect(t)
	r.click(50, 25)
	r.expect(t, "2")
}
