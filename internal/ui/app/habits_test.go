package app_test

import (
	"math"
	"slices"
	"strings"
	"testing"

	"mulligan/internal/games/freecell/freecelltest"
	"mulligan/internal/games/sudoku"
	"mulligan/internal/games/sudoku/sudokutest"
	"mulligan/internal/settings"
	"mulligan/internal/ui/apptest"
	"mulligan/internal/ui/input"
	"mulligan/internal/ui/scene"
	"mulligan/internal/ui/widget"
)

func TestHomeHasEveryGameAndPlaceInViewOnASmallPhone(t *testing.T) {
	p := apptest.New(t, kits)
	for _, size := range []scene.Point{apptest.SmallPhone, apptest.SmallPhoneTurned} {
		p.Resize(size)
		for _, c := range p.Drawn.Controls {
			if c.Visible.H < c.Rect.H-0.01 {
				t.Errorf("at %v, %s is out of view", size, c.ID)
			}
		}
	}
}

func TestBackFromAGameReturnsToItsListInItsPlace(t *testing.T) {
	p := apptest.New(t, kits)
	p.Resize(apptest.SmallPhone)
	p.Paste("FreeCell 1\nFreeCell 2\nFreeCell 3\nFreeCell 4\nFreeCell 5\nFreeCell 6\nFreeCell 7\n")
	p.Press("pick.5")
	if !p.Reload(true).InGame() {
		t.Error("a reload has lost the game")
	}
	p = apptest.New(t, kits)
	p.Resize(apptest.SmallPhone)
	p.Paste("FreeCell 1\nFreeCell 2\nFreeCell 3\nFreeCell 4\nFreeCell 5\nFreeCell 6\nFreeCell 7\n")
	p.Press("pick.5")
	p.TapCards("QH")
	p.Press("back")
	if c := p.Control("pick.5"); c.Visible.H < c.Rect.H-0.01 || p.Game() != nil {
		t.Errorf("the list is elsewhere, or the game is still open")
	}
	p.Press("back", "daily", "daily.freecell")
	p = p.Reload(true)
	p.Send(input.Travel{Depth: 1})
	p.Settle()
	p.Control("daily.freecell")
}

func TestStatisticsAndHelpOpenOnTheGameLastPlayed(t *testing.T) {
	p := apptest.New(t, kits)
	freecelltest.Start(p, 617)
	p.Press("home")
	for _, page := range []string{"stats", "help", "learn"} {
		if p = p.Reload(true); !p.Has(page) {
			p.Press("back")
		}
		if p.Press(page); p.Control("kind.freecell").Toggle != widget.On {
			t.Errorf("%s opens on another game", page)
		}
	}
}

func TestReviewOutlivesAReload(t *testing.T) {
	p := apptest.New(t, kits)
	freecelltest.Lose(p)
	p.Press("menu", "menu.review", "odds.worst")
	want := p.Text()
	if p = p.Reload(true); p.Text() != want {
		t.Errorf("it says %s, and said %s", p.Text(), want)
	}
	if p.Press("back"); !p.InGame() {
		t.Error("Back does not lead to the game")
	}
}

func TestTimelineOnAPhonesEndScreenShowsTheTimeline(t *testing.T) {
	p := apptest.New(t, kits)
	p.Resize(apptest.SmallPhone)
	sudokutest.Solve(p, sudokutest.Start(p, sudoku.Beginner, 1))
	p.Press("menu", "timeline")
	p.Control("timeline.strip")
	p.Press("review.done", "menu", "menu.review")
	p.Expect(p.T("learn.review.needed"))
}

func TestAScreenReaderGetsAHintWholeAndNoCoordinates(t *testing.T) {
	p := apptest.New(t, kits)
	sudokutest.Start(p, sudoku.Beginner, 1)
	p.Press("hint", "hint")
	parts := p.Drawn.Parts()
	whole := slices.ContainsFunc(parts, func(part widget.Part) bool {
		return strings.HasPrefix(part.Label, "Hidden single ") && len(part.Label) > 40
	})
	if stray := slices.ContainsFunc(parts, func(part widget.Part) bool { return part.Role == widget.Prose && part.Label == "7" }); stray || !whole {
		t.Errorf("the parts are %+v", parts)
	}
}

func TestTextSizeFollowsTheBrowserTheSettingAndTheKeys(t *testing.T) {
	p := apptest.New(t, kits)
	p.Press("help")
	sentence := func() float64 {
		i := slices.IndexFunc(p.Drawn.Scene, func(s scene.Shape) bool { return s.Text != "" && strings.HasPrefix(p.T("help.sudoku.goal"), s.Text) })
		return p.Drawn.Scene[i].Font.Size * p.Zoom() / 15
	}
	for _, size := range []scene.Point{apptest.Desktop, apptest.SmallPhone} {
		p.Change(settings.TextSize.To(""))
		window := p.Window
		window.Size, window.TextScale = size, 1.5
		for _, c := range []struct {
			event input.Event
			want  float64
		}{
			{window, 1.5}, {input.Key("ctrl+-"), 1}, {input.Key("ctrl+="), 1.3}, {input.Wheel{By: -56, Zooms: true}, 1.6}, {input.Key("ctrl++"), 2}, {input.Key("ctrl+0"), 1.5},
		} {
			if p.Send(c.event); math.Abs(sentence()-c.want) > 0.06 {
				t.Errorf("at %v, after %v a sentence is %.2f times its size, want %v", size, c.event, sentence(), c.want)
			}
		}
	}
}
