package play

import (
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"io/fs"
	"slices"
	"time"

	"mulligan/internal/store"
)

// Library is all of the player's games. Its methods are safe from any goroutine.
type Library struct {
	Store *store.Store
	Now   func() time.Time
	Wake  func() // called from any goroutine when background work has news
}

// NewLibrary returns the library kept in a backend.
func NewLibrary(backend store.Backend, wake func()) *Library {
	return &Library{store.New(backend, wake), time.Now, wake}
}

// SaveError is a save that could not be opened, or only in part.
type SaveError struct {
	File string
	Err  error // often a *store.DamageError or a *store.NewerError
}

func (e *SaveError) Error() string { return e.File + ": " + e.Err.Error() }
func (e *SaveError) Unwrap() error { return e.Err }

func (l *Library) newGame(header Header) (Game, error) {
	switch header = header.tidied(); header.Game {
	case SudokuKind:
		return newSudoku(header, l.Now)
	case KlondikeKind:
		return newKlondike(header, l.Now, l.Wake)
	}
	return nil, fmt.Errorf("unknown game %q", header.Game)
}

// Start begins a game, and saves it as the most recent one.
func (l *Library) Start(header Header) (Game, error) {
	header.Created = l.Now().Truncate(time.Millisecond)
	game, err := l.newGame(header)
	if err != nil {
		return nil, err
	}
	text, err := json.Marshal(game.Core().Header)
	if err != nil {
		return nil, err
	}
	game.Core().journal = l.Store.Create(store.Save{Header: string(text)})
	game.Core().Claim()
	return game, nil
}

// Claim makes this the game that opens next time.
func (s *Session) Claim() { s.journal.Claim(s.Header.Game) }

// Restart begins a fresh attempt at a game's puzzle or deal. The old attempt stays in the library.
func (l *Library) Restart(game Game) (Game, error) {
	old := game.Core()
	if !old.Started() {
		return game, nil
	}
	game.Close()
	old.retired = true
	old.record(restartVerb, "")
	return l.Start(old.Header)
}

// Recent opens the game of a kind that was played last. It returns nil if there is none.
func (l *Library) Recent(ctx context.Context, kind Kind) (Game, error) {
	id, ok := l.Store.Recent(kind)
	if !ok {
		return nil, nil
	}
	game, err := l.Open(ctx, id)
	if errors.Is(err, fs.ErrNotExist) {
		return nil, nil
	}
	return game, err
}

// Resume opens the last unfinished game of a kind, or returns nil. It also returns the trouble met on the way.
func (l *Library) Resume(ctx context.Context, kind Kind) (Game, []error) {
	game, err := l.Recent(ctx, kind)
	if game != nil && !game.Core().finished() {
		return game, nil
	}
	catalogue := l.Catalogue(ctx)
	troubles := catalogue.Troubles
	// A save that had to stay as it was is among the catalogue's troubles already.
	if first := troubleOf(game, err); first != nil && !slices.ContainsFunc(troubles, func(e error) bool { return e.Error() == first.Error() }) {
		troubles = slices.Insert(troubles, 0, first)
	}
	for _, summary := range catalogue.Games {
		if summary.Game == kind && !summary.Finished {
			if game, err = l.Open(ctx, summary.ID); err == nil {
				return game, troubles
			}
			troubles = append(troubles, err)
		}
	}
	return nil, troubles
}

func (s *Session) finished() bool { return s.Won() || s.retired }
