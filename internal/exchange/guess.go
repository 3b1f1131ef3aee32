package exchange

import (
	"context"
	"errors"
	"regexp"

	"mulligan/internal/textfile"
)

var (
	// gridRows is much of a Sudoku, although each row is a deal number too.
	gridRows = regexp.MustCompile(`(?m)(^\d{9}\n){4}`)
	// someCards is a suit symbol, or five cards in a row.
	someCards = regexp.MustCompile(`(?i)[♠-♧]|((10|[2-9ATJQK])[CDHS][\s,;]*){5}`)
)

// guess takes data for the game whose reader can read it. If neither can, its opening lines decide whose complaint is heard.
func guess(ctx context.Context, data, opening []byte) (Arrival, error) {
	asPuzzles, notPuzzles := readPuzzles(ctx, data)
	fault, isFault := errors.AsType[*textfile.Error](notPuzzles)
	if !isFault || fault.Cause == textfile.OtherSize || gridRows.Match(opening) {
		return asPuzzles, notPuzzles
	}
	asDeals, notDeals := readDeals(ctx, data)
	if _, isFault := errors.AsType[*textfile.Error](notDeals); isFault && !someCards.Match(opening) {
		return Arrival{}, notPuzzles
	}
	return asDeals, notDeals
}
