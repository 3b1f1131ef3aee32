package input

// Travel is a browser's Back or Forward, to a number of screens and sheets above the home screen.
type Travel struct{ Depth int }

func (Travel) isEvent() {}
