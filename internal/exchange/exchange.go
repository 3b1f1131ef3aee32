// Package exchange takes in whatever a player brings (a puzzle file, a deal, a share
// link or an exported game) and gives games out again as text and links.
package exchange

import (
	"bytes"
	"cmp"
	"context"
	"errors"
	"fmt"
	"io"
	"iter"
	"strings"

	"mulligan/internal/games/klondike"
	deals "mulligan/internal/games/klondike/format"
	"mulligan/internal/games/sudoku"
	puzzles "mulligan/internal/games/sudoku/format"
	"mulligan/internal/pace"
	"mulligan/internal/play"
	"mulligan/internal/store"
	"mulligan/internal/textfile"
)

// The limits on what is opened for play. Batch commands stream, and have none.
const (
	MaxBytes = 64 << 20
	MaxGames = 200_000
)

// The errors for passing those limits.
var (
	ErrTooLarge = errors.New("the file is too large")
	ErrTooMany  = errors.New("the file holds too many games")
)

// FileError names the file, or for pasted text "", in which some fault lies.
type FileError struct {
	Name string
	Err  error
}

func (e *FileError) Error() string { return e.Name + ": " + e.Err.Error() }
func (e *FileError) Unwrap() error { return e.Err }

// ReadAll reads a file to be opened, but no further than shows that it is too large.
func ReadAll(r io.Reader) ([]byte, error) { return io.ReadAll(io.LimitReader(r, MaxBytes+1)) }

// Puzzle is a Sudoku from a file. It may not be fit to play.
type Puzzle struct {
	Start sudoku.Position
	Title string
	Line  int
}

// Arrival is what some data held. Exactly one field is set.
type Arrival struct {
	Export  []byte       // a whole game, for Library.Import
	Link    *play.Header // the game of a share link
	Puzzles []Puzzle
	Deals   []deals.Entry
}

// Receive reads data by its content. kind says which game to expect of loose text; with store.AnyKind it guesses.
func Receive(ctx context.Context, name string, data []byte, kind play.Kind) (Arrival, error) {
	arrival, err := receive(ctx, data, kind)
	if err != nil {
		return Arrival{}, cmp.Or[error](ctx.Err(), &FileError{name, err})
	}
	return arrival, nil
}

func receive(ctx context.Context, data []byte, kind play.Kind) (Arrival, error) {
	if len(data) > MaxBytes {
		return Arrival{}, ErrTooLarge
	}
	const linesToSee = 40
	opening, _ := plainText(ctx, data, linesToSee) // whichever reader is chosen meets the fault again
	switch {
	case store.IsSave(opening):
		export, err := plainText(ctx, data, len(data))
		return Arrival{Export: export}, err
	case isLink(opening):
		header, err := ParseLink(ctx, string(opening))
		return Arrival{Link: &header}, err
	case kind == play.KlondikeKind:
		return readDeals(ctx, data)
	case kind == play.SudokuKind:
		return readPuzzles(ctx, data)
	}
	return guess(ctx, data, opening)
}

// plainText is the first lines of data that are not blank, as trimmed UTF-8 that ends with LF.
// It undoes what editors, mail and clipboards do to text.
func plainText(ctx context.Context, data []byte, lines int) ([]byte, error) {
	var plain []byte
	scanner := textfile.NewScanner(bytes.NewReader(data))
	for lines > 0 && scanner.Scan() {
		text, err := scanner.Text()
		if err := cmp.Or(err, pace.Yield(ctx)); err != nil {
			return plain, err
		}
		if text = strings.TrimSpace(text); text != "" {
			plain = append(append(plain, text...), '\n')
			lines--
		}
	}
	return plain, scanner.Err()
}

func readDeals(ctx context.Context, data []byte) (Arrival, error) {
	all, err := collect(ctx, deals.Read(bytes.NewReader(data)), func(e deals.Entry) deals.Entry { return e })
	return Arrival{Deals: all}, err
}

func readPuzzles(ctx context.Context, data []byte) (Arrival, error) {
	all, err := collect(ctx, puzzles.Read(bytes.NewReader(data)), func(p puzzles.Puzzle) Puzzle {
		return Puzzle{p.Position(), p.Title, p.Line}
	})
	return Arrival{Puzzles: all}, err
}

func collect[T, Kept any](ctx context.Context, items iter.Seq2[T, error], keep func(T) Kept) ([]Kept, error) {
	var all []Kept
	for item, err := range items {
		switch {
		case err != nil:
			return nil, err
		case len(all) == MaxGames:
			return nil, ErrTooMany
		case pace.Yield(ctx) != nil:
			return nil, ctx.Err()
		}
		all = append(all, keep(item))
	}
	return all, nil
}

// DealHeader is the start of a deal from a file.
func DealHeader(e deals.Entry, draw klondike.DrawCount) play.Header {
	if e.Numbered {
		return play.NumberedDeal(e.Number, draw)
	}
	return play.GivenDeal(e.Deal, draw)
}

// ExportName is a file name for a game's export.
func ExportName(h play.Header) string {
	return fmt.Sprintf("%s-%s%s", h.Game, h.Created.Format("2006-01-02-150405"), store.Extension)
}
