package play

// Mark is a set of remarks on a step.
type Mark uint8

// The marks.
const (
	Winning    Mark = 1 << iota // the game is won here
	Clash                       // the digit entered breaks a rule
	Wrong                       // the digit entered is not the solution's
	Fatal                       // the deal could be won before this move, and not after it
	Hinted                      // made straight after a hint
	Bookmarked                  // chosen by the player
)

// Mistakes are the marks that count as one.
const Mistakes = Clash | Wrong | Fatal

// Has reports whether m has any of the marks in some.
func (m Mark) Has(some Mark) bool { return m&some != 0 }
