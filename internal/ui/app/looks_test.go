package app

import (
	"fmt"
	"math"
	"strings"
	"syscall"
	"testing"
	"time"

	"mulligan/internal/games/klondike"
	klondikeview "mulligan/internal/games/klondike/view"
	"mulligan/internal/games/sudoku"
	"mulligan/internal/locale"
	"mulligan/internal/settings"
	"mulligan/internal/ui/input"
	"mulligan/internal/ui/scene"
	"mulligan/internal/ui/typeset"
	"mulligan/internal/ui/widget"
)

var sizes = []scene.Point{desktopSize, {X: 800, Y: 600}, {X: 390, Y: 844}, smallPhone, {X: 320, Y: 568}, smallPhoneTurned, {X: 820, Y: 1180}, {X: 3840, Y: 2160}}

// tour visits every screen, and calls look at each.
func tour(p *player, look func(name string)) {
	look("first launch")
	p.press("games")
	look("no games")
	p.press("back", "stats")
	look("no statistics")
	p.press("back", "sudoku.new")
	look("new Sudoku")
	p.press("rules")
	look("Sudoku's variants")
	p.press("rules.back", "close", "klondike.new")
	look("new Klondike")
	p.press("rules")
	look("Klondike's rules")
	p.press("rules.done", "close")
	tourLearn(p, look)
	tourSudoku(p, look)
	tourFreeCell(p, look)
	tourKlondike(p, look)

	p.press("home")
	look("home with games")
	for _, page := range []string{"daily", "games", "stats", "settings", "help", "import"} {
		p.press(page)
		look(page)
		if p.has("kind.klondike") {
			p.press("kind.klondike")
			look(page + " of Klondike")
		}
		p.press("back")
	}
	p.press("games", "shelf.true")
	look("finished games")
	p.press("game." + string(p.top().(*gamesScreen).shelves[true][0].ID) + ".delete")
	look("deleting")
	p.press("back", "import", "import.type.sudoku")
	look("empty editor")
	p.keys("5", "5")
	look("editor with a clash")
	p.paste(strings.Repeat("1"+strings.Repeat(".", 80)+"\n", 30))
	look("list of puzzles")
	p.press("pick.0")
	look("mending")
	p.paste("12\n13\n")
	look("list of deals")
	p.paste(strings.Repeat("1", 80))
	look("unreadable text")
}

func tourSudoku(p *player, look func(string)) {
	game := p.startSudoku(sudoku.Hard, 3)
	look("Sudoku")
	p.enter(slip(game, true))
	look("a clash")
	p.keys("u")
	p.enter(slip(game, false))
	p.press("hint")
	look("a wrong digit")
	p.press("rescue")
	look("Sudoku rescued")
	p.keys("f", "n")
	look("notes")
	p.keys("t")
	look("notes beside the timeline")
	p.keys("t", "n")
	p.followHints(func() bool { return p.says(p.T("sudoku.hint.apply")) && game.Step() > 12 })
	look("a hint explained")
	p.keys("t")
	look("a hint explained beside the timeline")
	p.keys(input.Escape, "b")
	look("Sudoku's timeline")
	p.keys("]")
	look("a branch previewed")
	p.keys(input.Escape, "t", "p")
	look("paused")
	p.press("resume", "menu")
	look("menu")
	p.press("send")
	look("the ways to share")
	p.keys(input.Escape)
	p.wait(61 * time.Minute)
	p.followHints(game.Won)
	look("Sudoku won")
	p.press("menu", "send", "export")
	p.expect(".mulligan")
	look("a message on the end screen")
	p.press("ending.review")
	look("Sudoku review")
	p.press("moment.0.show")
	look("a moment of a Sudoku")
	p.press("back", "review.replay")
	look("Sudoku's replay")
	p.press("review.done")
	p.startSudoku(sudoku.Easy, 1)
}

func tourKlondike(p *player, look func(string)) {
	p.prefs.change(klondikeview.Indicator.To(klondikeview.Always))
	game := p.loseDeal()
	look("Klondike lost")
	p.keys("d", "u")
	look("an undo in a lost game")
	p.press("rescue")
	look("Klondike rescued")
	p.press("hint", "timeline")
	look("Klondike's hint and timeline")
	p.press("timeline", "sure")
	p.followHints(func() bool { return p.has("finish") || game.Won() })
	look("ready to finish")
	p.keys("a")
	p.settle()
	look("Klondike won")
	p.press("ending.review")
	look("Klondike review")
	p.press("review.replay")
	look("Klondike replay")
	p.press("review.done")
	p.playDeal(slipDeal, slipLine)
	look("no useful move")
	p.press("stuck.review")
	look("the review of a loss")
	p.keys(input.Escape)
	p.press("rescue")
	look("a mistake judged")
	p.disk.Fail(syscall.ENOSPC)
	p.startDeal(123456789, klondike.DrawOne)
	p.until("the warning", func() bool { return p.game.Journal().Status().Err != nil })
	look("not being saved")
	p.disk.Fail(nil)
}

// TestEveryScreenLooksRight checks what a machine can of "nothing is clipped, overlapping or hard to read".
func TestEveryScreenLooksRight(t *testing.T) {
	for _, language := range locale.Languages {
		t.Run(string(language), func(t *testing.T) {
			t.Parallel()
			p := newPlayer(t)
			p.prefs.change(settings.Language.To(string(language)))
			p.settle()
			told, screens := map[string]bool{}, 0
			tour(p, func(name string) {
				screens++
				for i, size := range sizes {
					// Each size meets each theme and hand in turn, over the screens.
					for j, theme := range settings.Themes.Values[1:] {
						if size != desktopSize && (i+j+screens)%3 != 0 {
							continue
						}
						p.prefs.change(settings.Themes.To(theme))
						p.prefs.change(settings.LeftHanded.To((i+j+screens/3)%2 == 1))
						p.resize(size)
						p.settle()
						for _, fault := range p.faults() {
							if !told[fault] {
								told[fault] = true
								t.Errorf("%s at %v, %s: %s", name, size, theme, fault)
							}
						}
					}
				}
				p.prefs.change(settings.LeftHanded.To(false))
				p.resize(desktopSize)
			})
		})
	}
}

func (p *player) faults() []string {
	f := p.frame
	var found []string
	report := func(format string, args ...any) { found = append(found, fmt.Sprintf(format, args...)) }
	for i, s := range f.Scene {
		if s.Kind != scene.Text || s.Text == "" || s.Rect.Intersect(s.Clip).Empty() {
			continue
		}
		if strings.Contains(s.Text, "⟦") || strings.Contains(s.Text, "<no value>") || f.Setter().Set(s.Text, s.Font.Bold).Missing {
			report("%q lacks a message, a field or a glyph", s.Text)
		}
		if covered(f.Scene[i+1:], s.Rect) {
			continue
		}
		if strings.HasSuffix(s.Text, typeset.Ellipsis) && s.Text != p.T("game.thinking") {
			report("%q is cut short", s.Text)
		}
		if s.Rect.X < s.Clip.X-1 || s.Rect.Right() > s.Clip.Right()+1 || s.Clip == f.Window && s.Rect.Bottom() > s.Clip.Bottom() {
			report("%q is clipped", s.Text)
		}
		if ratio := contrast(s.Colour, backdrop(f.Scene[:i], s.Rect.Intersect(s.Clip).Centre())); s.Colour.A == 255 && ratio < 4.5 {
			report("%q has a contrast of %.1f", s.Text, ratio)
		}
		for j, other := range f.Scene[:i] {
			shared := other.Rect.Intersect(other.Clip).Intersect(s.Rect.Intersect(s.Clip))
			if other.Kind == scene.Text && shared.W > 1 && shared.H > 1 && !covered(f.Scene[j+1:i], shared) {
				report("%q overlaps %q", s.Text, other.Text)
			}
		}
	}
	for _, c := range f.Controls {
		if c.Press != nil && min(c.Rect.W, c.Rect.H) < widget.Target-0.01 {
			report("%s is too small to touch", c.ID)
		}
		if strings.HasPrefix(c.ID, "status.") {
			report("the status line has to scroll")
		}
	}
	return found
}

// covered reports whether something is painted over the middle of r.
func covered(above scene.Scene, r scene.Rect) bool {
	for _, s := range above {
		if s.Kind == scene.Box && s.Width == 0 && s.Blur == 0 && s.Colour.A >= 90 && s.Rect.Intersect(s.Clip).Has(r.Centre()) && s.Rect.H > r.H {
			return true
		}
	}
	return false
}

func backdrop(below scene.Scene, at scene.Point) scene.Colour {
	var colour scene.Colour
	for _, s := range below {
		if s.Kind == scene.Box && s.Width == 0 && s.Blur == 0 && s.Rect.H > 4 && s.Rect.W > 4 && s.Rect.Intersect(s.Clip).Has(at) {
			colour = scene.Over(colour, s.Colour)
		}
	}
	return colour
}

// contrast is the ratio that WCAG 2 defines.
func contrast(a, b scene.Colour) float64 {
	luminance := func(c scene.Colour) float64 {
		linear := func(channel uint8) float64 {
			if v := float64(channel) / 255; v > 0.04045 {
				return math.Pow((v+0.055)/1.055, 2.4)
			}
			return float64(channel) / 255 / 12.92
		}
		return 0.2126*linear(c.R) + 0.7152*linear(c.G) + 0.0722*linear(c.B) + 0.05
	}
	return max(luminance(a), luminance(b)) / min(luminance(a), luminance(b))
}
