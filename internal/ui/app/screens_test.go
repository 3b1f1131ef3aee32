package app_test

import (
	"slices"
	"strings"
	"syscall"
	"testing"
	"time"

	"mulligan/internal/games/freecell"
	freecellgame "mulligan/internal/games/freecell/game"
	"mulligan/internal/games/klondike"
	"mulligan/internal/games/klondike/klondiketest"
	"mulligan/internal/games/sudoku"
	sudokugame "mulligan/internal/games/sudoku/game"
	"mulligan/internal/games/sudoku/sudokutest"
	"mulligan/internal/settings"
	"mulligan/internal/ui/app"
	"mulligan/internal/ui/apptest"
	"mulligan/internal/ui/input"
	"mulligan/internal/ui/scene"
	"mulligan/internal/ui/solitaire"
	"mulligan/internal/ui/widget"
)

func TestStartingAnotherGameLosesNothing(t *testing.T) {
	p := apptest.New(t, kits)
	p.Press("klondike.play")
	p.Keys("d", "d", "u")
	first := p.Session().Journal().ID()
	p.Press("new", "level.hard", "home", "sudoku.play", "home", "games", "game."+string(first))
	p.ExpectStep(1)
	p.Keys("r")
	p.ExpectStep(2)
	if err := p.Close(); err != nil {
		t.Fatal(err)
	}
	again := apptest.On(t, kits, p.Disk)
	again.Press("klondike.play")
	again.ExpectStep(2)
}

func TestAWinCountsOnceInTheStatisticsUntilItIsDeleted(t *testing.T) {
	p := apptest.New(t, kits)
	p.Press("daily", "daily.sudoku")
	game := p.Game().(*sudokugame.Game)
	sudokutest.Solve(p, game)
	p.Keys("u", "r")
	p.Press("back", "back", "stats")
	p.Expect("1 Played", "1 Won", "100% Win rate", "1 No undo or help")
	p.Press("back", "daily")
	p.Expect("Streak: 1 day")
	id := "game." + string(game.Journal().ID())
	p.Press("back", "games", "shelf.true", id+".delete", id+".delete")
	p.Expect("Finished (1)")
	p.Keys(input.Tab, input.Tab, input.Tab, input.Right, input.Right, input.Enter)
	p.Expect("You would lose a win, a best time and a calendar mark.")
	p.Press(id + ".confirm")
	p.Expect("Finished (0)")
	p.Press("undelete")
	p.Expect("Finished (1)")
	p.Press(id+".delete", id+".confirm", "back", "stats")
	p.Expect(p.T("stats.none"))
}

func TestPasting(t *testing.T) {
	p := apptest.New(t, kits)
	puzzle := sudokutest.Start(p, sudoku.Medium, 4).Header.Start
	p.Keys("f", "ctrl+c")
	p.Settle()
	if p.Browser.Copied != puzzle {
		t.Fatalf("copied %q", p.Browser.Copied)
	}
	playing := p.Game()
	p.Send(input.File{Name: "short.txt", Data: []byte("# mine\n" + puzzle[1:])})
	p.Settle()
	p.Expect("short.txt: line 2", "80")
	if p.Game() != playing || !p.InGame() {
		t.Fatal("a file that cannot be read disturbed the game")
	}
	p.Paste(sudokutest.Puzzle(p, sudoku.Easy, 77).Start)
	if p.Keys("u"); p.Game() == playing || !p.Control("undo").Disabled {
		t.Error("history reaches back into the previous game")
	}
	p.Paste("42")
	p.Expect("deal number")
	p.Press("home")
	p.Paste("42")
	if p.Session().Header.Start != klondike.DealNumber(42).Deal().String() {
		t.Errorf("a deal number gave %v", p.Session().Header)
	}
}

func TestAnUnfitPuzzleIsMendedInTheEditor(t *testing.T) {
	p := apptest.New(t, kits)
	game := sudokutest.Start(p, sudoku.Medium, 4)
	spoilt := func(c sudoku.Cell, d sudoku.Digit) string {
		givens := game.Position().Givens()
		givens[c] = d
		return givens.String()
	}
	for text, why := range map[string]string{
		spoilt(sudokutest.Slip(game, true)):  "digits clash",
		spoilt(sudokutest.Slip(game, false)): "no solution",
		"12" + strings.Repeat(".", 79):       "several solutions",
	} {
		p.Paste(text)
		if p.Expect(why); !p.Control("start").Disabled {
			t.Errorf("a puzzle with %s can be started", why)
		}
	}
	c, d := sudokutest.Slip(game, false)
	p.Paste(spoilt(c, d))
	p.Tap(sudokutest.Cell(p, c))
	p.Keys(input.Delete)
	p.Expect("Exactly one solution")
	p.Press("start")
	if p.Session().Header.Start != game.Header.Start || p.Session().Header.Level != "medium" {
		t.Errorf("started %v", p.Session().Header)
	}
}

func TestTypingAPuzzleInSurvivesLeavingTheEditor(t *testing.T) {
	p := apptest.New(t, kits)
	puzzle := sudokutest.Start(p, sudoku.Easy, 6).Header.Start
	typeIn := func(cells string) {
		for _, char := range cells {
			p.Keys(input.Typed(char))
		}
	}
	p.Press("home", "import", "import.type.sudoku")
	typeIn(puzzle[:40] + "9")
	p.Keys(input.Backspace, input.Escape)
	p.Press("import.type.sudoku")
	typeIn(puzzle[40:])
	p.Press("clear", "undo")
	p.Keys(input.Enter)
	if p.Settle(); p.Game() == nil || p.Session().Header.Start != puzzle {
		t.Errorf("the screen says: %s", p.Text())
	}
}

func TestALongListDrawsOnlyWhatIsInView(t *testing.T) {
	p := apptest.New(t, kits)
	puzzle := sudokutest.Start(p, sudoku.Easy, 2).Header.Start
	p.Paste(strings.Repeat(strings.Repeat(".", 81)+"\n", 49_999) + puzzle)
	p.Expect("Pick one of 50000")
	p.Keys(input.DownArrow, input.End)
	if shapes := len(p.Drawn.Scene); shapes > 1000 {
		t.Errorf("the frame has %d shapes", shapes)
	}
	p.Keys(slices.Repeat([]input.Key{input.DownArrow}, 10)...)
	p.Keys(input.Right, input.Enter)
	p.Settle()
	if !p.InGame() || p.Session().Header.Start != puzzle {
		t.Error("the last puzzle did not start")
	}
}

func TestExportsAndLinksOpenElsewhere(t *testing.T) {
	p := apptest.New(t, kits)
	game := sudokutest.Forked(p)
	p.Press("menu", "send", "export", "menu", "send", "share", "link")
	other := apptest.New(t, kits)
	other.Paste(string(p.Browser.Exported))
	if other.ExpectStep(4); other.Session().Tree().Branches() != 2 {
		t.Error("the export lost a branch")
	}
	fragment := strings.TrimPrefix(p.Browser.Copied, p.Browser.Address())
	other.Send(input.Link(fragment[:len(fragment)-1]))
	other.Settle()
	other.Expect("The link is damaged")
	other.Keys("u")
	other.Paste(string(p.Browser.Exported))
	other.ExpectStep(3)
	third := apptest.New(t, kits)
	for step, key := range []input.Key{"f", "u"} {
		third.Send(input.Link(fragment))
		third.Settle()
		third.ExpectStep(step)
		third.Keys(key)
	}
	if third.Session().Header.Start != game.Header.Start {
		t.Error("the link opened another puzzle")
	}
}

func TestAFullDiskIsToldAndCaughtUpWith(t *testing.T) {
	p := apptest.New(t, kits)
	klondiketest.Start(p, 1, klondike.DrawOne)
	p.Disk.Fail(syscall.ENOSPC)
	p.Keys("d", "d")
	p.Until("the warning", func() bool { return p.Says("being saved") })
	p.Keys("d")
	p.Disk.Fail(nil)
	p.Until("the warning to go", func() bool { return !p.Says("being saved") })
	again := apptest.On(t, kits, p.Disk)
	again.Press("klondike.play")
	again.ExpectStep(3)
}

func TestAWindowCatchesUpWithAnother(t *testing.T) {
	first := apptest.New(t, kits)
	klondiketest.Start(first, 1, klondike.DrawOne)
	first.Keys("d")
	first.Focus(false)
	_ = first.Session().Journal().Flush()
	second := apptest.On(t, kits, first.Disk)
	second.Press("klondike.play")
	second.Keys("d", "d")
	_ = second.Session().Journal().Flush()
	first.Focus(true)
	first.Settle()
	first.ExpectStep(3)
}

func TestSettingsFollowTheSystemUntilChosen(t *testing.T) {
	p := apptest.New(t, kits)
	light := p.Drawn.Theme
	p.Send(input.Window{Size: apptest.Desktop, Scale: 1, Focused: true, Dark: true, Languages: "fr,zh-Hant-TW"})
	if p.Expect("數獨"); p.Drawn.Theme == light {
		t.Error("the theme does not follow the system")
	}
	p.Press("settings", "language.en", "theme.light", "settings.four-colour")
	p.Expect("Settings")
	if err := p.Close(); err != nil {
		t.Fatal(err)
	}
	if saved := settings.Load(p.Disk); saved.Of(settings.Language) != "en" || saved.Theme() != settings.Light || !saved.On(solitaire.FourColour) {
		t.Errorf("saved %+v", saved)
	}
}

func TestTabReachesEveryButton(t *testing.T) {
	p := apptest.New(t, kits)
	p.Resize(scene.Point{X: 390, Y: 500})
	p.Press("settings")
	buttons := slices.DeleteFunc(slices.Clone(p.Drawn.Controls), func(c widget.Control) bool { return c.Press == nil })
	last := buttons[len(buttons)-1]
	p.Keys(input.BackTab)
	if last.Visible.H > 0 || p.Control(last.ID).Visible.H < widget.Target {
		t.Errorf("%s was not scrolled to", last.ID)
	}
}

func TestAnIdleWindowSleeps(t *testing.T) {
	p := apptest.New(t, kits)
	if p.Drawn.Wait != widget.Forever {
		t.Errorf("the home screen wakes in %v", p.Drawn.Wait)
	}
	klondiketest.Start(p, 1, klondike.DrawOne)
	p.Keys("d")
	p.Settle()
	before := append(scene.Scene{}, p.Drawn.Scene...)
	p.Wait(p.Drawn.Wait)
	if damage := p.Drawn.Scene.Damage(before); p.Drawn.Wait != time.Second || damage.Empty() || damage.W*damage.H > 3000 {
		t.Errorf("a tick of the clock repaints %v, and the next frame is in %v", damage, p.Drawn.Wait)
	}
}

func TestTwoWindowsKeepEachOthersSettings(t *testing.T) {
	older := apptest.New(t, kits)
	older.Focus(false)
	newer := apptest.On(t, kits, older.Disk)
	newer.Press("settings", "theme.dark")
	newer.SaveSettings()
	older.Press("settings", "settings.sound")
	older.Focus(true)
	older.Until("the other window's theme", func() bool { return older.Settings().Theme() == settings.Dark })
	older.SaveSettings()
	if saved := settings.Load(older.Disk); saved.Theme() != settings.Dark || saved.On(settings.Sound) {
		t.Errorf("saved %+v", saved)
	}
}

func TestHomeOffersContinueWhileAnyGameIsUnfinished(t *testing.T) {
	p := apptest.New(t, kits)
	left := sudokutest.Start(p, sudoku.Easy, 1)
	p.Keys("f")
	sudokutest.Solve(p, sudokutest.Start(p, sudoku.Beginner, 2))
	p.Keys("u")
	p.Press("home", "sudoku.play")
	if p.Session().Header.Start != left.Header.Start {
		t.Errorf("it opened %v", p.Session().Header)
	}
}

func TestADoubleClickNeverLandsOnTheNextScreen(t *testing.T) {
	p := apptest.New(t, kits)
	for _, ids := range [][]string{{"klondike.new", "level.easy"}, {"pause", "resume"}, {"home", "settings", "back"}} {
		p.Press(ids[:len(ids)-1]...)
		p.Wait(time.Second)
		at := p.Control(ids[len(ids)-1]).Visible.Centre()
		p.Tap(at)
		p.Until("the next screen", func() bool { return !p.Working() })
		p.Pointer(input.Down, at, false)
		if pressed := app.PressedControl(*p.Drawn); pressed != "" {
			t.Errorf("the second click on %v pressed %s", ids, pressed)
		}
		p.Pointer(input.Up, at, false)
		p.Settle()
	}
}

func TestPastedTextFindsFreeCell(t *testing.T) {
	p := apptest.New(t, kits)
	isDeal := func(number freecell.DealNumber) {
		t.Helper()
		if p.Game() == nil || p.Session().Header.Game != freecellgame.Kind || p.Session().Header.Start != number.Deal().String() {
			t.Fatalf("deal %d is not open; the screen says: %s", number, p.Text())
		}
	}
	p.Paste(freecell.NewPosition(freecell.DealNumber(5).Deal()).String())
	isDeal(5)
	p.Paste("617") // a bare number is for the game on screen
	isDeal(617)
	p.Press("home")
	p.Paste("FreeCell 7")
	isDeal(7)

	p.Press("menu", "send", "copy", "home")
	p.Paste(p.Browser.Copied)
	isDeal(7)
}
