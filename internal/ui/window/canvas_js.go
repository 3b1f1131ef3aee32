package window

import (
	"fmt"
	"syscall/js"
	"time"

	"github.com/hajimehoshi/ebiten/v2"

	"mulligan/internal/browser"
	"mulligan/internal/ui/scene"
)

// canvas is the one that Ebitengine added to the page as it started.
var canvas = document.Call("querySelector", "canvas")

// sizeWindow undoes two things that Ebitengine did to the page: its viewport tag would shut out
// the safe areas, and its canvas would take the focus and swallow every key.
func sizeWindow() {
	tags := document.Call("querySelectorAll", "meta[name=viewport]")
	tags.Index(tags.Length()-1).Set("content", tags.Index(0).Get("content"))
	canvas.Set("inert", true)
	go followDensity()
}

// throttle only asks for the next frame, since the browser paces them.
func throttle(time.Duration) { rouse() }

// rouse lets through the animation frame that boot.js is holding back.
func rouse() { hooks.Call("wake") }

// uncover takes the loading screen away.
func uncover() { hooks.Call("ready") }

func density() float64 { return global.Get("devicePixelRatio").Float() }

// followDensity keeps the canvas sharp when the page is zoomed or moved to another screen. Ebitengine
// sizes the canvas by the body and the first density that it saw, so the body makes up the difference.
func followDensity() {
	for first := ebiten.Monitor().DeviceScaleFactor(); ; {
		browser.Wait(func(changed, _ js.Func) {
			query := global.Call("matchMedia", fmt.Sprintf("(resolution: %vdppx)", density()))
			query.Call("addEventListener", "change", changed, map[string]any{"once": true})
		})
		document.Get("body").Get("style").Call("setProperty", "--zoom", density()/first)
		global.Call("dispatchEvent", global.Get("Event").New("resize"))
	}
}

// measure goes by the canvas's own pixels. Rounding them differently, at a density such as 2.625, would blur everything.
func measure(scene.Point) (scene.Point, float64) {
	scale := density()
	return scene.Point{X: canvas.Get("width").Float() / scale, Y: canvas.Get("height").Float() / scale}, scale
}
