//go:build e2e && screenshots && linux

package e2e

import (
	"flag"
	"image"
	"image/color"
	"image/draw"
	"os"
	"path/filepath"
	"reflect"
	"slices"
	"testing"

	"mulligan/internal/games/klondike"
	"mulligan/internal/games/spider"
	"mulligan/internal/games/sudoku"
	"mulligan/internal/games/sudoku/coach"
	"mulligan/internal/games/sudoku/generator"
	sudokuwords "mulligan/internal/games/sudoku/wording"
	"mulligan/internal/locale"
	"mulligan/internal/settings"
	"mulligan/internal/store"
	"mulligan/internal/ui/scene"
)

var screenshots = flag.String("screenshots", "", "write the manual's pictures into this `folder`")

// sitting is one picture: a window, and what is played in it.
type sitting struct {
	size     scene.Point
	theme    settings.Theme
	language locale.Language
	pose     func(*player)
}

func TestScreenshots(t *testing.T) {
	if *screenshots == "" {
		t.Fatal("name a folder with -screenshots, as make screenshots does")
	}
	if err := os.MkdirAll(*screenshots, 0o755); err != nil {
		t.Fatal(err)
	}
	for name, sittings := range map[string][]sitting{
		"klondike": {{laptopSize, settings.Light, locale.English, klondikeWithBranches}},
		"sudoku":   {{laptopSize, settings.Light, locale.English, sudokuWithWing}},
		"freecell": {{laptopSize, settings.Light, locale.English, hintsInto("FreeCell 617", 9)}},
		"spider":   {{laptopSize, settings.Light, locale.English, hintsInto(spider.DealNumber(7).Deal(2).String(), 48)}},
		"phone": {
			{phoneSize, settings.Light, locale.English, klondikeWithBranches},
			{phoneSize, settings.Dark, locale.English, sudokuWithClash},
			{phoneSize, settings.Light, locale.Chinese, sudokuWithWing},
		},
	} {
		t.Run(name, func(t *testing.T) {
			var pictures []image.Image
			for _, s := range sittings {
				pictures = append(pictures, s.photograph(t))
			}
			savePNG(t, filepath.Join(*screenshots, name+".png"), sideBySide(pictures))
		})
	}
}

func (s sitting) photograph(t *testing.T) (picture image.Image) {
	d := newDesktop(t, s.size)
	prefs := settings.Themes.To(string(s.theme)).With(settings.Language.Key, string(s.language))
	if err := settings.Save(store.Disk(d.account), prefs); err != nil {
		t.Fatal(err)
	}
	d.launch()
	p := newPlayer(t, d)
	p.words = locale.New(s.language)
	s.pose(p)

	d.xdotool("mousemove %d %d", displaySize.X-1, displaySize.Y-1)
	p.settle()
	p.waitsASecond() // a frame is inspected before it is painted
	if !eventually(func() bool { picture = d.screenshot(); return reflect.DeepEqual(picture, d.screenshot()) }) {
		t.Fatal("the screen never stood still")
	}
	return picture
}

// sideBySide puts pictures of one size in a row. Several get an edge each, to part them from any page.
func sideBySide(pictures []image.Image) image.Image {
	if len(pictures) == 1 {
		return pictures[0]
	}
	const gap = 32
	frame := image.Rectangle{Max: pictures[0].Bounds().Size().Add(image.Pt(2, 2))}
	pitch := frame.Dx() + gap
	row := image.NewRGBA(image.Rect(0, 0, len(pictures)*pitch-gap, frame.Dy()))
	for i, picture := range pictures {
		place := frame.Add(image.Pt(i*pitch, 0))
		draw.Draw(row, place, image.NewUniform(color.Gray{Y: 160}), image.Point{}, draw.Src)
		draw.Draw(row, place.Inset(1), picture, image.Point{}, draw.Src)
	}
	return row
}

// hintsInto pastes a deal, plays some hints, and asks for one more.
func hintsInto(deal string, steps int) func(*player) {
	return func(p *player) {
		p.paste(deal)
		for step := 0; ; step++ {
			p.labelled("hint", "game.hint")
			p.keys("h")
			if p.labelled("hint", "cards.hint.play"); step == steps {
				return
			}
			p.keys("h")
		}
	}
}

// klondikeWithBranches follows a winning line, with a few second thoughts on the way, and asks for a hint.
func klondikeWithBranches(p *player) {
	const steps = 44
	detours := map[int]int{4: 8, 17: 10, 30: 5, 33: 7} // their lengths, by the step after which they begin
	t := p.pasteDeal(quickDeal)
	p.press("timeline")
	line := t.winningLine()
	for step, a := range line {
		if step >= steps && a != klondike.Draw && a.To != klondike.Foundation {
			break
		}
		t.detour(a, detours[step])
		t.typeMove(a)
		if step == 16 {
			p.keys("b")
		}
	}
	p.press("hint")
	p.labelled("hint", "cards.hint.play")
}

// detour plays anything but one action, draws for a while, and takes it all back.
func (t *table) detour(avoided klondike.Action, length int) {
	fork := t.position
	others := slices.DeleteFunc(fork.Legal(), func(a klondike.Action) bool { return a == avoided })
	if length == 0 || len(others) == 0 {
		return
	}
	t.typeMove(others[0])
	for range length - 1 {
		t.typeMove(klondike.Draw)
	}
	for range length {
		t.keys("u")
	}
	t.position = fork
}

// sudokuWithWing takes hints in a hard puzzle until one is an XY-Wing.
func sudokuWithWing(p *player) {
	var puzzle sudoku.Grid
	for seed := uint64(1); ; seed++ {
		puzzle = must(generator.Generate(p.Context(), sudoku.Hard, seed))
		if must(coach.NewBoard(puzzle).Rate(p.Context())).Technique == coach.XYWing {
			break
		}
	}
	p.pastePuzzle(puzzle)
	p.press("fill")
	for p.explainHint(); !shows(p.inspect(), sudokuwords.In(p.words).Technique(coach.XYWing)); p.explainHint() {
		p.press("hint")
	}
}

func sudokuWithClash(p *player) {
	b := p.pastePuzzle(puzzleOf(sudoku.Medium))
	b.fill(18)
	b.clash()
}
