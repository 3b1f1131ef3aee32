package exchange

import (
	"errors"
	"fmt"

	"mulligan/internal/play"
	"mulligan/internal/store"
)

// ErrTooLong means that a game's export would be too large to open.
var ErrTooLong = errors.New("the game is too long to export")

// ExportName is a file name for a game's export.
func ExportName(h play.Header) string {
	return fmt.Sprintf("%s-%s%s", h.Game, h.Created.Format("2006-01-02-150405"), store.Extension)
}

// ExportOf is the export of a save. It never makes one that Receive would refuse.
func ExportOf(journal *store.Journal) (Export, error) {
	data, err := play.Export(journal)
	if len(data) > MaxBytes {
		return nil, ErrTooLong
	}
	return data, err
}
