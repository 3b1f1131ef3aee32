package page

import (
	"bytes"
	"math"
	"strconv"
	"syscall/js"
	"time"

	"mulligan/internal/browser"
	"mulligan/internal/ui/input"
	"mulligan/internal/ui/scene"
	"mulligan/internal/ui/widget"
)

const (
	// mirrorDelay gathers the frames of an animation into one change, in a task of its own.
	mirrorDelay = 60 * time.Millisecond
	// clickEcho is how many milliseconds after a touch its click may come.
	clickEcho = 400
)

// mirror keeps the frame's parts on the page as elements, for screen readers. web/static/mirror.js makes them.
type mirror struct {
	due   bool
	shown []byte

	// The last tap that the game took, whose click must not press again.
	tapped    float64 // its time stamp
	clickOwed bool    // it was a mouse's, so a click is sure to follow, however late
}

var elements = global.Get("mirror")

// listenToMirror takes what a screen reader does to the elements. One that makes up a
// pointer's events, as most do, has tapped the element's middle before its click comes.
func (p *Page) listenToMirror() {
	assist := func(e js.Value, press bool) {
		if path := elements.Call("pathOf", e); path.Length() > 0 {
			ids := make([]string, path.Length())
			for i := range ids {
				ids[i] = path.Index(i).String()
			}
			p.send(input.Assist{Path: ids, Press: press})
		}
	}
	browser.Listen(element("surface"), func(e js.Value) { assist(e, false) }, "focusin")
	browser.Listen(element("surface"), func(e js.Value) {
		echo := p.mirror.clickOwed || e.Get("timeStamp").Float()-p.mirror.tapped < clickEcho
		p.mirror.clickOwed = false
		if !echo {
			assist(e, true)
		}
	}, "click")
}

func (p *Page) mirrorSoon() {
	if !p.mirror.due {
		p.mirror.due = true
		time.AfterFunc(mirrorDelay, p.mirrorNow)
	}
}

func (p *Page) mirrorNow() {
	p.mu.Lock()
	defer p.mu.Unlock()
	p.mirror.due = false
	if !p.pointer.IsUndefined() {
		return // a touch ends if its element goes; letting go brings another frame
	}
	parts := appendParts(nil, p.frame.Parts(), scene.Point{}, p.frame.Scale/p.window.Scale)
	if !bytes.Equal(parts, p.mirror.shown) {
		p.mirror.shown = parts
		elements.Call("show", browser.Array(parts))
	}
	elements.Call("follow", p.frame.Focus(), p.frame.Keyboard())
}

// appendParts writes mirror.js's Parts as JSON, with each place in CSS pixels from the corner of the part around it.
// encoding/json would take several times as long.
func appendParts(data []byte, parts []widget.Part, origin scene.Point, zoom float64) []byte {
	data = append(data, '[')
	for i, part := range parts {
		if i > 0 {
			data = append(data, ',')
		}
		data = append(data, '[')
		for _, text := range []string{part.ID, string(part.Role), part.Label, part.Detail} {
			data = append(appendString(data, text), ',')
		}
		r := part.Rect
		for _, length := range []float64{r.X - origin.X, r.Y - origin.Y, r.W, r.H} {
			data = append(strconv.AppendInt(data, int64(math.Round(length*zoom)), 10), ',')
		}
		data = append(strconv.AppendBool(data, part.Disabled), ',', '0'+byte(part.Toggle), ',')
		data = append(appendParts(data, part.Parts, r.Origin(), zoom), ']')
	}
	return append(data, ']')
}

func appendString(data []byte, text string) []byte {
	data = append(data, '"')
	for _, b := range []byte(text) {
		if b == '"' || b == '\\' {
			data = append(data, '\\')
		}
		data = append(data, max(b, ' ')) // a control character is read as a space
	}
	return append(data, '"')
}
