package play

import (
	"context"
	"encoding/json"
	"errors"
	"slices"

	"mulligan/internal/pace"
	"mulligan/internal/store"
)

// Open reads a saved game. A damaged save is set aside, and opens with the steps
// before the damage if its start could be read.
func (l *Library) Open(ctx context.Context, id store.ID) (Game, error) {
	game, sound, err := l.read(ctx, id)
	if damage, damaged := errors.AsType[*store.DamageError](err); damaged {
		var journal *store.Journal
		damage.KeptAs, journal = l.Store.Salvage(id, sound)
		if damage.Rescued = game != nil; damage.Rescued {
			game.Core().journal, game.Core().Damage = journal, err
			return game, nil
		}
	}
	return game, err
}

// peek is Open for a caller that cannot tell the player of damage, and so must leave it to be found again.
func (l *Library) peek(ctx context.Context, id store.ID) (Game, error) {
	game, _, err := l.read(ctx, id)
	return game, err
}

// read changes no file. With a *store.DamageError it also returns the game and the save as far as they are sound.
func (l *Library) read(ctx context.Context, id store.ID) (Game, store.Save, error) {
	save, journal, err := l.Store.Open(id)
	if err != nil && save.Header == "" {
		return nil, save, &SaveError{id.File(), err}
	}
	game, sound, earlier := l.replay(ctx, save)
	if earlier != nil {
		err = earlier
	}
	if err != nil {
		return game, sound, &SaveError{id.File(), err}
	}
	game.Core().journal = journal
	return game, sound, nil
}

// replay rebuilds a game, and returns what read does.
func (l *Library) replay(ctx context.Context, save store.Save) (Game, store.Save, error) {
	var header Header
	err := json.Unmarshal([]byte(save.Header), &header)
	if header.Game != "" && !slices.Contains(Kinds, header.Game) {
		// Its checksum holds, so this is no accident: a later Mulligan has more games.
		return nil, store.Save{}, &store.NewerError{Version: store.Version}
	}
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

// Import adds an exported game to the library, history and all. It must be whole.
func (l *Library) Import(ctx context.Context, name string, data []byte) (Game, error) {
	if len(data) > 0 && data[len(data)-1] != '\n' {
		data = append(slices.Clip(data), '\n') // editors and clipboards drop it; a real cut fails its checksum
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
