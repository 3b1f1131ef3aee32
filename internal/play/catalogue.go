package play

import (
	"context"
	"errors"
	"io/fs"
	"time"

	"mulligan/internal/cards"
	"mulligan/internal/pace"
	"mulligan/internal/store"
)

// Sketch is enough of a position to draw a thumbnail.
type Sketch struct {
	Grid        string           `json:",omitempty"`
	Columns     []SketchedColumn `json:",omitempty"`
	Foundations []cards.Rank     `json:",omitempty"`
}

// SketchedColumn is a column of a Klondike Sketch.
type SketchedColumn struct {
	Hidden int
	FaceUp []cards.Card
}

// Summary is what lists and statistics need of a game.
type Summary struct {
	Header
	ID       store.ID
	Size     int // of the save when it was summarised
	Modified time.Time
	Started  bool
	Finished bool   // won as it stands, or given up for a restart
	Tally    Tally  // as it stands
	FirstWin *Tally // nil if it was never won
	Sketch   Sketch
}

// Summarise describes a game as it stands.
func Summarise(game Game) Summary {
	return summarise(game, store.Listing{ID: game.Core().journal.ID()})
}

func summarise(game Game, file store.Listing) Summary {
	s := game.Core()
	return Summary{
		Header: s.Header, ID: file.ID, Size: file.Size, Modified: file.Modified,
		Started: s.Started(), Finished: s.finished(), Tally: s.Tally(), FirstWin: s.firstWin, Sketch: game.Sketch(),
	}
}

// Catalogue is every saved game, the most recently played first, and the saves that gave trouble.
type Catalogue struct {
	Games    []Summary
	Troubles []error
}

// Catalogue summarises the library. It replays only the saves that have changed since last time.
func (l *Library) Catalogue(ctx context.Context) Catalogue { return l.catalogue(ctx, l.Open) }

type opener func(context.Context, store.ID) (Game, error)

func (l *Library) catalogue(ctx context.Context, open opener) Catalogue {
	listings, err := l.Store.List()
	c := Catalogue{Games: make([]Summary, 0, len(listings))}
	if err != nil {
		c.Troubles = append(c.Troubles, err)
	}
	known := readCache(ctx, l.Store.Backend())
	for _, listing := range listings {
		if summary, ok := known.find(listing); ok {
			c.Games = append(c.Games, summary)
		} else if c.add(ctx, open, listing) {
			known.keep(c.Games[len(c.Games)-1])
		}
		if pace.Yield(ctx) != nil {
			return Catalogue{}
		}
	}
	known.write(l.Store.Backend())
	return c
}

// Latest is the catalogue of only the most recent game of each kind.
func (l *Library) Latest(ctx context.Context) Catalogue {
	var c Catalogue
	for _, kind := range Kinds {
		if id, ok := l.Store.Recent(kind); ok {
			c.add(ctx, l.Open, store.Listing{ID: id})
		}
	}
	return c
}

// add opens a save, and reports whether it was sound. One that has gone meanwhile is no trouble.
func (c *Catalogue) add(ctx context.Context, open opener, file store.Listing) bool {
	game, err := open(ctx, file.ID)
	if game != nil {
		c.Games = append(c.Games, summarise(game, file))
	}
	if err = troubleOf(game, err); err != nil && !errors.Is(err, fs.ErrNotExist) {
		c.Troubles = append(c.Troubles, err)
	}
	return err == nil
}

// troubleOf is what the player should be told about the opening of a save.
func troubleOf(game Game, err error) error {
	if err == nil && game != nil {
		return game.Core().Damage
	}
	return err
}
