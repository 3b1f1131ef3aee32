package window

import (
	"fmt"
	"strconv"
	"strings"
	"syscall/js"

	"mulligan/internal/browser"
	"mulligan/internal/locale"
	"mulligan/internal/play"
	"mulligan/internal/ui/app"
	"mulligan/internal/ui/input"
	"mulligan/internal/ui/scene"
	"mulligan/internal/ui/sound"
	"mulligan/internal/ui/widget"
)

// The page's elements are in web/static/index.html, and its hooks in web/static/boot.js.
var (
	global   = js.Global()
	document = global.Get("document")
	hooks    = global.Get("mulligan")
)

func element(id string) js.Value { return document.Call("getElementById", id) }

// spokenKept is how many messages stay in the live region, so that a quick second does not silence the first.
const spokenKept = 4

// page is the host in a browser.
type page struct {
	sound.Player
	inbox
	loop *loop

	system  input.Window // the parts that describe fills in
	pointer js.Value     // the id of the pointer that is down, if one is

	language locale.Language
	colour   scene.Colour
}

var _ app.WebPlatform = (*page)(nil)

func newHost(l *loop, library *play.Library) host {
	p := &page{loop: l}
	p.watchSystem()
	p.listenToDevices()
	p.listenForArrivals()
	// A hidden page gets no frames, and may be closed without another word.
	browser.Listen(global, func(e js.Value) {
		leaving := e.Get("type").String() == "pagehide" || document.Get("hidden").Bool()
		go p.advanceNow()
		if leaving {
			go func() { p.advanceIfFree(); library.Store.Stash() }()
		}
	}, "focus", "blur", "visibilitychange", "pagehide")
	hooks.Set("inspect", js.FuncOf(func(js.Value, []js.Value) any { return p.inspect() }))
	return p
}

// advanceNow hands the app its input without waiting for a frame. So a step is on its way to storage
// at once, and a button that copies or opens a file does so within the gesture, as Safari demands.
func (p *page) advanceNow() {
	p.loop.mu.Lock()
	defer p.loop.mu.Unlock()
	p.advanceLocked()
}

// advanceIfFree is advanceNow for a caller that cannot wait while the app waits for storage.
func (p *page) advanceIfFree() {
	if p.loop.mu.TryLock() {
		defer p.loop.mu.Unlock()
		p.advanceLocked()
	}
}

func (p *page) advanceLocked() {
	if p.loop.frame != nil { // before the first frame, the window has no size
		p.loop.advance()
		Wake()
	}
}

// send is post for an event that should not wait for a frame.
func (p *page) send(e input.Event) {
	p.post(e)
	go p.advanceNow()
}

func (p *page) poll(events []input.Event, _ float64) []input.Event { return p.drain(events) }

// watchSystem reads the system's settings when they change, rather than in every frame.
func (p *page) watchSystem() {
	dark := global.Call("matchMedia", "(prefers-color-scheme: dark)")
	still := global.Call("matchMedia", "(prefers-reduced-motion: reduce)")
	read := func(js.Value) {
		p.system = input.Window{
			Insets: safeInsets(), Dark: dark.Get("matches").Bool(), ReducedMotion: still.Get("matches").Bool(),
			Languages: global.Get("navigator").Get("languages").Call("join", ",").String(),
		}
		Wake()
	}
	read(js.Undefined())
	browser.Listen(dark, read, "change")
	browser.Listen(still, read, "change")
	browser.Listen(global, read, "languagechange", "orientationchange", "resize")
	// The insets can change alone, as when a phone is turned upside down. They are the surface's padding.
	global.Get("ResizeObserver").New(js.FuncOf(func(js.Value, []js.Value) any {
		read(js.Undefined())
		return nil
	})).Call("observe", element("surface"))
}

func safeInsets() input.Insets {
	style := global.Call("getComputedStyle", element("surface"))
	padding := func(side string) float64 {
		pixels, _ := strconv.ParseFloat(strings.TrimSuffix(style.Get("padding"+side).String(), "px"), 64) // else none
		return pixels
	}
	return input.Insets{Top: padding("Top"), Right: padding("Right"), Bottom: padding("Bottom"), Left: padding("Left")}
}

func (p *page) describe(w *input.Window) {
	w.Insets, w.Dark, w.ReducedMotion, w.Languages = p.system.Insets, p.system.Dark, p.system.ReducedMotion, p.system.Languages
}

// shown keeps the page's language, and the colour of the browser's bars, those of the frame.
func (p *page) shown(_ *app.App, f *widget.Frame) {
	if p.language != f.Language {
		p.language = f.Language
		document.Get("documentElement").Set("lang", string(f.Language))
	}
	if len(f.Scene) > 0 && p.colour != f.Scene[0].Colour {
		p.colour = f.Scene[0].Colour
		colour := fmt.Sprintf("#%02x%02x%02x", p.colour.R, p.colour.G, p.colour.B)
		element("theme").Set("content", colour)
		document.Get("documentElement").Get("style").Call("setProperty", "--paper", colour)
	}
}

// inspect is App.Inspect for the latest frame, or "" while a frame is being made or the loading screen is up.
func (p *page) inspect() string {
	if !p.loop.mu.TryLock() {
		return ""
	}
	defer p.loop.mu.Unlock()
	if p.loop.painter.covered {
		return ""
	}
	data, _ := p.loop.app.Inspect(p.loop.frame) // the test that waits for it will say so
	return string(data)
}

// Speak implements app.Platform.
func (p *page) Speak(text string) {
	region, message := element("spoken"), document.Call("createElement", "p")
	message.Set("textContent", text)
	region.Call("append", message)
	if region.Get("childElementCount").Int() > spokenKept {
		region.Get("firstElementChild").Call("remove")
	}
}
