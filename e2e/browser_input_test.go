//go:build e2e && linux

package e2e

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"github.com/chromedp/cdproto/browser"
	device "github.com/chromedp/cdproto/input"
	"github.com/chromedp/chromedp"

	"mulligan/internal/ui/app"
	"mulligan/internal/ui/input"
	"mulligan/internal/ui/scene"
	"mulligan/internal/ui/widget"
)

func (b *tab) mouse(kind device.DispatchMouseEventType, button device.MouseButton, at scene.Point) {
	b.t.Helper()
	call(b, device.DispatchMouseEvent, device.DispatchMouseEventParams{Type: kind, X: at.X, Y: at.Y, Button: button, ClickCount: 1})
}

// pointer presses, moves or lifts the finger or the mouse's main button.
func (b *tab) pointer(phase input.Phase, at scene.Point) {
	b.t.Helper()
	if b.touch {
		kinds := map[input.Phase]device.DispatchTouchEventType{input.Down: "touchStart", input.Move: "touchMove", input.Up: "touchEnd"}
		call(b, device.DispatchTouchEvent, device.DispatchTouchEventParams{Type: kinds[phase], TouchPoints: []*device.TouchPoint{{X: at.X, Y: at.Y}}})
	} else {
		kinds := map[input.Phase]device.DispatchMouseEventType{input.Down: "mousePressed", input.Move: "mouseMoved", input.Up: "mouseReleased"}
		b.mouse(kinds[phase], "left", at)
	}
}

// tap lifts the finger the instant it lands, however busy the page is.
func (b *tab) tap(at scene.Point) {
	b.t.Helper()
	deliver(b.t, b, func() {
		if b.touch {
			call(b, device.SynthesizeTapGesture, device.SynthesizeTapGestureParams{X: at.X, Y: at.Y, Duration: new(int64), GestureSourceType: "touch"})
		} else {
			b.stroke(at)
		}
	})
}

func (b *tab) drag(from, to scene.Point) {
	b.t.Helper()
	deliver(b.t, b, func() { b.stroke(from, from.Towards(to, 0.5), to) })
}

// stroke presses at the first point, and lets go at the last.
func (b *tab) stroke(points ...scene.Point) {
	b.t.Helper()
	b.pointer(input.Down, points[0])
	for _, at := range points[1:] {
		b.pointer(input.Move, at)
	}
	b.pointer(input.Up, points[len(points)-1])
}

// hold keeps a finger down until what the screen says has changed, apart from the clock.
func (b *tab) hold(at scene.Point) {
	b.t.Helper()
	if !b.touch {
		b.mouse("mousePressed", "right", at)
		b.mouse("mouseReleased", "right", at)
		return
	}
	deliver(b.t, b, func() {
		texts := func(f app.Inspection) []string {
			return slices.DeleteFunc(slices.Clone(f.Texts), clockFace.MatchString)
		}
		before := texts(awaitFrame(b.t, b, "a frame", func(f app.Inspection) bool { return len(f.Texts) > 0 }))
		b.pointer(input.Down, at)
		awaitFrame(b.t, b, "the hold to act", func(f app.Inspection) bool { return len(f.Texts) > 0 && !slices.Equal(texts(f), before) })
		b.pointer(input.Up, at)
	})
}

// keyNames are the DOM's names for the keys that type nothing.
var keyNames = map[input.Key]string{
	input.Left: "ArrowLeft", input.Right: "ArrowRight", input.UpArrow: "ArrowUp", input.DownArrow: "ArrowDown",
	input.Enter: "Enter", input.Escape: "Escape", input.Tab: "Tab", input.Backspace: "Backspace", input.Delete: "Delete",
	input.PageDown: "PageDown",
}

// strike presses and releases a key, and does not wait for the game.
func (b *tab) strike(key input.Key) {
	b.t.Helper()
	var event device.DispatchKeyEventParams
	name := string(key)
	for _, modifier := range []struct {
		prefix string
		bit    int64
	}{{"ctrl+", 2}, {"shift+", 8}} {
		if rest, held := strings.CutPrefix(name, modifier.prefix); held {
			name, event.Modifiers = rest, event.Modifiers|modifier.bit
		}
	}
	if event.Key = cmp.Or(keyNames[input.Key(name)], name); len(name) == 1 {
		event.WindowsVirtualKeyCode = int64(strings.ToUpper(name)[0]) // the browser knows its own shortcuts by this
	}
	for _, event.Type = range []device.DispatchKeyEventType{"rawKeyDown", "keyUp"} {
		call(b, device.DispatchKeyEvent, event)
	}
}

func (b *tab) keys(keys ...input.Key) {
	b.t.Helper()
	for _, key := range keys {
		deliver(b.t, b, func() { b.strike(key) })
	}
}

// scrollTo pages down until a control can be pressed.
func (p *player) scrollTo(id string) {
	p.Helper()
	for pages := 0; pages < 10 && p.control(id).Visible.H < widget.Target/2; pages++ {
		p.keys(input.PageDown)
	}
}

func (b *tab) permit(permission *browser.PermissionDescriptor, setting browser.PermissionSetting) {
	must(chromedp.CallBrowser(b.ctx, browser.SetPermission, browser.SetPermissionParams{Permission: permission, Setting: setting, Origin: b.host.URL}))
}

func (b *tab) permitClipboard(setting browser.PermissionSetting) {
	b.t.Helper()
	for _, name := range []string{"clipboard-read", "clipboard-write"} {
		for _, unsanitised := range []bool{false, true} {
			b.permit(&browser.PermissionDescriptor{Name: name, AllowWithoutSanitization: unsanitised}, setting)
		}
	}
}

func (b *tab) copy(text string) {
	b.t.Helper()
	b.permitClipboard("granted")
	evaluate[chromedp.Void](b, fmt.Sprintf("navigator.clipboard.writeText(%q)", text))
}

func (b *tab) paste(text string) {
	b.t.Helper()
	b.copy(text)
	b.strike("ctrl+v")
}
