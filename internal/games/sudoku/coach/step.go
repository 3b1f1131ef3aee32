package coach

import "mulligan/internal/games/sudoku"

// Candidate is a digit in a cell.
type Candidate struct {
	Cell  sudoku.Cell
	Digit sudoku.Digit
}

func (c Candidate) String() string { return c.Cell.String() + "=" + c.Digit.String() }

// Link is an arrow of a chain. A strong link says that if From is false To is true,
// and a weak one that if From is true To is false.
type Link struct {
	From, To Candidate
	Strong   bool
}

// Form tells apart the arguments that share a technique's name. Most techniques have only the empty form.
type Form string

// The forms.
const (
	LastCell Form = "last-cell" // a hidden single in a house's only empty cell
	Narrowed Form = "narrowed"  // a single that rests on earlier eliminations as well as on digits

	OneCorner    Form = "type-1" // a unique rectangle with extra candidates in one corner
	SameExtra    Form = "type-2" // ... with the same one extra in two corners
	ExtraSubset  Form = "type-3" // ... whose extras make a naked subset with other cells
	LockedCorner Form = "type-4" // ... with one of its digits confined to two corners

	Trap Form = "trap" // colouring, where a candidate sees both colours
	Wrap Form = "wrap" // colouring, where one colour stands twice in a house
)

// Step is one deduction. Each technique's file says how it fills the fields.
type Step struct {
	Technique Technique
	Form      Form
	Digits    sudoku.DigitSet  // the digits that the pattern is about
	Houses    []sudoku.House   // where to look; none if Cells says it better
	Cover     []sudoku.House   // other houses of the argument, tinted in a second colour
	Cells     sudoku.CellSet   // the cells that carry the pattern
	Parts     []sudoku.CellSet // groups among Cells that the sentence names
	Keys      []Candidate      // the candidates that carry the pattern
	Others    []Candidate      // those in a second colour: fins, a second set, a chain's false nodes
	Links     []Link           // arrows, in order
	Branch    *Branch          // the argument of a forcing chain

	Place, Remove []Candidate

	size   int      // what this instance adds to the technique's effort
	effort int      // the sum, set by search.add
	basis  []Choice // the choices whose options the argument counts
}

// Branch is an assumption followed to a contradiction, which proves it false.
type Branch struct {
	Assume     Candidate
	Inferences []Inference
	Impossible Choice // left with no option
}

// Inference is one move within a Branch. Either Candidate is true, as the last option
// of Choice, or an inner branch, Refuted, shows that it is false.
type Inference struct {
	Candidate Candidate
	Choice    Choice
	Refuted   *Branch
}
