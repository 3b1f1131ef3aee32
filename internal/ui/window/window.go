//go:build !js

// Package window runs the app in Ebitengine. It is the only package that imports it: it
// turns the desktop's input into events, paints what has changed, and
// sleeps when nothing has.
package window

import (
	"errors"
	"image"
	"math"
	"sync"

	"github.com/hajimehoshi/ebiten/v2"

	"mulligan/internal/play"
	"mulligan/internal/ui/app"
	"mulligan/internal/ui/art"
	"mulligan/internal/ui/board"
	"mulligan/internal/ui/input"
	"mulligan/internal/ui/scene"
	"mulligan/internal/ui/widget"
)

// inbox holds events that come from other goroutines.
type inbox struct {
	mu     sync.Mutex
	events []input.Event
}

func (b *inbox) post(e input.Event) {
	b.mu.Lock()
	b.events = append(b.events, e)
	b.mu.Unlock()
	Wake()
}

func (b *inbox) drain(events []input.Event) []input.Event {
	b.mu.Lock()
	defer b.mu.Unlock()
	events, b.events = append(events, b.events...), nil
	return events
}

// loop is the ebiten.Game.
type loop struct {
	app       *app.App
	desktop   *desktop
	size      scene.Point
	scale     float64
	window    input.Window
	frame     *widget.Frame
	painter   painter
	pacer     pacer
	refresher refresher
}

// Run opens the window, and returns when it has been closed and all is saved.
func Run(library *play.Library, kits board.Kits, opening app.Opening) error {
	l := &loop{scale: 1, desktop: newDesktop()}
	l.app = app.New(library, kits, l.desktop, opening)
	ebiten.SetWindowTitle("Mulligan")
	ebiten.SetWindowResizingMode(ebiten.WindowResizingModeEnabled)
	ebiten.SetWindowSizeLimits(320, 340, -1, -1)
	ebiten.SetWindowIcon([]image.Image{art.Logo(32), art.Logo(128)})
	ebiten.SetScreenClearedEveryFrame(false)
	sizeWindow()
	l.pacer.start()
	err := ebiten.RunGameWithOptions(l, &ebiten.RunGameOptions{X11ClassName: "Mulligan", X11InstanceName: "mulligan"})
	return errors.Join(err, l.app.Close())
}

// LayoutF draws at the device's resolution, so that nothing is blurred on a dense screen.
func (l *loop) LayoutF(width, height float64) (float64, float64) {
	l.size, l.scale = scene.Point{X: width, Y: height}, ebiten.Monitor().DeviceScaleFactor()
	return max(1, math.Round(l.size.X*l.scale)), max(1, math.Round(l.size.Y*l.scale))
}

// Layout is never called, because LayoutF exists.
func (l *loop) Layout(width, height int) (int, int) { return width, height }

func (l *loop) Update() error {
	l.advance()
	l.pacer.next(l.frame.Wait)
	return nil
}

// advance gives the app what has happened, and takes its next frame.
func (l *loop) advance() {
	window := input.Window{Size: l.size, Scale: l.scale, Focused: ebiten.IsFocused()}
	l.desktop.describe(&window)
	var events []input.Event
	if window != l.window {
		l.window, events = window, append(events, window)
	}
	events = l.desktop.poll(events, l.scale)
	for _, e := range events {
		l.app.Handle(e)
		l.frame = l.app.Frame()
	}
	if len(events) == 0 {
		l.frame = l.app.Frame()
	}
	l.desktop.shown(l.app, l.frame)
}

func (l *loop) Draw(screen *ebiten.Image) {
	if l.frame == nil {
		return
	}
	if !l.painter.paint(screen, l.frame) {
		Wake()
	}
	l.refresher.tick(screen)
}
