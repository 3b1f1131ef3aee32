package app

import (
	"slices"
	"strings"
	"sync"
	"testing"
	"time"

	"mulligan/internal/analysis"
	"mulligan/internal/cards"
	freecellview "mulligan/internal/games/freecell/view"
	"mulligan/internal/games/klondike"
	klondikegame "mulligan/internal/games/klondike/game"
	klondikeview "mulligan/internal/games/klondike/view"
	"mulligan/internal/games/sudoku"
	sudokugame "mulligan/internal/games/sudoku/game"
	sudokuview "mulligan/internal/games/sudoku/view"
	"mulligan/internal/play"
	"mulligan/internal/search"
	"mulligan/internal/store/storetest"
	"mulligan/internal/ui/board"
	"mulligan/internal/ui/input"
	"mulligan/internal/ui/scene"
	"mulligan/internal/ui/sound"
	"mulligan/internal/ui/widget"
)

// browser is a platform that keeps what it is given.
type browser struct {
	mu       sync.Mutex
	copied   string
	exported []byte
	spoken   []string
	sounds   []sound.Effect
}

func (b *browser) Copy(text string) error {
	b.mu.Lock()
	defer b.mu.Unlock()
	b.copied = text
	return nil
}

func (b *browser) Export(name string, data []byte) (string, error) {
	b.mu.Lock()
	defer b.mu.Unlock()
	b.exported = data
	return name, nil
}

func (b *browser) Paste()              {}
func (b *browser) PickFile()           {}
func (b *browser) Address() string     { return "https://example.invalid/" }
func (b *browser) Speak(text string)   { b.spoken = append(b.spoken[max(0, len(b.spoken)-9):], text) }
func (b *browser) Play(e sound.Effect) { b.sounds = append(b.sounds[max(0, len(b.sounds)-9):], e) }

// player drives the app through its real input handling, with a clock of its own and no display.
type player struct {
	testing.TB
	*App
	frame    *widget.Frame
	disk     *storetest.Memory
	platform *browser
	news     chan struct{}

	mu  sync.Mutex
	now time.Time
}

var kits = board.Kits{sudokuview.Kit, klondikeview.Kit, freecellview.Kit}

// TestMain sends every search through JSON, as a browser does.
func TestMain(m *testing.M) {
	search.RunWith(search.Serve)
	m.Run()
}

var desktopSize = scene.Point{X: 1280, Y: 800}

func newPlayer(tb testing.TB) *player { return playerOn(tb, &storetest.Memory{}) }

func playerOn(tb testing.TB, disk *storetest.Memory) *player {
	p := &player{TB: tb, disk: disk, platform: &browser{}, news: make(chan struct{}, 1), now: time.Date(2026, 3, 14, 9, 0, 0, 0, time.UTC)}
	library := play.NewLibrary(kits.Definitions(), disk, func() {
		select {
		case p.news <- struct{}{}:
		default:
		}
	})
	library.Now = func() time.Time {
		p.mu.Lock()
		defer p.mu.Unlock()
		return p.now
	}
	p.App = New(library, kits, p.platform, Opening{})
	tb.Cleanup(func() { _ = p.Close() })
	p.send(input.Window{Size: desktopSize, Scale: 1, Focused: true, Languages: "en-GB"})
	p.settle()
	return p
}

// redraw is App.Frame, with a check that drawing changes no game.
func (p *player) redraw() {
	state := func() [3]int {
		if p.game == nil {
			return [3]int{}
		}
		return [3]int{int(p.game.Here()), p.game.Revision(), len(p.game.Journal().Bytes())}
	}
	p.update()
	before := state()
	p.frame = p.build()
	if state() != before {
		p.Fatalf("drawing changed the game from %v to %v", before, state())
	}
}

func (p *player) send(events ...input.Event) {
	for _, e := range events {
		p.Handle(e)
		p.redraw()
	}
}

func (p *player) wait(d time.Duration) {
	p.mu.Lock()
	p.now = p.now.Add(d)
	p.mu.Unlock()
	p.redraw()
}

// until lets background work go on until something holds.
func (p *player) until(what string, holds func() bool) {
	p.Helper()
	for deadline := time.After(time.Minute); ; {
		p.redraw()
		if holds() {
			return
		}
		select {
		case <-p.news:
		case <-time.After(20 * time.Millisecond):
		case <-deadline:
			p.Fatalf("still waiting for %s; the screen says: %s", what, p.text())
		}
	}
}

// settle waits for background work, and then for animation.
func (p *player) settle() {
	p.Helper()
	p.until("work to end", func() bool {
		home, atHome := p.top().(*homeScreen)
		thinking := p.says(p.T("game.thinking"))
		return p.job.task == nil && (!atHome || home.recent != nil && home.loading == nil) && !thinking
	})
	for p.frame.Wait == 0 || p.has("ending.skip") {
		p.wait(100 * time.Millisecond)
	}
}

func (p *player) resize(size scene.Point) {
	w := p.window
	w.Size = size
	p.send(w)
}

func (p *player) focus(focused bool) {
	w := p.window
	w.Focused = focused
	p.send(w)
}

func (p *player) keys(keys ...input.Key) {
	for _, key := range keys {
		p.send(key)
	}
}

func (p *player) pointer(phase input.Phase, at scene.Point, touch bool) {
	p.send(input.Pointer{Phase: phase, At: at.Times(p.zoom()), Touch: touch})
}

func (p *player) tap(at scene.Point) {
	p.pointer(input.Down, at, false)
	p.pointer(input.Up, at, false)
}

func (p *player) drag(from, to scene.Point) {
	p.pointer(input.Down, from, false)
	p.pointer(input.Move, from.Towards(to, 0.5), false)
	p.pointer(input.Up, to, false)
}

func (p *player) hold(at scene.Point) {
	p.pointer(input.Down, at, true)
	p.wait(time.Second)
	p.pointer(input.Up, at, true)
}

func (p *player) control(id string) widget.Control {
	p.Helper()
	i := slices.IndexFunc(p.frame.Controls, func(c widget.Control) bool { return c.ID == id })
	if i < 0 {
		p.Fatalf("no control %q; the screen says: %s", id, p.text())
	}
	return p.frame.Controls[i]
}

func (p *player) has(id string) bool {
	return slices.ContainsFunc(p.frame.Controls, func(c widget.Control) bool { return c.ID == id })
}

// press clicks controls one after another, scrolling to them if need be.
func (p *player) press(ids ...string) {
	p.Helper()
	for _, id := range ids {
		if c := p.control(id); c.Visible.Empty() {
			p.send(input.Wheel{At: scene.Point{X: c.Rect.Centre().X, Y: p.frame.Window.H / 2}.Times(p.zoom()), By: c.Rect.Y - p.frame.Window.H/2})
		}
		p.wait(400 * time.Millisecond) // or it might be the second half of a double click
		p.tap(p.control(id).Visible.Centre())
		p.settle()
	}
}

func (p *player) paste(text string) {
	p.send(input.File{Data: []byte(text)})
	p.settle()
}

func (p *player) text() string {
	var texts []string
	for _, s := range p.frame.Scene {
		if s.Kind == scene.Text {
			texts = append(texts, s.Text)
		}
	}
	return strings.Join(texts, " ")
}

// says ignores spaces, which wrapping moves about.
func (p *player) says(text string) bool {
	squeeze := func(s string) string { return strings.ReplaceAll(s, " ", "") }
	return strings.Contains(squeeze(p.text()), squeeze(text))
}

func (p *player) expect(texts ...string) {
	p.Helper()
	for _, text := range texts {
		if !p.says(text) {
			p.Fatalf("the screen does not say %q, but: %s", text, p.text())
		}
	}
}

func (p *player) expectStep(want int) {
	p.Helper()
	if got := p.game.Step(); got != want {
		p.Fatalf("at step %d, want %d; the screen says: %s", got, want, p.text())
	}
}

func (p *player) start(header play.Header) {
	p.Helper()
	game, err := p.library.Start(header)
	if err != nil {
		p.Fatal(err)
	}
	p.openGame(game)
	p.wait(time.Second)
}

func (p *player) puzzle(level sudoku.Level, seed uint64) play.Header {
	p.Helper()
	header, err := sudokugame.Definition.Generate(p.Context(), play.Order{Choice: play.Choice{Level: level.String()}, Seed: seed})
	if err != nil {
		p.Fatal(err)
	}
	return header
}

func numbered(number klondike.DealNumber, draw klondike.DrawCount) play.Header {
	return klondikegame.Numbered(number, klondike.Rules{Draw: draw})
}

func (p *player) startSudoku(level sudoku.Level, seed uint64) *sudokugame.Game {
	p.Helper()
	p.start(p.puzzle(level, seed))
	p.settle()
	return p.game.game.(*sudokugame.Game)
}

func (p *player) startDeal(number klondike.DealNumber, draw klondike.DrawCount) *klondikegame.Game {
	p.start(numbered(number, draw))
	p.settle()
	return p.game.game.(*klondikegame.Game)
}

func (p *player) cell(c sudoku.Cell) scene.Point {
	return p.control("board").Rect.Tile(int(c), 9, 9, 0).Centre()
}

func (p *player) enter(c sudoku.Cell, d sudoku.Digit) {
	p.tap(p.cell(c))
	p.keys(input.Key(d.String()))
}

// face is where a card is drawn face up.
func (p *player) face(card cards.Card) (scene.Rect, bool) {
	i := slices.IndexFunc(p.frame.Scene, func(s scene.Shape) bool { return s.Kind == scene.Face && s.Card == card })
	if i < 0 {
		return scene.Rect{}, false
	}
	return p.frame.Scene[i].Rect, true
}

// grip is a point on a card's index, which shows however it is covered.
func (p *player) grip(card cards.Card) scene.Point {
	p.Helper()
	r, shown := p.face(card)
	if !shown {
		p.Fatalf("%v is not on screen", card)
	}
	return r.Origin().Add(scene.Point{X: r.W / 5, Y: r.H / 16})
}

// followHints plays hints until done reports true.
func (p *player) followHints(done func() bool) {
	p.Helper()
	for presses := 0; !done(); presses++ {
		if presses > 2000 {
			p.Fatalf("hints go on for ever; the screen says: %s", p.text())
		}
		p.keys("h")
		p.settle()
	}
}

// loseDeal plays the first legal action that is not a draw, or else draws, until the game is called lost.
func (p *player) loseDeal() *klondikegame.Game {
	p.Helper()
	for number := range klondike.DealNumber(40) {
		game := p.startDeal(number, klondike.DrawThree)
		for turn := 0; turn < 60 && game.Judge.OutlookAt(0) == analysis.CanWin; turn++ {
			if game.Outlook() == analysis.CannotWin {
				p.until("the fatal move", func() bool { return !game.Judge.Think(game.Here(), analysis.ForWatch) })
				return game
			}
			legal := game.Position().Legal()
			if err := game.Play(klondike.NewMove(legal[turn%len(legal)])); err != nil {
				p.Fatal(err)
			}
			p.settle()
		}
	}
	p.Fatal("no deal was lost")
	return nil
}

// emptyCells lists the cells to fill, in reading order.
func emptyCells(game *sudokugame.Game) []sudoku.Cell {
	var cells []sudoku.Cell
	for c := range sudoku.Cells {
		if game.Position().Digit(c) == sudoku.Empty {
			cells = append(cells, c)
		}
	}
	return cells
}

// slip finds a wrong digit for an empty cell: one that clashes, or one that breaks no rule.
func slip(game *sudokugame.Game, clashing bool) (sudoku.Cell, sudoku.Digit) {
	candidates := game.Position().Grid().Candidates()
	for _, c := range emptyCells(game) {
		digits := candidates[c] &^ game.Solution[c].Set()
		if clashing {
			digits = sudoku.AllDigits &^ candidates[c]
		}
		if digits != 0 {
			return c, digits.First()
		}
	}
	panic("the puzzle leaves no room for a slip")
}
