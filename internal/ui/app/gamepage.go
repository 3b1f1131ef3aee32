package app

import (
	"maps"
	"slices"

	"mulligan/internal/ui/art"
	"mulligan/internal/ui/board"
	"mulligan/internal/ui/scene"
	"mulligan/internal/ui/widget"
)

// pageScreen frames a page of a game's own.
type pageScreen struct {
	app  *App
	kit  *board.Kit // only an editor has one
	page board.Page
}

func (s *pageScreen) update() {
	if page, ok := s.page.(board.Updater); ok {
		page.Update()
	}
}

func (s *pageScreen) close() {
	if page, ok := s.page.(board.Closer); ok {
		page.Close()
	}
}

func (s *pageScreen) drawFrame(f *widget.Frame) (body scene.Rect) {
	width := f.Safe.W
	if page, ok := s.page.(board.Narrow); ok {
		width = page.MaxWidth()
	}
	return s.app.page(f, s.page.Title(), width)
}

func (s *pageScreen) draw(f *widget.Frame) { s.page.Draw(f, s.drawFrame(f)) }

// reviewScreen is a game's own part of Review, with the way on to the replay.
type reviewScreen struct {
	pageScreen
	of *gameScreen
}

func (s *reviewScreen) draw(f *widget.Frame) {
	body := s.drawFrame(f)
	replay := widget.Button{ID: "review.replay", Label: s.app.T("review.replay"), Icon: art.IconPlay, Press: func() { s.app.returnToGame().startReplay() }}
	bar := scene.Rect{X: body.X, Y: body.Y - barHeight, W: body.W, H: barHeight}.Inset(margin, (barHeight-widget.Target)/2)
	f.Button(replay, bar.CutRight(min(f.ButtonWidth(replay), bar.W*0.42), 0))
	s.page.Draw(f, body)
}

// turnPages comes before a change of screens. It closes the pages that go, and gives
// one that comes back into view its scrolling and focus again.
func (a *App) turnPages(screens []screen) {
	for _, old := range a.screens {
		page, isPage := old.(interface{ close() })
		if isPage && !slices.Contains(screens, old) {
			page.close()
		} else if old == a.top() && len(a.screens) > 1 && old != screen(a.game) {
			a.left[old] = a.router.Place()
		}
	}
	maps.DeleteFunc(a.left, func(s screen, _ widget.Place) bool { return !slices.Contains(screens, s) })
	a.router.Reset()
	if len(screens) > 0 {
		a.router.Return(a.left[screens[len(screens)-1]])
	}
}
