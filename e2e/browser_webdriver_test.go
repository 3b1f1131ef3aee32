//go:build e2e && linux

package e2e

import (
	"bytes"
	"encoding/json"
	"image"
	"image/png"
	"testing"

	"mulligan/internal/ui/app"
	"mulligan/internal/ui/input"
	"mulligan/internal/ui/scene"
)

// object is a JSON object.
type object = map[string]any

// command is one of WebDriver's, as HTTP and as Firefox's Marionette name it.
type command struct{ method, path, name string }

var (
	navigateTo     = command{"POST", "url", "Navigate"}
	refresh        = command{"POST", "refresh", "Refresh"}
	executeScript  = command{"POST", "execute/sync", "ExecuteScript"}
	performActions = command{"POST", "actions", "PerformActions"}
	takeScreenshot = command{"GET", "screenshot", "TakeScreenshot"}
)

// session sends a command to a browser, and returns the JSON of the value that it answers with.
type session func(command, object) (json.RawMessage, error)

// remote drives the site in a browser that speaks WebDriver, by mouse and keyboard.
type remote struct {
	t       testing.TB
	session session
}

func openRemote(t testing.TB, start func(testing.TB) session) *remote {
	host := startHost(t)
	r := &remote{t, start(t)}
	r.do(navigateTo, object{"url": host.address()})
	r.awaitStart()
	return r
}

func (r *remote) do(c command, parameters object) json.RawMessage {
	r.t.Helper()
	value, err := r.session(c, parameters)
	if err != nil {
		r.t.Fatalf("%s: %v", c.name, err)
	}
	return value
}

func (r *remote) decode(value []byte, into any) {
	r.t.Helper()
	if err := json.Unmarshal(value, into); err != nil {
		r.t.Fatalf("%v in %.200s", err, value)
	}
}

func (r *remote) script(body string, args ...any) json.RawMessage {
	r.t.Helper()
	return r.do(executeScript, object{"script": body, "args": append([]any{}, args...)})
}

func (r *remote) awaitStart() {
	r.t.Helper()
	awaitFrame(r.t, r, "the first frame", func(f app.Inspection) bool { return len(f.Controls) > 0 })
}

func (r *remote) inspect() (frame app.Inspection) {
	r.t.Helper()
	var text string
	r.decode(r.script(`return window.mulligan?.inspect?.() || "{}"`), &text)
	r.decode([]byte(text), &frame)
	return frame
}

func (r *remote) act(device string, actions ...object) {
	r.t.Helper()
	r.do(performActions, object{"actions": []object{{"type": device, "id": device, "actions": actions}}})
}

// stroke presses a button at the first point, and lets go at the last.
func (r *remote) stroke(button int, points ...scene.Point) {
	r.t.Helper()
	var actions []object
	for i, at := range points {
		actions = append(actions, object{"type": "pointerMove", "x": int(at.X), "y": int(at.Y), "duration": 0})
		if i == 0 {
			actions = append(actions, object{"type": "pointerDown", "button": button})
		}
	}
	r.act("pointer", append(actions, object{"type": "pointerUp", "button": button})...)
}

func (r *remote) tap(at scene.Point) { deliver(r.t, r, func() { r.stroke(0, at) }) }

func (r *remote) drag(from, to scene.Point) {
	deliver(r.t, r, func() { r.stroke(0, from, from.Towards(to, 0.5), to) })
}

func (r *remote) hold(at scene.Point) { r.stroke(2, at) }

// keys takes only those that type a character.
func (r *remote) keys(keys ...input.Key) {
	for _, key := range keys {
		deliver(r.t, r, func() { r.act("key", object{"type": "keyDown", "value": key}, object{"type": "keyUp", "value": key}) })
	}
}

// paste makes the event itself, since WebDriver has no clipboard.
func (r *remote) paste(text string) {
	r.script(`const clipboardData = new DataTransfer();
		clipboardData.setData("text/plain", arguments[0]);
		dispatchEvent(Object.assign(new Event("paste"), {clipboardData}));`, text)
}

func (r *remote) restart() {
	r.do(refresh, object{})
	r.awaitStart()
}

func (r *remote) screenshot() image.Image {
	var data []byte
	r.decode(r.do(takeScreenshot, object{"full": false}), &data)
	return must(png.Decode(bytes.NewReader(data)))
}
