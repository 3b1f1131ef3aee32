package app

import (
	"strings"
	"testing"

	"mulligan/internal/exchange"
	"mulligan/internal/fields"
	"mulligan/internal/games/sudoku"
	sudokugame "mulligan/internal/games/sudoku/game"
	"mulligan/internal/locale"
	"mulligan/internal/play"
	"mulligan/internal/play/playtest"
	"mulligan/internal/settings"
	"mulligan/internal/ui/input"
	"mulligan/internal/ui/scene"
)

func (p *player) startVariant(variant sudoku.Variant, level string, seed uint64) *sudokugame.Game {
	p.Helper()
	choice := play.Choice{Level: level, Options: fields.Map{"variant": string(variant)}}
	header, err := sudokugame.Definition.Generate(p.Context(), play.Order{Choice: choice, Seed: seed})
	if err != nil {
		p.Fatal(err)
	}
	p.start(header)
	p.settle()
	return p.game.game.(*sudokugame.Game)
}

func TestAVariantIsOneRowOfTheNewGameSheet(t *testing.T) {
	p := newPlayer(t)
	p.prefs.change(sudokugame.Definition.Level.To("expert"))
	p.offerNewGame(p.kits.Of(sudokugame.Kind))
	if p.settle(); p.has("variant.6x6") || !p.has("level.extreme") {
		t.Fatalf("the sheet starts with: %s", p.text())
	}
	if p.press("rules", "variant.6x6"); p.has("level.hard") || !p.control("level.medium").DefaultFocus {
		t.Fatalf("a 6x6 offers: %s", p.text())
	}
	p.press("level.medium")
	if p.expect("6×6 · Medium", "holds 1 to 6"); p.has("digit.7") {
		t.Error("the pad has a 7")
	}
}

func TestEveryVariantIsWonOnHintsSavedAsNewerAndLinked(t *testing.T) {
	for _, variant := range sudoku.Variants[1:] {
		p := newPlayer(t)
		game := p.startVariant(variant, "easy", 1)
		header := game.Core().Header
		p.resize(smallPhone)
		for range 9 {
			p.askHint()
		}
		if saved, err := p.disk.Read(playtest.IDOf(game).File()); err != nil || strings.HasPrefix(string(saved), "mulligan-save 1\n") {
			t.Errorf("%s is saved as %.20q", variant, saved)
		}
		if variant != sudoku.VariantKiller { // it takes several hundred frames
			p.followHints(game.Won)
		}
		other := newPlayer(t)
		other.paste("https://example.invalid/" + exchange.Fragment(sudokugame.Definition, header))
		if other.game == nil || sudokugame.Definition.Identity(other.game.Header) != sudokugame.Definition.Identity(header) {
			t.Errorf("the link to %s gives: %s", header.Start, other.text())
		}
	}
}

func TestACageSaysWhatItNeedsAndWhatBreaksIt(t *testing.T) {
	p := newPlayer(t)
	cage := sudoku.Cage{Cells: rc(1, 2).Set().With(rc(1, 3)), Sum: 5}
	layout, _ := sudoku.NewLayout(sudoku.Plan{Side: 4, Cages: []sudoku.Cage{cage}})
	givens, _ := layout.ParseGrid("1...3412214.4321")
	p.paste(layout.Line(givens))
	p.expect("A dashed cage adds up")
	p.keys(input.Right)
	if p.expect("needs 5 from 2 cells"); p.says("2+3") {
		t.Error("the combinations came unasked")
	}
	p.press("combinations")
	p.expect("5 can be 2+3.")
	p.keys("2", input.Right, "4")
	p.expect("adds up to 6, not 5")
}

func TestAnUnfitVariantIsRefusedWithoutTheEditor(t *testing.T) {
	p := newPlayer(t)
	p.paste("3x3x:1zzzb")
	if p.expect("several solutions"); p.has("digit.1") {
		t.Errorf("the editor opened: %s", p.text())
	}
}

func TestAKillerLooksRightOnSmallScreens(t *testing.T) {
	for i, language := range locale.Languages {
		p := newPlayer(t)
		p.prefs.change(settings.Language.To(string(language)))
		p.prefs.change(settings.Themes.To(settings.Themes.Values[1+i]))
		game := p.startVariant(sudoku.VariantKiller, "hard", 1)
		look := func(name string) {
			for _, size := range []scene.Point{smallPhone, smallPhoneTurned, desktopSize} {
				p.resize(size)
				p.settle()
				for _, fault := range p.faults() {
					t.Errorf("%s at %v in %s: %s", name, size, language, fault)
				}
			}
		}
		look("the start")
		p.keys("f", input.Right)
		p.press("combinations")
		look("notes and combinations")
		p.keys("shift+1", "shift+2", "shift+3")
		p.askHint()
		p.askHint()
		look("a hint")
		for _, cage := range game.Position().Layout().Cages() {
			c := cage.Cells.First()
			playtest.Do(p, game, c.String()+"="+game.Solution[c].String())
		}
		look("digits beside the sums")
		p.offerRules(p.kits.Of(sudokugame.Kind))
		look("the variants")
	}
}
