package board

import (
	"time"

	"mulligan/internal/ui/widget"
)

// Celebrator is a View that celebrates a win in its own way, instead of with confetti.
type Celebrator interface {
	// Celebrate draws the moment some time after the board has settled. It asks for the frames that it needs.
	Celebrate(f *widget.Frame, elapsed time.Duration)
}

// Itemiser is a View whose Result has parts.
type Itemiser interface {
	// ResultParts is a line under the result on the end screen, or "".
	ResultParts() string
}
