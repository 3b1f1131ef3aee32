package page

import "mulligan/internal/browser"

// The page's own notes are in web storage, which answers at once and so can be written as the page closes.
const placeKey = "mulligan/place"

// takeUpPlace prefers this tab's place to the one that any tab had last.
func (p *Page) takeUpPlace() {
	if own := browser.Storage("sessionStorage", "getItem", placeKey); own.Truthy() {
		p.app.Return(own.String(), revisited())
	} else if last := browser.Storage("localStorage", "getItem", placeKey); last.Truthy() {
		p.app.Return(last.String(), false)
	}
}

// keepPlace needs mu held.
func (p *Page) keepPlace() {
	if place := p.app.Place(); place != p.place {
		p.place = place
		browser.Storage("sessionStorage", "setItem", placeKey, place)
		browser.Storage("localStorage", "setItem", placeKey, place)
	}
}
