package play

// Refusal is the error for a request about history or help that cannot be met. Its message is refused.NAME.
type Refusal string

// The refusals of every game.
const (
	NothingToUndo Refusal = "nothing-to-undo"
	NothingToRedo Refusal = "nothing-to-redo"
	NoSuchStep    Refusal = "no-such-step"
	NoSuchBranch  Refusal = "no-such-branch"
	AlreadyThere  Refusal = "already-there"
	AlreadyWon    Refusal = "already-won"
	CannotFinish  Refusal = "cannot-finish"
	StillWinnable Refusal = "still-winnable"
	Lost          Refusal = "lost"
	NeverWinnable Refusal = "never-winnable"
	Undecided     Refusal = "undecided"
)

func (r Refusal) Error() string { return "refused: " + string(r) }

// UnknownActionError means that some text is not in the game's notation.
type UnknownActionError struct{ Text string }

func (e UnknownActionError) Error() string { return "unknown action " + e.Text }
