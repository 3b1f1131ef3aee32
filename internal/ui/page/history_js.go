package page

import (
	"syscall/js"
	"time"

	"mulligan/internal/browser"
	"mulligan/internal/ui/input"
)

// The tab's history has an entry for each level of the app, and each entry's state is its depth.
var history = global.Get("history")

// travelTime is how long the page waits to hear that it has gone back. A history that has lost its old entries says nothing.
const travelTime = 2 * time.Second

// trail is the page's place in the history.
type trail struct {
	depth   int
	leaving time.Time // when the page itself asked to go back, until it has
}

// revisited reports whether the page has been at this entry of the history before, as after a reload.
func revisited() bool { return history.Get("state").Type() == js.TypeNumber }

func (p *Page) listenToHistory() {
	if revisited() {
		p.trail.depth = history.Get("state").Int()
	}
	p.takeFragment()
	browser.Listen(global, func(js.Value) {
		switch own := time.Since(p.trail.leaving) < travelTime; {
		case !revisited(): // a link to this page has added an entry
			p.trail = trail{depth: p.trail.depth + 1}
			p.takeFragment()
		case own:
			p.trail = trail{depth: history.Get("state").Int()}
		default:
			p.trail = trail{depth: history.Get("state").Int()}
			p.send(input.Travel{Depth: p.trail.depth})
		}
		p.Wake()
	}, "popstate")
}

// takeFragment takes the fragment off the address, so that a reload resumes a linked game and does not start it again.
func (p *Page) takeFragment() {
	if fragment := Fragment(); fragment != "" {
		p.send(input.Link(fragment))
	}
	history.Call("replaceState", p.trail.depth, "", p.Address())
}

// followApp gives the history as many levels as the app has, once both have come to rest.
func (p *Page) followApp() {
	depth, settled := p.app.Depth()
	if !settled || len(p.events) > 0 || time.Since(p.trail.leaving) < travelTime {
		return
	}
	_ = browser.Try(func() error { // Safari refuses more than ten changes a second; the next frame tries again
		for ; p.trail.depth < depth; p.trail.depth++ {
			history.Call("pushState", p.trail.depth+1, "")
		}
		return nil
	})
	if depth < p.trail.depth {
		p.trail.leaving = time.Now()
		history.Call("go", depth-p.trail.depth)
	}
}
