package play

// Refusal is the error for a request about history or help that cannot be met.
type Refusal string

// The refusals.
const (
	NothingToUndo    Refusal = "nothing-to-undo"
	NothingToRedo    Refusal = "nothing-to-redo"
	NoSuchStep       Refusal = "no-such-step"
	NoSuchBranch     Refusal = "no-such-branch"
	AlreadyThere     Refusal = "already-there"
	AlreadyWon       Refusal = "already-won"
	CannotFinish     Refusal = "cannot-finish"
	NoWrongDigit     Refusal = "no-wrong-digit"
	WrongFromStart   Refusal = "wrong-from-start"
	StillWinnable    Refusal = "still-winnable"
	Lost             Refusal = "lost"
	NeverWinnable    Refusal = "never-winnable"
	Undecided        Refusal = "undecided"
	ClashingGivens   Refusal = "clashing-givens"
	NoSolution       Refusal = "no-solution"
	SeveralSolutions Refusal = "several-solutions"
)

// Refusals lists them all.
var Refusals = []Refusal{
	NothingToUndo, NothingToRedo, NoSuchStep, NoSuchBranch, AlreadyThere, AlreadyWon, CannotFinish, NoWrongDigit,
	WrongFromStart, StillWinnable, Lost, NeverWinnable, Undecided, ClashingGivens, NoSolution, SeveralSolutions,
}

func (r Refusal) Error() string { return "refused: " + string(r) }
