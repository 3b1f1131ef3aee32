// Package exchange takes in whatever a player brings (a puzzle file, a deal, a share
// link or an exported game) and gives games out again as text and links.
package exchange

import (
	"bytes"
	"context"
	"errors"
	"fmt"
	"io"
	"strings"

	"mulligan/internal/klondike"
	deals "mulligan/internal/klondike/format"
	"mulligan/internal/pace"
	"mulligan/internal/play"
	"mulligan/internal/store"
	"mulligan/internal/sudoku"
	puzzles "mulligan/internal/sudoku/format"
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
	if err != nil && ctx.Err() == nil {
		err = &FileError{name, err}
	}
	return arrival, err
}

func receive(ctx context.Context, data []byte, kind play.Kind) (Arrival, error) {
	if len(data) > MaxBytes {
		return Arrival{}, ErrTooLarge
	}
	if trimmed := bytes.TrimLeft(data, "\ufeff \t\r\n"); store.IsSave(trimmed) {
		return Arrival{Export: trimmed}, nil
	}
	opening := string(data[:min(len(data), 4096)])
	if isLink(opening) {
		header, err := ParseLink(ctx, opening)
		return Arrival{Link: &header}, err
	}
	if kind == play.KlondikeKind || kind == store.AnyKind && looksLikeDeals(data) {
		all, err := collect(ctx, deals.Read(bytes.NewReader(data)), func(e deals.Entry) deals.Entry { return e })
		return Arrival{Deals: all}, err
	}
	all, err := collect(ctx, puzzles.Read(bytes.NewReader(data)), func(p puzzles.Puzzle) Puzzle {
		return Puzzle{p.Position(), p.Title, p.Line}
	})
	return Arrival{Puzzles: all}, err
}

func collect[T, Kept any](ctx context.Context, items func(func(T, error) bool), keep func(T) Kept) ([]Kept, error) {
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

// looksLikeDeals decides which reader's complaint the player should hear if neither can
// read the data. Rows of digits are a Sudoku, whole or not, although each is a deal number too.
func looksLikeDeals(data []byte) bool {
	const linesToSee = 40
	cards, numbers, rows := 0, 0, 0
	for lines := textfile.NewScanner(bytes.NewReader(data)); lines.Scan() && lines.Line() <= linesToSee; {
		text, _ := lines.Text() // the reader reports what is not text
		text = strings.TrimSpace(textfile.Fold(text))
		if strings.HasPrefix(text, "#") {
			continue
		}
		cards += strings.Count(text, "♠") + strings.Count(text, "♥") + strings.Count(text, "♦") + strings.Count(text, "♣")
		for _, word := range strings.FieldsFunc(text, func(r rune) bool { return strings.ContainsRune(" \t,;", r) }) {
			if _, isCard := klondike.ParseCard(word); isCard {
				cards++
			}
		}
		if text != "" {
			rows++
		}
		if len(text) == 9 && strings.Trim(text, "0123456789") == "" {
			numbers++
		}
	}
	if cards >= 5 {
		return true
	}
	for _, err := range deals.Read(bytes.NewReader(data)) {
		return err == nil && (rows < 4 || numbers == 0) && !readsAsSudoku(data)
	}
	return false
}

func readsAsSudoku(data []byte) bool {
	for _, err := range puzzles.Read(bytes.NewReader(data)) {
		fault, isFault := errors.AsType[*textfile.Error](err)
		return err == nil || isFault && fault.Cause == textfile.OtherSize
	}
	return false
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
