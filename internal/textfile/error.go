package textfile

import (
	"fmt"
	"strconv"
	"strings"
)

// Cause is why a file cannot be read. Its value is part of a message's id.
type Cause string

// The causes. Count and Text are fields of Error.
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
	Variant       Cause = "variant"    // Text is its name
	HighDigit     Cause = "high-digit" // Text is too high for Count cells to a side
	BadRegions    Cause = "bad-regions"
	BadCages      Cause = "bad-cages"
	BadCode       Cause = "bad-code" // Text is the damaged part of a link, an ID or a position
	StrayProgress Cause = "stray-progress"
	OtherRule     Cause = "other-rule"     // Text names it
	LinkTooLarge  Cause = "link-too-large" // Count is the limit
	LinkCutShort  Cause = "link-cut-short"
	BadXML        Cause = "bad-xml"
	CutShort      Cause = "cut-short"

	NoDeal       Cause = "no-deal"
	UnknownCard  Cause = "unknown-card"  // Text
	RepeatedCard Cause = "repeated-card" // Text
	MissingCards Cause = "missing-cards" // Count cards are there; Text lists the others
	BadNumber    Cause = "bad-number"    // Text
	NoSuchDeal   Cause = "no-such-deal"  // Text is its number
	OtherGame    Cause = "other-game"    // Text is its name
	BadPiles     Cause = "bad-piles"     // Text lists the sizes that the piles should have
	ByRows       Cause = "by-rows"
	UnderWay     Cause = "under-way"
)

// Causes gives every cause its English sentence, with {Count} and {Text} to be filled in.
var Causes = map[Cause]string{
	NotText: "this is not a text file",
	TooLong: "a line, XML tag or JSON string is longer than the limit of {Count} bytes",
	TooDeep: "the XML or JSON is nested deeper than the limit of {Count} levels",

	NoPuzzle:      "no Sudoku puzzle was found",
	CellCount:     "a puzzle has 81 cells, but this one has {Count}",
	RowLength:     "a row has 9 cells, but this one has {Count}",
	RowCount:      "a puzzle has 9 rows, but the one that starts here has {Count}",
	BadCell:       "“{Text}” is neither a digit from 1 to 9 nor an empty cell",
	Ambiguous:     "it is unclear which empty rows or columns belong to the puzzle; write 0 in its empty cells",
	OtherSize:     "this looks like a {Count}x{Count} puzzle; only 4x4, 6x6 and 9x9 Sudoku are supported",
	Variant:       "this is a variant ({Text}); killer, jigsaw and diagonal puzzles open from a Solo game ID or an f-puzzles link, and other variants are not supported",
	HighDigit:     "this looks like a {Count}x{Count} puzzle, but it has a {Text}",
	BadRegions:    "the regions do not divide the board into connected parts of equal size",
	BadCages:      "a cage overlaps another, is in pieces, or has a sum that its cells cannot make",
	BadCode:       "the puzzle's code cannot be read at “{Text}”",
	StrayProgress: "this saved progress does not match a puzzle before it",
	BadXML:        "the XML is not well formed",
	CutShort:      "the file is cut short",

	NoDeal:       "no deal was found; give a deal number or 52 cards",
	UnknownCard:  "“{Text}” is not a card",
	RepeatedCard: "the card {Text} is there twice",
	MissingCards: "a deal has 52 cards, but this one has {Count}; missing: {Text}",
	BadNumber:    "“{Text}” is too large for a deal number",
	BadJSON:      "the JSON is not well formed",
	EmptyLink:    "the link holds no game that can be read, and links are never opened; copy the game itself from its page",
	OtherRule:    "the puzzle has a rule that Mulligan does not have: {Text}",
	LinkTooLarge: "the link unpacks to more than the limit of {Count} bytes",
	LinkCutShort: "the link is cut short or damaged",
	NoSuchDeal:   "there is no deal number {Text}",
	OtherGame:    "this looks like a deal of {Text}",
	BadPiles:     "the piles do not make a deal; they should have {Text} cards",
	ByRows:       "this looks like a picture of the table by rows; write a column a line, from the left, buried card first",
	UnderWay:     "this game is under way; only the start of a deal can be read",
}

// Error says where and why a file cannot be read. The caller adds the file's name.
type Error struct {
	Line  int // counted from 1; 0 when the cause is the file as a whole
	Cause Cause
	Count int
	Text  string // already Plain
}

// Quoting is an error that shows a piece of the file.
func Quoting(line int, cause Cause, text string) *Error {
	return &Error{Line: line, Cause: cause, Text: Plain(text)}
}

func (e *Error) Error() string {
	cause := strings.NewReplacer("{Count}", strconv.Itoa(e.Count), "{Text}", e.Text).Replace(Causes[e.Cause])
	if e.Line == 0 {
		return cause
	}
	return fmt.Sprintf("line %d: %s", e.Line, cause)
}
