package app

import (
	"encoding/json"
	"slices"
	"strings"

	"mulligan/internal/store"
	"mulligan/internal/ui/board"
)

// place is what a reload must not lose, beyond the saves and the settings.
type place struct {
	Screens []string // above the home screen, as far as they have names
	Paused  bool
	Last    viewState
	Drafts  map[draftName]string `json:",omitempty"` // where release 1.1 kept them
}

// viewState is what a game's view keeps, such as its mode and selection.
type viewState struct {
	Game store.ID
	Kept string
}

const gameName, reviewPrefix = "game", "review "

func kept(of any) string {
	if keeper, ok := of.(board.Keeper); ok {
		return keeper.Kept()
	}
	return ""
}

func restore(to any, text string) {
	if keeper, ok := to.(board.Keeper); ok && text != "" {
		keeper.Restore(text)
	}
}

// noteViewState remembers the open game's.
func (a *App) noteViewState() {
	if a.game != nil {
		a.viewState = viewState{a.game.Journal().ID(), kept(a.game.view)}
	}
}

// restoreViewState gives a game that is opened again the one that it had.
func (a *App) restoreViewState() {
	if a.game.Journal().ID() == a.viewState.Game {
		restore(a.game.view, a.viewState.Kept)
	}
}

// nameOf is "" for a screen that cannot be made again from a name.
func (a *App) nameOf(s screen) string {
	switch s := s.(type) {
	case *gameScreen:
		return gameName
	case *dailyScreen:
		return "daily"
	case *gamesScreen:
		return "games"
	case *importScreen:
		return "import"
	case *consultScreen:
		return "consult"
	case *settingsScreen:
		return "settings"
	case *statsScreen:
		return "stats." + string(s.kit.Kind)
	case *helpScreen:
		return "help." + string(s.kit.Kind)
	case *reviewScreen:
		return reviewPrefix + kept(s.page)
	case *learnScreen:
		return "learn." + string(s.kit.Kind)
	case *roundScreen:
		return s.name()
	case *pageScreen:
		for name, draft := range a.drafts {
			if s == draft {
				return "draft." + string(name)
			}
		}
	}
	return ""
}

// screenNamed is nil for an unknown name.
func (a *App) screenNamed(name string) screen {
	if kept, reviews := strings.CutPrefix(name, reviewPrefix); a.game != nil && reviews {
		review := a.game.newReview()
		restore(review.page, kept)
		return review
	}
	if a.game != nil && name == gameName {
		return a.game
	}
	if round := a.roundNamed(name); round != nil {
		return round
	}
	all := []screen{newDailyScreen(a), &gamesScreen{catalogue: catalogue{app: a}}, &importScreen{app: a}, &consultScreen{app: a}, &settingsScreen{app: a}}
	for _, kit := range a.kits {
		all = append(all, &statsScreen{catalogue: catalogue{app: a}, kit: kit}, &helpScreen{app: a, kit: kit}, &learnScreen{app: a, kit: kit})
		if kit.NewEditor != nil {
			a.editor(kit, draftName(kit.Kind))
		}
	}
	for _, draft := range a.drafts {
		all = append(all, draft)
	}
	if i := slices.IndexFunc(all, func(s screen) bool { return a.nameOf(s) == name }); i >= 0 {
		return all[i]
	}
	return nil
}

// Place is where the player is, as a text for Return.
func (a *App) Place() string {
	a.noteViewState()
	p := place{Last: a.viewState, Paused: a.game != nil && a.game.paused}
	// A file's list cannot be made again, but the game over it can.
	stops := slices.DeleteFunc(a.stops(), func(s stop) bool { _, picks := s.screen.(*pickScreen); return picks })
	for _, s := range a.lasting(stops) {
		p.Screens = append(p.Screens, a.nameOf(s.screen))
	}
	text, _ := json.Marshal(p) // it holds only strings
	return string(text)
}

// Return takes up an earlier page's Place in a new app. Only a reload goes back to its screens.
func (a *App) Return(text string, reloaded bool) {
	var p place
	if json.Unmarshal([]byte(text), &p) != nil {
		return
	}
	if len(p.Drafts) > 0 {
		a.takeDrafts(p.Drafts)
	}
	a.viewState = p.Last
	if a.game != nil {
		a.restoreViewState()
		a.game.paused = p.Paused && p.Last.Game == a.game.Journal().ID() && !a.game.Won()
	}
	if !reloaded {
		return
	}
	if !slices.Contains(p.Screens, gameName) {
		a.goHome()
		a.viewState = p.Last
	}
	a.arrive(a.screens[0])
	for _, name := range p.Screens {
		if s := a.screenNamed(name); s != nil {
			a.push(s)
		}
	}
}
