package page

import (
	"fmt"
	"math"
	"strconv"
	"strings"
	"syscall/js"

	"mulligan/internal/browser"
	"mulligan/internal/locale"
	"mulligan/internal/settings"
	"mulligan/internal/ui/input"
	"mulligan/internal/ui/scene"
	"mulligan/internal/ui/widget"
)

// watchSystem reads the system's settings when they change, rather than in every frame.
func (p *Page) watchSystem() {
	dark := global.Call("matchMedia", "(prefers-color-scheme: dark)")
	still := global.Call("matchMedia", "(prefers-reduced-motion: reduce)")
	read := func(js.Value) {
		scale, box := density(), element("surface").Call("getBoundingClientRect")
		// A size in whole device pixels. Any other, at a density such as 2.625, would blur everything.
		side := func(name string) float64 { return max(1, math.Round(box.Get(name).Float()*scale)) / scale }
		p.system = input.Window{
			Size: scene.Point{X: side("width"), Y: side("height")}, Scale: scale, Insets: safeInsets(), TextScale: textScale(),
			Dark: dark.Get("matches").Bool(), ReducedMotion: still.Get("matches").Bool(),
			Languages: global.Get("navigator").Get("languages").Call("join", ",").String(),
		}
		p.readFocus()
		p.Wake()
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
	// So can the density, when the window moves to another screen.
	go func() {
		for {
			browser.Wait(func(changed, _ js.Func) {
				query := global.Call("matchMedia", fmt.Sprintf("(resolution: %vdppx)", density()))
				query.Call("addEventListener", "change", changed, map[string]any{"once": true})
			})
			read(js.Undefined())
		}
	}()
}

func (p *Page) readFocus() {
	p.system.Focused = document.Call("hasFocus").Bool() && !document.Get("hidden").Bool()
}

func density() float64 { return global.Get("devicePixelRatio").Float() }

// pixels is a computed length of an element, or 0.
func pixels(of js.Value, property string) float64 {
	length, _ := strconv.ParseFloat(strings.TrimSuffix(global.Call("getComputedStyle", of).Get(property).String(), "px"), 64)
	return length
}

func textScale() float64 { return pixels(document.Get("documentElement"), "fontSize") / 16 }

func safeInsets() input.Insets {
	padding := func(side string) float64 { return pixels(element("surface"), "padding"+side) }
	return input.Insets{Top: padding("Top"), Right: padding("Right"), Bottom: padding("Bottom"), Left: padding("Left")}
}

// look is what the page around the canvas takes from a frame.
type look struct {
	language locale.Language
	paper    scene.Colour // for the browser's bars

	// What the player has chosen, for the next loading screen. They are zero where the system decides.
	chosenLanguage             string
	cover, ink, accent, groove scene.Colour
}

func (p *Page) showLook(f *widget.Frame) {
	prefs := p.app.Settings()
	l := look{language: p.app.Language, paper: f.Theme.Background, chosenLanguage: prefs.Of(settings.Language)}
	if len(f.Scene) > 0 {
		l.paper = f.Scene[0].Colour
	}
	if t := f.Theme; prefs.Theme() != settings.SystemTheme {
		l.cover, l.ink, l.accent, l.groove = t.Background, t.Ink, t.Accent, t.Line
	}
	if l == p.look {
		return
	}
	if l.language != p.look.language {
		p.painter.forget() // a language has its own forms of the same characters
	}
	p.look = l
	document.Get("documentElement").Set("lang", string(l.language))
	document.Get("documentElement").Get("style").Call("setProperty", "--paper", css(l.paper))
	element("theme").Set("content", css(l.paper))
	colours := map[string]any{}
	if l.cover.A > 0 {
		colours = map[string]any{"--cover": css(l.cover), "--ink": css(l.ink), "--accent": css(l.accent), "--track": css(l.groove)}
	}
	global.Call("keepLook", map[string]any{"language": l.chosenLanguage, "colours": colours})
}

func css(c scene.Colour) string { return fmt.Sprintf("#%02x%02x%02x", c.R, c.G, c.B) }
