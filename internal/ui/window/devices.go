//go:build !js

package window

import (
	"errors"
	"io/fs"
	"slices"
	"time"
	"unicode/utf8"

	"github.com/hajimehoshi/ebiten/v2"
	"github.com/hajimehoshi/ebiten/v2/inpututil"

	"mulligan/internal/exchange"
	"mulligan/internal/ui/input"
	"mulligan/internal/ui/scene"
)

const (
	repeatDelay    = 400 * time.Millisecond
	repeatInterval = 60 * time.Millisecond
	wheelStep      = 56
)

var namedKeys = map[ebiten.Key]input.Key{
	ebiten.KeyArrowLeft: input.Left, ebiten.KeyArrowRight: input.Right, ebiten.KeyArrowUp: input.UpArrow, ebiten.KeyArrowDown: input.DownArrow,
	ebiten.KeyEnter: input.Enter, ebiten.KeyNumpadEnter: input.Enter, ebiten.KeyEscape: input.Escape, ebiten.KeyTab: input.Tab,
	ebiten.KeyBackspace: input.Backspace, ebiten.KeyDelete: input.Delete,
	ebiten.KeyHome: input.Home, ebiten.KeyEnd: input.End, ebiten.KeyPageUp: input.PageUp, ebiten.KeyPageDown: input.PageDown,
}

// devices turns the state of the keyboard and mouse, which is all that Ebitengine gives, into events.
type devices struct {
	cursor scene.Point
	down   bool

	typed  input.Key  // the last character
	typist ebiten.Key // the key that typed it

	held     ebiten.Key
	heldKey  input.Key // "" if nothing repeats
	repeatAt time.Time
}

func (d *devices) poll(events []input.Event, scale float64) []input.Event {
	return d.pollKeys(d.pollMouse(events, scale))
}

func (d *devices) pollMouse(events []input.Event, scale float64) []input.Event {
	x, y := ebiten.CursorPositionF()
	if at := (scene.Point{X: x / scale, Y: y / scale}); at != d.cursor {
		d.cursor, events = at, append(events, input.Pointer{Phase: input.Move, At: at})
	}
	emit := func(phase input.Phase) {
		d.down, events = phase == input.Down, append(events, input.Pointer{Phase: phase, At: d.cursor})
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
		events = append(events, input.Wheel{At: d.cursor, By: -turned * wheelStep})
	}
	return events
}

// pollKeys reads what is typed as characters, which keep their order and follow the layout,
// and other keys and chords from their state.
func (d *devices) pollKeys(events []input.Event) []input.Event {
	// AltGr arrives as Ctrl with Alt, and types characters.
	command := ebiten.IsKeyPressed(ebiten.KeyControl) && !ebiten.IsKeyPressed(ebiten.KeyAlt) || ebiten.IsKeyPressed(ebiten.KeyMeta)
	pressed := inpututil.AppendJustPressedKeys(nil)
	// The order of keys within a tick is lost, but one that is up again came before one that is still down.
	var early, late []input.Event
	for _, physical := range pressed {
		key := keyFor(physical, command)
		switch {
		case key == "":
			d.typist = physical
		case inpututil.IsKeyJustReleased(physical) || !slices.ContainsFunc(pressed, inpututil.IsKeyJustReleased):
			early = append(early, key)
		default:
			late = append(late, key)
		}
		if key != "" {
			d.held, d.heldKey, d.repeatAt = physical, key, time.Now().Add(repeatDelay)
			time.AfterFunc(repeatDelay, Wake)
		}
	}
	events = append(events, early...)
	for _, char := range ebiten.AppendInputChars(nil) {
		key := input.Typed(char)
		repeated := key == d.typed && len(pressed) == 0 && ebiten.IsKeyPressed(d.typist)
		if d.typed = key; !command && (!repeated || key.Repeats()) {
			events = append(events, key)
		}
	}
	return d.repeat(append(events, late...))
}

// repeat repeats a held key that types nothing, which Ebitengine does not.
func (d *devices) repeat(events []input.Event) []input.Event {
	if !ebiten.IsKeyPressed(d.held) || !d.heldKey.Repeats() {
		d.heldKey = ""
	} else if now := time.Now(); !now.Before(d.repeatAt) {
		events, d.repeatAt = append(events, d.heldKey), now.Add(repeatInterval)
		time.AfterFunc(repeatInterval, Wake)
	}
	return events
}

func keyFor(pressed ebiten.Key, command bool) input.Key {
	shift := ebiten.IsKeyPressed(ebiten.KeyShift)
	if key, named := namedKeys[pressed]; named {
		if key == input.Tab && shift {
			return input.BackTab
		}
		return key
	}
	if !command {
		return ""
	}
	// The name follows the keyboard's layout; one without Latin letters falls back on the key's place.
	for _, name := range []string{ebiten.KeyName(pressed), pressed.String()} {
		if len(name) == 1 && name[0] < utf8.RuneSelf {
			return input.Chord(rune(name[0]), shift)
		}
	}
	return ""
}

// firstFile reads the first of some dropped files.
func firstFile(files fs.FS) input.File {
	entries, err := fs.ReadDir(files, ".")
	if err != nil || len(entries) == 0 {
		return input.File{Err: errors.Join(err, fs.ErrNotExist)}
	}
	dropped := input.File{Name: entries[0].Name()}
	file, err := files.Open(dropped.Name)
	if dropped.Err = err; err == nil {
		defer file.Close()
		dropped.Data, dropped.Err = exchange.ReadAll(file)
	}
	return dropped
}
