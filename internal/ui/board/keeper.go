package board

// Keeper is a View or a Page with state of its own, such as a mode or a selection, that should survive a reload.
type Keeper interface {
	// Kept is that state as a short text.
	Kept() string
	// Restore takes what Kept gave, and ignores a text that it cannot read.
	Restore(kept string)
}
