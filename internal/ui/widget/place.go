package widget

// Place is the scrolling and the focus of a screen.
type Place struct {
	focus   string
	scrolls map[string]*scroll
}

// Place is where the player is now.
func (r *Router) Place() Place { return Place{r.focus, r.scrolls} }

// Return takes the player back to a place, after Reset.
func (r *Router) Return(p Place) { r.focus, r.scrolls = p.focus, p.scrolls }
