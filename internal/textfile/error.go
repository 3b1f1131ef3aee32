package textfile

import "fmt"

// Cause is why a file cannot be read. Its value is part of a message's id.
type Cause string

// The causes. Count, Text and Names are fields of Error.
const (
	NotText   Cause = "not-text"
	TooLong   Cause = "too-long" // Count is the limit
	TooDeep   Cause = "too-deep" // Count is the limit
	BadJSON   Cause = "bad-json"
	EmptyLink Cause = "empty-link"

	NoPuzzle      Cause = "no-puzzle"
	CellCount     Cause = "cell-count" // Count cells
	RowLength     Cause = "row-length" // Count cells
	RowCount      Cause = "row-count"  // Count rows
	BadCell       Cause = "bad-cell"   // Text stands in a cell
	Ambiguous     Cause = "ambiguous"
	OtherSize     Cause = "other-size" // Count cells to a side
	Variant       Cause = "variant"    // Names or Text is its name
	HighDigit     Cause = "high-digit" // Text is too high for Count cells to a side
	BadRegions    Cause = "bad-regions"
	NoRegions     Cause = "no-regions"
	OnlyRegions   Cause = "only-regions"
	BadCages      Cause = "bad-cages"
	BadCode       Cause = "bad-code" // Text is the damaged part of a link, an ID or a position
	StrayProgress Cause = "stray-progress"
	OtherRule     Cause = "other-rule"     // Names are the rules
	WordedRule    Cause = "worded-rule"    // Text is the setter's
	LinkTooLarge  Cause = "link-too-large" // Count is the limit
	LinkCutShort  Cause = "link-cut-short"
	ShortLink     Cause = "short-link"
	PadLink       Cause = "pad-link"
	BadXML        Cause = "bad-xml"
	CutShort      Cause = "cut-short"

	NoDeal       Cause = "no-deal"
	UnknownCard  Cause = "unknown-card"  // Text
	RepeatedCard Cause = "repeated-card" // Text
	SurplusCard  Cause = "surplus-card"  // Text, in a game with several of each
	MissingCards Cause = "missing-cards" // Count cards of Wanted are there; Text lists the others
	BadNumber    Cause = "bad-number"    // Text
	NoSuchDeal   Cause = "no-such-deal"  // Text is its number
	OtherGame    Cause = "other-game"    // Names is the game
	BadPiles     Cause = "bad-piles"     // Text lists the sizes that the piles should have
	OtherColumns Cause = "other-columns" // Count lines; Text lists the sizes of the columns of the game in Names
	ByRows       Cause = "by-rows"
	UnderWay     Cause = "under-way"
	OnlyMoves    Cause = "only-moves"
)

// Name is the id of the message that names a game, a variant or a rule in the player's language.
type Name string

// Error says where and why a file cannot be read. The caller adds the file's name, and package locale the words.
type Error struct {
	Line    int // counted from 1; 0 when the cause is the file as a whole
	Cause   Cause
	Count   int
	Wanted  int
	Text    string // already Plain
	Names   []Name
	NotUTF8 bool // the fault may be that the file is in another encoding
}

// Naming is an error about games, variants or rules.
func Naming(line int, cause Cause, names ...Name) *Error {
	return &Error{Line: line, Cause: cause, Names: names}
}

// Quoting is an error that shows a piece of the file.
func Quoting(line int, cause Cause, text string) *Error {
	return &Error{Line: line, Cause: cause, Text: Plain(text)}
}

// Error is for logs and tests. Players read locale's wording.
func (e *Error) Error() string {
	return fmt.Sprintf("line %d: %s (%d %q %v)", e.Line, e.Cause, e.Count, e.Text, e.Names)
}
