package play

import (
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"io/fs"
	"time"

	"mulligan/internal/pace"
	"mulligan/internal/store"
	"mulligan/internal/textfile"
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
	switch header.Game {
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
	text, err := json.Marshal(header)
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

// Open reads a saved game. A damaged save is set aside, and opens with the steps
// before the damage if its start could be read.
func (l *Library) Open(ctx context.Context, id store.ID) (Game, error) {
	save, journal, err := l.Store.Open(id)
	damage, damaged := errors.AsType[*store.DamageError](err)
	if err != nil && !damaged {
		return nil, &SaveError{id.File(), err}
	}
	game, sound, err := l.replay(ctx, save)
	if earlier, ok := errors.AsType[*store.DamageError](err); ok && (!damaged || earlier.Line < damage.Line) {
		damage, damaged = earlier, true
	} else if err != nil && !ok {
		return nil, err
	}
	if damaged {
		damage.KeptAs, journal = l.Store.Salvage(id, sound)
		if damage.Rescued = game != nil; !damage.Rescued {
			return nil, &SaveError{id.File(), damage}
		}
		game.Core().Damage = &SaveError{id.File(), damage}
	}
	game.Core().journal = journal
	return game, nil
}

// replay rebuilds a game. With a *store.DamageError it also returns the game and the save as far as they were sound.
func (l *Library) replay(ctx context.Context, save store.Save) (Game, store.Save, error) {
	var header Header
	err := json.Unmarshal([]byte(save.Header), &header)
	header.Title = textfile.Plain(header.Title)
	game, badStart := l.newGame(header)
	if err != nil || badStart != nil {
		return nil, store.Save{}, &store.DamageError{Line: store.Line(-1)}
	}
	for i, record := range save.Records {
		if replayRecord(game, record) != nil {
			save.Records = save.Records[:i]
			return game, save, &store.DamageError{Line: store.Line(i)}
		}
		if i%512 == 0 && pace.Yield(ctx) != nil {
			return nil, store.Save{}, ctx.Err()
		}
	}
	return game, save, nil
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
	var troubles []error
	game, err := l.Recent(ctx, kind)
	if err != nil {
		troubles = append(troubles, err)
	} else if game != nil && !game.Core().finished() {
		return game, nil
	}
	catalogue := l.Catalogue(ctx)
	for _, trouble := range catalogue.Troubles {
		if err == nil || trouble.Error() != err.Error() {
			troubles = append(troubles, trouble)
		}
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

// Import adds an exported game to the library, history and all. It must be whole.
func (l *Library) Import(ctx context.Context, name string, data []byte) (Game, error) {
	if len(data) > 0 && data[len(data)-1] != '\n' {
		data = append(data[:len(data):len(data)], '\n') // editors and clipboards drop it; a real cut fails its checksum
	}
	save, err := store.Parse(data)
	if err != nil {
		return nil, &SaveError{name, err}
	}
	game, _, err := l.replay(ctx, save)
	if err != nil {
		return nil, &SaveError{name, err}
	}
	game.Core().journal = l.Store.Create(save)
	game.Core().Claim()
	return game, nil
}
