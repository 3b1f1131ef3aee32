package study

import (
	"encoding/json"
	"fmt"

	"mulligan/internal/learn"
	"mulligan/internal/play"
	"mulligan/internal/store"
)

const (
	// cacheFile holds the findings of a game on each line. It only saves time: the saves are the truth.
	cacheFile = "findings.cache"
	// cacheHeader must change whenever learn.Findings, a game's form of drill or its judgement does.
	cacheHeader = "findings 1"
)

type entry struct {
	Game     string
	Findings learn.Findings
}

// keyOf changes with any step or help, and not with the clock.
func keyOf(game play.Summary) string {
	return fmt.Sprint(game.Created.UnixMilli(), game.Nodes, game.Changes, game.Tally.Hints)
}

// cache is the findings that were on file, and those to be written back.
type cache struct {
	old   map[string]learn.Findings
	kept  []entry
	grown bool
}

func readCache(library *play.Library) *cache {
	data, _ := library.Store.Backend().Read(cacheFile) // whatever is missing or damaged is worked out again
	c := &cache{old: map[string]learn.Findings{}}
	if save, _ := store.Parse(data); save.Header == cacheHeader {
		for _, line := range save.Records {
			if e := (entry{}); json.Unmarshal([]byte(line), &e) == nil {
				c.old[e.Game] = e.Findings
			}
		}
	}
	return c
}

func (c *cache) take(game play.Summary) (learn.Findings, bool) {
	findings, found := c.old[keyOf(game)]
	if found {
		c.kept = append(c.kept, entry{keyOf(game), findings})
	}
	return findings, found
}

func (c *cache) add(game play.Summary, findings learn.Findings) {
	c.kept, c.grown = append(c.kept, entry{keyOf(game), findings}), true
}

func (c *cache) write(library *play.Library) {
	if !c.grown {
		return
	}
	save := store.Save{Header: cacheHeader}
	for _, e := range c.kept {
		line, _ := json.Marshal(e) // it is plain data
		save.Records = append(save.Records, string(line))
	}
	_ = library.Store.Backend().Replace(cacheFile, save.Bytes()) // a failure costs only time
}
