//go:build !js

package window

import (
	"errors"
	"io/fs"
	"runtime"
	"time"

	"github.com/hajimehoshi/ebiten/v2"
	"github.com/hajimehoshi/ebiten/v2/inpututil"

	"mulligan/internal/exchange"
	"mulligan/internal/ui/input"
	"mulligan/internal/ui/scene"
)

// devices turns the state of the keyboard and mouse, which is all that Ebitengine gives, into events.
type devices struct {
	cursor scene.Point
	down   bool
	keys   input.Keyboard
}

func (d *devices) poll(events []input.Event, scale float64) []input.Event {
	return d.pollKeys(d.pollMouse(events, scale))
}

// wheelStep is the pixels in one unit of the wheel: a notch, or on macOS ten points.
func wheelStep() float64 {
	if runtime.GOOS == "darwin" {
		return 10
	}
	return 56
}

// modifiers are the keys that are held. AltGr arrives as Ctrl with Alt, and types characters.
func modifiers() input.Modifiers {
	ctrl := ebiten.IsKeyPressed(ebiten.KeyControl) && !ebiten.IsKeyPressed(ebiten.KeyAlt)
	return input.Modifiers{Ctrl: ctrl || ebiten.IsKeyPressed(ebiten.KeyMeta), Shift: ebiten.IsKeyPressed(ebiten.KeyShift)}
}

func (d *devices) pollMouse(events []input.Event, scale float64) []input.Event {
	x, y := ebiten.CursorPositionF()
	if at := (scene.Point{X: x / scale, Y: y / scale}); at != d.cursor {
		d.cursor, events = at, append(events, input.Pointer{Phase: input.Move, At: at})
	}
	emit := func(phase input.Phase) {
		d.down, events = phase == input.Down, append(events, input.Pointer{Phase: phase, At: d.cursor, Held: modifiers()})
	}
	// A press and a release can fall within one tick, in either order.
	released := inpututil.IsMouseButtonJustReleased(ebiten.MouseButtonLeft)
	if released && d.down {
		emit(input.Up)
		released = false
	}
	if inpututil.IsMouseButtonJustPressed(ebiten.MouseButtonLeft) {
		emit(input.Down)
	}
	if d.down && (released || !ebiten.IsMouseButtonPressed(ebiten.MouseButtonLeft)) {
		emit(input.Up)
	}
	if inpututil.IsMouseButtonJustPressed(ebiten.MouseButtonRight) {
		events = append(events, input.Pointer{Phase: input.Secondary, At: d.cursor})
	}
	if _, turned := ebiten.Wheel(); turned != 0 {
		events = append(events, input.Wheel{At: d.cursor, By: -turned * wheelStep(), Zooms: modifiers().Ctrl})
	}
	return events
}

func (d *devices) pollKeys(events []input.Event) []input.Event {
	tick := input.Tick{Now: time.Now(), Held: modifiers(), Alt: ebiten.IsKeyPressed(ebiten.KeyAlt), Typed: ebiten.AppendInputChars(nil)}
	for _, key := range inpututil.AppendJustPressedKeys(nil) {
		pressed := input.Pressed{Place: placeOf(key), Released: inpututil.IsKeyJustReleased(key)}
		if name := []rune(ebiten.KeyName(key)); len(name) == 1 {
			pressed.Label = name[0]
		}
		tick.Pressed = append(tick.Pressed, pressed)
	}
	for _, key := range inpututil.AppendPressedKeys(nil) {
		tick.Down = append(tick.Down, placeOf(key))
	}
	keys, repeatIn := d.keys.Read(tick)
	if repeatIn > 0 {
		time.AfterFunc(repeatIn, Wake)
	}
	for _, key := range keys {
		events = append(events, key)
	}
	return events
}

// placeOf relies on Ebitengine naming its keys as the web does, letters aside.
func placeOf(key ebiten.Key) input.Place {
	if name := key.String(); len(name) == 1 {
		return input.Place("Key" + name)
	}
	return input.Place(key.String())
}

// firstFile reads the first of some dropped files.
func firstFile(files fs.FS) input.File {
	entries, err := fs.ReadDir(files, ".")
	if err != nil || len(entries) == 0 {
		return input.File{Err: errors.Join(err, fs.ErrNotExist)}
	}
	return readFile(files, entries[0].Name())
}

func readFile(folder fs.FS, name string) input.File {
	read := input.File{Name: name}
	file, err := folder.Open(name)
	read.Err = err
	if err == nil {
		defer file.Close()
		read.Data, read.Err = exchange.ReadAll(file)
	}
	return read
}
