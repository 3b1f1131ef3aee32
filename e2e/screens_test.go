//go:build e2e

package e2e

import (
	"regexp"
	"strings"

	"mulligan/internal/cards"
	"mulligan/internal/games/klondike"
	klondikegame "mulligan/internal/games/klondike/game"
	"mulligan/internal/games/sudoku"
	sudokugame "mulligan/internal/games/sudoku/game"
	"mulligan/internal/locale"
	"mulligan/internal/play"
	"mulligan/internal/ui/app"
)

func statistics(p *player) {
	p.pastePuzzle(nearlySolved(1, 2)).win()

	twice := p.pastePuzzle(nearlySolved(2, 2))
	twice.win()
	p.press("ending.undo", "redo") // winning it again counts once
	p.seesEnding()

	slipped := p.pastePuzzle(nearlySolved(3, 2))
	slipped.clash()
	p.press("undo")
	slipped.seesGrid(slipped.givens)
	slipped.win()

	p.pastePuzzle(nearlySolved(4, 2)).fill(1)

	p.press("home", "stats", "kind.sudoku")
	p.figure("stats.played", 4)
	p.figure("stats.won", 3)
	p.figure("stats.unaided", 0) // each came nearly solved
	p.press("kind.klondike")
	p.reads("stats.none")
}

var gameRow = regexp.MustCompile(`^game\.[^.]+$`)

// listedGame waits for the row of the list of games that mentions a text, and returns its ID.
func (p *player) listedGame(text string) (id string) {
	p.Helper()
	p.await("a row with "+text, func(f app.Inspection) bool {
		for _, c := range f.Controls {
			if gameRow.MatchString(c.ID) && strings.Contains(c.Label, text) {
				id = c.ID
			}
		}
		return id != ""
	})
	return id
}

func listOfGames(p *player) {
	p.pastePuzzle(nearlySolved(1, 2)).win()
	b := p.pastePuzzle(puzzleOf(sudoku.Easy))
	grids := b.fill(2)
	p.press("home")
	p.pasteDeal(quickDeal).move(klondike.Draw)

	p.press("home", "games")
	p.reads("games.unfinished", "Games", 2)
	p.reads("games.finished", "Games", 1)
	doomed := p.listedGame(klondikegame.Definition.Name(p.words))
	p.press(doomed+".delete", doomed+".confirm")
	p.reads("games.unfinished", "Games", 1)

	p.press(p.listedGame(sudokugame.Definition.Name(p.words)))
	b.retraces(grids)

	p.press("back", "shelf.true")
	p.reads("games.unfinished", "Games", 1)
	p.press(p.listedGame(sudokugame.Definition.Name(p.words)) + ".review")
	p.press("review.replay")
	p.control("review.done")
}

// today is the calendar's last day that can be picked. Asking the program, not the clock, is safe at midnight.
func (p *player) today() (date play.Date) {
	p.Helper()
	p.control("daily.sudoku")
	for _, c := range p.settle().Controls {
		if day, isDay := strings.CutPrefix(c.ID, "day."); isDay && !c.Disabled {
			date = play.Date(day)
		}
	}
	return date
}

func daily(p *player) {
	p.press("daily")
	deal := must(klondikegame.Definition.Daily(p.Context(), klondikegame.Definition.Dailies[0], p.today()))
	p.press("daily.klondike")
	p.atTable(klondike.NewPosition(must(cards.ParseDeck(deal.Start)), klondike.DrawOne))

	p.press("back")
	puzzle := must(sudokugame.Definition.Daily(p.Context(), sudokugame.Definition.Dailies[0], p.today()))
	p.press("daily.sudoku")
	p.atBoard(must(sudoku.ParseGrid(puzzle.Start))).win()

	p.reads("daily.streak", "Count", 1)
	p.press("ending.new")
	p.control("daily.sudoku")
	p.reads("daily.streak", "Count", 1)
}

func language(p *player) {
	p.press("language")
	p.words = locale.New(locale.Chinese)
	p.reads("home.motto")
	b := p.pastePuzzle(nearlySolved(1, 2))
	b.fill(1)
	p.crash()
	p.continues("sudoku")
	b.win()
}
