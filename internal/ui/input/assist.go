package input

// Assist is a screen reader's coming to a part of the frame, or pressing it.
type Assist struct {
	Path  []string // the IDs of the part and those around it, the outermost first
	Press bool
}

func (Assist) isEvent() {}
