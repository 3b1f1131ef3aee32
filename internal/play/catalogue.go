package play

import (
	"bytes"
	"context"
	"encoding/json"
	"time"

	"mulligan/internal/klondike"
	"mulligan/internal/pace"
	"mulligan/internal/store"
)

// cacheFile holds a Summary a line. It only saves time: the saves are the truth.
// Its number must change whenever Summary does.
const cacheFile = "summaries-1.cache"

// Sketch is enough of a position to draw a thumbnail.
type Sketch struct {
	Grid        string           `json:",omitempty"`
	Columns     []SketchedColumn `json:",omitempty"`
	Foundations []klondike.Rank  `json:",omitempty"`
}

// SketchedColumn is a column of a Klondike Sketch.
type SketchedColumn struct {
	Hidden int
	FaceUp []klondike.Card
}

// Summary is what lists and statistics need of a game.
type Summary struct {
	Header
	ID       store.ID
	Size     int // of the save when it was summarised; saves only grow, so a change shows here
	Modified time.Time
	Started  bool
	Finished bool   // won as it stands, or given up for a restart
	Tally    Tally  // as it stands
	FirstWin *Tally // nil if it was never won
	Sketch   Sketch
}

// Summarise describes a game as it stands.
func Summarise(game Game) Summary {
	s := game.Core()
	return Summary{
		Header: s.Header, ID: s.journal.ID(), Started: s.Started(), Finished: s.finished(),
		Tally: s.Tally(), FirstWin: s.firstWin, Sketch: game.Sketch(),
	}
}

// Catalogue is every saved game, the most recently played first, and the saves that gave trouble.
type Catalogue struct {
	Games    []Summary
	Troubles []error
}

// Catalogue summarises the library. It replays only the saves that have changed since last time.
func (l *Library) Catalogue(ctx context.Context) Catalogue {
	var c Catalogue
	listings, err := l.Store.List()
	if err != nil {
		c.Troubles = append(c.Troubles, err)
	}
	cached := l.readCache(ctx)
	stale := len(cached) != len(listings)
	for _, listing := range listings {
		index := len(c.Games)
		if summary, known := cached[listing.ID]; known && summary.Size == listing.Size {
			c.Games = append(c.Games, summary)
		} else {
			c.add(l.Open(ctx, listing.ID))
			stale = true
		}
		if pace.Yield(ctx) != nil {
			return Catalogue{}
		}
		if index < len(c.Games) {
			summary := &c.Games[index]
			summary.ID, summary.Size, summary.Modified = listing.ID, listing.Size, listing.Modified
		}
	}
	if stale {
		l.writeCache(ctx, c.Games)
	}
	return c
}

func (l *Library) readCache(ctx context.Context) map[store.ID]Summary {
	cached := map[store.ID]Summary{}
	data, _ := l.Store.Backend().Read(cacheFile) // without it, every save is replayed
	for line := range bytes.Lines(data) {
		var summary Summary
		if pace.Yield(ctx) == nil && json.Unmarshal(line, &summary) == nil {
			cached[summary.ID] = summary
		}
	}
	return cached
}

func (l *Library) writeCache(ctx context.Context, games []Summary) {
	var data bytes.Buffer
	encoder := json.NewEncoder(&data)
	for _, summary := range games {
		if pace.Yield(ctx) != nil || encoder.Encode(summary) != nil {
			return
		}
	}
	_ = l.Store.Backend().Replace(cacheFile, data.Bytes()) // a cache that cannot be written costs only time
}

// Latest is the catalogue of only the most recent game of each kind.
func (l *Library) Latest(ctx context.Context) Catalogue {
	var c Catalogue
	for _, kind := range Kinds {
		c.add(l.Recent(ctx, kind))
	}
	return c
}

// add takes in the result of opening a save.
func (c *Catalogue) add(game Game, err error) {
	if game != nil {
		c.Games, err = append(c.Games, Summarise(game)), game.Core().Damage
	}
	if err != nil {
		c.Troubles = append(c.Troubles, err)
	}
}
