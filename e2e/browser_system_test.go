//go:build e2e && linux

package e2e

import (
	"image/color"
	"slices"
	"testing"

	"github.com/chromedp/cdproto/emulation"
	device "github.com/chromedp/cdproto/input"
	"github.com/chromedp/chromedp"

	"mulligan/internal/games/klondike"
	"mulligan/internal/games/sudoku"
	sudokuwords "mulligan/internal/games/sudoku/wording"
	"mulligan/internal/locale"
	"mulligan/internal/settings"
	"mulligan/internal/ui/app"
	"mulligan/internal/ui/input"
	"mulligan/internal/ui/scene"
	"mulligan/internal/ui/theme"
)

// speak sets the browser's preferred languages.
func (b *tab) speak(tags string) {
	b.t.Helper()
	call(b, emulation.SetUserAgentOverride, emulation.SetUserAgentOverrideParams{UserAgent: evaluate[string](b, "navigator.userAgent"), AcceptLanguage: tags})
}

func (b *tab) prefer(feature, value string) {
	b.t.Helper()
	call(b, emulation.SetEmulatedMedia, emulation.SetEmulatedMediaParams{Features: []*emulation.MediaFeature{{Name: feature, Value: value}}})
}

// announces waits for some text in the live region.
func (b *tab) announces(text string) {
	b.t.Helper()
	b.awaitScript("document.querySelector('[role=log][aria-live]').textContent.includes(%q)", text)
}

func TestBrowserLanguage(t *testing.T) {
	page := newVisitor(t).newTab(phone)
	page.speak("fr,zh-TW,en")
	p := page.open("").player()
	p.sees(locale.New(locale.Chinese).T("home.motto"))
	page.awaitScript("document.documentElement.lang === %q", locale.Chinese)

	p.press("language")
	p.reads("home.motto")
	page.awaitScript("document.documentElement.lang === %q", locale.English)
}

func TestBrowserLiveRegionFollowsKeyboardPlay(t *testing.T) {
	page := openTab(t, laptop)
	p := page.player()
	b := p.pastePuzzle(puzzleOf(sudoku.Easy))
	position := sudoku.NewPosition(b.givens)
	p.keys(input.DownArrow)
	page.announces(sudokuwords.In(p.words).Cell(&position, sudoku.CellAt(1, 0)))
	c := b.clash()
	page.announces(sudokuwords.In(p.words).Clashes(b.grid.Clashes(c)))

	p.press("home")
	card, _ := p.pasteDeal(quickDeal).position.Tableau[2].Top()
	p.keys("3")
	page.announces(p.words.CardName(card))
}

func TestBrowserFollowsColourSchemeAndMotion(t *testing.T) {
	page := openTab(t, laptop)
	for scheme, dark := range map[string]bool{"dark": true, "light": false} {
		page.prefer("prefers-color-scheme", scheme)
		want := color.RGBAModel.Convert(theme.For(settings.SystemTheme, dark).Background)
		if !eventually(func() bool { return color.RGBAModel.Convert(page.screenshot().At(1, 1)) == want }) {
			t.Errorf("the page did not turn %s", scheme)
		}
	}

	// The frame is read within the key's own event, before any time has passed.
	table := page.player().pasteDeal(quickDeal)
	evaluate[chromedp.Void](page, `addEventListener("keydown", () => window.moving = JSON.parse(mulligan.inspect()).Busy)`)
	for preference, want := range map[string]bool{"reduce": false, "no-preference": true} {
		page.prefer("prefers-reduced-motion", preference)
		page.screenshot() // the page hears of a change when it is next drawn
		table.typeMove(klondike.Draw)
		if got := evaluate[bool](page, "moving"); got != want {
			t.Errorf("with %s, the card moves: %t", preference, got)
		}
		table.seesPosition()
	}
}

func TestBrowserKeepsClearOfTheNotchBothWaysUp(t *testing.T) {
	page := openTab(t, phone)
	p := page.player()
	b := p.pastePuzzle(puzzleOf(sudoku.Easy))
	for _, held := range []struct {
		size   scene.Point
		insets emulation.SafeAreaInsets
		safe   scene.Rect
	}{
		{phoneSize, emulation.SafeAreaInsets{Top: new(int64(47)), Bottom: new(int64(34))}, scene.Rect{Y: 47, W: 390, H: 763}},
		{scene.Point{X: 844, Y: 390}, emulation.SafeAreaInsets{Left: new(int64(47)), Right: new(int64(47))}, scene.Rect{X: 47, W: 750, H: 390}},
	} {
		page.runOn(gadget{held.size, phone.density, true})
		call(page, emulation.SetSafeAreaInsetsOverride, emulation.SetSafeAreaInsetsOverrideParams{Insets: &held.insets})
		p.await("the controls to be in the safe area", func(f app.Inspection) bool {
			for _, c := range f.Controls {
				if !held.safe.Has(c.Rect.Origin()) || c.Rect.Right() > held.safe.Right() || c.Rect.Bottom() > held.safe.Bottom() {
					return false
				}
			}
			return f.Size == held.size
		})
		page.awaitScript("document.querySelector('canvas').width === %v", held.size.X*phone.density)
		b.seesGrid(b.grid)
		b.fill(1)
	}

	call(page, device.SynthesizePinchGesture, device.SynthesizePinchGestureParams{X: 400, Y: 200, ScaleFactor: 2, GestureSourceType: "touch"})
	if !evaluate[bool](page, "visualViewport.scale === 1 && scrollX === 0 && scrollY === 0") {
		t.Error("two fingers zoomed or scrolled the page")
	}
}

func TestBrowserStaysSharpWhenZoomed(t *testing.T) {
	page := openTab(t, laptop)
	b := page.player().pastePuzzle(puzzleOf(sudoku.Easy))
	for _, zoom := range []float64{2, 1.25} {
		page.runOn(gadget{laptopSize.Times(1 / zoom), zoom, false})
		page.awaitScript("document.querySelector('canvas').width === %v && innerWidth === %v", laptopSize.X, page.size.X)
		page.awaitStart()
		b.seesGrid(b.grid)
		b.fill(1)
	}
}

func TestBrowserKeepsItsOwnShortcuts(t *testing.T) {
	page := openTab(t, laptop)
	evaluate[chromedp.Void](page, `var taken = []; addEventListener("keydown", (e) => e.defaultPrevented && taken.push(e.key))`)
	for _, key := range []input.Key{"ctrl+z", "ctrl+l", "F6", "ctrl+0", input.Tab, "ctrl+v", "/"} {
		page.strike(key)
	}
	if got, want := evaluate[[]string](page, "taken"), []string{"z", "Tab", "/"}; !slices.Equal(got, want) {
		t.Errorf("the game took the keys %q, want %q", got, want)
	}
}

func TestBrowserTakesKeysFromAnyLayoutOrInputMethod(t *testing.T) {
	page := openTab(t, laptop)
	b := page.player().pastePuzzle(puzzleOf(sudoku.Easy))
	strike := func(key, code string) {
		deliver(t, page, func() {
			call(page, device.DispatchKeyEvent, device.DispatchKeyEventParams{Type: "rawKeyDown", Key: key, Code: code})
		})
	}
	c := b.empty()[0]
	b.tap(b.cell(c).Centre())
	for _, keyboard := range []struct{ two, u string }{{"Process", "Process"}, {"ㄉ", "ㄧ"}, {"é", "u"}, {"2", "г"}} {
		strike(keyboard.two, "Digit2")
		b.seesGrid(with(b.givens, c, 2))
		strike(keyboard.u, "KeyU")
		b.seesGrid(b.givens)
	}
}

func TestBrowserSleepsBetweenTicksOfTheClock(t *testing.T) {
	page := newVisitor(t).newTab(laptop)
	page.prepare(`var drawn = 0;
		const request = requestAnimationFrame;
		requestAnimationFrame = (callback) => { drawn++; return request(callback) }`)
	p := page.open("").player()
	p.pastePuzzle(puzzleOf(sudoku.Easy)).fill(1)
	const ticks, mostEach = 3, 6
	for tick := range 1 + ticks {
		before := clock(p.settle())
		p.await("the clock to tick", func(f app.Inspection) bool { return clock(f) != before })
		if tick == 0 {
			evaluate[int](page, "drawn = 0")
		}
	}
	if got := evaluate[int](page, "drawn"); got == 0 || got > ticks*mostEach {
		t.Errorf("%d ticks of the clock took %d animation frames", ticks, got)
	}
}
