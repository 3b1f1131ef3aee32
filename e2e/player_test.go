//go:build e2e

package e2e

import (
	"fmt"
	"image"
	"image/png"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"
	"time"

	"mulligan/internal/locale"
	"mulligan/internal/ui/app"
	"mulligan/internal/ui/scene"
	"mulligan/internal/ui/widget"
)

// player presses controls by their ID and reads the screen. Whatever it expects, it waits for.
type player struct {
	testing.TB
	driver
	words *locale.Printer

	tappedAt scene.Point
	tapped   time.Time
}

// newPlayer leaves a screenshot among the test's artifacts if the test fails.
func newPlayer(t testing.TB, d driver) *player {
	artifacts := t.ArtifactDir()
	t.Cleanup(func() {
		if t.Failed() {
			savePNG(t, filepath.Join(artifacts, "failure.png"), d.screenshot())
		}
	})
	return &player{TB: t, driver: d, words: locale.New(locale.English)}
}

func savePNG(t testing.TB, path string, picture image.Image) {
	t.Helper()
	file := must(os.Create(path))
	defer file.Close()
	if err := (&png.Encoder{CompressionLevel: png.BestCompression}).Encode(file, picture); err != nil {
		t.Fatal(err)
	}
}

// must is for what only a broken machine or a mistake in the test itself can make fail.
func must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}

func (p *player) await(what string, meets func(app.Inspection) bool) app.Inspection {
	p.Helper()
	return awaitFrame(p, p.driver, what, meets)
}

// settle waits for animation and background work to end.
func (p *player) settle() app.Inspection {
	p.Helper()
	return p.await("the screen to settle", func(f app.Inspection) bool { return !f.Busy && len(f.Controls) > 0 })
}

func findControl(f app.Inspection, id string) (widget.Control, bool) {
	index := slices.IndexFunc(f.Controls, func(c widget.Control) bool { return c.ID == id })
	if index < 0 {
		return widget.Control{}, false
	}
	return f.Controls[index], true
}

func offers(f app.Inspection, id string) bool {
	c, found := findControl(f, id)
	return found && !c.Disabled
}

// control waits until a control is there and enabled.
func (p *player) control(id string) widget.Control {
	p.Helper()
	c, _ := findControl(p.await("the control "+id, func(f app.Inspection) bool { return offers(f, id) }), id)
	return c
}

// lacks waits until a control is gone or disabled.
func (p *player) lacks(id string) {
	p.Helper()
	p.await("the control "+id+" to go or be disabled", func(f app.Inspection) bool { return !offers(f, id) })
}

// labelled waits for a control to have a message as its label.
func (p *player) labelled(id string, label locale.ID) {
	p.Helper()
	p.await(fmt.Sprintf("the control %s to be labelled %s", id, label), func(f app.Inspection) bool {
		c, _ := findControl(f, id)
		return c.Label == p.words.T(label)
	})
}

// tap is a click of its own: it waits until it cannot be taken for the second half of a double click.
func (p *player) tap(at scene.Point) {
	p.Helper()
	if at.Sub(p.tappedAt).Length() < 13 {
		time.Sleep(time.Until(p.tapped.Add(400 * time.Millisecond)))
	}
	p.driver.tap(at)
	p.tappedAt, p.tapped = at, time.Now()
}

// press taps some controls in turn.
func (p *player) press(ids ...string) {
	p.Helper()
	for _, id := range ids {
		visible := p.control(id).Visible
		if visible.Empty() {
			p.Fatalf("the control %s is scrolled out of view", id)
		}
		p.tap(visible.Centre())
	}
}

// shows ignores spaces, so that it does not matter where the lines break.
func shows(f app.Inspection, text string) bool {
	squeeze := func(s string) string { return strings.Join(strings.Fields(s), "") }
	return strings.Contains(squeeze(strings.Join(f.Texts, "")), squeeze(text))
}

// sees waits for a text.
func (p *player) sees(text string) {
	p.Helper()
	p.await(fmt.Sprintf("the text %q", text), func(f app.Inspection) bool { return shows(f, text) })
}

// reads waits for a message, given its fields' names and values in turn.
func (p *player) reads(id locale.ID, fields ...any) {
	p.Helper()
	args := locale.Args{}
	for field := range slices.Chunk(fields, 2) {
		args[field[0].(string)] = field[1]
	}
	p.sees(p.words.F(id, args))
}

// figure waits for a counter or a statistic to have a value, which is drawn just before its name.
func (p *player) figure(name locale.ID, value int) {
	p.Helper()
	p.await(fmt.Sprintf("%s to be %d", name, value), func(f app.Inspection) bool {
		at := slices.Index(f.Texts, p.words.T(name))
		return at > 0 && f.Texts[at-1] == fmt.Sprint(value)
	})
}

// textsIn are the texts whose middle lies in a rectangle, with their places.
func textsIn(f app.Inspection, r scene.Rect) map[scene.Rect]string {
	texts := map[scene.Rect]string{}
	for i, place := range f.Places {
		if r.Has(place.Centre()) {
			texts[place] = f.Texts[i]
		}
	}
	return texts
}

// seesEnding waits for the end screen.
func (p *player) seesEnding() {
	p.Helper()
	p.reads("ending.title")
	p.control("ending.new")
	p.control("ending.restart")
}
